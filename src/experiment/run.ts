import type { CorpusPage } from '../corpus/corpus.ts';
import { type CrossValidation, crossValidate } from '../evaluate/cross-validation.ts';
import type { RunOptions } from '../evaluate/each-page.ts';
import { estimate, testContrasts } from '../evaluate/inference.ts';
import { type Scores, scoreCorpus } from '../evaluate/score.ts';
import type { PduPattern } from '../evaluate/score-page.ts';
import { planSweep, type Sweep } from '../evaluate/sweep.ts';
import { checkNames } from '../evaluate/system.ts';
import { oncePer } from '../support/collections.ts';
import type { Experiment } from './experiment.ts';

/** All that an experiment measured. Its reports are computed from this alone. */
export interface Results {
  experiment: Experiment;
  /** One for each entry, in the file's order. */
  scores: Scores[];
  /** Those whose errors were analysed. */
  explained: Scores[];
  validations: CrossValidation[];
  sweeps: Sweep[];
  /** Each page's winning pattern, where `pdu` takes part. */
  patterns: Map<CorpusPage, PduPattern>;
}

export async function runExperiment(experiment: Experiment, options: RunOptions = {}): Promise<Results> {
  const { corpus, participants, folds, seed, metric, errors } = experiment;
  const trials = participants.flatMap((participant) => ('trial' in participant ? [participant.trial] : []));
  const validations = await crossValidate(corpus, trials, { ...options, folds, seed, metric });
  const systems = participants.map((participant) =>
    'trial' in participant
      ? (validations[trials.indexOf(participant.trial)] as CrossValidation).system
      : participant.system,
  );
  checkNames(systems);
  const explain = systems.filter(({ name }) => errors.includes(name));

  const patterns: Results['patterns'] = new Map();
  const hasPdu = participants.some(({ extractor }) => extractor?.method.name === 'pdu');
  const onPattern = hasPdu ? (entry: CorpusPage, pattern: PduPattern) => void patterns.set(entry, pattern) : undefined;

  const plans = experiment.sweeps.map(({ base, axes }) => planSweep(base, axes, metric));
  const settings = plans.flatMap((plan) => plan.systems);
  const all = await scoreCorpus(corpus, [...systems, ...settings], { ...options, explain, onPattern });
  const scores = all.slice(0, systems.length);
  return {
    experiment,
    scores,
    explained: scores.filter(({ system }) => explain.includes(system)),
    validations,
    sweeps: plans.map((plan) => plan.collect(all)),
    patterns,
  };
}

export function scoresNamed({ scores }: Results, name: string): Scores {
  return scores.find(({ system }) => system.name === name) as Scores;
}

// Resampling is slow, so each of these runs only when it is asked for, and once.

export const estimatesOf = oncePer(({ scores, experiment }: Results) =>
  scores.map((one) => estimate(one, experiment.seed)),
);

export const baselineTests = oncePer((results: Results) => {
  const { baseline, metric, seed } = results.experiment;
  if (baseline === undefined) return [];
  const against = scoresNamed(results, baseline);
  const others = results.scores.filter((scores) => scores !== against);
  return testContrasts(
    others.map((method) => ({ method, against })),
    metric,
    seed,
  );
});

export const questionTests = oncePer((results: Results) => {
  const { questions, metric, seed } = results.experiment;
  const contrasts = questions.map(({ question, method, against }) => ({
    question,
    method: scoresNamed(results, method),
    against: scoresNamed(results, against),
  }));
  return testContrasts(contrasts, metric, seed);
});
