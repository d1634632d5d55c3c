import { compileRules, compileTree } from './compile.ts';
import { type Dataset, selectSites } from './dataset.ts';
import type { Model } from './model.ts';
import { PASS_POINTS } from './rules.ts';

export interface Confusion {
  classes: string[];
  /** `counts[actual][predicted]`. */
  counts: number[][];
}

type Classify = (values: Float64Array, label: number) => [actual: number, predicted: number];

function count({ columns, labels }: Dataset, classes: string[], classify: Classify): Confusion {
  const counts = classes.map(() => classes.map(() => 0));
  const values = new Float64Array(columns.length);
  labels.forEach((label, row) => {
    for (let column = 0; column < values.length; column++) values[column] = columns[column]?.[row] as number;
    const [actual, predicted] = classify(values, label);
    ((counts[actual] as number[])[predicted] as number)++;
  });
  return { classes, counts };
}

/** How a model does on a table that has the same classes. Rules tell their target from the rest, at `PASS_POINTS`. */
export function confusionOf(model: Model, dataset: Dataset): Confusion {
  const { classes, features } = dataset;
  if (model.kind === 'tree') {
    const verdictOf = compileTree(model, features);
    return count(dataset, classes, (values, label) => [label, classes.indexOf(verdictOf(values).class)]);
  }
  const pointsOf = compileRules(model, features);
  const rest = classes.filter((name) => name !== model.target).join(' or ');
  return count(dataset, [model.target, rest], (values, label) => [
    classes[label] === model.target ? 0 : 1,
    pointsOf(values) >= PASS_POINTS ? 0 : 1,
  ]);
}

/** The sum over folds, each a list of sites, of how a model learnt from the other sites does on them. */
export function heldOutConfusion(dataset: Dataset, folds: string[][], learn: (dataset: Dataset) => Model): Confusion {
  return folds
    .map((fold) => {
      const heldOut = new Set(fold);
      const model = learn(selectSites(dataset, (site) => !heldOut.has(site)));
      return confusionOf(
        model,
        selectSites(dataset, (site) => heldOut.has(site)),
      );
    })
    .reduce((sum, { classes, counts }) => ({
      classes,
      counts: counts.map((row, actual) => row.map((cell, predicted) => cell + (sum.counts[actual]?.[predicted] ?? 0))),
    }));
}
