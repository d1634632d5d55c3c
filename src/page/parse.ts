import { finishTree } from './builder.ts';
import { innermostOpen, stopsShort } from './cut.ts';
import { declaredEncoding, decode, decodesCleanly, LOST_IN_NUMBER, sniffEncoding } from './encoding.ts';
import { checkPageSize } from './limits.ts';
import { parseDocument } from './parser.ts';
import { flattenShadowTrees } from './shadow.ts';
import { placeStreamedChunks } from './streamed.ts';
import type { Page, PageElement, PageWarning } from './tree.ts';

export interface PageOptions {
  /** The page's address, against which links and pictures are resolved. */
  url?: string | undefined;
  /** The encoding of its bytes, as an HTTP header or `--charset` gives it. It outranks the page's own declaration. */
  charset?: string | undefined;
  /** Says that the page is cut short, for when its markup may not show it. */
  truncated?: boolean | undefined;
}

const TRUNCATED: PageWarning = {
  kind: 'truncated',
  message: 'the page is truncated; only the products before the cut are listed',
};

function undecodable(encoding: string): PageWarning {
  const remedy = 'name its encoding with --charset (in the library, `charset`), such as windows-1252';
  return { kind: 'undecodable', message: `some of the text does not decode as ${encoding}; ${remedy}` };
}

const DECODED_WRONGLY: PageWarning = {
  kind: 'undecodable',
  message: 'some of the text was lost in an earlier decoding; give the original bytes, with --charset if need be',
};

/** A page's text in the encoding that its start declares. Only `parsePage` finds a later declaration. */
export function decodePage(bytes: Uint8Array, charset?: string): string {
  checkPageSize(bytes.length);
  return decode(bytes, sniffEncoding(bytes, charset).encoding);
}

function parseText(text: string, mayHaveNull = true) {
  const { document, templates, ending } = parseDocument(text, mayHaveNull);
  placeStreamedChunks(document, templates.keys(), ending.open);
  flattenShadowTrees(templates);
  return { text, ending, elements: finishTree(document), encoding: 'UTF-8' };
}

function parseBytes(bytes: Uint8Array, charset: string | undefined) {
  const hasZero = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).includes(0);
  const parseAs = (encoding: string) => ({ ...parseText(decode(bytes, encoding), hasZero), encoding });
  const { encoding, isCertain } = sniffEncoding(bytes, charset);
  const parsed = parseAs(encoding);
  const declared = isCertain ? encoding : (declaredEncoding(parsed.elements) ?? encoding);
  return declared === encoding ? parsed : parseAs(declared);
}

/** Parses a page as a browser does. Throws an `InputError` for a page past the limits. */
export function parsePage(input: string | Uint8Array, { url, charset, truncated }: PageOptions = {}): Page {
  const isString = typeof input === 'string';
  checkPageSize(isString ? Buffer.byteLength(input) : input.length);
  // A string read with `readFile` keeps its byte-order mark, which would push the head into the body.
  const { text, ending, elements, encoding } = isString
    ? parseText(input.replace(/^\ufeff/, ''))
    : parseBytes(input, charset);
  const root = elements[0] as PageElement;
  const body = root.children.find((child): child is PageElement => child.tag === 'body') ?? root;

  const cut = truncated || stopsShort(text, ending, elements) ? innermostOpen(ending, elements) : undefined;
  const warnings = cut ? [TRUNCATED] : [];
  const hasLostCharacters = text.includes('\ufffd');
  if (hasLostCharacters && !isString && !decodesCleanly(input, encoding)) warnings.push(undecodable(encoding));
  else if (hasLostCharacters && LOST_IN_NUMBER.test(text)) warnings.push(DECODED_WRONGLY);
  return { root, body, elements, url, encoding, cut, warnings };
}
