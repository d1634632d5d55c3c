import { featureImportance } from '../learn/importance.ts';
import { FEATURE_NAMES } from '../methods/regions/features.ts';
import { THESIS_TREE } from '../methods/regions/filter.ts';
import type { Table } from '../report/table.ts';
import { plural } from '../support/text.ts';
import type { CrossValidation } from './cross-validation.ts';
import { describeSetting, gridSize } from './grid.ts';
import type { Scores } from './score.ts';
import { percent, percentColumn, plainColumns, RATE_COLUMNS, rates } from './tables.ts';

/** What each fold chose, and how that did on the sites that it had not seen. */
export function foldTable({ trial, folds }: CrossValidation, scores: Scores): Table {
  const { name, axes, training } = trial;
  const steps = [
    training && `learns the filter from the candidates of ${(training.candidates ?? trial.base).name}`,
    axes.length > 0 && `picks the best of ${plural(gridSize(axes), 'setting')}`,
  ];
  return {
    title: `${name}, fold by fold`,
    columns: [
      ...plainColumns('fold', 'sites', ...(axes.length > 0 ? ['setting'] : []), 'products', 'found', 'correct'),
      ...RATE_COLUMNS,
      ...(training ? [{ key: 'features', label: 'three strongest features' }] : []),
    ],
    rows: folds.map(({ heldOut, model, extractor }, i) => ({
      fold: i + 1,
      sites: heldOut.length,
      setting: describeSetting(extractor, axes),
      features:
        model &&
        featureImportance(model)
          .slice(0, 3)
          .map(({ feature }) => feature)
          .join(', '),
      ...rates(scores.total(heldOut.flatMap((site) => scores.corpus.sites.get(site) ?? []))),
    })),
    notes: [
      `On its training sites alone, each fold ${steps.filter(Boolean).join(', then ')}. The counts are of its held-out sites.`,
    ],
  };
}

/** Whether training chooses the thesis's features again. */
export function featureTable({ trial, folds }: CrossValidation): Table {
  const importances = folds.map(({ model }) => (model ? featureImportance(model) : []));
  const rows = FEATURE_NAMES.map((feature) => {
    const uses = importances.flat().filter((use) => use.feature === feature);
    const importance = percent(uses.reduce((sum, use) => sum + use.importance, 0) / folds.length);
    return { feature, thesis: THESIS_TREE.features.includes(feature) ? 'yes' : '', folds: uses.length, importance };
  }).sort((a, b) => b.importance - a.importance);
  const strongest = rows.filter(({ folds }) => folds > 0).slice(0, THESIS_TREE.features.length);
  const again = strongest.filter(({ thesis }) => thesis).length;
  const answer = again === THESIS_TREE.features.length ? 'Yes' : again > 0 ? 'In part' : 'No';
  const used = rows.filter(({ folds }) => folds > 0).length;
  return {
    title: `${trial.name}: the features chosen`,
    columns: [
      { key: 'feature' },
      { key: 'thesis', label: "in the thesis's tree" },
      { key: 'folds', label: `folds of ${folds.length} that use it` },
      percentColumn('importance', 'mean importance, %'),
    ],
    rows,
    notes: [
      `Does it choose ${THESIS_TREE.features.join(', ')} again? ${answer}: it uses ${plural(used, 'feature')}, led by ${strongest.map(({ feature }) => feature).join(', ') || 'none'}.`,
    ],
  };
}
