import type { Command } from 'commander';
import { checkCorpus } from '../../corpus/check.ts';
import { plural, printable } from '../../support/text.ts';
import { labelsOption, METHOD_HELP } from '../options.ts';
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
    .addOption(labelsOption())
    .action(check);
  command
    .command('add')
    .description('label pages and save them into a new or existing corpus')
    .argument('<dir>', 'a corpus folder, such as datasets/my-shops')
    .argument('<input...>', 'saved pages, folders of them, WARC archives or URLs')
    .option('--selector <css>', 'the products: one element for each')
    .option('--title <css>', 'the title inside each product, instead of a guess')
    .option('--price <css>', 'the price inside each product, instead of a guess')
    .option('--old-price <css>', 'the old price inside each product, instead of a guess')
    .option('--method <method>', `instead of a selector, accept the suggestions of a method, ${METHOD_HELP}`)
    .option('--no-products', 'the pages sell nothing')
    .option('--ignore <css>', 'elements that count neither way, such as carousel clones')
    .option('--site <name>', "the site's name, instead of its host or folder")
    .option('--page <name>', "the page's name, instead of its path or file name")
    .option('--url <url>', 'the address that a saved page came from')
    .option('--render', "run a URL's scripts in Chromium first")
    .option('--replace', 'drop the labels that the corpus has for these pages, instead of adding to them')
    .option('--dry-run', 'print the labels and save nothing')
    .addOption(labelsOption())
    .action(async (directory, inputs, options) =>
      (await import('../corpus-add.ts')).addToCorpus(directory, inputs, options),
    );
}
