import { readText } from '../support/files.ts';
import { isArff, parseArff } from './arff.ts';
import type { TableOptions } from './columns.ts';
import { parseCsvTable } from './csv-table.ts';
import type { Dataset } from './dataset.ts';

/** Reads an ARFF or CSV file, told apart by its ending or its content. */
export function readTable(path: string, options: TableOptions = {}): Dataset {
  const text = readText(path);
  return (/\.arff$/i.test(path) || isArff(text) ? parseArff : parseCsvTable)(text, path, options);
}
