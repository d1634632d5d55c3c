import { asBuffer, headOf } from './content.ts';

/** An HTTP response or a MIME part: headers, a blank line and a body. */
export interface Message {
  firstLine: string;
  header(name: string): string | undefined;
  body: Buffer;
}

const MAX_HEADER_BYTES = 2 ** 16;

export function splitMessage(bytes: Uint8Array): Message {
  const blank = /\r?\n\r?\n/.exec(headOf(bytes, MAX_HEADER_BYTES));
  const buffer = asBuffer(bytes);
  const lines = buffer
    .toString('utf8', 0, blank?.index ?? MAX_HEADER_BYTES)
    .replace(/\r?\n[ \t]+/g, ' ')
    .split(/\r\n?|\n/);
  return {
    firstLine: lines[0] ?? '',
    header: (name) =>
      lines
        .findLast((line) => line.toLowerCase().startsWith(`${name}:`))
        ?.slice(name.length + 1)
        .trim(),
    body: buffer.subarray(blank ? blank.index + blank[0].length : bytes.length),
  };
}
