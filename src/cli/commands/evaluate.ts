import type { Command } from 'commander';
import { loadCorpus } from '../../corpus/read.ts';
import { methodContender } from '../../evaluate/contender.ts';
import { causeTable, mistakeTable } from '../../evaluate/mistake-tables.ts';
import { loadPredictions } from '../../evaluate/predictions.ts';
import { scoreCorpus } from '../../evaluate/score.ts';
import { comparisonTables, countsTable } from '../../evaluate/tables.ts';
import { loadExtractor } from '../../methods/registry.ts';
import { FORMATS, type Format, isForPrograms, renderTables } from '../../report/render.ts';
import { type CorpusOptions, collect, formatOption, METHOD_HELP, withCorpusOptions } from '../options.ts';
import { print } from '../output.ts';
import { terminalObserver } from '../progress.ts';

interface Options extends CorpusOptions {
  method?: string[];
  predictions?: string[];
  errors?: boolean;
  format: Format;
}

async function evaluate(options: Options): Promise<void> {
  const { predictions = [], format } = options;
  const specs = options.method ?? (predictions.length > 0 ? [] : ['simhash', 'peweb']);
  const extractors = await Promise.all(specs.map((spec) => loadExtractor(spec)));
  const corpus = await loadCorpus(options.corpus, options.labels);
  const contenders = [
    ...extractors.map((extractor, i) => methodContender(extractor, specs[i])),
    ...predictions.map((path) => loadPredictions(path, corpus)),
  ];
  const all = scoreCorpus(corpus, contenders, { ...terminalObserver(), explain: options.errors ? contenders : [] });
  const tables = isForPrograms(format)
    ? [options.errors ? mistakeTable(all) : countsTable(corpus, all)]
    : [...comparisonTables(corpus, all), ...(options.errors ? [causeTable(all), mistakeTable(all)] : [])];
  await print(renderTables(tables, format));
}

export function define(command: Command): void {
  withCorpusOptions(command)
    .option('--method <method>', `${METHOD_HELP} (repeatable)`, collect)
    .option('--predictions <file...>', "an outside extractor's output, one JSON object a line (repeatable)")
    .option('--errors', 'list each miss, false find and wrong field with its cause')
    .addOption(formatOption(FORMATS))
    .action(evaluate);
}
