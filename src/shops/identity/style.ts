import { anyOf } from './lexicon.ts';

const MOST_PLAIN_WORDS = 16;
// Syllables that few other languages have. Accents cannot tell, because shops leave them out.
const VIETNAMESE = new RegExp(
  String.raw`\b(?:(?:ng|nh|kh)[aeiouh][a-z]{0,4}|(?:[b-df-hk-npr-tvx]|[ct]h|tr|ph|gi)(?:[aiy]nh|uong|uoc|uoi|ieu|oai|ien|iet|ung|ao)|${anyOf('commonSyllable')})\b`,
  'g',
);

const longWords = (text: string): string[] => text.match(/[\p{L}\d]{4,}/gu) ?? [];

export function isVietnamese(text: string): boolean {
  return new Set(text.match(VIETNAMESE)).size >= 2;
}

/**
 * The product's own name in a text that quotes it and goes on with the title of its page, as structured data gives them.
 * What follows may name the shop, or other products. Any other text is all name.
 */
export function nameIn(text: string): string {
  if (!text.startsWith('"')) return text;
  // After a small number the mark means inches, unless no other closes the quotation.
  const marks = /^"[^"]*"[^"]*$|^"[^"]*\d"[^"]* \| [^"]*"$/.test(text) ? '"' : /" ?,? "|(?<![ (]\d\d?(?:\.\d)?)"/;
  const parts = text.split(marks).map((part) => part.trim());
  const place = parts.findIndex((part) => part.length > 6);
  const [name, trailer] = [parts[place] ?? text, parts.slice(place + 1).join(' ')];
  // A book's `"Dune" Vol. 2` has no trailer.
  const isTrailer = parts.length > 3 || /" ?,? "|\|/.test(text) || longWords(trailer).length > 0;
  return isTrailer ? name : text;
}

/** Whether a title is a name as a shop lists it. Descriptions run on, and page titles repeat themselves. */
export function isPlain(text: string): boolean {
  const long = longWords(text);
  const { length } = text.match(/[\p{L}\d]{2,}/gu) ?? [];
  return length <= (new Set(long).size === long.length ? MOST_PLAIN_WORDS : MOST_PLAIN_WORDS / 2);
}
