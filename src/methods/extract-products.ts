import type { TermList } from '../language/terms.ts';
import { release } from '../page/nodes.ts';
import { type PageOptions, parsePage } from '../page/parse.ts';
import type { PageWarning } from '../page/tree.ts';
import { oncePer } from '../support/collections.ts';
import { configure, type Extractor, type Product, toProduct } from './extractor.ts';
import { bindJson } from './parameters.ts';
import { withoutRepeats } from './repeats.ts';
import { shelf, TERMS_PARAMETER } from './shelf/index.ts';

export interface ExtractOptions extends PageOptions {
  /**
   * Terms to add to the built-in list, as a `--terms` file holds them. An object is read once, so pass the same one
   * for every page, and a new one after a change.
   */
  terms?: TermList | undefined;
  /** Gives each product once, however many lists show it. */
  unique?: boolean | undefined;
  /** Told if the page is truncated or does not decode. By default that is a process warning, on standard error. */
  onWarning?: ((warning: PageWarning) => void) | undefined;
}

const emitWarning = ({ kind, message }: PageWarning) =>
  process.emitWarning(message, { type: 'ShelfscanWarning', code: kind });

const standard = configure(shelf);

/** `shelf` with more terms than the built-in ones. Throws an `InputError` if they are unfit. */
export const shelfWith: (terms: TermList) => Extractor = oncePer((terms) =>
  standard.with({ terms: bindJson(TERMS_PARAMETER, 'custom', terms) }),
);

/**
 * A page's products as `shelf` finds them: its own first, then those that it lists, in their order. Makes no request and runs no script.
 *
 * @param html The page's markup, or its bytes in any encoding that a browser reads.
 * @returns No products for a page that sells nothing. A field that a card does not show is null.
 * @throws An `InputError` for a page past the limits of size or depth, or for unfit `terms`.
 * @example
 * const products = extractProducts(readFileSync('page.html'), { url: 'https://shop.example/phones' });
 * for (const { title, price, currency } of products) console.log(title, price, currency);
 */
export function extractProducts(html: string | Uint8Array, options: ExtractOptions = {}): Product[] {
  if (typeof html !== 'string' && !(html instanceof Uint8Array)) {
    throw new TypeError('extractProducts takes a page as a string or a Uint8Array');
  }
  const { terms, unique, onWarning = emitWarning } = options;
  const page = parsePage(html, options);
  for (const warning of page.warnings) onWarning(warning);
  const candidates = (terms ? shelfWith(terms) : standard).candidates(page);
  const products = (unique ? withoutRepeats(candidates) : candidates).filter(({ kept }) => kept).map(toProduct);
  release(page);
  return products;
}
