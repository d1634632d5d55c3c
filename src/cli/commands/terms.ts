import type { Command } from 'commander';
import type { Table } from '../../report/table.ts';
import type { PriceAgent } from '../../shops/agent.ts';
import type { Term } from '../../shops/store/terms.ts';
import { groupBy } from '../../support/collections.ts';
import { plural, printable, truncate } from '../../support/text.ts';
import { printRecords, RECORD_FORMATS, type RecordFormat, withAgent } from '../agent-commands.ts';
import { dbOption } from '../db-option.ts';
import { formatOption } from '../options.ts';
import { print } from '../output.ts';

const KIND_HELP = 'an attribute (maker, warranty, stock, vatExtra…), a kind of word (standIn…) or a currency (VND…)';

function overview(terms: readonly Term[]): Table {
  const joined = (own: Term[], builtIn: boolean) =>
    own.flatMap((entry) => (entry.builtIn === builtIn ? entry.term : [])).join(', ');
  return {
    columns: [{ key: 'kind' }, { key: 'built in' }, { key: 'added' }],
    rows: [...groupBy(terms, ({ kind }) => kind)].map(([kind, own]) => ({
      kind,
      'built in': truncate(joined(own, true), 80),
      added: joined(own, false),
    })),
    notes: ['`shelfscan terms list KIND` shows one kind in full.'],
  };
}

async function list(agent: PriceAgent, { format }: { format: RecordFormat }, kind: string | undefined): Promise<void> {
  const terms = agent.terms(kind);
  const rows = terms.map(({ kind, term, builtIn }) => ({ kind, term, source: builtIn ? 'built in' : 'added' }));
  const keys = ['kind', 'term', 'source'];
  await printRecords(format, keys, rows, () => [
    kind ? { columns: keys.map((key) => ({ key })), rows } : overview(terms),
  ]);
}

async function add(agent: PriceAgent, _: unknown, kind: string, terms: string[]): Promise<void> {
  const added = agent.addTerms(kind, terms).map(({ term }) => `"${printable(term)}"`);
  const known = added.length < terms.length ? `; ${terms.length - added.length} known already` : '';
  await print(`Added ${added.join(', ') || 'nothing'}${known}.\n`);
}

async function remove(agent: PriceAgent, _: unknown, kind: string, terms: string[]): Promise<void> {
  agent.removeTerms(kind, terms);
  await print(`Removed ${plural(terms.length, 'term')}.\n`);
}

export function define(command: Command): void {
  command.addOption(dbOption()).configureHelp({ showGlobalOptions: true });
  command
    .command('list', { isDefault: true })
    .description('list the synonyms')
    .argument('[kind]', KIND_HELP)
    .addOption(formatOption(RECORD_FORMATS))
    .action(withAgent(list));
  command
    .command('add')
    .description('add synonyms, as in: terms add maker "hiệu máy"')
    .argument('<kind>', KIND_HELP)
    .argument('<term...>', 'quote a term of several words')
    .action(withAgent(add));
  command
    .command('remove')
    .description('remove synonyms that were added')
    .argument('<kind>', KIND_HELP)
    .argument('<term...>', 'quote a term of several words')
    .action(withAgent(remove));
}
