import { InputError } from '../support/errors.ts';
import { headOf, isHtmlType, type PageBytes, parseContentType } from './content.ts';
import { type Message, splitMessage } from './message.ts';

// MHTML libraries give the page as text, decoded by Node's TextDecoder (which loses windows-1252's euro sign) after a
// parse with no limits. Only the bytes of one part are needed, and they then go the way of every other page.

/** Mail headers, one of which says that MIME follows. */
export function isMhtml(bytes: Uint8Array): boolean {
  if (!/^(\xef\xbb\xbf)?\s*[\w-]+:/.test(headOf(bytes, 100))) return false;
  const { header } = splitMessage(bytes);
  return header('mime-version') !== undefined || /^multipart\//i.test(header('content-type') ?? '');
}

function decodeBody({ header, body }: Message): Uint8Array {
  const encoding = header('content-transfer-encoding')?.toLowerCase();
  if (encoding === 'base64') return Buffer.from(body.toString('latin1'), 'base64');
  if (encoding !== 'quoted-printable') return body;
  const text = body
    .toString('latin1')
    .replace(/=(?:([\da-f]{2})|[ \t]*\r?\n)/gi, (_, hex) => (hex ? String.fromCharCode(Number.parseInt(hex, 16)) : ''));
  return Buffer.from(text, 'latin1');
}

/** The parts of a message, depth first. */
function* partsOf(message: Message, depth = 0): Generator<Message> {
  const { body, header } = message;
  const boundary = /^multipart\/.*boundary="?([^";]+)/i.exec(header('content-type') ?? '')?.[1];
  if (boundary === undefined || depth > 2) return yield message;
  for (let start = body.indexOf(`--${boundary}`); ; ) {
    const from = start + boundary.length + 2;
    if (start >= 0 && body.toString('latin1', from, from + 2) === '--') return;
    const end = start < 0 ? -1 : body.indexOf(`\n--${boundary}`, from);
    if (end < 0) throw new InputError('the MHTML archive is truncated or damaged, or its page is past 32 MB');
    yield* partsOf(splitMessage(body.subarray(from, body[end - 1] === 13 ? end - 1 : end)), depth + 1);
    start = end + 1;
  }
}

/** The main page of an MHTML archive, with the address that it was saved from. What follows it is not read. */
export function readMhtml(archive: Uint8Array): PageBytes {
  for (const part of partsOf(splitMessage(archive))) {
    const { type, charset } = parseContentType(part.header('content-type'));
    if (!isHtmlType(type)) continue;
    const location = part.header('content-location') ?? '';
    return { bytes: decodeBody(part), url: /^https?:/i.test(location) ? location : undefined, charset };
  }
  throw new InputError('the MHTML archive holds no HTML page');
}
