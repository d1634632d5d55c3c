import { existsSync, realpathSync } from 'node:fs';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { type Trained, type TrainOptions, trainOnTable } from '../../experiment/train-table.ts';
import { TREE_DEFAULTS } from '../../learn/c45.ts';
import { RULE_DEFAULTS } from '../../learn/rules.ts';
import type { Learner } from '../../methods/method.ts';
import { loadExtractor } from '../../methods/registry.ts';
import { renderTerminal } from '../../report/terminal.ts';
import { InputError } from '../../support/errors.ts';
import { formatJson } from '../../support/text.ts';
import { writeWhole } from '../../support/write.ts';
import { type CorpusOptions, openCorpus, runOptions, withCorpusOptions } from '../corpus-options.ts';
import { METHOD_HELP, wholeNumber, withFoldOptions } from '../options.ts';
import { print, tell } from '../output.ts';

interface Options extends Partial<CorpusOptions>, TrainOptions {
  method: string;
  data?: string;
  class?: string;
  out?: string;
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

/** An option of another learner would be ignored in silence. A method with a trainer of its own takes none of them. */
function checkOptionsFit(learner: Learner | undefined, command: Command): void {
  const given = command.options
    .filter((option) => command.getOptionValueSource(option.attributeName()) === 'cli')
    .map(({ long = '' }) => long);
  for (const [other, options] of Object.entries(LEARNER_OPTIONS)) {
    const unfit = given.find((option) => (learner ? options : [...options, '--learner']).includes(option));
    if (!unfit || other === learner) continue;
    throw new InputError(
      learner
        ? `${unfit} is for --learner ${other}; ${learner} takes ${LEARNER_OPTIONS[learner].join(', ')}`
        : `${unfit} is for trees and rules, and this method has a trainer of its own`,
    );
  }
}

function fromTable(path: string, options: Options, command: Command): Trained {
  const { out } = options;
  if (out && existsSync(out) && existsSync(path) && realpathSync(out) === realpathSync(path)) {
    throw new InputError(`${out}: the model would overwrite the table that it is learnt from`);
  }
  checkOptionsFit(options.learner ?? 'tree', command);
  return trainOnTable(path, options.class, options);
}

async function fromCorpus({ corpus, ...options }: Options, command: Command): Promise<Trained> {
  if (corpus === undefined) throw new InputError('give --corpus DIR or --data FILE to learn from');
  // Loaded here, so that learning from a file does not wait for the HTML parser.
  const { trainOnCorpus } = await import('../../experiment/train-corpus.ts');
  const { trainerOf } = await import('../../evaluate/training.ts');
  const base = await loadExtractor(options.method);
  const { table } = trainerOf(base.method);
  checkOptionsFit(table && (options.learner ?? table.learner), command);
  return trainOnCorpus(await openCorpus({ ...options, corpus }), base, options, runOptions(options));
}

async function train(options: Options, command: Command): Promise<void> {
  const { data, out } = options;
  const { model, text, tables } =
    data === undefined ? await fromCorpus(options, command) : fromTable(data, options, command);
  // Saved first: a reader such as `head` may end the process while it prints.
  if (out !== undefined) writeWhole(out, formatJson(model));
  await print([text, ...tables.map(renderTerminal)].join('\n'));
  if (out !== undefined) tell(`Saved the model as ${out}`);
}

export function define(command: Command): void {
  const { confidence, minLeaf } = TREE_DEFAULTS;
  const { minSupport, minConfidence, maxRules } = RULE_DEFAULTS;
  withCorpusOptions(command, { required: false })
    .option('--method <method>', `whose filter or model to learn, ${METHOD_HELP}`, 'simhash')
    .addOption(
      new Option('--data <file>', 'a CSV or ARFF table, in place of a corpus').conflicts([
        'corpus',
        'labels',
        'where',
        'mirror',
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
    .option('--out <file>', 'save the model as JSON, for filter=FILE or model=FILE');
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
