import type { Corpus } from '../corpus/corpus.ts';
import { type TreeOptions, trainTree } from '../learn/c45.ts';
import { datasetFrom, OTHER, PRODUCT } from '../learn/dataset.ts';
import type { Model } from '../learn/model.ts';
import { mineRules, type RuleOptions } from '../learn/rules.ts';
import type { Extractor } from '../methods/extractor.ts';
import type { AnyMethod, FileParameter, Learner } from '../methods/method.ts';
import { bindJson, shortHash } from '../methods/parameters.ts';
import { FEATURE_NAMES } from '../methods/regions/features.ts';
import { InputError } from '../support/errors.ts';
import { type Contender, methodContender } from './contender.ts';
import { dealSites, type FoldCount } from './folds.ts';
import type { Axis } from './grid.ts';
import { type RegionRow, regionRows } from './region-rows.ts';
import { scoreCorpus } from './score.ts';
import { bestCell, planSweep } from './sweep.ts';
import type { Observer } from './walk.ts';

const LEARNT = 'learnt';

export interface Training extends TreeOptions, RuleOptions {
  /** The method's own kind of filter by default. */
  learner?: Learner;
  /** Whose candidates make the training table; the method's own by default. */
  candidates?: Extractor;
}

/** A method to be tuned, retrained or both. */
export interface Trial {
  name: string;
  base: Extractor;
  axes: readonly Axis[];
  training?: Training;
}

export interface Fold {
  heldOut: string[];
  model?: Model;
  /** Trained and tuned without the held-out sites. */
  extractor: Extractor;
}

export interface CrossValidation {
  trial: Trial;
  folds: Fold[];
  /** Answers each page with the fold that never saw its site. */
  contender: Contender;
  /** Learnt from every site: the model to keep, but not the one that was scored. */
  finalModel?: Model;
}

export interface FoldOptions extends Observer {
  folds: FoldCount;
  seed: number;
}

export function learnableFilter(method: AnyMethod): [name: string, parameter: FileParameter] | undefined {
  return Object.entries(method.parameters).find((entry): entry is [string, FileParameter] => 'learner' in entry[1]);
}

function trainer({ name, base, axes }: Trial, training: Training, rowsOf: (extractor: Extractor) => RegionRow[]) {
  const [key, parameter] = learnableFilter(base.method) ?? [];
  if (!key || !parameter) throw new InputError(`${base.method.name} has no filter to train`);
  if (axes.some((axis) => axis.name === key))
    throw new InputError(`${name}: ${key} cannot be both trained and part of the grid`);
  const rows = rowsOf(training.candidates ?? base);
  const learn = (training.learner ?? parameter.learner) === 'rules' ? mineRules : trainTree;
  return (heldOut: string[]): Fold => {
    const examples = rows.filter(({ site }) => !heldOut.includes(site));
    if (examples.length === 0)
      throw new InputError(`${name}: the training sites of a fold have no candidates to learn from`);
    const model = learn(datasetFrom([...FEATURE_NAMES], examples, [PRODUCT, OTHER]), training);
    return { heldOut, model, extractor: base.with({ [key]: bindJson(parameter, LEARNT, model) }) };
  };
}

function foldContender({ name, base, axes, training }: Trial, folds: Fold[], options: FoldOptions): Contender {
  const bySite = new Map(folds.flatMap(({ heldOut, extractor }) => heldOut.map((site) => [site, extractor])));
  const grid = axes.map((axis) => `${axis.name}=${axis.values.map(({ setting }) => setting).join('/')}`);
  const [filter] = (training && learnableFilter(base.method)) ?? [];
  const signature = [
    (filter ? base.with({ [filter]: { setting: LEARNT, value: undefined } }) : base).signature,
    `folds:${options.folds}`,
    `seed:${options.seed}`,
    training && `models#${shortHash(JSON.stringify(folds.map(({ model }) => model)))}`,
    grid.length > 0 && `tuned:${axes.map((axis) => axis.name).join(',')}#${shortHash(grid.join())}`,
  ];
  return {
    ...methodContender(base, name),
    signature: signature.filter(Boolean).join('|'),
    // A ready-made model that was not retrained may still have seen a held-out site.
    trainingSites: folds.flatMap(({ heldOut, extractor }) =>
      extractor.trainingSites.filter((site) => heldOut.includes(site)),
    ),
    candidates: (page, { site }) => (bySite.get(site) as Extractor).candidates(page),
  };
}

/** In each fold: learns the filter from the training sites, then picks the grid's best setting on those same sites. */
export function crossValidate(corpus: Corpus, trials: readonly Trial[], options: FoldOptions): CrossValidation[] {
  if (trials.length === 0) return [];
  const heldOutSites = dealSites(corpus.sites.keys(), options.folds, options.seed);
  const tables = new Map<string, RegionRow[]>();
  const rowsOf = (extractor: Extractor) => {
    if (!tables.has(extractor.signature)) tables.set(extractor.signature, regionRows(corpus, extractor, options));
    return tables.get(extractor.signature) as RegionRow[];
  };

  const trained = trials.map((trial) => {
    const train = trial.training && trainer(trial, trial.training, rowsOf);
    const folds = heldOutSites.map((heldOut) => train?.(heldOut) ?? { heldOut, extractor: trial.base });
    // Folds that share an extractor share its sweep, and read different pages of it.
    const distinct = trial.axes.length > 0 ? [...new Set(folds.map(({ extractor }) => extractor))] : [];
    const plans = new Map(distinct.map((extractor) => [extractor, planSweep(extractor, trial.axes)]));
    return { trial, folds, plans, finalModel: train?.([]).model };
  });

  const settings = trained.flatMap(({ plans }) => [...plans.values()].flatMap(({ contenders }) => contenders));
  const scores = settings.length > 0 ? scoreCorpus(corpus, settings, options) : [];

  return trained.map(({ trial, folds, plans, finalModel }) => {
    const tuned = folds.map((fold) => {
      const sweep = plans.get(fold.extractor)?.collect(scores);
      const trainingPages = corpus.pages.filter(({ site }) => !fold.heldOut.includes(site));
      return sweep ? { ...fold, extractor: bestCell(sweep, trainingPages).extractor } : fold;
    });
    return { trial, folds: tuned, contender: foldContender(trial, tuned, options), finalModel };
  });
}
