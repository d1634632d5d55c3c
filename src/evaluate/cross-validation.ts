import type { CorpusPage, Pool } from '../corpus/corpus.ts';
import type { Extractor } from '../methods/extractor.ts';
import type { Trainer, TrainingOptions } from '../methods/method.ts';
import { bindJson, shortHash } from '../methods/parameters.ts';
import { at, InputError } from '../support/errors.ts';
import { type Contender, fullSignature, hasSeen, methodContender } from './contender.ts';
import { METRICS, type Metric } from './counts.ts';
import { dealSites, type FoldCount } from './folds.ts';
import type { Axis } from './grid.ts';
import { scoreCorpus } from './score.ts';
import { bestCell, planSweep } from './sweep.ts';
import { type Examples, gatherExamples, learnableParameter, learnModel } from './training.ts';
import type { Observer } from './walk.ts';

const LEARNT = 'learnt';

export interface Training extends Omit<TrainingOptions, 'seed'> {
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
  model?: object;
  /** Trained and tuned without the held-out sites. */
  extractor: Extractor;
}

export interface CrossValidation {
  trial: Trial;
  folds: Fold[];
  /** Answers each page with the fold that never saw its site. */
  contender: Contender;
  /** Learnt from every site: the model to keep, but not the one that was scored. */
  finalModel?: object;
}

export interface FoldOptions extends Observer {
  folds: FoldCount;
  seed: number;
  metric?: Metric;
}

/** What a trial retrains. Throws if it cannot. */
export function trainedParameter({ name, base, axes }: Trial) {
  const learnable = learnableParameter(base.method);
  if (!learnable)
    throw new InputError(`${base.method.name} has no filter to train; a module can declare features for one`);
  if (axes.some((axis) => axis.name === learnable.key))
    throw new InputError(`${name}: ${learnable.key} cannot be both trained and part of the grid`);
  return learnable;
}

type ExampleSource = (extractor: Extractor, trainer: Trainer) => Examples;

function foldTrainer(trial: Trial, options: TrainingOptions, examplesOf: ExampleSource) {
  const { name, base, training } = trial;
  const { key, parameter, trainer } = trainedParameter(trial);
  const examples = examplesOf(training?.candidates ?? base, trainer);
  return (heldOut: string[]): Fold => {
    const model = at(name, () => learnModel(trainer, examples, options, heldOut));
    return { heldOut, model, extractor: base.with({ [key]: bindJson(parameter, LEARNT, model) }) };
  };
}

function foldContender(trial: Trial, folds: Fold[], options: FoldOptions): Contender {
  const { name, base, axes, training } = trial;
  const { metric = METRICS.f1 } = options;
  const bySite = new Map(folds.flatMap(({ heldOut, extractor }) => heldOut.map((site) => [site, extractor])));
  const extractorFor = ({ site }: CorpusPage) => bySite.get(site) as Extractor;
  const grid = axes.map((axis) => `${axis.name}=${axis.values.map(({ setting }) => setting).join('/')}`);
  const signature = [
    fullSignature(
      training ? base.with({ [trainedParameter(trial).key]: { setting: LEARNT, value: undefined } }) : base,
    ),
    `folds:${options.folds}`,
    `seed:${options.seed}`,
    training && `models#${shortHash(JSON.stringify(folds.map(({ model }) => model)))}`,
    grid.length > 0 &&
      `tuned:${axes.map((axis) => axis.name).join(',')}#${shortHash(grid.join())}|metric:${metric.name}`,
  ];
  return {
    ...methodContender(base, name),
    signature: signature.filter(Boolean).join('|'),
    // A ready-made model that was not retrained may still have seen a held-out site.
    hasSeen: (entry) => hasSeen(extractorFor(entry), entry),
    candidates: (page, entry) => extractorFor(entry).candidates(page),
  };
}

/** In each fold: learns the model from the training sites, then picks the grid's best setting on those same sites. */
export function crossValidate(corpus: Pool, trials: readonly Trial[], options: FoldOptions): CrossValidation[] {
  if (trials.length === 0) return [];
  const { seed, metric } = options;
  const heldOutSites = dealSites(corpus.sites.keys(), options.folds, seed);
  const gathered: { signature: string; trainer: Trainer; examples: Examples }[] = [];
  const examplesOf: ExampleSource = (extractor, trainer) => {
    const { signature } = extractor;
    const known = gathered.find((other) => other.signature === signature && other.trainer === trainer);
    const examples = known?.examples ?? gatherExamples(corpus, extractor, trainer, options);
    gathered.push({ signature, trainer, examples });
    return examples;
  };

  const trained = trials.map((trial) => {
    const train = trial.training && foldTrainer(trial, { ...trial.training, seed }, examplesOf);
    const folds = heldOutSites.map((heldOut) => train?.(heldOut) ?? { heldOut, extractor: trial.base });
    // Folds that share an extractor share its sweep, and read different pages of it.
    const distinct = trial.axes.length > 0 ? [...new Set(folds.map(({ extractor }) => extractor))] : [];
    const plans = new Map(distinct.map((extractor) => [extractor, planSweep(extractor, trial.axes, metric)]));
    return { trial, folds, plans, finalModel: train?.([]).model };
  });

  const settings = trained.flatMap(({ plans }) => [...plans.values()].flatMap(({ contenders }) => contenders));
  const scores = settings.length > 0 ? scoreCorpus(corpus, settings, options) : [];

  return trained.map(({ trial, folds, plans, finalModel }) => {
    const tuned = folds.map((fold) => {
      const sweep = plans.get(fold.extractor)?.collect(scores);
      const trainingSites = [...corpus.sites]
        .filter(([site]) => !fold.heldOut.includes(site))
        .map(([, pages]) => pages);
      return sweep ? { ...fold, extractor: bestCell(sweep, trainingSites).extractor } : fold;
    });
    return { trial, folds: tuned, contender: foldContender(trial, tuned, options), finalModel };
  });
}
