import type { CorpusPage, Pool } from '../corpus/corpus.ts';
import type { Extractor } from '../methods/extractor.ts';
import type { AnyMethod, TrainingOptions } from '../methods/method.ts';
import { bindJson, shortHash } from '../methods/parameters.ts';
import { describeError, InputError } from '../support/errors.ts';
import { METRICS, type Metric } from './counts.ts';
import type { RunOptions } from './each-page.ts';
import { assignFolds, type FoldCount } from './folds.ts';
import type { Axis } from './grid.ts';
import { scoreCorpus } from './score.ts';
import { bestCell, planSweep } from './sweep.ts';
import { fullSignature, hasSeen, methodSystem, type System } from './system.ts';
import { type Examples, gatherExamples, learnableParameter, learnModels } from './training.ts';

const LEARNT = 'learnt';

export interface Training extends Omit<TrainingOptions, 'seed'> {
  /** Whose candidates make the training table; the method's own by default. */
  candidates?: Extractor;
  /** Where the caller has them already, the examples and the model learnt from them all. */
  known?: { examples: Examples; model: object };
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
  system: System;
  /** Learnt from every site: the model to keep, but not the one that was scored. */
  finalModel?: object;
}

export interface CrossValidationOptions extends RunOptions {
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

type ExampleSource = (extractor: Extractor, method: AnyMethod) => Promise<Examples>;

async function trainFolds(
  trial: Trial,
  heldOutSites: string[][],
  examplesOf: ExampleSource,
  options: CrossValidationOptions,
): Promise<Pick<CrossValidation, 'folds' | 'finalModel'>> {
  const { name, base, training } = trial;
  if (!training) return { folds: heldOutSites.map((heldOut) => ({ heldOut, extractor: base })) };
  const { key, parameter } = trainedParameter(trial);
  const { candidates = base, known, ...learning } = training;
  const examples = known?.examples ?? (await examplesOf(candidates, base.method));
  const lists = known ? heldOutSites : [...heldOutSites, []];
  const models = await learnModels(base.method, examples, { ...learning, seed: options.seed }, lists, options).catch(
    (error) => {
      throw new InputError(`${name}: ${describeError(error)}`, { cause: error });
    },
  );
  const folds = heldOutSites.map((heldOut, i) => {
    const model = models[i];
    return { heldOut, model, extractor: base.with({ [key]: bindJson(parameter, LEARNT, model) }) };
  });
  return { folds, finalModel: known?.model ?? models.at(-1) };
}

function foldSystem(trial: Trial, folds: Fold[], options: CrossValidationOptions): System {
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
    ...methodSystem(base, name),
    signature: signature.filter(Boolean).join('|'),
    // A ready-made model that was not retrained may still have seen a held-out site.
    hasSeen: (entry) => hasSeen(extractorFor(entry), entry),
    answerTo: extractorFor,
  };
}

/** In each fold: learns the model from the training sites, then picks the grid's best setting on those same sites. */
export async function crossValidate(
  corpus: Pool,
  trials: readonly Trial[],
  options: CrossValidationOptions,
): Promise<CrossValidation[]> {
  if (trials.length === 0) return [];
  const { seed, metric } = options;
  const heldOutSites = assignFolds(corpus.sites.keys(), options.folds, seed);
  const gathered: { signature: string; method: AnyMethod; examples: Examples }[] = [];
  const examplesOf: ExampleSource = async (extractor, method) => {
    const { signature } = extractor;
    const known = gathered.find((other) => other.signature === signature && other.method === method);
    const examples = known?.examples ?? (await gatherExamples(corpus, extractor, { method }, options));
    gathered.push({ signature, method, examples });
    return examples;
  };

  const trained = [];
  for (const trial of trials) {
    const { folds, finalModel } = await trainFolds(trial, heldOutSites, examplesOf, options);
    // Folds that share an extractor share its sweep, and read different pages of it.
    const distinct = trial.axes.length > 0 ? [...new Set(folds.map(({ extractor }) => extractor))] : [];
    const plans = new Map(distinct.map((extractor) => [extractor, planSweep(extractor, trial.axes, metric)]));
    trained.push({ trial, folds, plans, finalModel });
  }

  const settings = trained.flatMap(({ plans }) => [...plans.values()].flatMap(({ systems }) => systems));
  const scores = settings.length > 0 ? await scoreCorpus(corpus, settings, options) : [];

  return trained.map(({ trial, folds, plans, finalModel }) => {
    const tuned = folds.map((fold) => {
      const sweep = plans.get(fold.extractor)?.collect(scores);
      const trainingSites = [...corpus.sites]
        .filter(([site]) => !fold.heldOut.includes(site))
        .map(([, pages]) => pages);
      return sweep ? { ...fold, extractor: bestCell(sweep, trainingSites).extractor } : fold;
    });
    return { trial, folds: tuned, system: foldSystem(trial, tuned, options), finalModel };
  });
}
