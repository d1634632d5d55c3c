import { labelToName, legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding.js';
import { ResultType, Sniffer } from 'encoding-sniffer/sniffer';
import { attribute, type PageElement } from './tree.ts';

/** The HTML standard prescans this much of a page. */
const PRESCAN_BYTES = 1024;

/** A lost separator, which splits an amount in two. After cents it is the next amount's mark. */
export const LOST_IN_NUMBER = /(?<![.,]\d)\d\ufffd+\d/;

export function isEncodingLabel(label: string): boolean {
  return (labelToName(label) ?? 'replacement') !== 'replacement';
}

function prescan(bytes: Uint8Array, charset?: string): Sniffer {
  const sniffer = new Sniffer({ defaultEncoding: 'utf-8', transportLayerEncodingLabel: charset });
  sniffer.write(bytes.subarray(0, PRESCAN_BYTES));
  return sniffer;
}

/** The encoding to start with. Unless it is certain, the first `meta` that the parser meets outranks it. */
export function sniffEncoding(bytes: Uint8Array, charset?: string): { encoding: string; isCertain: boolean } {
  const { encoding, resultType } = prescan(bytes, charset);
  return { encoding, isCertain: resultType < ResultType.META_TAG };
}

/** The encoding that a page's first `meta` element with a known one declares. */
export function declaredEncoding(elements: readonly PageElement[]): string | undefined {
  for (const element of elements) {
    if (element.tag !== 'meta' || (attribute(element, 'charset') ?? attribute(element, 'http-equiv')) === undefined)
      continue;
    // The sniffer knows the rules for these attributes, but takes only markup.
    const attributes = element.attributes
      .filter(({ name }) => name === 'charset' || name === 'http-equiv' || name === 'content')
      .map(({ name, value }) => `${name}="${value.slice(0, PRESCAN_BYTES).replaceAll('"', "'")}"`);
    const { encoding, resultType } = prescan(Buffer.from(`<meta ${attributes.join(' ')}>`));
    if (resultType === ResultType.META_TAG) return encoding;
  }
  return undefined;
}

/** Bytes that do not decode become U+FFFD. */
export function decode(bytes: Uint8Array, encoding: string): string {
  return legacyHookDecode(bytes, encoding);
}

/** Whether all bytes decode, but for a last character that is cut in two. */
export function decodesCleanly(bytes: Uint8Array, encoding: string): boolean {
  try {
    new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: true });
    return true;
  } catch {
    return false;
  }
}
