import { THESIS_TREE } from '../methods/regions/filter.ts';
import type { Table } from '../report/table.ts';
import { plural } from '../support/text.ts';
import { metricColumn, percent, percentColumn, plainColumns, RATE_COLUMNS } from './columns.ts';
import { METRICS, type Metric } from './counts.ts';
import { type CrossValidation, trainedParameter } from './cross-validation.ts';
import { describeSetting, gridSize } from './grid.ts';
import type { Scores } from './score.ts';
import { rates } from './tables.ts';

/** Each fold's features, the strongest first. None for a trial that learns nothing, or whose trainer does not say. */
function importancesOf({ trial, folds }: CrossValidation) {
  const trainer = trial.training && trainedParameter(trial).trainer;
  return folds.map(({ model }) => (model && trainer?.importance?.(model)) ?? []);
}

/** What each fold chose, and how that did on the sites that it had not seen. */
export function foldTable(validation: CrossValidation, scores: Scores, metric: Metric): Table {
  const { name, base, axes, training } = validation.trial;
  const steps = [
    training &&
      `learns the ${trainedParameter(validation.trial).key} from the candidates of ${(training.candidates ?? base).name}`,
    axes.length > 0 && `picks the best of ${plural(gridSize(axes), 'setting')} by ${metric.label}`,
  ];
  const importances = importancesOf(validation);
  const metrics = [...new Set([metric, ...(scores.has('main') ? [METRICS['main-f1']] : [])])].filter(
    (one) => one !== METRICS.f1,
  );
  return {
    title: `${name}, fold by fold`,
    columns: [
      ...plainColumns('fold', 'sites', ...(axes.length > 0 ? ['setting'] : [])),
      ...(scores.has('correct') ? [...plainColumns('products', 'found', 'correct'), ...RATE_COLUMNS] : []),
      ...metrics.map(metricColumn),
      ...(importances.flat().length > 0 ? [{ key: 'features', label: 'three strongest features' }] : []),
    ],
    rows: validation.folds.map(({ heldOut, extractor }, i) => {
      const sites = heldOut.map((site) => scores.corpus.sites.get(site) ?? []);
      return {
        fold: i + 1,
        sites: heldOut.length,
        setting: describeSetting(extractor, axes),
        features: importances[i]
          ?.slice(0, 3)
          .map(({ feature }) => feature)
          .join(', '),
        ...rates(scores.total(sites.flat())),
        ...Object.fromEntries(
          metrics.map((one) => [
            metricColumn(one).key,
            scores.has(one.counts) ? percent(one.overall(scores.bySite(one.counts, sites))) : null,
          ]),
        ),
      };
    }),
    notes: [
      `On its training sites alone, each fold ${steps.filter(Boolean).join(', then ')}. The counts are of its held-out sites.`,
    ],
  };
}

/** Which features the folds use and, where the thesis's were on offer, whether training chooses them again. */
export function featureTable(validation: CrossValidation): Table {
  const { trial, folds } = validation;
  const importances = importancesOf(validation).flat();
  const offered = trainedParameter(trial).trainer.table?.features ?? [
    ...new Set(importances.map(({ feature }) => feature)),
  ];
  const rows = offered
    .map((feature) => {
      const uses = importances.filter((use) => use.feature === feature);
      const importance = percent(uses.reduce((sum, use) => sum + use.importance, 0) / folds.length);
      return { feature, thesis: THESIS_TREE.features.includes(feature) ? 'yes' : '', folds: uses.length, importance };
    })
    .sort((a, b) => b.importance - a.importance);
  const used = rows.filter(({ folds }) => folds > 0);
  const strongest = used.slice(0, THESIS_TREE.features.length);
  const again = strongest.filter(({ thesis }) => thesis).length;
  const answer = again === THESIS_TREE.features.length ? 'Yes' : again > 0 ? 'In part' : 'No';
  const hasThesisFeatures = THESIS_TREE.features.every((feature) => offered.includes(feature));
  return {
    title: `${trial.name}: the features chosen`,
    columns: [
      { key: 'feature' },
      ...(hasThesisFeatures ? [{ key: 'thesis', label: "in the thesis's tree" }] : []),
      { key: 'folds', label: `folds of ${folds.length} that use it` },
      percentColumn('importance', 'mean importance, %'),
    ],
    rows,
    notes: hasThesisFeatures
      ? [
          `Does it choose ${THESIS_TREE.features.join(', ')} again? ${answer}: it uses ${plural(used.length, 'feature')}, led by ${strongest.map(({ feature }) => feature).join(', ') || 'none'}.`,
        ]
      : [],
  };
}
