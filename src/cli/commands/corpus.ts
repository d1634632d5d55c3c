import { dirname } from 'node:path';
import { type Command, Option } from 'commander';
import type { AddEvent, CorpusAddOptions } from '../../corpus/add.ts';
import { checkCorpus } from '../../corpus/check.ts';
import { pageName } from '../../corpus/corpus.ts';
import {
  corpusStatus,
  missingPages,
  PUBLISHED,
  type PublishedCorpus,
  requirePublished,
} from '../../corpus/download/index.ts';
import { describeLeftOut } from '../../corpus/left-out.ts';
import { renderTables } from '../../report/render.ts';
import { InputError } from '../../support/errors.ts';
import { plural, printable } from '../../support/text.ts';
import { charsetOption } from '../charset-option.ts';
import { download, mirrorOption } from '../download.ts';
import { formatOption, labelsOption, METHOD_HELP } from '../options.ts';
import { fail, print, tell } from '../output.ts';

function sizeOf({ sites, pages, products }: Pick<PublishedCorpus, 'sites' | 'pages' | 'products'>): string {
  return `${plural(sites, 'site')}, ${plural(pages, 'page')}, ${plural(products, 'product')}`;
}

async function list({ dir, format }: { dir: string; format: Parameters<typeof renderTables>[1] }): Promise<void> {
  const rows = await Promise.all(
    PUBLISHED.map(async (corpus) => ({
      ...corpus,
      MB: corpus.bytes / 1e6,
      here: await corpusStatus(corpus.name, dir),
    })),
  );
  const credits = ['labels', 'credit', 'citation'];
  const keys = [
    'name',
    'sites',
    'pages',
    'products',
    'MB',
    'here',
    'description',
    ...(format === 'table' ? [] : credits),
  ];
  const columns = keys.map((key) => (key === 'MB' ? { key, decimals: 1 } : { key }));
  const notes =
    format === 'table' ? ['Download one with `corpus get NAME`. `--format json` adds credits and citations.'] : [];
  await print(renderTables([{ columns, rows, notes }], format));
}

async function get(names: string[], options: { dir: string; mirror?: string }): Promise<void> {
  const corpora = [...new Set(names)].map(requirePublished);
  for (const corpus of corpora) {
    try {
      const directory = await download(corpus.name, options);
      const status = await corpusStatus(corpus.name, options.dir);
      const size = status === 'yes' ? sizeOf(corpus) : status;
      await print(
        `${printable(directory)}: ${size}\n  ${corpus.labels}\n  ${corpus.credit}\n  Cite: ${corpus.citation}\n`,
      );
    } catch (error) {
      if (!(error instanceof InputError) || corpora.length === 1) throw error;
      fail(error.message);
    }
  }
}

async function check(directory: string, { labels }: { labels?: string }): Promise<void> {
  const { corpus, faults, notes } = await checkCorpus(directory, labels);
  for (const note of notes) tell(`note: ${note}`);
  const products = corpus.pages.reduce((sum, page) => sum + page.products + (page.main ? 1 : 0), 0);
  const missing = missingPages(dirname(corpus.files.pages)).length;
  const lack = missing > 0 ? ` (incomplete: ${plural(missing, 'page')} missing)` : '';
  const size = sizeOf({ sites: corpus.sites.size, pages: corpus.pages.length, products }) + lack;
  if (faults.length > 0) process.exitCode = 2;
  await print(
    [...faults, `${corpus.name}: ${size}, ${plural(faults.length, 'fault')}`]
      .map((line) => `${printable(line)}\n`)
      .join(''),
  );
}

async function tellLabelled({ source, page }: AddEvent & { kind: 'labelled' }, isDryRun = false): Promise<void> {
  if (isDryRun) {
    const columns = ['title', 'price', 'old_price', 'currency'].map((key) => ({ key }));
    const { main, products } = page.marks;
    const rows = (main ? [main, ...products] : products).map(({ fields }) => ({ ...fields }));
    const title = `${pageName(page)}: ${plural(rows.length, 'product')}, not saved`;
    await print(renderTables([{ title, columns, rows }], 'table'));
  }
  for (const { kind, message } of page.tree.warnings) {
    if (kind === 'truncated') fail(`${source}: ${message}`);
    else tell(`note: ${source}: ${message}`);
  }
}

async function tellSaved({ page, saved: { marks, leftOut } }: AddEvent & { kind: 'saved' }): Promise<void> {
  const { products, ignored, main } = marks;
  const priced = products.filter(({ fields }) => fields.price !== null).length;
  const counts = `${plural(products.length, 'product')} (${priced} with a price), ${ignored.length} ignored`;
  await print(`${printable(pageName(page))}: ${counts}${main ? ', and a main product' : ''}\n`);
  if (leftOut.length > 0) tell(`note: ${describeLeftOut(leftOut)}`);
}

async function add(directory: string, names: string[], options: CorpusAddOptions): Promise<void> {
  const { addPages } = await import('../../corpus/add.ts');
  for await (const event of addPages(directory, names, options)) {
    if (event.kind === 'failed') fail(`${event.source}: ${event.message}`);
    else await (event.kind === 'saved' ? tellSaved(event) : tellLabelled(event, options.dryRun));
  }
}

export function define(command: Command): void {
  const dirOption = () => new Option('--dir <dir>', 'the folder that holds datasets/ and labels/').default('.');
  command
    .command('list')
    .description('list the corpora that can be downloaded')
    .addOption(dirOption())
    .addOption(formatOption(['table', 'csv', 'json']))
    .action(list);
  command
    .command('get')
    .description('download corpora, or what is missing of them')
    .argument('<name...>', 'such as vn-shops; see `corpus list`')
    .addOption(dirOption())
    .addOption(mirrorOption())
    .action(get);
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
    .argument('<input...>', 'saved pages, folders of them, WARC or HAR archives or URLs')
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
    .addOption(charsetOption())
    .option('--render', "run a URL's scripts in Chromium first")
    .option('--replace', 'drop the labels that the corpus has for these pages, instead of adding to them')
    .option('--dry-run', 'print the labels and save nothing')
    .addOption(labelsOption())
    .action(add);
}
