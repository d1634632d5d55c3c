import { readText } from '../support/files.ts';
import { isArff, parseArff } from './arff.ts';
import type { TableOptions } from './columns.ts';
import { parseCsvTable } from './csv-table.ts';
import type { Dataset } from './dataset.ts';

/** Reads an ARFF or CSV file, told apart by content. */
export function readTable(path: string, options: TableOptions = {}): Dataset {
  const text = readText(path);
  return (isArff(text) ? parseArff : parseCsvTable)(text, path, options);
}
