import { InputError } from '../support/errors.ts';
import { isAtMost } from './counts.ts';
import type { RuleModel, TreeModel, TreeNode } from './model.ts';

/** The leaf that a row reaches. */
export interface Verdict {
  readonly class: string;
  /** The tests on the way there: `nImages > 0 and nUnits > 0`. */
  readonly path: string;
}

// Both kinds of model become the same linked tests, so that timing one against the other compares the models alone.
interface Test<Result> {
  column: number;
  threshold: number;
  atMost: Test<Result> | null;
  above: Test<Result> | null;
  result: Result | null;
}

function end<Result>(result: Result): Test<Result> {
  return { column: -1, threshold: 0, atMost: null, above: null, result };
}

function follow<Result>(first: Test<Result>, values: ArrayLike<number>): Result {
  let test = first;
  while (test.column >= 0) {
    test = (isAtMost(values[test.column] as number, test.threshold) ? test.atMost : test.above) as Test<Result>;
  }
  return test.result as Result;
}

function columnOf(feature: string, featureNames: readonly string[]): number {
  const column = featureNames.indexOf(feature);
  if (column >= 0) return column;
  throw new InputError(`the model uses the feature "${feature}", which is not one of ${featureNames.join(', ')}`);
}

/** A classifier for rows whose values are in the order of `featureNames`. It returns one shared object for each leaf. */
export function compileTree(model: TreeModel, featureNames: readonly string[]): (values: ArrayLike<number>) => Verdict {
  const link = (node: TreeNode, path: string): Test<Verdict> => {
    if ('class' in node) return end({ class: node.class, path: path || 'always' });
    const { feature, threshold } = node;
    const before = path && `${path} and `;
    return {
      column: columnOf(feature, featureNames),
      threshold,
      atMost: link(node.atMost, `${before}${feature} <= ${threshold}`),
      above: link(node.above, `${before}${feature} > ${threshold}`),
      result: null,
    };
  };
  const root = link(model.root, '');
  return (values) => follow(root, values);
}

/** A scorer for rows whose values are in the order of `featureNames`: the points of all the rules that a row meets. */
export function compileRules(model: RuleModel, featureNames: readonly string[]): (values: ArrayLike<number>) => number {
  const failed = end(0);
  const rules = model.rules.map(({ conditions, points }) =>
    conditions.reduceRight<Test<number>>(
      (next, { feature, is, threshold }) => ({
        column: columnOf(feature, featureNames),
        threshold,
        atMost: is === '<=' ? next : failed,
        above: is === '>' ? next : failed,
        result: null,
      }),
      end(points),
    ),
  );
  return (values) => {
    let points = 0;
    for (const rule of rules) points += follow(rule, values);
    return points;
  };
}
