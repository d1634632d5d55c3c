import type { Command } from 'commander';
import { FORMATS, type Format, renderTable, renderTables } from '../report/render.ts';
import type { Table } from '../report/table.ts';
import { type AgentOptions, PriceAgent } from '../shops/agent.ts';
import { type FlatRecord, recordTable } from '../shops/tables.ts';
import { formatJson } from '../support/text.ts';
import { print } from './output.ts';

export type RecordFormat = Format | 'jsonl';
export const RECORD_FORMATS = [...FORMATS, 'jsonl'];

/** An action that is given the agent, then the options, then the arguments. `--db` may stand before the subcommand. */
export function withAgent<Options, Arguments extends unknown[]>(
  action: (agent: PriceAgent, options: Options, ...args: Arguments) => unknown,
) {
  return async function (this: Command): Promise<void> {
    const options = this.optsWithGlobals<AgentOptions>();
    const agent = new PriceAgent(options);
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
) {
  if (format === 'jsonl') await print(records.map((record) => `${JSON.stringify(record)}\n`).join(''));
  // A table's cells cannot be true or false.
  else if (format === 'json') await print(formatJson({ rows: records }));
  else if (format === 'csv') await print(renderTable(recordTable(keys, records), format));
  else if (records.length > 0) await print(renderTables(tables(), format));
}
