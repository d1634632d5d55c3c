// The published checksums are of this function's output, so no pattern here can change without new checksums.

import { parse } from 'parse5';
import { walk } from './references.ts';

const SECRET_NAME = /token|nonce|csrf|secret|api-?key|sitekey|session|viewstate|eventvalidation|formkey|form_key/i;
const EVENT_HANDLER = /^on[a-z]{4,}$/;
const SECRET_TEXT = new RegExp(
  [
    /AIza[\w-]{35}/, // Google API key
    /[ps]k_live_\w{10,}/, // Stripe key
    /eyJ[\w-]{10,}\.[\w-]{10,}\.[\w-]{10,}/, // JSON Web Token
    /AKIA[A-Z0-9]{16}/, // AWS key
    /(?<=[?&;](?:access_token|token|api_?key|key|Signature|sid|PHPSESSID)=)[\w%.-]{16,}/,
    /\b[\w.+-]{1,64}(?=@[a-z0-9-]+\.(?:com|vn|net|org|co|de|edu)\b)/, // the name in an e-mail address
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

const blank = (text: string) => text.replace(/[A-Za-z0-9]/g, 'x');

/** Where script code and the values of secret attributes stand. JSON-LD is data, and stays. */
function* secretSpans(html: string): Generator<[start: number, end: number]> {
  for (const node of walk(parse(html, { sourceCodeLocationInfo: true }))) {
    if (!('attrs' in node)) continue;
    const attribute = (wanted: string) => node.attrs.findLast(({ name }) => name === wanted)?.value ?? '';
    const isCode = node.tagName === 'script' && !/ld\+json/i.test(attribute('type'));
    const code = isCode && node.childNodes[0]?.sourceCodeLocation;
    if (code) yield [code.startOffset, code.endOffset];
    for (const [name, place] of Object.entries(node.sourceCodeLocation?.attrs ?? {})) {
      const holdsSecret = (name === 'value' || name === 'content') && SECRET_NAME.test(attribute('name'));
      if (holdsSecret || SECRET_NAME.test(name) || EVENT_HANDLER.test(name))
        yield [place.startOffset + name.length, place.endOffset];
    }
  }
}

/** Overwrites script code, tokens and e-mail names with `x`. Every length stays, and so do the tree and the encoding. */
export function scrub(original: Uint8Array): Buffer {
  const bytes = Buffer.from(original);
  // Latin-1 gives a character for each byte, whatever the page's encoding.
  const html = bytes.toString('latin1');
  for (const [start, end] of secretSpans(html)) bytes.write(blank(html.slice(start, end)), start, 'latin1');
  return Buffer.from(bytes.toString('latin1').replace(SECRET_TEXT, blank), 'latin1');
}
