import { assignFolds, type FoldCount } from '../evaluate/folds.ts';
import { confusionOf, heldOutConfusion } from '../learn/confusion.ts';
import { total } from '../learn/counts.ts';
import { checkLearnable, type Dataset } from '../learn/dataset.ts';
import { formatModel, LEARNERS } from '../learn/learners.ts';
import type { Model } from '../learn/model.ts';
import { readTable } from '../learn/read-table.ts';
import { PASS_POINTS } from '../learn/rules.ts';
import type { TrainingOptions } from '../methods/method.ts';
import { FEATURE_NAMES } from '../methods/regions/features.ts';
import type { Table } from '../report/table.ts';
import { at, InputError } from '../support/errors.ts';
import { plural } from '../support/text.ts';
import { confusionTable, importanceTable } from './model-tables.ts';

export interface TrainOptions extends TrainingOptions {
  folds?: FoldCount | undefined;
}

/** A model to save, and what to tell of it. */
export interface Trained {
  model: object;
  text: string;
  tables: Table[];
}

/** How a tree or rules do on the rows that they were learnt from. Throws for rules that could keep nothing. */
export function reviewModel(model: Model, dataset: Dataset): Table[] {
  if (model.kind === 'rules' && total(model.rules.map(({ points }) => points)) < PASS_POINTS) {
    throw new InputError(
      `found ${plural(model.rules.length, 'rule')}, too few for any row to reach ${PASS_POINTS} points; lower --min-confidence or --min-support, or raise --max-rules`,
    );
  }
  return [confusionTable(confusionOf(model, dataset), 'the training data'), importanceTable(model)];
}

/** Learns from a CSV or ARFF file. */
export function trainOnTable(path: string, classColumn: string | undefined, options: TrainOptions): Trained {
  const dataset = readTable(path, { classColumn, knownFeatures: FEATURE_NAMES });
  const learn = (rows: Dataset) => LEARNERS[options.learner ?? 'tree'](rows, options);
  return at(path, () => {
    checkLearnable(dataset);
    const model = learn(dataset);
    const tables = reviewModel(model, dataset);
    if (options.folds !== undefined) {
      if (dataset.sites.includes('')) throw new InputError('--folds needs a site in every row');
      const folds = assignFolds(new Set(dataset.sites), options.folds, options.seed);
      tables.push(
        confusionTable(
          heldOutConfusion(dataset, folds, learn),
          `held-out sites (${folds.length} folds, seed ${options.seed})`,
        ),
      );
    }
    return { model, text: formatModel(model), tables };
  });
}
