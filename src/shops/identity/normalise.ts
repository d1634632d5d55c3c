import { fold } from '../../language/fold.ts';

// `fold` keeps these letters, though capitals and hurried typists do not.
const PLAIN_LETTERS: Readonly<Record<string, string>> = { ß: 'ss', ı: 'i', ł: 'l', ø: 'o', œ: 'oe', ς: 'σ' };

/** One spelling for a title or a term, whatever its case, accents, character widths and decoration. */
export function normalise(text: string): string {
  // Most of the lexicon is so already, and it is read at every start.
  if (/^[a-z\d*#]+(?: [a-z\d*#]+)*$/.test(text)) return text;
  return fold(text.replace(/[™®©\p{Cf}]/gu, '').normalize('NFKC'))
    .replace(/[ßıłøœς]/g, (letter) => PLAIN_LETTERS[letter] as string)
    .replace(/[\p{Extended_Pictographic}【】]\ufe0f?/gu, ' , ')
    .replace(/\s+/g, ' ')
    .replace(/×/g, 'x')
    .replace(/[‐‑]/g, '-')
    .replace(/(?<=\p{L})['’´](?=\p{L})/gu, '')
    .trim();
}
