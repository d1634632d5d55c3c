import type { Command } from 'commander';
import { featureNamesOf, regionRows } from '../../evaluate/region-rows.ts';
import { formatArff } from '../../learn/arff.ts';
import { CLASS_COLUMN, IDENTIFIERS } from '../../learn/columns.ts';
import { OTHER, PRODUCT } from '../../learn/dataset.ts';
import { loadExtractor } from '../../methods/registry.ts';
import { formatCsv } from '../../support/csv.ts';
import { type CorpusOptions, openCorpus, runOptions, withCorpusOptions } from '../corpus-options.ts';
import { formatOption, METHOD_HELP } from '../options.ts';
import { print, tell } from '../output.ts';

interface Options extends CorpusOptions {
  method: string;
  format: 'csv' | 'arff';
}

async function features(options: Options): Promise<void> {
  const extractor = await loadExtractor(options.method);
  const corpus = await openCorpus(options);
  const names = featureNamesOf(extractor.method);
  const rows = await regionRows(corpus, extractor, runOptions(options));
  if (rows.length === 0) tell(`shelfscan: the table is empty: ${extractor.name} proposes no region in ${corpus.name}`);
  await print(
    options.format === 'arff'
      ? formatArff(`${corpus.name} ${extractor.name}`, names, [PRODUCT, OTHER], rows)
      : formatCsv([
          [...IDENTIFIERS, ...names, CLASS_COLUMN],
          ...rows.map((row) => [...IDENTIFIERS.map((name) => row[name]), ...row.values, row.class]),
        ]),
  );
}

export function define(command: Command): void {
  withCorpusOptions(command)
    .option('--method <method>', `whose candidates to export, ${METHOD_HELP}`, 'simhash')
    .addOption(formatOption(['csv', 'arff']))
    .action(features);
}
