import { parseModel } from '../../learn/model.ts';
import { PASS_POINTS } from '../../learn/rules.ts';
import { MAX_DEPTH } from '../../page/limits.ts';
import { defineMethod } from '../method.ts';
import { filterParameter, modelFilter, type RegionFilter } from '../regions/filter.ts';
import { searchRegions, type Traversal, traversalParameter } from '../regions/search.ts';
import { regionTree } from '../regions/tree.ts';
import defaultRules from './default-rules.json' with { type: 'json' };
import { siblingRatios } from './entropy.ts';

interface Parameters {
  DTh: number;
  ERTh: number;
  STh: number;
  traversal: Traversal;
  filter: RegionFilter;
}

export const peweb = defineMethod({
  name: 'peweb',
  description: "the thesis's baseline: siblings of even weight by their entropy ratio, then association rules",
  note: 'peweb is our reconstruction from a summary of the method; its figures say little about the original program.',
  parameters: {
    DTh: { type: 'integer', default: 3, min: 1, max: MAX_DEPTH, description: 'the least depth of a candidate' },
    ERTh: { type: 'number', default: 0.9, min: 0, max: 1, description: 'the least entropy ratio among look-alikes' },
    STh: {
      type: 'number',
      default: PASS_POINTS,
      min: 0,
      max: 500,
      description: 'the points that a candidate needs from the rules',
    },
    traversal: traversalParameter,
    filter: filterParameter('rules', 'rules', { rules: modelFilter(parseModel(defaultRules)) }),
  },
  prepare(page) {
    const tree = regionTree(page);
    return { tree, ratios: siblingRatios(tree) };
  },
  select({ tree, ratios }, { DTh, ERTh, STh, traversal, filter }: Parameters) {
    const isProposed = ({ id }: { id: number }) => (ratios[id] as number) >= ERTh;
    return searchRegions(tree, { traversal, minDepth: DTh, isProposed, filter, minPoints: STh });
  },
});
