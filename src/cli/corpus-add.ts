import { basename, dirname, relative, resolve, sep } from 'node:path';
import { pageName } from '../corpus/corpus.ts';
import { labelCandidates } from '../corpus/labelling/card.ts';
import { labelBySelectors, parseSelector } from '../corpus/labelling/selectors.ts';
import { elementsAt, indexesOf, type Marks, NO_MARKS } from '../corpus/marks.ts';
import { ConflictError } from '../corpus/merge.ts';
import { checkName, suggestNames } from '../corpus/names.ts';
import { claimedUrl, downloadSource, selfContained } from '../corpus/snapshot.ts';
import { NONE, touchIndex } from '../corpus/touch.ts';
import { type CorpusLocation, checkLocation, describeLeftOut, type PageToSave, savePages } from '../corpus/write.ts';
import { decodingFault, isCutProduct } from '../methods/damaged.ts';
import { loadExtractor } from '../methods/registry.ts';
import { parsePage } from '../page/parse.ts';
import type { Page } from '../page/tree.ts';
import { renderTable } from '../report/render.ts';
import { checkUrl, withoutCredentials } from '../sources/address.ts';
import { type Input, loadInput, readInputs } from '../sources/inputs.ts';
import { looksScriptBuilt } from '../sources/script-built.ts';
import { loadUrl } from '../sources/url.ts';
import { at, describeError, InputError } from '../support/errors.ts';
import { plural, printable } from '../support/text.ts';
import { fail, print, tell } from './output.ts';

export interface AddOptions {
  selector?: string;
  title?: string;
  price?: string;
  oldPrice?: string;
  ignore?: string;
  method?: string;
  /** False after `--no-products`. */
  products: boolean;
  site?: string;
  page?: string;
  url?: string;
  charset?: string;
  render?: boolean;
  replace?: boolean;
  dryRun?: boolean;
  labels?: string;
}

type NewPage = PageToSave & { source: string };

/** Each save rewrites the label files, so pages are saved together, as many as fit in little memory. */
const BATCH_BYTES = 16 * 2 ** 20;

async function labeller(options: AddOptions): Promise<(page: Page) => Marks> {
  if ([options.selector !== undefined, options.method !== undefined, !options.products].filter(Boolean).length !== 1)
    throw new InputError('say where the products are with one of --selector, --method and --no-products');
  const [card, title, price, oldPrice, ignore] = (['selector', 'title', 'price', 'oldPrice', 'ignore'] as const).map(
    (name) => (options[name] === undefined ? undefined : parseSelector(options[name])),
  );
  if (!card && (title || price || oldPrice)) throw new InputError('--title, --price and --old-price need --selector');
  const extractor = options.method === undefined ? undefined : await loadExtractor(options.method);

  return (page) => {
    const ignored = ignore ? page.elements.filter(ignore) : [];
    const touchesIgnored = touchIndex(page, [ignored]);
    const isInIgnored = (indexes: number[]) =>
      touchesIgnored(elementsAt(page, indexes)) !== NONE &&
      ignored.some(({ index, end }) => indexes.some((place) => index <= place && place <= end));
    const candidates = extractor?.candidates(page) ?? [];
    const found = card
      ? labelBySelectors(page, { card, title, price, oldPrice })
      : extractor && labelCandidates(page, candidates, extractor.name);
    const marked = found?.map(({ elements }) => ({ elements: elementsAt(page, elements) })) ?? [];
    // Once saved, the page could not be added again under its name with the right encoding.
    const garbled = found && decodingFault(page, card ? marked : candidates);
    if (garbled) throw new InputError(garbled);
    // The card that the cut runs through is no label, and no false find either.
    const cutCards = (card ? marked : candidates).filter((region) => isCutProduct(page, region));
    const isCut = touchIndex(
      page,
      cutCards.map(({ elements }) => elements),
    );
    const products = found?.filter(
      ({ elements }) => !isInIgnored(elements) && isCut(elementsAt(page, elements)) === NONE,
    );
    if (products?.length === 0) {
      const hint =
        !options.render && looksScriptBuilt(page)
          ? 'the page looks script-built, so try its URL with --render'
          : 'if the page sells nothing, use --no-products';
      throw new InputError(`${card ? 'the selector matches' : 'the method finds'} no product; ${hint}`);
    }
    const regions = [...ignored.map((element) => [element]), ...cutCards.map(({ elements }) => elements)];
    return { products: products ?? [], ignored: regions.map((elements) => ({ elements: indexesOf(elements) })) };
  };
}

/** A file's site: its folder where folders sort pages by site, else its address, else the folder that was named. */
function siteOfFile(path: string, folders: readonly string[], byAddress: string): string {
  const depths = folders
    .map((folder) => relative(folder, path))
    .filter((inner) => inner !== '' && !inner.startsWith(`..${sep}`))
    .map((inner) => inner.split(sep).length);
  const folder = basename(dirname(resolve(path)));
  return depths.some((depth) => depth > 1) ? folder : byAddress || (depths.length > 0 ? folder : '');
}

async function prepare(
  input: Input,
  folders: string[],
  label: (page: Page) => Marks,
  options: AddOptions,
): Promise<NewPage> {
  const loaded = await loadInput(input);
  const page = { ...loaded, url: options.url ?? loaded.url, charset: options.charset ?? loaded.charset };
  const { url } = page;
  const bytes = selfContained(page);
  const tree = parsePage(page.bytes, page);
  const file = input.kind === 'file' ? input.source : undefined;
  const names = suggestNames(claimedUrl(tree), file);
  const site = options.site ?? (file ? siteOfFile(file, folders, names.site) : names.site);
  if (site === '') throw new InputError('the page does not say which site it is from; give --site or --url');
  return {
    source: input.source,
    site,
    page: options.page ?? names.page,
    bytes,
    tree,
    columns: { url: url ?? null, source: input.kind === 'url' ? downloadSource(options.render) : null },
    base: options.replace ? 'saved' : NO_MARKS,
    marks: label(tree),
  };
}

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
    const { products, ignored } = result.marks;
    const priced = products.filter(({ fields }) => fields.price !== null).length;
    const counts = `${plural(products.length, 'product')} (${priced} with a price), ${ignored.length} ignored`;
    await print(`${printable(pageName(page))}: ${counts}\n`);
    if (result.leftOut.length > 0) tell(`note: ${describeLeftOut(result.leftOut)}`);
  }
}

function preview(page: NewPage): string {
  const columns = ['title', 'price', 'old_price', 'currency'].map((key) => ({ key }));
  const rows = page.marks.products.map(({ fields }) => ({ ...fields }));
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
      const page = await prepare(input, [directory, ...names], label, options);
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
