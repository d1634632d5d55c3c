import type { CrossValidation } from '../../evaluate/cross-validation.ts';
import { featureTable, foldTable } from '../../evaluate/fold-tables.ts';
import { formatRules, formatTree } from '../../learn/format.ts';
import type { Model, TreeModel } from '../../learn/model.ts';
import { THESIS_TREE } from '../../methods/regions/filter.ts';
import { treeChart } from '../../report/charts/tree.ts';
import type { Block, Section } from '../../report/document.ts';
import { type Results, scoresNamed } from '../run.ts';
import { chart, chartFootnote, fileName, shown } from './blocks.ts';
import { involvesThesis } from './thesis.ts';

const thesisTree = THESIS_TREE as TreeModel;

export const modelFileName = ({ trial }: CrossValidation, index: number) => fileName('model', index, trial.name);

function modelBlocks(results: Results, validation: CrossValidation, model: Model, index: number): Block[] {
  const { corpus } = results.experiment;
  const title = `Learnt from all of ${corpus.name}`;
  if (model.kind === 'rules') return [{ kind: 'listings', listings: [{ title, text: formatRules(model) }] }];
  const caption = `${validation.trial.name}: the tree learnt from every site, with each leaf's training rows and errors. The scores come from the folds' trees.`;
  return [
    shown(featureTable(validation)),
    {
      kind: 'listings',
      listings: [
        { title: "The thesis's tree", text: formatTree(thesisTree) },
        { title, text: formatTree(model) },
      ],
    },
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
      shown(foldTable(validation, scoresNamed(results, trial.name))),
      ...(isNew ? modelBlocks(results, validation, finalModel, index) : []),
    ];
  });
  const thesis = involvesThesis(results)
    ? [chart('thesis-tree', "The thesis's filter (its Table 9).", treeChart(thesisTree, 'Table 9 of the thesis'))]
    : [];
  return { title: blocks.length > 0 ? 'Filters and folds' : 'Filter', blocks: [...thesis, ...blocks] };
}
