import { randomLcg, randomNormal } from 'd3-random';

/** Ways to fill a column, each aimed at a place where two readings of C4.5 could part. */
const COLUMNS = {
  flags: (random) => Math.floor(2 * random()),
  counts: (random) => Math.floor(-4 * Math.log(1 - random())),
  tenths: (random) => Math.round(200 * random() - 100) / 10,
  continuous: (random) => randomNormal.source(random)()(),
  nearlyEqual: (random) => Math.floor(6 * random()) + Math.floor(40 * random()) * 7e-7,
  sixDecimals: (random) => Math.floor(3000 * random() ** 2) / 1e6,
  large: (random) => Math.floor(1e5 * random()) * 1000,
  wide: (random) => (random() - 0.5) * 10 ** Math.floor(19 * random() - 8),
  halves: (random) => Math.floor(400 * random() - 200) * 125e-7,
  constant: () => 7,
};

/** A table whose class follows a few of its features, with noise. The seed decides its shape too. */
export function randomTable(seed: number, size?: number) {
  const random = randomLcg((seed * 0.6180339887498949) % 1);
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const length = size ?? 1 + Math.floor(random() * pick([8, 30, 100, 300, 1500]));
  const classes = Array.from({ length: pick([2, 2, 2, 3, 5, 12]) }, (_, index) => `c${index}`);
  const columns = [];
  for (let count = pick([1, 2, 4, 8]); count > 0; count--) {
    const fill = pick(Object.values(COLUMNS));
    // A copy ties with its original on every measure.
    const copy = columns.length > 0 && random() < 0.15;
    columns.push(copy ? pick(columns) : Array.from({ length }, () => fill(random)));
  }
  const causes = Array.from({ length: pick([1, 3, 6, 12]) }, () => pick(columns)).map((column) => ({
    column,
    threshold: pick(column),
    shift: 1 + Math.floor(random() * (classes.length - 1)),
  }));
  const noise = pick([0, 0.05, 0.2, 0.5]);
  const rows = Array.from({ length }, (_, row) => {
    const sum = causes.reduce((sum, { column, threshold, shift }) => sum + (column[row] > threshold ? shift : 0), 0);
    return {
      values: columns.map((column) => column[row]),
      class: random() < noise ? pick(classes) : classes[sum % classes.length],
    };
  });
  const options = {
    confidence: pick([0.25, 0.25, 0.25, 0.001, 0.05, 0.1, 0.4, 0.5]),
    minLeaf: pick([2, 2, 2, 1, 1, 3, 5, 10, 30]),
  };
  return { features: columns.map((_, index) => `f${index}`), classes, rows, options };
}
