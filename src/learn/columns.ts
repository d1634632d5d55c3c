import { columnKey } from '../support/csv.ts';
import { InputError } from '../support/errors.ts';

/** Columns that say where a row comes from. They are never features. */
export const IDENTIFIERS = ['site', 'page', 'xpath'] as const;
export const CLASS_COLUMN = 'class';

export interface TableOptions {
  /** The column to predict. By default it is the one named `class`, or else the last. */
  classColumn?: string;
  /** Feature names to recognise however they are typed, and to give this spelling. */
  knownFeatures?: readonly string[];
}

/** What each column of a table is for, by index. */
export interface Roles {
  features: { name: string; column: number }[];
  class: number;
  /** Whether the class was chosen by its name, and not by its place. */
  classIsNamed: boolean;
  /** -1 if there is none. */
  site: number;
}

/** A name's letters and digits alone, to know it however it was typed. */
export function looseName(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

export function rolesOf(header: readonly string[], { classColumn, knownFeatures = [] }: TableOptions): Roles {
  const keys = header.map(columnKey);
  const isData = (key: string) => key !== '' && !(IDENTIFIERS as readonly string[]).includes(key);
  const named = keys.indexOf(columnKey(classColumn ?? CLASS_COLUMN));
  const classIndex = named >= 0 || classColumn !== undefined ? named : keys.findLastIndex(isData);
  if (classIndex < 0) {
    throw new InputError(`there is no column "${classColumn ?? CLASS_COLUMN}"; the table has ${header.join(', ')}`);
  }
  const features = header.flatMap((name, column) => {
    const key = keys[column] as string;
    if (column === classIndex || !isData(key)) return [];
    return { name: knownFeatures.find((known) => looseName(known) === looseName(name)) ?? name, column };
  });
  const twice = features.find(({ name }, index) => features.findIndex((other) => other.name === name) < index);
  if (twice) throw new InputError(`the feature "${twice.name}" appears twice`);
  return { features, class: classIndex, classIsNamed: named >= 0, site: keys.indexOf('site') };
}

/** The fault in a cell that is blank, or holds ARFF's mark for a missing value. */
export function missingValue(cell: string): InputError | undefined {
  if (cell !== '' && cell !== '?') return undefined;
  const fault = cell === '' ? 'the cell is blank' : 'the value is missing ("?")';
  return new InputError(`${fault}; fill it in or delete the row`);
}
