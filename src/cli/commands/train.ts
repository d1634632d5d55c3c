import { existsSync, realpathSync } from 'node:fs';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { TREE_DEFAULTS, trainTree } from '../../learn/c45.ts';
import { type Confusion, rulesConfusion, treeConfusion } from '../../learn/confusion.ts';
import { total } from '../../learn/counts.ts';
import { checkLearnable, type Dataset, datasetFrom } from '../../learn/dataset.ts';
import { formatRules, formatTree } from '../../learn/format.ts';
import { featureImportance } from '../../learn/importance.ts';
import type { Model } from '../../learn/model.ts';
import { readTable } from '../../learn/read-table.ts';
import { mineRules, PASS_POINTS, RULE_DEFAULTS } from '../../learn/rules.ts';
import { FEATURE_NAMES } from '../../methods/regions/features.ts';
import { loadExtractor } from '../../methods/registry.ts';
import type { Table } from '../../report/table.ts';
import { renderTerminal } from '../../report/terminal.ts';
import { at, InputError } from '../../support/errors.ts';
import { writeWhole } from '../../support/files.ts';
import { plural } from '../../support/text.ts';
import { type CorpusOptions, METHOD_HELP, wholeNumber, withCorpusOptions } from '../options.ts';
import { print, tell } from '../output.ts';
import { terminalObserver } from '../progress.ts';

interface Options extends Partial<CorpusOptions> {
  method: string;
  data?: string;
  class?: string;
  learner?: Model['kind'];
  out?: string;
  confidence: number;
  minLeaf: number;
  minSupport: number;
  minConfidence: number;
  maxRules: number;
}

const LEARNER_OPTIONS = {
  tree: ['--confidence', '--min-leaf'],
  rules: ['--min-support', '--min-confidence', '--max-rules'],
};

function fractionUpTo(max: number): (text: string) => number {
  return (text) => {
    if (Number(text) > 0 && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a number above 0 and at most ${max}, such as 0.25.`);
  };
}

/** An option of the other learner would be ignored in silence. */
function checkOptionsFit(learner: Model['kind'], command: Command): void {
  const other = learner === 'tree' ? 'rules' : 'tree';
  for (const option of command.options) {
    const isGiven = command.getOptionValueSource(option.attributeName()) === 'cli';
    if (isGiven && LEARNER_OPTIONS[other].includes(option.long ?? '')) {
      throw new InputError(
        `${option.long} is for --learner ${other}; ${learner} takes ${LEARNER_OPTIONS[learner].join(', ')}`,
      );
    }
  }
}

async function loadDataset({ data, corpus, labels, method, out, class: classColumn }: Options): Promise<Dataset> {
  if (data !== undefined) {
    if (out && existsSync(out) && existsSync(data) && realpathSync(out) === realpathSync(data)) {
      throw new InputError(`${out}: the model would overwrite the table that it is learnt from`);
    }
    return readTable(data, { classColumn, knownFeatures: FEATURE_NAMES });
  }
  if (corpus === undefined) throw new InputError('give --corpus DIR or --data FILE to learn from');
  // Loaded here, so that learning from a file does not wait for the HTML parser.
  const { loadCorpus } = await import('../../corpus/read.ts');
  const { regionRows } = await import('../../evaluate/region-rows.ts');
  const extractor = await loadExtractor(method);
  return datasetFrom(FEATURE_NAMES, regionRows(await loadCorpus(corpus, labels), extractor, terminalObserver()));
}

function learn(learner: Model['kind'], dataset: Dataset, options: Options) {
  checkLearnable(dataset);
  if (learner === 'tree') {
    const model = trainTree(dataset, options);
    return { model, heading: 'C4.5 pruned tree', text: formatTree(model), confusion: treeConfusion(model, dataset) };
  }
  const model = mineRules(dataset, options);
  if (total(model.rules.map(({ points }) => points)) < PASS_POINTS) {
    throw new InputError(
      `found ${plural(model.rules.length, 'rule')}, too few for any row to reach ${PASS_POINTS} points; lower --min-confidence or --min-support, or raise --max-rules`,
    );
  }
  const heading = `Association rules (a row needs ${PASS_POINTS} points)`;
  return { model, heading, text: formatRules(model), confusion: rulesConfusion(model, dataset, PASS_POINTS) };
}

function confusionTable({ classes, counts }: Confusion): Table {
  const rows = total(counts.flat());
  const right = total(counts.map((row, label) => row[label] as number));
  return {
    title: 'Confusion matrix, on the training data',
    columns: [
      { key: 'actual' },
      ...classes.map((label, index) => ({ key: String(index), label, group: 'classified as' })),
    ],
    rows: counts.map((row, label) => ({ actual: classes[label], ...Object.fromEntries(row.entries()) })),
    notes: [
      `${right.toLocaleString('en')} of ${plural(rows, 'training row')} right (${((100 * right) / rows).toFixed(1)}%). Expect less on other data.`,
    ],
  };
}

function importanceTable(model: Model): Table {
  const rows = featureImportance(model).map(({ feature, importance }) => ({ feature, share: 100 * importance }));
  const unused = model.features.filter((name) => !rows.some(({ feature }) => feature === name));
  const label = model.kind === 'tree' ? '% of information gained' : '% of points';
  return {
    title: 'Feature importance',
    columns: [{ key: 'feature' }, { key: 'share', label, decimals: 1 }],
    rows,
    notes: unused.length > 0 ? [`Not used: ${unused.join(', ')}.`] : [],
  };
}

async function train(options: Options, command: Command): Promise<void> {
  const learner = options.learner ?? (/^peweb(:|$)/.test(options.method) ? 'rules' : 'tree');
  checkOptionsFit(learner, command);
  const dataset = await loadDataset(options);
  const source = options.data ?? `${options.corpus} with ${options.method}`;
  const { model, heading, text, confusion } = at(source, () => learn(learner, dataset, options));
  // Saved first: a reader such as `head` may end the process while it prints.
  if (options.out !== undefined) writeWhole(options.out, `${JSON.stringify(model, null, 2)}\n`);
  const tables = [confusionTable(confusion), importanceTable(model)].map(renderTerminal);
  await print([`${heading}\n${'-'.repeat(heading.length)}\n`, text, ...tables].join('\n'));
  if (options.out !== undefined) tell(`Saved the model as ${options.out}`);
}

export function define(command: Command): void {
  const { confidence, minLeaf } = TREE_DEFAULTS;
  const { minSupport, minConfidence, maxRules } = RULE_DEFAULTS;
  withCorpusOptions(command, { required: false })
    .option('--method <method>', `whose candidates to learn from, ${METHOD_HELP}`, 'simhash')
    .addOption(
      new Option('--data <file>', 'a CSV or ARFF table, in place of a corpus').conflicts([
        'corpus',
        'labels',
        'method',
      ]),
    )
    .addOption(
      new Option('--class <column>', 'its class column (default: "class", or else the last)').conflicts('corpus'),
    )
    .addOption(
      new Option('--learner <learner>', 'what to learn (default: tree, but rules for peweb)').choices([
        'tree',
        'rules',
      ]),
    )
    .option('--out <file>', 'save the model as JSON, for filter=FILE')
    .optionsGroup('For a tree:')
    .option('--confidence <fraction>', "J48's -C: lower prunes more", fractionUpTo(0.5), confidence)
    .option('--min-leaf <rows>', "J48's -M: the fewest rows on either side of a split", wholeNumber(1), minLeaf)
    .optionsGroup('For rules:')
    .option(
      '--min-support <fraction>',
      'the least share of the products that a rule covers',
      fractionUpTo(1),
      minSupport,
    )
    .option(
      '--min-confidence <fraction>',
      "the least share of a rule's rows that are products",
      fractionUpTo(1),
      minConfidence,
    )
    .option('--max-rules <count>', 'how many rules to keep', wholeNumber(1), maxRules)
    .action(train);
}
