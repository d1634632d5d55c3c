import { featureIndex } from '../regions/features.ts';
import type { RegionTree, Subtree } from '../regions/tree.ts';

const IMAGES = featureIndex('nImages');

/** The entropy of the values' shares over its maximum: 1 when all are equal. Takes two values or more. */
export function entropyRatio(values: readonly number[]): number {
  const total = values.reduce((sum, value) => sum + value, 0);
  const entropy = values.reduce((sum, value) => sum - (value / total) * Math.log(value / total), 0);
  // Rounding error must not put equal values just below a threshold of 1.
  return Math.round((entropy / Math.log(values.length)) * 1e10) / 1e10;
}

/** Each region's representative value, by its id. */
export function representativeValues({ regions }: RegionTree): Float64Array {
  const values = new Float64Array(regions.length);
  for (const { id, children } of regions) {
    values[id] = children.reduce((sum, child, i) => sum + (values[child.id] as number) * (1 + 0.1 / (i + 1)), 1);
  }
  return values;
}

function holdsContent({ elements, firstText, features }: Subtree): boolean {
  return elements.length > 0 && (firstText !== '' || (features[IMAGES] as number) > 0);
}

/** By region id, the entropy ratio among it and its siblings; -1 for a region that takes part in none. */
export function siblingRatios(tree: RegionTree): Float64Array {
  const values = representativeValues(tree);
  const ratios = new Float64Array(tree.regions.length).fill(-1);
  for (const { children } of tree.regions) {
    const members = children.filter(holdsContent);
    if (members.length < 2) continue;
    const ratio = entropyRatio(members.map(({ id }) => values[id] as number));
    for (const { id } of members) ratios[id] = ratio;
  }
  return ratios;
}
