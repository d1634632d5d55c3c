import { decodeBuffer } from 'encoding-sniffer';

import { finishTree, TreeBuilder } from './builder.ts';
import { checkPageSize } from './limits.ts';
import { parseDocument } from './tokenizer.ts';
import type { Page, PageElement } from './tree.ts';

export interface PageOptions {
  /** The page's address, against which links and pictures are resolved. */
  url?: string | undefined;
  /** The charset of an HTTP header or archive record. It outranks the page's own declaration. */
  charset?: string | undefined;
}

export function decodePage(bytes: Uint8Array, charset?: string): string {
  checkPageSize(bytes.length);
  return decodeBuffer(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), {
    maxBytes: bytes.length,
    defaultEncoding: 'utf-8',
    transportLayerEncodingLabel: charset,
  });
}

/** Parses a page as a browser does. Throws an `InputError` for a page past the limits. */
export function parsePage(input: string | Uint8Array, { url, charset }: PageOptions = {}): Page {
  if (typeof input === 'string') checkPageSize(Buffer.byteLength(input));
  // A string read with `readFile` keeps its byte-order mark, which would push the head into the body.
  const text = typeof input === 'string' ? input.replace(/^\ufeff/, '') : decodePage(input, charset);
  const elements = finishTree(parseDocument(text, new TreeBuilder()));
  const root = elements[0] as PageElement;
  const body = root.children.find((child): child is PageElement => child.tag === 'body') ?? root;
  return { root, body, elements, url };
}
