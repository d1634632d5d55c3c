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

const patternOf = oncePer(({ list: { words } }: Terms) => {
  const terms = [...(words.standIn ?? []), ...(words.soldOut ?? [])];
  return new RegExp(`(?:${anyOf(new Set([...terms, ...terms.map(fold)]))})(?![a-z])`, 'gi');
});

/** Nearly every site has "Liên hệ" in a menu: one of a row of links that lead to different pages. */
function isMenuEntry(reading: Reading, token: Token, neighbours: readonly (Token | undefined)[]): boolean {
  const isEntry = (entry: Token | undefined) =>
    entry?.link?.parent?.tag === token.link?.parent?.tag && isOwnLink(reading, entry as Token, 2);
  const isStyledAlike = (entry: Token | undefined) =>
    entry?.link &&
    token.link &&
    (token.link.parent?.tag === 'li' || attribute(entry.link, 'class') === attribute(token.link, 'class'));
  return isOwnLink(reading, token, 2) && neighbours.some((entry) => isStyledAlike(entry) && isEntry(entry));
}

/** The places where words such as "Liên hệ" or "Sold out" may stand for a price. */
export function findStandIns(reading: Reading, page: PageText, headers: Headers): Mention[] {
  const mentions: Mention[] = [];
  let seen = -1;
  for (const { index } of page.text.matchAll(patternOf(reading.terms))) {
    const place = page.placeOf(index);
    const [previous, token, next] = [page.tokens[place - 1], page.tokens[place] as Token, page.tokens[place + 1]];
    if (place === seen || token.text.length > MAX_LABEL) continue;
    seen = place;
    const meanings = reading.meaningsOf(token.text);
    const kind = (['standIn', 'soldOut'] as const).find((wanted) =>
      meanings.some((meaning) => meaning.includes(wanted)),
    );
    if (!kind) continue;
    const label =
      previous && previous.link === token.link && previous.text.length < 20 ? reading.meaningsOf(previous.text) : [];
    const named =
      meanings.some(isPriceWord) ||
      (label.length === 1 && isPriceWord(label[0])) ||
      headers.over(token.element) === 'price';
    const hints = hintsAround(reading, token.element, token, token);
    if (hints & Hint.wage) continue;
    const isCalled = named || hints & Hint.price;
    if (
      isCalled
        ? countUnknown(meanings) > 3
        : countUnknown(meanings) > 0 || isMenuEntry(reading, token, [previous, next])
    )
      continue;
    mentions.push({ ...UNLABELLED, named, value: null, currencies: [], first: token, last: token, hints, kind });
  }
  return mentions;
}
