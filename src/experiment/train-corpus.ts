import type { Pool } from '../corpus/corpus.ts';
import { trainedParameter } from '../evaluate/cross-validation.ts';
import type { RunOptions } from '../evaluate/each-page.ts';
import { gatherExamples, learnModels, trainerOf } from '../evaluate/training.ts';
import { checkLearnable, datasetFrom, type Example } from '../learn/dataset.ts';
import type { Model } from '../learn/model.ts';
import type { Extractor } from '../methods/extractor.ts';
import { describeError, InputError } from '../support/errors.ts';
import { experimentOn, methodParticipant } from './experiment.ts';
import { runExperiment } from './run.ts';
import { heldOutTables } from './tables.ts';
import { reviewModel, type Trained, type TrainOptions } from './train-table.ts';

/** Learns a method's model from every site. With `folds`, also scores it as a whole extraction on held-out ones. */
export async function trainOnCorpus(
  corpus: Pool,
  base: Extractor,
  options: TrainOptions,
  run: RunOptions,
): Promise<Trained> {
  const { folds, seed } = options;
  const name = `${base.name}, retrained`;
  // A method that cannot take its model is refused before the work.
  if (folds) trainedParameter({ name, base, axes: [] });
  const { method } = base;
  const trainer = trainerOf(method);
  const examples = await gatherExamples(corpus, base, { method }, run);
  const learn = async (): Promise<Trained> => {
    const dataset = trainer.table && datasetFrom(trainer.table.features, [...examples.values()].flat() as Example[]);
    if (dataset) checkLearnable(dataset);
    const [model = {}] = await learnModels(method, examples, options, [[]]);
    return { model, text: trainer.format(model), tables: dataset ? reviewModel(model as Model, dataset) : [] };
  };
  const trained = await learn().catch((error) => {
    throw new InputError(`${corpus.name} with ${base.name}: ${describeError(error)}`, { cause: error });
  });
  if (!folds) return trained;
  const training = { ...options, known: { examples, model: trained.model } };
  const participants = [
    methodParticipant(base, base.name, { training, chosen: name }),
    methodParticipant(base, base.name),
  ];
  const results = await runExperiment(experimentOn(corpus, { participants, folds, seed }), run);
  return { ...trained, tables: [...trained.tables, ...heldOutTables(results)] };
}
