import type { Pool } from '../corpus/corpus.ts';
import { tableTrainerOf } from '../evaluate/region-rows.ts';
import { gatherExamples, learnableParameter, learnModel } from '../evaluate/training.ts';
import type { Observer } from '../evaluate/walk.ts';
import { checkLearnable, datasetFrom, type Example } from '../learn/dataset.ts';
import type { Model } from '../learn/model.ts';
import type { Extractor } from '../methods/extractor.ts';
import type { AnyMethod, Trainer } from '../methods/method.ts';
import { at } from '../support/errors.ts';
import { experimentOn, methodParticipant } from './experiment.ts';
import { runExperiment } from './run.ts';
import { heldOutTables } from './tables.ts';
import { reviewModel, type Trained, type TrainOptions } from './train-table.ts';

/** A method without a trainer still lends its candidates to a filter for `simhash` or `peweb`. */
export const trainerOf = (method: AnyMethod): Trainer => learnableParameter(method)?.trainer ?? tableTrainerOf(method);

/** Learns a method's model from every site. With `folds`, also scores it as a whole extraction on held-out ones. */
export function trainOnCorpus(corpus: Pool, base: Extractor, options: TrainOptions, observer: Observer): Trained {
  const { folds, seed } = options;
  const participants = folds && [
    methodParticipant(base, base.name, { training: options, chosen: `${base.name}, retrained` }),
    methodParticipant(base, base.name),
  ];
  const trainer = trainerOf(base.method);
  const examples = gatherExamples(corpus, base, trainer, observer);
  const trained = at(`${corpus.name} with ${base.name}`, () => {
    const dataset = trainer.table && datasetFrom(trainer.table.features, [...examples.values()].flat() as Example[]);
    if (dataset) checkLearnable(dataset);
    const model = learnModel(trainer, examples, options);
    return { model, text: trainer.format(model), tables: dataset ? reviewModel(model as Model, dataset) : [] };
  });
  if (participants)
    trained.tables.push(...heldOutTables(runExperiment(experimentOn(corpus, { participants, folds, seed }), observer)));
  return trained;
}
