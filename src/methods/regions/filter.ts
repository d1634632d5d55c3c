import { type Model, parseModel } from '../../learn/model.ts';
import { oncePer } from '../../support/collections.ts';
import { compileFilter, type FilterVerdict, filterTrainer } from '../learnt-filter.ts';
import type { FileParameter, Learner, Provenance } from '../method.ts';
import { FEATURE_NAMES, type SubtreeFeatures } from './features.ts';
import thesisTree from './thesis-tree.json' with { type: 'json' };
import { type RegionTree, regionOf, type Subtree } from './tree.ts';

export const THESIS_TREE = parseModel(thesisTree);

export interface RegionFilter extends Provenance {
  /** A page's judge. It remembers its verdicts, since a sweep asks about a region again at every setting. */
  judgeOf(tree: RegionTree): (region: Subtree) => FilterVerdict;
}

function regionFilter(judge: (features: SubtreeFeatures) => FilterVerdict): RegionFilter {
  const judgeOf = oncePer((tree: RegionTree) => {
    const verdicts = new Array<FilterVerdict | undefined>(tree.regions.length);
    return (region: Subtree) => (verdicts[region.id] ??= judge(region.features));
  });
  return { judgeOf };
}

export function modelFilter(model: Model): RegionFilter {
  const { trainingSites, trainingPages } = model;
  return { ...regionFilter(compileFilter(model, FEATURE_NAMES)), trainingSites, trainingPages };
}

/** Learns from the thesis's features, which any method's candidates have. */
export function regionTrainer(learner: Learner) {
  return filterTrainer(FEATURE_NAMES, learner, ({ elements }, page) => {
    const regions = elements.map((element) => regionOf(page, element));
    return FEATURE_NAMES.map((_, index) => regions.reduce((sum, region) => sum + (region?.features[index] ?? 0), 0));
  });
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
    description: 'what decides whether a candidate is a product: a built-in filter, or a model from `train`',
    presets: { ...ownPresets, ...PRESETS },
    load: (json) => modelFilter(parseModel(json)),
    trainer: regionTrainer(learner),
  };
}
