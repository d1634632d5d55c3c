import { getEncoding } from 'encoding-sniffer';
import iconv from 'iconv-lite';

export type Entry = readonly [name: string, value: string];

const TONE = /[\u0300\u0301\u0303\u0309\u0323]/;

/** The encoding in which a browser would send the forms of a page. */
export function formCharset(bytes: Uint8Array, label?: string): string {
  const options = { maxBytes: bytes.length, defaultEncoding: 'utf-8', transportLayerEncodingLabel: label };
  const name = getEncoding(bytes, options).toLowerCase();
  return name.startsWith('utf-16') || !iconv.encodingExists(name) ? 'utf-8' : name;
}

/** Text as a form sends it: what the charset lacks becomes a character reference. */
function encodeText(text: string, charset: string): Buffer {
  if (charset === 'utf-8') return Buffer.from(text);
  const fits = (part: string) => iconv.decode(iconv.encode(part, charset), charset) === part;
  const spell = (character: string) => {
    // windows-1258 writes most Vietnamese letters as a base letter and a tone mark.
    const parts = character.normalize('NFD');
    const toneApart = parts.replace(TONE, '').normalize() + (TONE.exec(parts)?.[0] ?? '');
    return [character, toneApart].find(fits) ?? `&#${character.codePointAt(0)};`;
  };
  return iconv.encode(text.replace(/[^\0-\x7f]/gu, spell), charset);
}

export function percentEncode(text: string, charset: string, space = '+'): string {
  return encodeText(text, charset)
    .toString('latin1')
    .replace(/[^\w*.-]/g, (byte) =>
      byte === ' ' ? space : `%${byte.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`,
    );
}

export function urlEncode(entries: readonly Entry[], charset: string): string {
  return entries.map((entry) => entry.map((part) => percentEncode(part, charset)).join('=')).join('&');
}

/** A multipart body, which Node's `FormData` can write only in UTF-8. */
export function multipart(entries: readonly Entry[], charset: string): { type: string; bytes: Buffer } {
  const boundary = `shelfscan-${crypto.randomUUID()}`;
  const parts = entries.map(
    ([name, value]) =>
      `--${boundary}\r\nContent-Disposition: form-data; name="${name.replace(/["\r\n]/g, encodeURIComponent)}"\r\n\r\n${value}\r\n`,
  );
  return {
    type: `multipart/form-data; boundary=${boundary}`,
    bytes: encodeText(`${parts.join('')}--${boundary}--\r\n`, charset),
  };
}
