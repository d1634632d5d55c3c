import type { Candidate, ChoiceParameter } from '../method.ts';
import type { RegionFilter } from './filter.ts';
import type { RegionTree, Subtree } from './tree.ts';

export type Traversal = 'printed' | 'deepest';

export const traversalParameter: ChoiceParameter<Traversal> = {
  type: 'choice',
  default: 'printed',
  choices: ['printed', 'deepest'],
  description:
    'printed stops at the first look-alikes, as Table 8 does; deepest keeps the innermost that pass the filter',
};

export interface TreeWalk {
  traversal: Traversal;
  /** Shallower regions are neither proposed nor searched. */
  minDepth: number;
  isProposed(region: Subtree): boolean;
  filter: RegionFilter;
  minPoints: number;
}

/** The walk that `simhash` and `peweb` share. They differ only in which regions they propose. */
export function searchRegions(
  tree: RegionTree,
  { traversal, minDepth, isProposed, filter, minPoints }: TreeWalk,
): Candidate[] {
  const candidates: Candidate[] = [];
  const judge = filter.judgeOf(tree);

  const offer = (region: Subtree, holdsProduct: boolean): boolean => {
    const { elements } = region;
    // A text leaf can be half of a pair, but has no XPath to be reported by.
    if (elements.length === 0) return false;
    const { points, reason } = judge(region);
    const passes = points >= minPoints;
    if (passes && holdsProduct)
      candidates.push({ elements, kept: false, reason: 'a candidate inside it passes the filter' });
    else candidates.push({ elements, kept: passes, reason });
    return passes;
  };

  const printed = ({ children }: Subtree): void => {
    let hasPair = false;
    for (const child of children) {
      if (child.depth < minDepth || !isProposed(child)) continue;
      hasPair = true;
      offer(child, false);
    }
    if (!hasPair) for (const child of children) if (child.depth >= minDepth) printed(child);
  };

  const deepest = ({ children }: Subtree): boolean => {
    let found = false;
    for (const child of children) {
      if (child.depth < minDepth) continue;
      const inside = child.depth > minDepth && deepest(child);
      const passes = isProposed(child) && offer(child, inside);
      found ||= inside || passes;
    }
    return found;
  };

  (traversal === 'printed' ? printed : deepest)(tree.root);
  return candidates;
}
