import { fold } from '../../language/fold.ts';
import { anyOf } from '../../language/money.ts';
import type { Terms } from '../../language/terms.ts';
import { attribute, oncePer } from '../../page/tree.ts';
import type { Headers } from './headers.ts';
import { Hint } from './hints.ts';
import { isPriceWord, UNLABELLED } from './labels.ts';
import { hintsAround, isOwnLink, type Mention } from './mention.ts';
import { MAX_LABEL, type PageText } from './page-text.ts';
import { countUnknown, type Reading } from './reading.ts';
import type { Token } from './tokens.ts';

const KINDS = ['standIn', 'soldOut'] as const;
const MAX_PRICE_LABEL = 20;
/** Beside a stand-in that the page calls a price, as in "Giá: liên hệ chị Lan". */
const MAX_OTHER_WORDS = 3;

/** Finds the texts that are worth reading: those with a stand-in, and those with a price word and a colon. */
const patternOf = oncePer(({ list: { words } }: Terms) => {
  const spellings = (terms: readonly string[] = []) => anyOf(new Set([...terms, ...terms.map(fold)]));
  return new RegExp(
    `(?:${spellings(KINDS.flatMap((kind) => words[kind] ?? []))})(?![a-z])|(?:${spellings(words.price)}) ?:`,
    'gi',
  );
});

/** Nearly every site has "Liên hệ" in a menu: one of a row of links that lead to different pages. */
function isMenuEntry(reading: Reading, { tokens }: PageText, place: number): boolean {
  const token = tokens[place] as Token;
  const { link } = token;
  // A bar or a dash may stand between the entries.
  const neighbours = [-1, 1].map(
    (step) =>
      tokens[
        place + (tokens[place + step]?.link === null && (tokens[place + step] as Token).text.length < 3 ? 2 : 1) * step
      ],
  );
  const isEntry = (other: Token | undefined) => {
    if (!link || !other?.link || other.link.parent?.tag !== link.parent?.tag) return false;
    const isStyledAlike = link.parent?.tag === 'li' || attribute(other.link, 'class') === attribute(link, 'class');
    return isStyledAlike && isOwnLink(reading, other, 2);
  };
  return isOwnLink(reading, token, 2) && neighbours.some(isEntry);
}

function isPriceLabel(reading: Reading, text: string): boolean {
  const meanings = text.length < MAX_PRICE_LABEL ? reading.meaningsOf(text) : [];
  return meanings.length === 1 && isPriceWord(meanings[0]);
}

/** Whatever words follow "Giá:" in place of an amount. They need not be in the term list. */
function afterLabel(
  reading: Reading,
  token: Token,
  next: Token | undefined,
  after: Token | undefined,
): Token | undefined {
  const [label = '', rest] = token.text.split(':');
  if (rest === undefined || !isPriceLabel(reading, label)) return undefined;
  const [holder, words, following] =
    rest === '' ? [next?.startsLine ? undefined : next, next?.text ?? '', after] : [token, rest, next];
  const isAmountNear = /\d/.test(following?.startsLine ? words : words + (following?.text.slice(0, 3) ?? ''));
  const isWords =
    !isAmountNear && words.length > 4 && words.length <= MAX_LABEL && countUnknown(reading.meaningsOf(words)) > 0;
  return isWords ? holder : undefined;
}

function readStandIn(reading: Reading, page: PageText, headers: Headers, place: number): Mention | undefined {
  const [previous, token, next] = [page.tokens[place - 1], page.tokens[place] as Token, page.tokens[place + 1]];
  const meanings = reading.meaningsOf(token.text);
  const kind = KINDS.find((wanted) => meanings.some((meaning) => meaning.includes(wanted)));
  const first = kind ? token : afterLabel(reading, token, next, page.tokens[place + 2]);
  if (!first) return undefined;
  const isLabelled = previous?.link === token.link && isPriceLabel(reading, previous.text);
  const named = meanings.some(isPriceWord) || isLabelled || headers.over(token.element) === 'price';
  const hints = hintsAround(reading, first.element, first, first);
  const others = countUnknown(meanings);
  const isOther =
    named || hints & Hint.price ? others > MAX_OTHER_WORDS : others > 0 || isMenuEntry(reading, page, place);
  if (isOther || hints & Hint.wage) return undefined;
  // Unknown words are as weak as "Sold out": any amount in the card wins over them.
  return { ...UNLABELLED, named, value: null, currencies: [], first, last: first, hints, kind: kind ?? 'soldOut' };
}

/** The places where words such as "Liên hệ" or "Sold out" may stand for a price. */
export function findStandIns(reading: Reading, page: PageText, headers: Headers): Mention[] {
  const places = new Set<number>();
  for (const { index } of page.text.matchAll(patternOf(reading.terms))) places.add(page.placeOf(index));
  const short = [...places].filter((place) => (page.tokens[place] as Token).text.length <= MAX_LABEL);
  return short.flatMap((place) => readStandIn(reading, page, headers, place) ?? []);
}
