import { type Command, Option } from 'commander';
import type { Pool } from '../corpus/corpus.ts';
import type { Download, Selection } from '../corpus/pool.ts';
import { METRIC_NAMES } from '../evaluate/counts.ts';
import type { RunOptions } from '../evaluate/each-page.ts';
import { download, mirrorOption } from './download.ts';
import { assignment, collect, jobsOption, labelsOption } from './options.ts';
import { tell } from './output.ts';
import { terminalObserver } from './progress.ts';

export interface CorpusOptions extends Selection {
  mirror?: string;
  jobs?: number;
}

function addCondition(text: string, earlier: Record<string, string[]> = {}): Record<string, string[]> {
  const [column, value] = assignment(text, 'column=value, such as split=dev');
  return { ...earlier, [column]: collect(value, Object.hasOwn(earlier, column) ? earlier[column] : []) };
}

export function withCorpusOptions(command: Command, { required = true } = {}): Command {
  const help = 'a corpus folder, or a name from `corpus list` to get on first use (repeat it to pool corpora)';
  return command
    .addOption(new Option('--corpus <dir|name>', help).argParser(collect).makeOptionMandatory(required))
    .addOption(labelsOption())
    .option('--where <column=value>', 'keep the pages whose row of pages.csv matches (repeatable)', addCondition)
    .addOption(mirrorOption())
    .addOption(jobsOption());
}

export const runOptions = ({ jobs }: Pick<CorpusOptions, 'jobs'>): RunOptions => ({ ...terminalObserver(), jobs });

export function metricOption(): Option {
  return new Option(
    '--metric <metric>',
    'what is tested, tuned for and swept (default: f1, or main-f1 on product pages alone)',
  ).choices(METRIC_NAMES);
}

/** Tries each corpus once, however many experiments name it. */
export function downloader({ mirror }: Pick<CorpusOptions, 'mirror'>): Download {
  const tried = new Map<string, Promise<string>>();
  return (name) => {
    if (!tried.has(name)) tried.set(name, download(name, { mirror }));
    return tried.get(name) as Promise<string>;
  };
}

/** Warns of missing pages on standard error too, since a feature table or a model has no place for a note. */
export async function openCorpus(options: CorpusOptions): Promise<Pool> {
  // Loaded here, so that `train --data` does not wait for the HTML parser.
  const [{ openPool }, { incompleteNotes }] = await Promise.all([
    import('../corpus/pool.ts'),
    import('../evaluate/caveats.ts'),
  ]);
  const pool = await openPool(options, downloader(options));
  for (const note of incompleteNotes(pool)) tell(`note: ${note}`);
  return pool;
}
