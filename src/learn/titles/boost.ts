import { randomLcg } from 'd3-random';
import { type Tree, treeValue } from './model.ts';

const TREES = 250;
const DEPTH = 4;
const LEARNING_RATE = 0.06;
const SHRINKAGE = 10;
const LEAST_WEIGHT = 3;
const FEATURE_SHARE = 0.25;
const BINS = 24;

const round = (value: number) => Number(value.toFixed(3));

/** A feature cut at its quantiles, so that a split is found by one pass over the rows. */
function binned(values: number[], feature: number) {
  const sorted = values.toSorted((a, b) => a - b);
  const quantiles = Array.from(
    { length: BINS },
    (_, bin) => sorted[Math.floor((bin * sorted.length) / BINS)] as number,
  );
  const distinct = [...new Set(sorted)];
  const cuts = [...new Set((distinct.length <= BINS ? distinct : quantiles).map((value) => round(value + 0.001)))];
  return { feature, cuts, bins: Uint8Array.from(values, (value) => cuts.filter((cut) => value > cut).length) };
}

type Column = ReturnType<typeof binned>;

/** The first and second derivatives of the loss at each row. */
interface Slopes {
  first: number[];
  second: number[];
}

function grow(rows: number[], columns: Column[], slopes: Slopes, depth: number): Tree {
  const total = (values: number[]) => rows.reduce((sum, row) => sum + (values[row] as number), 0);
  const [first, second] = [total(slopes.first), total(slopes.second)];
  const worth = (gradient: number, weight: number) => gradient ** 2 / (weight + SHRINKAGE);
  let best: { column?: Column; bin: number; worth: number } = { bin: 0, worth: worth(first, second) };
  for (const column of depth < DEPTH ? columns : []) {
    const [gradients, weights] = [new Float64Array(BINS + 1), new Float64Array(BINS + 1)];
    for (const row of rows) {
      const bin = column.bins[row] as number;
      gradients[bin] = (gradients[bin] as number) + (slopes.first[row] as number);
      weights[bin] = (weights[bin] as number) + (slopes.second[row] as number);
    }
    let [gradient, weight] = [0, 0];
    for (const bin of column.cuts.keys()) {
      gradient += gradients[bin] as number;
      weight += weights[bin] as number;
      const split = worth(gradient, weight) + worth(first - gradient, second - weight);
      if (Math.min(weight, second - weight) >= LEAST_WEIGHT && split > best.worth) best = { column, bin, worth: split };
    }
  }
  const { column, bin } = best;
  if (!column) return round((LEARNING_RATE * first) / (second + SHRINKAGE));
  const side = (isLow: boolean) =>
    grow(
      rows.filter((row) => (column.bins[row] as number) <= bin === isLow),
      columns,
      slopes,
      depth + 1,
    );
  return [column.feature, column.cuts[bin] as number, side(true), side(false)];
}

/** Gradient-boosted trees whose sum is the log-odds of `labels`. The seed picks the features of each tree. */
export function boost(rows: readonly number[][], labels: readonly boolean[], seed: number): Tree[] {
  const random = randomLcg(seed);
  const columns = (rows[0] ?? []).map((_, feature) =>
    binned(
      rows.map((row) => row[feature] as number),
      feature,
    ),
  );
  let scores = rows.map(() => 0);
  return Array.from({ length: TREES }, () => {
    const chances = scores.map((score) => 1 / (1 + Math.exp(-score)));
    const slopes = {
      first: chances.map((chance, row) => Number(labels[row]) - chance),
      second: chances.map((chance) => chance * (1 - chance)),
    };
    const tree = grow(
      [...rows.keys()],
      columns.filter(() => random() < FEATURE_SHARE),
      slopes,
      0,
    );
    scores = scores.map((score, row) => score + treeValue(tree, rows[row] as number[]));
    return tree;
  });
}
