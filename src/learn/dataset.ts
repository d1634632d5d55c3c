import { InputError } from '../support/errors.ts';

/** The classes of a table of regions. */
export const PRODUCT = 'product';
export const OTHER = 'other';

/** A table of numeric features and one class for each row, stored by column. */
export interface Dataset {
  features: string[];
  /** In order: where a leaf's classes tie, the earlier one wins. */
  classes: string[];
  /** One for each feature. */
  columns: Float64Array[];
  /** Each row's class, as an index into `classes`. */
  labels: Int32Array;
  /** Each row's site; blank if the table does not say. */
  sites: string[];
}

export interface Example {
  values: ArrayLike<number>;
  class: string;
  site?: string;
}

/** In order of appearance, but `product` first, so that sorting a table of regions cannot change its tree. */
function classesOf(rows: readonly Example[]): string[] {
  const seen = new Set(rows.map((row) => row.class));
  return seen.delete(PRODUCT) ? [PRODUCT, ...seen] : [...seen];
}

export function datasetFrom(
  features: readonly string[],
  rows: readonly Example[],
  classes: readonly string[] = classesOf(rows),
): Dataset {
  const columns = features.map(() => new Float64Array(rows.length));
  const labels = new Int32Array(rows.length);
  const labelOf = new Map(classes.map((name, label) => [name, label]));
  rows.forEach(({ values, class: name }, row) => {
    for (let feature = 0; feature < columns.length; feature++) {
      const value = values[feature] as number;
      if (!Number.isFinite(value)) throw new InputError(`row ${row + 1}: ${features[feature]} is not a finite number`);
      (columns[feature] as Float64Array)[row] = value;
    }
    const label = labelOf.get(name);
    if (label === undefined) throw new InputError(`row ${row + 1}: "${name}" is not one of ${classes.join(', ')}`);
    labels[row] = label;
  });
  return { features: [...features], classes: [...classes], columns, labels, sites: rows.map(({ site = '' }) => site) };
}

/** The rows whose site passes the test. */
export function selectSites(dataset: Dataset, test: (site: string) => boolean): Dataset {
  const passes = dataset.sites.map(test);
  const keep = (_: unknown, row: number) => passes[row];
  const columns = dataset.columns.map((values) => values.filter(keep));
  return { ...dataset, columns, labels: dataset.labels.filter(keep), sites: dataset.sites.filter(keep) };
}

/** Refuses a table from which nothing can be learnt. */
export function checkLearnable({ features, classes, labels }: Dataset): void {
  const [first] = labels;
  if (first === undefined) throw new InputError('the table is empty: it has no rows to learn from');
  if (features.length === 0) throw new InputError('the table has no feature columns');
  if (labels.every((label) => label === first)) {
    throw new InputError(`the table has one class only, "${classes[first]}"; learning needs rows of two or more`);
  }
}

/** What every model records of the table that it was learnt from. */
export function modelHeader<Kind extends string>(kind: Kind, { features, classes, sites }: Dataset) {
  const named = [...new Set(sites)].filter(Boolean).sort();
  const trainingSites = named.length > 0 ? { trainingSites: named } : {};
  return { format: 'shelfscan-model', version: 1, kind, features, classes, ...trainingSites } as const;
}
