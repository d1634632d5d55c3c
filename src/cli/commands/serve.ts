import type { Command } from 'commander';
import { locateCorpus } from '../../corpus/pool.ts';
import { loadExtractor } from '../../methods/registry.ts';
import { InputError } from '../../support/errors.ts';
import { agentRoutes } from '../../web/agent/routes.ts';
import { Corpora } from '../../web/inspector/corpora.ts';
import { Methods } from '../../web/inspector/methods.ts';
import { inspectorRoutes } from '../../web/inspector/routes.ts';
import { startServer } from '../../web/server.ts';
import { downloader } from '../corpus-options.ts';
import { dbOption } from '../db-option.ts';
import { mirrorOption } from '../download.ts';
import { collect, labelsOption, METHOD_HELP, wholeNumber } from '../options.ts';
import { print, tell } from '../output.ts';

interface Options {
  port: number;
  corpus?: string[];
  labels?: string;
  mirror?: string;
  datasets?: string;
  method?: string[];
  db?: string;
}

async function serve(options: Options): Promise<void> {
  const { corpus = [], labels, method = [] } = options;
  if (labels !== undefined && corpus.length !== 1) throw new InputError('--labels needs exactly one --corpus');
  const isBare = corpus.length === 0 && options.datasets === undefined;
  const datasets = isBare ? 'datasets' : options.datasets;
  const named = [];
  for (const given of corpus) named.push({ directory: await locateCorpus(given, downloader(options)), labels });
  const corpora = new Corpora({ named, datasets, bundled: isBare });
  const methods = await Methods.load(await Promise.all(method.map((spec) => loadExtractor(spec))));
  const parts = [inspectorRoutes(corpora, methods), agentRoutes({ db: options.db })];
  const { url } = await startServer(parts, options.port);
  for (const directory of corpora.unsaved())
    tell(`note: ${directory} has no labels yet; the first save makes it a corpus`);
  tell('Open this address in a browser, and keep its token to yourself. Ctrl+C stops the server.');
  await print(`${url}\n`);
}

export function define(command: Command): void {
  command
    .option('--port <port>', 'the port on 127.0.0.1; 0 takes any free one', wholeNumber(0, 65535), 8420)
    .option(
      '--corpus <dir|name>',
      'a corpus to open and to save into: new, existing or from `corpus list` (repeatable)',
      collect,
    )
    .addOption(labelsOption())
    .addOption(mirrorOption())
    .option('--datasets <dir>', 'a folder of corpora, where new ones are made too; ./datasets if no corpus is named')
    .option('--method <method>', `a method to offer first, ${METHOD_HELP} (repeatable)`, collect)
    .addOption(dbOption())
    .action(serve);
}
