import type { Confusion } from '../learn/confusion.ts';
import { total } from '../learn/counts.ts';
import { featureImportance } from '../learn/importance.ts';
import type { Model } from '../learn/model.ts';
import type { Table } from '../report/table.ts';
import { plural } from '../support/text.ts';

/** `data` says which rows were classified, since a score on the training data must be marked as such. */
export function confusionTable({ classes, counts }: Confusion, data: string): Table {
  const rows = total(counts.flat());
  const right = total(counts.map((row, label) => row[label] as number));
  return {
    title: `Confusion matrix, on ${data}`,
    columns: [
      { key: 'actual' },
      ...classes.map((label, index) => ({ key: String(index), label, group: 'classified as' })),
    ],
    rows: counts.map((row, label) => ({ actual: classes[label], ...Object.fromEntries(row.entries()) })),
    notes: [`${right.toLocaleString('en')} of ${plural(rows, 'row')} right (${((100 * right) / rows).toFixed(1)}%).`],
  };
}

export function importanceTable(model: Model): Table {
  const rows = featureImportance(model).map(({ feature, importance }) => ({ feature, share: 100 * importance }));
  const unused = model.features.filter((name) => !rows.some(({ feature }) => feature === name));
  const label = model.kind === 'tree' ? '% of information gained' : '% of points';
  return {
    title: 'Feature importance',
    columns: [{ key: 'feature' }, { key: 'share', label, decimals: 1 }],
    rows,
    notes: unused.length > 0 ? [`Not used: ${unused.join(', ')}.`] : [],
  };
}
