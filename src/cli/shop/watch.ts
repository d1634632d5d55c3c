import { type Command, InvalidArgumentError } from 'commander';
import type { PriceAgent } from '../../shops/agent.ts';
import { CHANGE_KEYS, WATCH_KEYS, watchRecords } from '../../shops/records.ts';
import type { ShopSettings } from '../../shops/store/shops.ts';
import type { Watch } from '../../shops/store/watches.ts';
import { changeTable, watchTable } from '../../shops/tables.ts';
import { priceText, stockText } from '../../shops/wording.ts';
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
import { formatOption } from '../options.ts';
import { fail, print, tell } from '../output.ts';

interface WatchOptions extends ShopSettings {
  query?: string[];
  below?: number;
}

const NOTHING_WATCHED = 'Nothing is watched; start with `shelfscan shop watch URL`.';

/** 1.500 is one and a half in London and fifteen hundred in Hanoi, so a lone mark before three digits is refused. */
function amount(text: string): number {
  const isGrouped = /^\d{1,3}([., ])\d{3}(\1\d{3})+$/.test(text);
  const plain = isGrouped
    ? text.replace(/\D/g, '')
    : text.replace(/^(\d{1,3}(,\d{3})+)(?=\.\d)/, (whole) => whole.replaceAll(',', ''));
  const value = /^\d+([.,]\d\d?)?$/.test(plain) ? Number(plain.replace(',', '.')) : 0;
  if (value > 0) return value;
  throw new InvalidArgumentError(
    'It must be an amount above 0, with no currency or thousands mark, such as 1500 or 19.99.',
  );
}

function nameOf({ url, query, offers: [offer] }: Watch): string {
  return url === null ? `"${query}"` : (offer?.title ?? url);
}

function announceWatch(watch: Watch): Promise<void> {
  const [offer] = watch.offers;
  const state = watch.url && offer ? `${priceText(offer)}, ${stockText(offer)}` : plural(watch.offers.length, 'offer');
  return print(`${printable(`Watch ${watch.id}: ${nameOf(watch)}, ${state}`)}\n`);
}

async function watch(agent: PriceAgent, options: WatchOptions, urls: string[]): Promise<void> {
  const { query, below } = options;
  const settings = shopSettings(options);
  if ((query === undefined) === (urls.length === 0))
    throw new InputError('give either the addresses of product pages or --query WORDS');
  if (query && Object.values(settings).some((value) => value !== undefined))
    throw new InputError("a query is read with each shop's own settings, which `shop add` takes");
  announce('Reading the present prices');
  if (!query) return eachSite(urls.map(async (url) => announceWatch(await agent.watch(url, { below, ...settings }))));
  const watched = await agent.watchQuery(query.join(' '), { below });
  await announceWatch(watched);
  for (const { source, error } of watched.errors) fail(`${source}: ${error}`);
}

async function list(agent: PriceAgent, { format }: Formatted): Promise<void> {
  const watches = agent.watches();
  await printRecords(format, WATCH_KEYS, watchRecords(watches), () => [watchTable(watches)]);
  if (watches.length === 0) tell(NOTHING_WATCHED);
}

async function unwatch(agent: PriceAgent, _: unknown, words: string[]): Promise<void> {
  const areReferences = words.every((word) => /^\d+$|:\/\//.test(word));
  for (const reference of areReferences ? words : [words.join(' ')])
    await print(`${printable(`No longer watching ${nameOf(agent.unwatch(reference))}.`)}\n`);
}

/** Silent when nothing has changed, since cron mails whatever a command prints. */
async function check(agent: PriceAgent, { format }: Formatted): Promise<void> {
  if (agent.watches().length === 0) return tell(NOTHING_WATCHED);
  const { changes, errors } = await agent.check();
  const records = changes.map((change) => ({ ...change }));
  if (changes.length > 0) await printRecords(format, CHANGE_KEYS, records, () => [changeTable(changes)]);
  for (const { watch, source, error } of errors) fail(`watch ${watch}: ${source}: ${error}`);
}

export function defineWatching(shop: Command): void {
  withShopSettings(shop.command('watch'))
    .description("store a product's or a query's present prices, for `shop check` to compare with")
    .argument('[url...]', "a product's page, in any shop")
    .option('--query <words...>', 'watch the offers that have these words, in every shop')
    .option('--below <amount>', 'tell a change of price only when the new price is under this', amount)
    .action(withAgent(watch));
  shop
    .command('watches')
    .description('list what is watched')
    .addOption(formatOption(RECORD_FORMATS))
    .action(withAgent(list));
  shop
    .command('unwatch')
    .description('stop watching')
    .argument('<watch...>', 'numbers or addresses of watches, or the words of a query')
    .action(withAgent(unwatch));
  withNetworkOptions(shop.command('check'))
    .description('print each change of price or stock since the last check, and nothing if there is none')
    .addOption(formatOption(RECORD_FORMATS))
    .action(withAgent(check));
}
