import { attribute } from '../../../page/tree.ts';
import { CALLED, FEW, Hint, LABEL_TEXT, Role, rolesOf, SHORT_TEXT, type Token } from '../../../page/view/index.ts';
import type { Reading } from '../steps.ts';
import { isOwnLink, type Mention, markupAround, unlabelled } from './mention.ts';

const KINDS = ['standIn', 'soldOut'] as const;

/** Nearly every site has "Contact" in a menu: one of a row of links that lead to different pages. */
function isMenuEntry(reading: Reading, tokens: readonly Token[], place: number): boolean {
  const { link } = tokens[place] as Token;
  const isEntry = (step: number) => {
    // A bar or a dash may stand between the entries.
    const next = tokens[place + step];
    const other = next?.link === null && next.text.length < FEW ? tokens[place + step * 2] : next;
    if (!link || !other?.link || other.link.parent?.tag !== link.parent?.tag) return false;
    const isStyledAlike = link.parent?.tag === 'li' || attribute(other.link, 'class') === attribute(link, 'class');
    return isStyledAlike && isOwnLink(reading, other, 2);
  };
  return isOwnLink(reading, tokens[place] as Token, 2) && [-1, 1].some(isEntry);
}

function isPriceLabel(reading: Reading, text: string): boolean {
  const { terms } = reading.wording(text.length < SHORT_TEXT ? text : '');
  return terms.length === 1 && (rolesOf(terms[0]) & CALLED) > 0;
}

/** Whatever words follow "Price:" in place of an amount. They need not be in the term list. */
function afterLabel(reading: Reading, tokens: readonly Token[], place: number): Token | undefined {
  const [token, next, after] = tokens.slice(place, place + FEW) as [Token, Token?, Token?];
  const [label = '', rest] = token.text.split(':');
  if (rest === undefined || !isPriceLabel(reading, label)) return undefined;
  const [holder, words, following] =
    rest === '' ? [next?.startsLine ? undefined : next, next?.text ?? '', after] : [token, rest, next];
  const isAmountNear = /\d/.test(following?.startsLine ? words : words + (following?.text.slice(0, FEW) ?? ''));
  const isWords = words.length > FEW + 1 && words.length <= LABEL_TEXT && reading.wording(words).unknown > 0;
  return isWords && !isAmountNear ? holder : undefined;
}

/** The places where words such as "Liên hệ" or "Sold out" may stand for a price. */
export function findStandIns(reading: Reading, tokens: readonly Token[]): Mention[] {
  const mayStartOne = reading.terms.startTest([...KINDS, 'price']);
  const mentions: Mention[] = [];
  for (let place = 0; place < tokens.length; place++) {
    const token = tokens[place] as Token;
    if (token.text.length > LABEL_TEXT || !mayStartOne(token.text)) continue;
    const { terms, unknown } = reading.wording(token.text);
    const kind = KINDS.find((wanted) => terms.some((meaning) => meaning.includes(wanted)));
    const first = kind ? token : afterLabel(reading, tokens, place);
    if (!first) continue;
    const previous = tokens[place - 1];
    const isCalled =
      terms.some((meaning) => rolesOf(meaning) & CALLED) ||
      (previous?.link === token.link && isPriceLabel(reading, previous.text)) ||
      reading.headers.over(token.element)?.attribute === 'price';
    const markup = markupAround(reading, first.element, first, first);
    if (isCalled || markup.hints & Hint.price ? unknown > FEW : unknown > 0 || isMenuEntry(reading, tokens, place))
      continue;
    const label = { ...unlabelled(), said: isCalled ? Role.price : 0 };
    // Unknown words are as weak as "Sold out": any amount in the card wins over them.
    mentions.push({
      value: null,
      currency: null,
      kind: kind ?? 'soldOut',
      isRange: false,
      first,
      last: first,
      label,
      hints: markup.hints,
      classes: markup.classes,
    });
  }
  return mentions;
}
