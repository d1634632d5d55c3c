import { type Command, InvalidArgumentError } from 'commander';
import { FORMATS, type Format, renderTable, renderTables } from '../report/render.ts';
import type { Table } from '../report/table.ts';
import { type AgentOptions, PriceAgent, ShopError } from '../shops/agent.ts';
import { DEFAULTS } from '../shops/defaults.ts';
import { type FlatRecord, recordTable } from '../shops/records.ts';
import type { ShopSettings } from '../shops/store/shops.ts';
import { formatJson } from '../support/text.ts';
import { charsetOption } from './charset-option.ts';
import { fail, print, tell } from './output.ts';

export type RecordFormat = Format | 'jsonl';
export const RECORD_FORMATS = [...FORMATS, 'jsonl'];

/** An action that is given the agent, then the options, then the arguments. `--db` may stand before the subcommand. */
export function withAgent<Options, Arguments extends unknown[]>(
  action: (agent: PriceAgent, options: Options, ...args: Arguments) => unknown,
) {
  return async function (this: Command): Promise<void> {
    const options = this.optsWithGlobals<AgentOptions>();
    const { db, delay, timeout } = options;
    const agent = new PriceAgent({ db, delay, timeout });
    try {
      await action(agent, options as Options, ...(this.processedArgs as Arguments));
    } finally {
      agent.close();
    }
  };
}

/** Prints records for programs, or the tables made of them for people. */
export async function printRecords(
  format: RecordFormat,
  keys: readonly string[],
  records: FlatRecord[],
  tables: () => Table[],
  summary: object = {},
) {
  if (format === 'jsonl') await print(records.map((record) => `${JSON.stringify(record)}\n`).join(''));
  // A table's cells cannot be true or false.
  else if (format === 'json') await print(formatJson({ rows: records, ...summary }));
  else if (format === 'csv') await print(renderTable(recordTable(keys, records), format));
  else {
    const filled = tables().filter(({ rows, notes }) => rows.length > 0 || notes);
    if (filled.length > 0) await print(renderTables(filled, format));
  }
}

export interface Formatted {
  format: RecordFormat;
}

/** The pauses between requests take some seconds, which a person at a terminal should not spend guessing. */
export function announce(work: string): void {
  if (process.stderr.isTTY) tell(`${work}, with a pause between requests…`);
}

/** Waits for all. A site that failed is named while the rest is done, and any other error is thrown. */
export async function eachSite(tasks: readonly Promise<unknown>[]): Promise<void> {
  const errors = (await Promise.allSettled(tasks)).flatMap((result) => ('reason' in result ? [result.reason] : []));
  for (const error of errors) if (error instanceof ShopError) fail(error.message);
  for (const error of errors) if (!(error instanceof ShopError)) throw error;
}

function seconds(text: string): number {
  if (/^(\d+\.?\d*|\.\d+)$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a number of seconds.');
}

function percent(text: string): number {
  const value = /^\d+([.,]\d{1,3})? ?%?$/.test(text) ? Number.parseFloat(text.replace(',', '.')) : Number.NaN;
  if (value <= 100) return value;
  throw new InvalidArgumentError('It must be a percent from 0 to 100, such as 19 or 8.1.');
}

export function withNetworkOptions(command: Command): Command {
  return command
    .option('--delay <seconds>', 'the pause between two requests to one host', seconds, DEFAULTS.delay)
    .option('--timeout <seconds>', 'how long one request may take', seconds, DEFAULTS.timeout);
}

export function withShopSettings(command: Command): Command {
  return withNetworkOptions(command)
    .option('--vat <percent>', "the tax that comes on top of the shop's prices, where its pages do not say", percent)
    .option('--currency <code>', 'the currency of its prices, where its pages do not say')
    .option('--render', "run the shop's scripts in Chromium")
    .option('--ignore-robots', 'disregard robots.txt: only for a shop that you run or have leave to search')
    .addOption(charsetOption());
}

/** The options of `withShopSettings`, without a command's others. */
export function shopSettings({ render, ignoreRobots, charset, vat, currency }: ShopSettings): ShopSettings {
  return { render, ignoreRobots, charset, vat, currency };
}
