import { existsSync, realpathSync } from 'node:fs';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { dealSites, type FoldCount } from '../../evaluate/folds.ts';
import { TREE_DEFAULTS, trainTree } from '../../learn/c45.ts';
import { confusionOf, heldOutConfusion } from '../../learn/confusion.ts';
import { total } from '../../learn/counts.ts';
import { checkLearnable, type Dataset, datasetFrom } from '../../learn/dataset.ts';
import { formatRules, formatTree } from '../../learn/format.ts';
import type { Model } from '../../learn/model.ts';
import { readTable } from '../../learn/read-table.ts';
import { mineRules, PASS_POINTS, RULE_DEFAULTS } from '../../learn/rules.ts';
import type { Learner } from '../../methods/method.ts';
import { FEATURE_NAMES } from '../../methods/regions/features.ts';
import { loadExtractor } from '../../methods/registry.ts';
import type { Table } from '../../report/table.ts';
import { renderTerminal } from '../../report/terminal.ts';
import { at, InputError } from '../../support/errors.ts';
import { formatJson, plural } from '../../support/text.ts';
import { writeWhole } from '../../support/write.ts';
import { confusionTable, importanceTable } from '../model-tables.ts';
import { type CorpusOptions, METHOD_HELP, wholeNumber, withCorpusOptions, withFoldOptions } from '../options.ts';
import { print, tell } from '../output.ts';
import { terminalObserver } from '../progress.ts';

interface Options extends Partial<CorpusOptions> {
  method: string;
  data?: string;
  class?: string;
  learner?: Learner;
  out?: string;
  folds?: FoldCount;
  seed: number;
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
function checkOptionsFit(learner: Learner, command: Command): void {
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

const LEARNERS = { tree: trainTree, rules: mineRules };

/** A table to learn from, and the way to score a learner on sites that it has not seen. */
interface Source {
  name: string;
  dataset: Dataset;
  learner: Learner;
  heldOut(folds: FoldCount): Promise<Table[]>;
}

function tableSource(path: string, options: Options): Source {
  const { out, learner = 'tree', seed } = options;
  if (out && existsSync(out) && existsSync(path) && realpathSync(out) === realpathSync(path)) {
    throw new InputError(`${out}: the model would overwrite the table that it is learnt from`);
  }
  const dataset = readTable(path, { classColumn: options.class, knownFeatures: FEATURE_NAMES });
  const heldOut = async (count: FoldCount) => {
    if (dataset.sites.includes('')) throw new InputError(`${path}: --folds needs a site in every row`);
    const folds = dealSites(new Set(dataset.sites), count, seed);
    const confusion = heldOutConfusion(dataset, folds, (rest) => LEARNERS[learner](rest, options));
    return [confusionTable(confusion, `held-out sites (${folds.length} folds, seed ${seed})`)];
  };
  return { name: path, dataset, learner, heldOut };
}

async function corpusSource(options: Options): Promise<Source> {
  const { method, seed } = options;
  if (options.corpus === undefined) throw new InputError('give --corpus DIR or --data FILE to learn from');
  // Loaded here, so that learning from a file does not wait for the HTML parser.
  const { loadCorpus } = await import('../../corpus/read.ts');
  const { learnableFilter } = await import('../../evaluate/cross-validation.ts');
  const { regionRows } = await import('../../evaluate/region-rows.ts');
  const base = await loadExtractor(method);
  const learner = options.learner ?? learnableFilter(base.method)?.[1].learner ?? 'tree';
  const corpus = await loadCorpus(options.corpus, options.labels);
  const observer = terminalObserver();
  const heldOut = async (folds: FoldCount) => {
    const { heldOutTables } = await import('../held-out.ts');
    const trial = { name: `${method}, retrained`, base, axes: [], training: { ...options, learner } };
    return heldOutTables(corpus, trial, { ...observer, folds, seed });
  };
  const dataset = datasetFrom(FEATURE_NAMES, regionRows(corpus, base, observer));
  return { name: `${options.corpus} with ${method}`, dataset, learner, heldOut };
}

function learn({ dataset, learner }: Source, options: Options): Model {
  checkLearnable(dataset);
  const model = LEARNERS[learner](dataset, options);
  if (model.kind === 'rules' && total(model.rules.map(({ points }) => points)) < PASS_POINTS) {
    throw new InputError(
      `found ${plural(model.rules.length, 'rule')}, too few for any row to reach ${PASS_POINTS} points; lower --min-confidence or --min-support, or raise --max-rules`,
    );
  }
  return model;
}

function describeModel(model: Model): string {
  const [heading, text] =
    model.kind === 'tree'
      ? ['C4.5 pruned tree', formatTree(model)]
      : [`Association rules (a row needs ${PASS_POINTS} points)`, formatRules(model)];
  return `${heading}\n${'-'.repeat(heading.length)}\n\n${text}`;
}

async function train(options: Options, command: Command): Promise<void> {
  const { data, folds, out } = options;
  const source = data === undefined ? await corpusSource(options) : tableSource(data, options);
  checkOptionsFit(source.learner, command);
  const model = at(source.name, () => learn(source, options));
  const tables = [
    confusionTable(confusionOf(model, source.dataset), 'the training data'),
    importanceTable(model),
    ...(folds === undefined ? [] : await source.heldOut(folds)),
  ];
  // Saved first: a reader such as `head` may end the process while it prints.
  if (out !== undefined) writeWhole(out, formatJson(model));
  await print([describeModel(model), ...tables.map(renderTerminal)].join('\n'));
  if (out !== undefined) tell(`Saved the model as ${out}`);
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
    .option('--out <file>', 'save the model as JSON, for filter=FILE');
  withFoldOptions(command, 'also score the filter')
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
