import type { CorpusPage } from '../corpus/corpus.ts';
import { type CrossValidation, crossValidate } from '../evaluate/cross-validation.ts';
import { type Scores, scoreCorpus } from '../evaluate/score.ts';
import type { Sweep } from '../evaluate/sweep.ts';
import type { Observer } from '../evaluate/walk.ts';
import { pduPatterns } from '../methods/pdu/index.ts';
import type { Page } from '../page/tree.ts';
import type { Experiment } from './load.ts';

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
  patterns: Map<CorpusPage, ReturnType<typeof pduPatterns>>;
}

export function runExperiment(experiment: Experiment, observer: Observer = {}): Results {
  const { corpus, participants, folds, seed, errors } = experiment;
  const trials = participants.flatMap((participant) => ('trial' in participant ? [participant.trial] : []));
  const validations = crossValidate(corpus, trials, { ...observer, folds, seed });
  const contenders = participants.map((participant) =>
    'trial' in participant
      ? (validations[trials.indexOf(participant.trial)] as CrossValidation).contender
      : participant.contender,
  );
  const explain = contenders.filter(({ name }) => errors?.includes(name) ?? true);

  const patterns: Results['patterns'] = new Map();
  const hasPdu = participants.some(({ extractor }) => extractor?.method.name === 'pdu');
  const onPage = hasPdu ? (entry: CorpusPage, page: Page) => void patterns.set(entry, pduPatterns(page)) : undefined;

  const settings = experiment.sweeps.flatMap((plan) => plan.contenders);
  const all = scoreCorpus(corpus, [...contenders, ...settings], { ...observer, explain, onPage });
  const scores = all.slice(0, contenders.length);
  return {
    experiment,
    scores,
    explained: scores.filter(({ contender }) => explain.includes(contender)),
    validations,
    sweeps: experiment.sweeps.map((plan) => plan.collect(all)),
    patterns,
  };
}

export function scoresNamed({ scores }: Results, name: string): Scores {
  return scores.find(({ contender }) => contender.name === name) as Scores;
}
