import { constants } from 'node:os';
import { type Command, InvalidArgumentError } from 'commander';
import { DEFAULT_METHOD } from '../../methods/registry.ts';
import { isUrl, readInputs, STANDARD_INPUT } from '../../sources/inputs.ts';
import type { Renderer } from '../../sources/render.ts';
import { describeError, InputError } from '../../support/errors.ts';
import { QUEUED_PAGES, runInOrder } from '../../support/threads.ts';
import { charsetOption } from '../charset-option.ts';
import { FORMATTERS } from '../extract/formats.ts';
import { createJob, type JobSettings, type PageOutcome } from '../extract/job.ts';
import { inputNames } from '../extract/names.ts';
import { formatOption, jobsOption, METHOD_HELP } from '../options.ts';
import { fail, print, tell } from '../output.ts';

interface Options extends JobSettings {
  render: boolean;
  filesFrom?: string;
  jobs?: number;
}

function parseUrl(text: string): string {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return text;
  throw new InvalidArgumentError('Give the address in full, from http:// or https://.');
}

function checkCall(names: readonly string[], { filesFrom, render }: Options): void {
  if (names.length === 0 && filesFrom === undefined)
    throw new InputError('name a file, a folder or a URL, or - for standard input');
  if ([...names, filesFrom].filter((name) => name === STANDARD_INPUT).length > 1)
    throw new InputError('standard input (-) can be read only once');
  if (render && filesFrom === undefined && !names.some(isUrl))
    throw new InputError("--render needs a page's URL as input; the scripts of a saved page are never run");
}

async function startBrowser(): Promise<Renderer> {
  // An exit, unlike death by a signal, lets Playwright remove the browser's temporary profile.
  for (const signal of ['SIGINT', 'SIGTERM'] as const)
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  return (await import('../../sources/render.ts')).openRenderer();
}

async function extract(names: string[], options: Options): Promise<void> {
  checkCall(names, options);
  const { render, filesFrom, jobs, ...settings } = options;
  const allNames = inputNames(names, filesFrom);
  const { formatter, run } = await createJob(settings);
  const renderer = render ? await startBrowser() : undefined;
  const loadUrl = async (url: string) => (await import('../../sources/url.ts')).loadUrl(url, { render: renderer });

  let separator = '';
  async function emit({ source, text, error, warnings = [], isIncomplete, needsScripts }: PageOutcome): Promise<void> {
    if (text !== '') {
      await print(separator + text);
      separator = formatter.separator;
    }
    const name = source === STANDARD_INPUT ? 'standard input' : source;
    for (const warning of warnings) {
      if (isIncomplete) fail(`${name}: ${warning}`);
      else tell(`note: ${name}: ${warning}`);
    }
    if (error !== undefined) fail(`${name}: ${error}`);
    else if (needsScripts && !isIncomplete && !(render && isUrl(source)))
      tell(
        `shelfscan: ${source}: no products, and it looks built by scripts; try ${isUrl(source) ? '' : 'its URL with '}--render`,
      );
  }

  try {
    await print(formatter.header);
    await runInOrder(readInputs(allNames, loadUrl), {
      runHere: run,
      emit,
      jobs,
      workers: {
        module: new URL('../extract/worker.js', import.meta.url),
        settings,
        // A download takes so much longer than its extraction that workers would sit idle.
        task: (input) => (input.kind === 'url' || input.kind === 'failed' ? undefined : input),
        queued: QUEUED_PAGES,
        onError: ({ source }, error): PageOutcome => ({ source, text: '', error: describeError(error) }),
      },
    });
  } finally {
    await renderer?.close();
  }
}

export function define(command: Command): void {
  command
    .argument('[input...]', 'HTML, MHTML, WARC or HAR files (gzipped or not), folders, URLs, or - for standard input')
    .option('--method <method>', METHOD_HELP, DEFAULT_METHOD)
    .addOption(formatOption(Object.keys(FORMATTERS)))
    .option('--terms <file>', 'a JSON file that extends the term list')
    .option('--explain', 'list every candidate, and why it was kept or dropped', false)
    .option('--unique', 'give each product of a page once, however many lists show it', false)
    .option('--url <url>', 'the address of a saved page, to make its links and pictures absolute', parseUrl)
    .addOption(charsetOption())
    .option('--render', "run a URL's scripts in Chromium first", false)
    .option('--files-from <file>', 'read more inputs from a file, one a line; - for standard input')
    .addOption(jobsOption())
    .action(extract);
}
