import { checkUrl, withoutCredentials } from '../sources/address.ts';
import { readInputs } from '../sources/inputs.ts';
import { loadUrl } from '../sources/url.ts';
import { at, describeError, InputError } from '../support/errors.ts';
import { type CorpusLocation, checkLocation } from './location.ts';
import { ConflictError } from './merge.ts';
import { checkName } from './names.ts';
import { labeller, type NewPage, type NewPageOptions, prepareNewPage } from './new-page.ts';
import { savePages } from './write.ts';

export interface CorpusAddOptions extends NewPageOptions {
  dryRun?: boolean;
  labels?: string;
}

type Saved = Exclude<Awaited<ReturnType<typeof savePages>>[number], Error>;

/** What becomes of a page: it is labelled, and then saved unless that is a dry run. Either may fail. */
export type AddEvent =
  | { kind: 'labelled'; source: string; page: NewPage }
  | { kind: 'saved'; page: NewPage; saved: Saved }
  | { kind: 'failed'; source: string; message: string };

/** Each save rewrites the label files, so pages are saved together, as many as fit in little memory. */
const BATCH_BYTES = 16 * 2 ** 20;

async function save(location: CorpusLocation, batch: readonly NewPage[]): Promise<AddEvent[]> {
  const results = batch.length > 0 ? await savePages(location, batch) : [];
  return results.map((saved, place) => {
    const page = batch[place] as NewPage;
    if (!(saved instanceof Error)) return { kind: 'saved', page, saved };
    const remedy = saved instanceof ConflictError ? '; --replace drops its labels for this page' : '';
    return { kind: 'failed', source: page.source, message: saved.message + remedy };
  });
}

/** Labels the pages of some inputs and saves them into a corpus. Throws for wrong options; a page that fails is told. */
export async function* addPages(directory: string, names: string[], given: CorpusAddOptions): AsyncGenerator<AddEvent> {
  const options = { ...given, url: given.url && at('--url', () => withoutCredentials(checkUrl(given.url as string))) };
  if (options.site !== undefined) checkName('site', options.site);
  if (options.page !== undefined) checkName('page', options.page);
  const label = await labeller(options);
  const location = { directory, labels: options.labels };
  checkLocation(location);
  const isOnePage = (options.page ?? options.url) !== undefined;
  let batch: NewPage[] = [];
  let [count, size] = [0, 0];
  for await (const input of readInputs(names, (url) => loadUrl(url, options))) {
    if (++count > 1 && isOnePage) throw new InputError('--page and --url describe one page, but there are several');
    try {
      if (options.render && input.kind !== 'url' && input.kind !== 'failed')
        throw new InputError('--render needs a URL');
      const page = await prepareNewPage(input, [directory, ...names], label, options);
      if (!options.dryRun) batch.push(page);
      size += page.bytes.length;
      yield { kind: 'labelled', source: input.source, page };
    } catch (error) {
      yield { kind: 'failed', source: input.source, message: describeError(error) };
    }
    if (size < BATCH_BYTES || isOnePage) continue;
    yield* await save(location, batch);
    [batch, size] = [[], 0];
  }
  yield* await save(location, batch);
}
