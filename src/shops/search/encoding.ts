import { labelToName } from '@exodus/bytes/encoding.js';
import { percentEncodeAfterEncoding } from '@exodus/bytes/whatwg.js';

/** A null value is a file field with no file. */
export type FormEntry = readonly [name: string, value: string | null];

/** Beside control codes and all beyond ASCII (URL standard, application/x-www-form-urlencoded). */
const ESCAPED = ' !"#$%&\'()+,/:;<=>?@[\\]^`{|}~';
const TONE = /[\u0300\u0301\u0303\u0309\u0323]/;

/** The WHATWG name of the encoding in which a form goes, by the first known label of a list. */
export function formCharset(labels: string): string {
  const name = labels
    .split(/[\s,]+/)
    .map(labelToName)
    .find(Boolean);
  return !name || name.startsWith('UTF-16') || name === 'replacement' ? 'UTF-8' : name;
}

const withCrLf = (text: string) => text.replace(/\r\n?|\n/g, '\r\n');

/** windows-1258 writes most Vietnamese letters as a base letter and a tone mark, and so do those who type in it. */
function withTonesApart(text: string): string {
  const fits = (letters: string) => !percentEncodeAfterEncoding('windows-1258', letters, '').includes('%26%23');
  return text.replace(/[^\0-\x7f]/gu, (letter) => {
    const parts = letter.normalize('NFD');
    const toneApart = parts.replace(TONE, '').normalize() + (TONE.exec(parts)?.[0] ?? '');
    return [letter, toneApart].find(fits) ?? letter;
  });
}

/** Text as a form sends it: what the charset lacks becomes a character reference. */
export function percentEncode(text: string, charset: string, space: '+' | '%20' = '+'): string {
  const spelt = charset === 'windows-1258' ? withTonesApart(text) : text;
  return percentEncodeAfterEncoding(formCharset(charset), spelt, ESCAPED, space === '+');
}

function encodeText(text: string, charset: string): Buffer {
  const escaped = percentEncode(text, charset, '%20');
  return Buffer.from(
    escaped.replace(/%(..)/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16))),
    'latin1',
  );
}

/** The letters beyond ASCII in an address's query, which go in its page's charset. */
export function encodeQuery(query: string, charset: string): string {
  return query.replace(/[^\0-\x7f]+/g, (letters) => percentEncode(letters, charset));
}

export function urlEncode(entries: readonly FormEntry[], charset: string): string {
  return entries.map((entry) => entry.map((part) => percentEncode(withCrLf(part ?? ''), charset)).join('=')).join('&');
}

/** A multipart body, which Node's `FormData` can write only in UTF-8. */
function multipart(entries: readonly FormEntry[], boundary: string): string {
  const parts = entries.map(([name, value]) => {
    const file = value === null ? '; filename=""\r\nContent-Type: application/octet-stream' : '';
    const quoted = withCrLf(name).replace(/["\r\n]/g, encodeURIComponent);
    return `--${boundary}\r\nContent-Disposition: form-data; name="${quoted}"${file}\r\n\r\n${withCrLf(value ?? '')}\r\n`;
  });
  return `${parts.join('')}--${boundary}--\r\n`;
}

/** The body of a POST, by the form's `enctype`. */
export function encodeBody(
  entries: readonly FormEntry[],
  charset: string,
  type?: string,
): { type: string; bytes: Buffer } {
  if (type === 'multipart/form-data') {
    const boundary = `shelfscan-${crypto.randomUUID()}`;
    return { type: `${type}; boundary=${boundary}`, bytes: encodeText(multipart(entries, boundary), charset) };
  }
  if (type === 'text/plain') {
    const lines = entries.map(([name, value]) => `${withCrLf(`${name}=${value ?? ''}`)}\r\n`);
    return { type, bytes: encodeText(lines.join(''), charset) };
  }
  return { type: 'application/x-www-form-urlencoded', bytes: Buffer.from(urlEncode(entries, charset)) };
}
