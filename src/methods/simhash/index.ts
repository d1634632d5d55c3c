import { PASS_POINTS } from '../../learn/rules.ts';
import { MAX_DEPTH } from '../../page/limits.ts';
import { defineMethod } from '../method.ts';
import { filterParameter, type RegionFilter } from '../regions/filter.ts';
import { searchRegions, type Traversal, traversalParameter } from '../regions/search.ts';
import { regionTree } from '../regions/tree.ts';
import { nearestSiblings } from './likeness.ts';

interface Parameters {
  n: number;
  h: number;
  traversal: Traversal;
  filter: RegionFilter;
}

export const simhash = defineMethod({
  name: 'simhash',
  description: 'the 2011 thesis: siblings with similar tree fingerprints, then a decision tree',
  parameters: {
    n: {
      type: 'integer',
      default: 3,
      min: 1,
      max: 33,
      description: 'look-alikes differ in fewer than n bits; 33 switches likeness off',
    },
    h: { type: 'integer', default: 3, min: 0, max: MAX_DEPTH, description: 'a candidate is deeper than h' },
    traversal: traversalParameter,
    filter: filterParameter('thesis', 'tree'),
  },
  prepare(page) {
    const tree = regionTree(page);
    return { tree, nearestAt: nearestSiblings(tree) };
  },
  select({ tree, nearestAt }, { n, h, traversal, filter }: Parameters) {
    const nearest = nearestAt(h);
    const isProposed = ({ id }: { id: number }) => (nearest[id] as number) < n;
    return searchRegions(tree, { traversal, minDepth: h + 1, isProposed, filter, minPoints: PASS_POINTS });
  },
});
