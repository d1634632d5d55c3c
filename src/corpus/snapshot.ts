import { decode, sniffEncoding } from '../page/encoding.ts';
import { checkPageSize } from '../page/limits.ts';
import { parsePage } from '../page/parse.ts';
import { attribute, type Page } from '../page/tree.ts';
import type { PageBytes } from '../sources/content.ts';

/**
 * A page's bytes as a corpus keeps them, where no HTTP header says how to decode them. They stay as they are if they
 * read the same without it, and otherwise become UTF-8 with a byte-order mark, which outranks any `meta` element.
 */
export function selfContained({ bytes, charset }: PageBytes): Uint8Array {
  if (charset === undefined) return bytes;
  const { encoding: given, isCertain } = sniffEncoding(bytes, charset);
  const own = isCertain ? parsePage(bytes).encoding : given;
  if (given === own) return bytes;
  const text = decode(bytes, given);
  if (text === decode(bytes, own)) return bytes;
  const marked = Buffer.from(`\ufeff${text}`);
  checkPageSize(marked.length);
  return marked;
}

/** The `source` of a page that was downloaded just now. */
export function downloadSource(render: boolean | undefined): string {
  return `${render ? 'rendered' : 'fetched'} ${new Date().toISOString().slice(0, 10)}`;
}

/** A page's address or, for a bare file, the one that it gives for itself. */
export function claimedUrl(page: Page): string | undefined {
  const claims = page.elements.flatMap((element) => {
    if (element.tag === 'link' && attribute(element, 'rel') === 'canonical') return attribute(element, 'href') ?? [];
    return element.tag === 'meta' && attribute(element, 'property') === 'og:url'
      ? (attribute(element, 'content') ?? [])
      : [];
  });
  return page.url ?? claims.find((url) => /^https?:/.test(url) && URL.canParse(url));
}
