import { compileRules, compileTree } from '../../learn/compile.ts';
import { PRODUCT } from '../../learn/dataset.ts';
import { type Model, parseModel } from '../../learn/model.ts';
import { oncePer } from '../../page/tree.ts';
import { InputError } from '../../support/errors.ts';
import type { FileParameter, Learner } from '../method.ts';
import { FEATURE_NAMES, type Features } from './features.ts';
import thesisTree from './thesis-tree.json' with { type: 'json' };
import type { Region, RegionTree } from './tree.ts';

export const THESIS_TREE = parseModel(thesisTree);

export interface Verdict {
  /** Rules give a score. A tree is sure either way, so that no threshold moves it. */
  points: number;
  reason: string;
}

export interface RegionFilter {
  trainingSites: readonly string[];
  /** A page's judge. It remembers its verdicts, since a sweep asks about a region again at every setting. */
  judgeOf(tree: RegionTree): (region: Region) => Verdict;
}

function regionFilter(judge: (features: Features) => Verdict, trainingSites: readonly string[] = []): RegionFilter {
  const judgeOf = oncePer((tree: RegionTree) => {
    const verdicts = new Array<Verdict | undefined>(tree.regions.length);
    return (region: Region) => (verdicts[region.id] ??= judge(region.features));
  });
  return { trainingSites, judgeOf };
}

export function modelFilter(model: Model): RegionFilter {
  if (!model.classes.includes(PRODUCT)) {
    throw new InputError(`a filter needs a class named "${PRODUCT}", but the model has ${model.classes.join(', ')}`);
  }
  if (model.kind === 'rules') {
    const score = compileRules(model, FEATURE_NAMES);
    return regionFilter((features) => {
      const points = score(features);
      return { points, reason: `the rules give ${Number(points.toFixed(2))} points` };
    }, model.trainingSites);
  }
  const classify = compileTree(model, FEATURE_NAMES);
  return regionFilter((features) => {
    const leaf = classify(features);
    return { points: leaf.class === PRODUCT ? Infinity : -Infinity, reason: leaf.path || 'the tree is one leaf' };
  }, model.trainingSites);
}

const PRESETS = {
  thesis: modelFilter(THESIS_TREE),
  none: regionFilter(() => ({ points: Infinity, reason: 'no filter' })),
};

export function filterParameter(
  preset: string,
  learner: Learner,
  ownPresets: Record<string, RegionFilter> = {},
): FileParameter<RegionFilter> {
  return {
    type: 'file',
    default: preset,
    learner,
    description: 'what decides whether a candidate is a product: a built-in filter, or a model from `train`',
    presets: { ...ownPresets, ...PRESETS },
    load: (json) => modelFilter(parseModel(json)),
    trainingSites: (filter) => filter.trainingSites,
  };
}
