import type { Command } from 'commander';
import { checkCorpus } from '../../corpus/check.ts';
import { plural, printable } from '../../support/text.ts';
import { print, tell } from '../output.ts';

async function check(directory: string, { labels }: { labels?: string }): Promise<void> {
  const { corpus, faults, unlisted } = await checkCorpus(directory, labels);
  for (const path of unlisted) tell(`note: ${path} is not listed in pages.csv, so it is not scored`);
  const products = corpus.pages.reduce((sum, page) => sum + page.products, 0);
  const size = `${plural(corpus.sites.size, 'site')}, ${plural(corpus.pages.length, 'page')}, ${plural(products, 'product')}`;
  if (faults.length > 0) process.exitCode = 2;
  await print(
    [...faults, `${corpus.name}: ${size}, ${plural(faults.length, 'fault')}`]
      .map((line) => `${printable(line)}\n`)
      .join(''),
  );
}

export function define(command: Command): void {
  command
    .command('check')
    .description('list every fault in a corpus, with its file and row')
    .argument('<dir>', 'a corpus folder, such as datasets/thesis-24')
    .option('--labels <dir>', 'its labels, if not in labels/<corpus> beside datasets')
    .action(check);
}
