import { pageName } from '../corpus/corpus.ts';
import { describeLeftOut } from '../corpus/left-out.ts';
import { type CorpusLocation, checkLocation } from '../corpus/location.ts';
import { ConflictError } from '../corpus/merge.ts';
import { checkName } from '../corpus/names.ts';
import { labeller, type NewPage, type NewPageOptions, prepareNewPage } from '../corpus/new-page.ts';
import { savePages } from '../corpus/write.ts';
import { renderTable } from '../report/render.ts';
import { checkUrl, withoutCredentials } from '../sources/address.ts';
import { readInputs } from '../sources/inputs.ts';
import { loadUrl } from '../sources/url.ts';
import { at, describeError, InputError } from '../support/errors.ts';
import { plural, printable } from '../support/text.ts';
import { fail, print, tell } from './output.ts';

export interface AddOptions extends NewPageOptions {
  dryRun?: boolean;
  labels?: string;
}

/** Each save rewrites the label files, so pages are saved together, as many as fit in little memory. */
const BATCH_BYTES = 16 * 2 ** 20;

async function save(location: CorpusLocation, batch: readonly NewPage[]): Promise<void> {
  if (batch.length === 0) return;
  for (const [i, result] of (await savePages(location, batch)).entries()) {
    const page = batch[i] as NewPage;
    if (result instanceof Error) {
      fail(
        `${page.source}: ${result.message}${result instanceof ConflictError ? '; --replace drops its labels for this page' : ''}`,
      );
      continue;
    }
    const { products, ignored, main } = result.marks;
    const priced = products.filter(({ fields }) => fields.price !== null).length;
    const counts = `${plural(products.length, 'product')} (${priced} with a price), ${ignored.length} ignored${main ? ', and a main product' : ''}`;
    await print(`${printable(pageName(page))}: ${counts}\n`);
    if (result.leftOut.length > 0) tell(`note: ${describeLeftOut(result.leftOut)}`);
  }
}

function preview(page: NewPage): string {
  const columns = ['title', 'price', 'old_price', 'currency'].map((key) => ({ key }));
  const { main, products } = page.marks;
  const rows = (main ? [main, ...products] : products).map(({ fields }) => ({ ...fields }));
  return renderTable(
    { title: `${pageName(page)}: ${plural(rows.length, 'product')}, not saved`, columns, rows },
    'table',
  );
}

export async function addToCorpus(directory: string, names: string[], given: AddOptions): Promise<void> {
  const options = { ...given, url: given.url && at('--url', () => withoutCredentials(checkUrl(given.url as string))) };
  if (options.site !== undefined) checkName('site', options.site);
  if (options.page !== undefined) checkName('page', options.page);
  const label = await labeller(options);
  const location = { directory, labels: options.labels };
  checkLocation(location);
  let batch: NewPage[] = [];
  let [count, size] = [0, 0];
  for await (const input of readInputs(names, (url) => loadUrl(url, options))) {
    if (++count > 1 && (options.page ?? options.url) !== undefined)
      throw new InputError('--page and --url describe one page, but there are several');
    try {
      if (options.render && input.kind !== 'url' && input.kind !== 'failed')
        throw new InputError('--render needs a URL');
      const page = await prepareNewPage(input, [directory, ...names], label, options);
      if (options.dryRun) await print(preview(page));
      else batch.push(page);
      size += page.bytes.length;
      for (const { kind, message } of page.tree.warnings) {
        if (kind === 'truncated') fail(`${input.source}: ${message}`);
        else tell(`note: ${input.source}: ${message}`);
      }
    } catch (error) {
      fail(`${input.source}: ${describeError(error)}`);
    }
    if (size < BATCH_BYTES || (options.page ?? options.url) !== undefined) continue;
    await save(location, batch);
    [batch, size] = [[], 0];
  }
  await save(location, batch);
}
