import { type CrossValidation, trainedParameter } from '../../evaluate/cross-validation.ts';
import { featureTable, foldTable } from '../../evaluate/fold-tables.ts';
import { formatTree } from '../../learn/format.ts';
import type { TreeModel } from '../../learn/model.ts';
import { THESIS_TREE } from '../../methods/regions/filter.ts';
import { treeChart } from '../../report/charts/tree.ts';
import type { Block, Section } from '../../report/document.ts';
import { type Results, scoresNamed } from '../run.ts';
import { chart, chartFootnote, fileName, tableBlock } from './blocks.ts';
import { involvesThesis } from './thesis.ts';

const thesisTree = THESIS_TREE as TreeModel;

const isTree = (model: object): model is TreeModel => 'kind' in model && model.kind === 'tree';

export const modelFileName = ({ trial }: CrossValidation, index: number) => fileName('model', index, trial.name);

function modelBlocks(results: Results, validation: CrossValidation, model: object, index: number): Block[] {
  const { trial } = validation;
  const { corpus } = results.experiment;
  const { trainer } = trainedParameter(trial);
  const title = `Learnt from all of ${corpus.name}`;
  const features = trainer.importance
    ? [tableBlock(fileName('features', index, trial.name), featureTable(validation))]
    : [];
  const listing: Block = { kind: 'listing', title, text: trainer.format(model) };
  if (!isTree(model)) return [...features, listing];
  const caption = `${trial.name}: the tree learnt from every site, with each leaf's training rows and errors. The scores come from the folds' trees.`;
  return [
    ...features,
    listing,
    chart(modelFileName(validation, index), caption, treeChart(model, `Learnt from ${chartFootnote(corpus)}`)),
  ];
}

export function trainingSection(results: Results): Section {
  const drawn = new Set<string>();
  const blocks = results.validations.flatMap((validation, index) => {
    const { trial, finalModel } = validation;
    // Entries that differ only in their tuning learn the same model.
    const isNew = finalModel && !drawn.has(JSON.stringify(finalModel));
    drawn.add(JSON.stringify(finalModel));
    return [
      tableBlock(
        fileName('folds', index, trial.name),
        foldTable(validation, scoresNamed(results, trial.name), results.experiment.metric),
      ),
      ...(isNew ? modelBlocks(results, validation, finalModel, index) : []),
    ];
  });
  const thesis: Block[] = involvesThesis(results)
    ? [
        chart('thesis-tree', "The thesis's filter (its Table 9).", treeChart(thesisTree, 'Table 9 of the thesis')),
        { kind: 'listing', title: "The thesis's tree", text: formatTree(thesisTree) },
      ]
    : [];
  return { title: blocks.length > 0 ? 'Filters and folds' : 'Filter', blocks: [...thesis, ...blocks] };
}
