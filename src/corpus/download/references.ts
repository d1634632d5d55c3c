// A stand-off label holds no words of a page, only where they stand: `t120+35` is 35 UTF-16 units from offset 120 of
// the page's text, and `a120+35` the same of its attribute values. Offsets rest on stock parse5 and a recorded
// encoding, so they outlast changes to our own page reader.

import iconv from 'iconv-lite';
import { type DefaultTreeAdapterTypes, parse } from 'parse5';
import { InputError } from '../../support/errors.ts';

/** What references point into, by their first letter. */
export interface PageStrings {
  /** All text nodes in document order, in NFC, with each run of white space as one space. */
  t: string;
  /** All attribute values in document order, each followed by a line feed. */
  a: string;
}

const REFERENCE = /([ta])(\d+)\+(\d+)/g;
/** What may stand between references as itself: the spaces between words, and the bars between accepted answers. */
const SEPARATOR = /^[ |]+/;

/** Every node in document order, the content of templates included. */
export function* walk(root: DefaultTreeAdapterTypes.Node): Generator<DefaultTreeAdapterTypes.Node> {
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    yield node;
    if ('content' in node) pending.push(node.content);
    if ('childNodes' in node) for (const child of node.childNodes.toReversed()) pending.push(child);
  }
}

export function pageStrings(bytes: Buffer, encoding: string): PageStrings {
  let [text, attributes] = ['', ''];
  for (const node of walk(parse(iconv.decode(bytes, encoding)))) {
    if ('value' in node) text += node.value;
    if ('attrs' in node) for (const { value } of node.attrs) attributes += `${value}\n`;
  }
  return { t: text.replace(/\s+/g, ' ').normalize('NFC'), a: attributes };
}

export function fromReferences(cell: string, page: PageStrings): string {
  return cell.replace(REFERENCE, (_, kind: keyof PageStrings, start: string, length: string) =>
    page[kind].slice(Number(start), Number(start) + Number(length)),
  );
}

/** The longest start of `value` that the page holds. */
function longestSlice(value: string, page: PageStrings) {
  for (let length = value.length; length > 0; length--) {
    for (const kind of ['t', 'a'] as const) {
      const start = page[kind].indexOf(value.slice(0, length));
      if (start >= 0) return { reference: `${kind}${start}+${length}`, length };
    }
  }
  throw new InputError(`the page does not hold "${value}"`);
}

/** One reference as a rule, and several where the page holds the value in pieces. */
export function toReferences(value: string, page: PageStrings): string {
  let cell = '';
  for (let rest = value; rest; ) {
    const separator = SEPARATOR.exec(rest)?.[0];
    const { reference, length } = separator
      ? { reference: separator, length: separator.length }
      : longestSlice(rest, page);
    cell += reference;
    rest = rest.slice(length);
  }
  return cell;
}
