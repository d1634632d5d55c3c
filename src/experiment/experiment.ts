import { labelsLists, labelsMain, labelsRecords, type Pool } from '../corpus/corpus.ts';
import { checkColumn } from '../corpus/pool.ts';
import { METRICS, type Metric } from '../evaluate/counts.ts';
import { type Trial, trainedParameter } from '../evaluate/cross-validation.ts';
import { DEFAULT_SEED, type FoldCount } from '../evaluate/folds.ts';
import { loadPredictions } from '../evaluate/predictions.ts';
import type { Sweep } from '../evaluate/sweep.ts';
import { methodSystem, type System } from '../evaluate/system.ts';
import type { Extractor } from '../methods/extractor.ts';
import { InputError } from '../support/errors.ts';

/** An entry is ready to score, or must go through cross-validation first. */
export type Participant = { name: string; extractor?: Extractor } & ({ system: System } | { trial: Trial });

/** What `run`, `evaluate`, `sweep` and `train --folds` each describe, with all that it names loaded and checked. */
export interface Experiment {
  name: string;
  title?: string | undefined;
  description: string;
  corpus: Pool;
  participants: Participant[];
  sweeps: Pick<Sweep, 'base' | 'axes'>[];
  metric: Metric;
  folds: FoldCount;
  seed: number;
  /** This and the next two name participants. */
  baseline?: string | undefined;
  questions: { question: string; method: string; against: string }[];
  /** Those whose errors are analysed. */
  errors: string[];
  groupBy?: string[] | undefined;
}

/** With axes or training it goes through the folds, and its name says so unless one was `chosen`. */
export function methodParticipant(
  extractor: Extractor,
  given: string,
  { axes = [], training, chosen }: Partial<Pick<Trial, 'axes' | 'training'>> & { chosen?: string | undefined } = {},
): Participant {
  const steps = [training && 'retrained', axes.length > 0 && 'tuned'].filter(Boolean).join(' and ');
  const name = chosen ?? (steps ? `${given} (${steps})` : given);
  if (!steps) return { name, extractor, system: methodSystem(extractor, name) };
  const trial = { name, base: extractor, axes, training };
  if (training) trainedParameter(trial);
  return { name, extractor, trial };
}

export function predictionsParticipant(path: string, corpus: Pool, name?: string): Participant {
  const system = loadPredictions(path, corpus, name);
  return { name: system.name, system };
}

function checkReferences({ participants, baseline, questions, errors }: Experiment): void {
  const names = participants.map(({ name }) => name);
  const references = {
    baseline: baseline ? [baseline] : [],
    questions: questions.flatMap(({ method, against }) => [method, against]),
    errors,
  };
  for (const [key, used] of Object.entries(references)) {
    const unknown = used.find((name) => !names.includes(name));
    if (unknown !== undefined)
      throw new InputError(
        `${key}: no entry is named "${unknown}"; there are ${names.map((name) => `"${name}"`).join(', ')}`,
      );
  }
}

/** Fills in the defaults, and refuses what could not be run. */
export function experimentOn(corpus: Pool, settings: Partial<Experiment>): Experiment {
  const { name = '', description = '', participants = [], sweeps = [], questions = [], errors = [] } = settings;
  const hasOnlyMain = labelsMain(corpus) && corpus.pages.every(({ products }) => products === 0);
  const { metric = METRICS[hasOnlyMain ? 'main-f1' : 'f1'], folds = 5, seed = DEFAULT_SEED } = settings;
  const experiment = {
    ...settings,
    name,
    description,
    corpus,
    participants,
    sweeps,
    questions,
    errors,
    metric,
    folds,
    seed,
  };
  if (participants.length + sweeps.length === 0) throw new InputError('there are no methods and no sweeps to run');
  if (metric.counts === 'main' && !labelsMain(corpus))
    throw new InputError(`${metric.name} needs main.csv, which ${corpus.name} lacks`);
  if (hasOnlyMain && metric.counts !== 'main' && !labelsLists(corpus))
    throw new InputError(`${metric.name} needs products.csv, which ${corpus.name} lacks; use main-f1`);
  if (metric.counts === 'records' && !labelsRecords(corpus))
    throw new InputError(`${metric.name} needs labels with title and price, which ${corpus.name} lacks`);
  for (const column of settings.groupBy ?? []) checkColumn(corpus, column);
  checkReferences(experiment);
  return experiment;
}
