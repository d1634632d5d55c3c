import { constants } from 'node:os';
import type { Command } from 'commander';
import type { PriceAgent } from '../../shops/agent.ts';
import type { CrawledProduct } from '../../shops/crawl/catalogue.ts';
import type { CrawlProgress } from '../../shops/crawl/crawl.ts';
import { DEFAULTS } from '../../shops/defaults.ts';
import { CATALOGUE_KEYS } from '../../shops/records.ts';
import type { ShopSettings } from '../../shops/store/shops.ts';
import { catalogueTable } from '../../shops/tables.ts';
import { formatCsv } from '../../support/csv.ts';
import { plural } from '../../support/text.ts';
import {
  eachSite,
  type Formatted,
  printRecords,
  RECORD_FORMATS,
  shopSettings,
  withAgent,
  withShopSettings,
} from '../agent-commands.ts';
import { formatOption, wholeNumber } from '../options.ts';
import { fail, print, tell } from '../output.ts';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** Milliseconds between two lines of progress in a log. */
const LOG_INTERVAL = 5000;

/** One line that is redrawn in a terminal, and a line now and then anywhere else. */
function progressLine() {
  let logged = performance.now();
  const clear = () => process.stderr.isTTY && process.stderr.write('\r\x1b[K');
  const show = ({ pages, waiting, products }: CrawlProgress) => {
    const text = `${plural(products, 'product')} from ${plural(pages, 'page')}, ${plural(waiting, 'link')} waiting`;
    if (process.stderr.isTTY) process.stderr.write(`\r${text}\x1b[K`);
    else if (performance.now() - logged >= LOG_INTERVAL) {
      logged = performance.now();
      tell(text);
    }
  };
  return { clear, show };
}

async function crawl(agent: PriceAgent, options: Formatted & ShopSettings & { pages: number }, url: string) {
  const { format, pages } = options;
  const stop = new AbortController();
  // The first signal ends the crawl with what it has. A second one ends the program.
  for (const signal of STOP_SIGNALS) process.once(signal, () => stop.abort(signal));

  const line = progressLine();
  const isStreamed = format === 'jsonl' || format === 'csv';
  const unwritten: CrawledProduct[] = [];
  let header = [CATALOGUE_KEYS];
  const write = async () => {
    line.clear();
    const products = unwritten.splice(0);
    if (format === 'jsonl') await printRecords(format, CATALOGUE_KEYS, products, () => []);
    else await print(formatCsv([...header, ...products.map((product) => CATALOGUE_KEYS.map((key) => product[key]))]));
    header = [];
  };
  const result = await agent
    .crawl(url, {
      ...shopSettings(options),
      pages,
      signal: stop.signal,
      onProduct: (product) => isStreamed && unwritten.push(product),
      async onProgress(progress) {
        if (isStreamed) await write();
        line.show(progress);
      },
    })
    .finally(line.clear);

  const { products, incomplete, errors, notes } = result;
  if (isStreamed) await write();
  else await printRecords(format, CATALOGUE_KEYS, products, () => [catalogueTable(result)], { incomplete });
  for (const note of notes) tell(`note: ${note}`);
  for (const error of errors) fail(`${error.url}: ${error.error}`);
  if (incomplete !== null) fail(`the catalogue is incomplete: ${incomplete}`);
  tell(`${plural(products.length, 'product')} from ${plural(result.pages, 'page')}.`);
  if (stop.signal.aborted) process.exitCode = 128 + constants.signals[stop.signal.reason as NodeJS.Signals];
}

export function defineCrawl(shop: Command): void {
  withShopSettings(shop.command('crawl'))
    .description("list a shop's whole catalogue, each product once")
    .argument('<url>', "the shop's home page")
    .option('--pages <count>', 'the most pages to read', wholeNumber(1), DEFAULTS.crawlPages)
    .addOption(formatOption(RECORD_FORMATS))
    .action(
      withAgent((agent, options: Parameters<typeof crawl>[1], url: string) => eachSite([crawl(agent, options, url)])),
    );
}
