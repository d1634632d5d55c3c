import { compileRules, compileTree } from './compile.ts';
import type { Dataset } from './dataset.ts';
import type { RuleModel, TreeModel } from './model.ts';

export interface Confusion {
  classes: string[];
  /** `counts[actual][predicted]`. */
  counts: number[][];
}

type Classify = (values: Float64Array, label: number) => [actual: number, predicted: number];

function confusionOf({ columns, labels }: Dataset, classes: string[], classify: Classify): Confusion {
  const counts = classes.map(() => classes.map(() => 0));
  const values = new Float64Array(columns.length);
  labels.forEach((label, row) => {
    for (let column = 0; column < values.length; column++) values[column] = columns[column]?.[row] as number;
    const [actual, predicted] = classify(values, label);
    ((counts[actual] as number[])[predicted] as number)++;
  });
  return { classes, counts };
}

/** How a tree does on a table that has the same classes. */
export function treeConfusion(model: TreeModel, dataset: Dataset): Confusion {
  const verdictOf = compileTree(model, dataset.features);
  const { classes } = dataset;
  return confusionOf(dataset, classes, (values, label) => [label, classes.indexOf(verdictOf(values).class)]);
}

/** How rules do at telling their target from the rest, when a row needs `passPoints`. */
export function rulesConfusion(model: RuleModel, dataset: Dataset, passPoints: number): Confusion {
  const pointsOf = compileRules(model, dataset.features);
  const rest = dataset.classes.filter((name) => name !== model.target).join(' or ');
  return confusionOf(dataset, [model.target, rest], (values, label) => [
    dataset.classes[label] === model.target ? 0 : 1,
    pointsOf(values) >= passPoints ? 0 : 1,
  ]);
}
