import { basename, dirname, relative, resolve, sep } from 'node:path';
import { decodingFault, isCutProduct } from '../methods/damaged.ts';
import { loadExtractor } from '../methods/registry.ts';
import { parsePage } from '../page/parse.ts';
import type { Page } from '../page/tree.ts';
import { type Input, loadInput } from '../sources/inputs.ts';
import { looksScriptBuilt } from '../sources/script-built.ts';
import { InputError } from '../support/errors.ts';
import { labelBySelectors, parseSelector } from './labelling/selectors.ts';
import { labelCandidates } from './labelling/suggestions.ts';
import { elementsAt, indexesOf, type Marks, NO_MARKS } from './marks.ts';
import { suggestNames } from './names.ts';
import { claimedUrl, downloadSource, selfContained } from './snapshot.ts';
import { NONE, touchIndex } from './touch.ts';
import type { PageToSave } from './write.ts';

/** How pages are labelled and named by `corpus add`. */
export interface NewPageOptions {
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
}

export type NewPage = PageToSave & { source: string };

/** Checks the options, and gives the way to label a page by them. */
export async function labeller(options: NewPageOptions): Promise<(page: Page) => Marks> {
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
    const suggested = extractor && labelCandidates(page, candidates, extractor.name);
    const found = card ? labelBySelectors(page, { card, title, price, oldPrice }) : suggested?.products;
    const main = suggested?.main;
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
    if (products?.length === 0 && !main) {
      const hint =
        !options.render && looksScriptBuilt(page)
          ? 'the page looks script-built, so try its URL with --render'
          : 'if the page sells nothing, use --no-products';
      throw new InputError(`${card ? 'the selector matches' : 'the method finds'} no product; ${hint}`);
    }
    const regions = [...ignored.map((element) => [element]), ...cutCards.map(({ elements }) => elements)];
    return { products: products ?? [], ignored: regions.map((elements) => ({ elements: indexesOf(elements) })), main };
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

/** Reads, names and labels a page. `folders` are those that the user named. */
export async function prepareNewPage(
  input: Input,
  folders: string[],
  label: (page: Page) => Marks,
  options: NewPageOptions,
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
