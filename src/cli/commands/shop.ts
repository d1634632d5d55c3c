import type { Command } from 'commander';
import type { AddOptions, PriceAgent } from '../../shops/agent.ts';
import { DEFAULTS } from '../../shops/defaults.ts';
import { HISTORY_KEYS, OFFER_KEYS, offerRecords, SHOP_KEYS, shopRecords } from '../../shops/records.ts';
import { addressOf, isListsOnly } from '../../shops/search/template.ts';
import { comparisonTables, historyTable, shopTable } from '../../shops/tables.ts';
import { summaryText } from '../../shops/wording.ts';
import { InputError } from '../../support/errors.ts';
import { plural, printable } from '../../support/text.ts';
import {
  announce,
  eachSite,
  type Formatted,
  printRecords,
  RECORD_FORMATS,
  shopSettings,
  withAgent,
  withNetworkOptions,
  withShopSettings,
} from '../agent-commands.ts';
import { dbOption } from '../db-option.ts';
import { formatOption, wholeNumber } from '../options.ts';
import { fail, print, tell } from '../output.ts';
import { defineCrawl } from '../shop/crawl.ts';
import { defineWatching } from '../shop/watch.ts';

async function add(agent: PriceAgent, options: AddOptions, urls: string[]): Promise<void> {
  const { searchUrl, probe } = options;
  if (urls.length > 1 && searchUrl !== undefined) throw new InputError('--search-url goes with one shop');
  const known = new Set(agent.shops().map(({ name }) => name));
  const learn = async (url: string) => {
    const { name, template } = await agent.addShop(url, { searchUrl, probe, ...shopSettings(options) });
    await print(
      `${printable(`${known.has(name) ? 'Learnt again' : 'Added'} ${name}: ${addressOf(template.search)}`)}\n`,
    );
    if (template.probe === null && !isListsOnly(template.search))
      tell(`${name}: its search is not confirmed, since no product was seen; --probe names a word to try it with`);
  };
  announce(`Learning ${plural(urls.length, 'shop')}`);
  await eachSite(urls.map(learn));
}

async function list(agent: PriceAgent, { format, all }: Formatted & { all?: boolean }): Promise<void> {
  const shops = agent.shops().filter(({ removed }) => all || !removed);
  await printRecords(format, SHOP_KEYS, shopRecords(shops), () => [shopTable(shops)]);
  if (shops.length === 0) tell('No shops yet; add one with `shelfscan shop add URL`.');
}

async function remove(agent: PriceAgent, { purge }: { purge?: boolean }, reference: string): Promise<void> {
  const { name, offers } = agent.removeShop(reference, { purge });
  const history = `the price history of ${plural(offers, 'offer')}`;
  const outcome = offers === 0 ? '' : purge ? `, and ${history}` : `. It keeps ${history}; --purge deletes that too`;
  await print(`${printable(`Removed ${name}${outcome}.`)}\n`);
}

async function compare(agent: PriceAgent, options: Formatted & { pages: number; links?: boolean }, words: string[]) {
  const { format, pages } = options;
  announce('Asking the shops');
  const comparison = await agent.compare(words.join(' '), { pages });
  await printRecords(format, OFFER_KEYS, offerRecords(comparison), () => comparisonTables(comparison, options), {
    incomplete: comparison.incomplete,
  });
  for (const { shop, error, notes } of comparison.shops) {
    for (const note of notes) tell(`${shop}: ${note}`);
    if (error !== null) fail(`${shop}: ${error}`);
  }
  tell(summaryText(comparison));
}

async function history(agent: PriceAgent, { format, product }: Formatted & { product?: number }, words: string[]) {
  if (words.length > 0 && product !== undefined) throw new InputError('give either a query or --product');
  const periods = agent.history({ product, query: words.length > 0 ? words.join(' ') : undefined });
  await printRecords(
    format,
    HISTORY_KEYS,
    periods.map((period) => ({ ...period })),
    () => [historyTable(periods)],
  );
  if (periods.length === 0) tell('No such prices are stored; `shelfscan shop compare QUERY` stores what it finds.');
}

async function merge(agent: PriceAgent, _: unknown, products: number[]): Promise<void> {
  await print(`Merged into product ${agent.merge(products)}.\n`);
}

async function split(agent: PriceAgent, _: unknown, offers: number[]): Promise<void> {
  await print(`Split off as product ${agent.split(offers)}.\n`);
}

const numbers = (text: string, earlier: number[] = []) => [...earlier, wholeNumber(1)(text)];

export function define(command: Command): void {
  command.addOption(dbOption()).configureHelp({ showGlobalOptions: true });
  withShopSettings(command.command('add'))
    .description("find a shop's search, confirm it and store it")
    .argument('<url...>', "the shop's home page")
    .option('--search-url <address>', 'its search, as https://shop.example/search?q={query}, in place of a form')
    .option('--probe <word>', 'a word that finds products, to confirm the search with')
    .action(withAgent(add));
  command
    .command('list')
    .description('list the shops')
    .option('--all', 'removed shops too')
    .addOption(formatOption(RECORD_FORMATS))
    .action(withAgent(list));
  command
    .command('remove')
    .description('stop searching a shop')
    .argument('<shop>', 'its name or address')
    .option('--purge', 'delete its price history too')
    .action(withAgent(remove));
  withNetworkOptions(command.command('compare'))
    .description('search every shop, and list the offers by product, cheapest first')
    .argument('<query...>')
    .option('--pages <count>', "the most pages of a shop's answer to read", wholeNumber(1, 1000), DEFAULTS.pages)
    .option('--links', "show each offer's link in the table; CSV and JSON always have it")
    .addOption(formatOption(RECORD_FORMATS))
    .action(withAgent(compare));
  command
    .command('history')
    .description('show the stored prices, without asking any shop')
    .argument('[query...]', 'only the products with these words')
    .option('--product <number>', 'only this product of a comparison', wholeNumber(1))
    .addOption(formatOption(RECORD_FORMATS))
    .action(withAgent(history));
  command
    .command('merge')
    .description('make several products one, for good')
    .argument('<product...>', 'their numbers in a comparison; the first stays', numbers)
    .action(withAgent(merge));
  command
    .command('split')
    .description('take offers out of their product, for good, and make a new product of them')
    .argument('<offer...>', 'their numbers in a comparison', numbers)
    .action(withAgent(split));
  defineWatching(command);
  defineCrawl(command);
}
