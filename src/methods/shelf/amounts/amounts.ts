import { type Amount, type CentsTest, findAmounts, GAP, isMoney, type Locale } from '../../../language/money.ts';
import type { PageElement } from '../../../page/tree.ts';
import {
  CALLED,
  FEW,
  Hint,
  type JoinedText,
  LABEL_TEXT,
  Link,
  RESTRICTED,
  Role,
  rolesOf,
  SEVERAL,
  SHORT_TEXT,
  type Token,
} from '../../../page/view/index.ts';
import { endOf } from '../../../support/text.ts';
import type { Reading } from '../steps.ts';
import { readLabel } from './labels.ts';
import { isOwnLink, isWordy, type Mention, markupAround, mayBePrice, unlabelled } from './mention.ts';
import { type Placed, Surroundings } from './surroundings.ts';

/** Among other words, "RM 11" and "6 Ft" are a model and a size. */
const MODEL = /^(?:[a-z]{1,3}\.? ?\d{1,4}|\d{1,3} ?(?!k$|tr$)[a-z]{1,2})$/i;
const LISTS = new Set(['table', 'tbody', 'ul', 'ol']);
const GROUPED = /^[1-9]\d{0,2}(?:[., ]\d{3})+(?:$|\D)/;
const WITH_CENTS = /^[\d., ]+(?:[.,]\d\d|[.,/]?[-–]+)$/;
const PLAIN = /^[1-9][\d.,]+$(?<![.,]\d)|^0$/;
const RAISED_CENTS = new RegExp(`(?<=\\d)[${GAP}\\n](?=\\d\\d$)`);
/** What may follow a price with no known mark: nothing, a unit, a note, "+ VAT", or a short unknown mark. */
const AFTER_PRICE = new RegExp(
  `$|[\\n${GAP}](?!%)| ?/\\D| ?\\*| \\(| ?\\+ ?[^\\n${GAP}]| ?[^\\s\\d%.,:/+-]{1,4}(?:$|[\\n${GAP}])`,
  'y',
);
// These three are tried where a number starts.
/** A telephone number, or the end of one. */
const TELEPHONE = /(?<=(?<!\d)0\d{1,4}[ .])\d|0/y;
const AFTER_COLON = /(?<=:\W?)/y;
const EARLY_IN_TEXT = new RegExp(`(?<![-/:#(])(?<=[\\n${GAP}].{0,${SHORT_TEXT - 1}}?)`, 'y');
/** Below this, "4K" is a screen and "1.200" a count. */
const LEAST_ROUND_PRICE = 10_000;

/** A quick test that spares most of a page's bare numbers a closer look. */
function mayBeMoney(text: string, amount: Amount): boolean {
  const { start, end, scaled, currency, value } = amount;
  if (currency || scaled) return currency !== null || text[end] !== '+';
  const isPlaced =
    endOf(AFTER_COLON, text, start) > 0 || (endOf(AFTER_PRICE, text, end) > 0 && endOf(EARLY_IN_TEXT, text, start) > 0);
  return isPlaced && !(value >= 1 && endOf(TELEPHONE, text, start) > 0);
}

function mayBeCalled(reading: Reading, page: JoinedText, place: number, box: PageElement): boolean {
  if (reading.markup.around(box) & Hint.price || reading.headers.over(box)?.roles) return true;
  const isLabel = ({ text }: Token) =>
    text.length <= SHORT_TEXT && reading.wording(text).terms.some((meaning) => rolesOf(meaning) & CALLED);
  return isLabel(page.tokens[place] as Token) || (place > 0 && isLabel(page.tokens[place - 1] as Token));
}

/** A number with no mark is a price if it is called one. If it stands alone and is written like one, it is a guess. */
function kindOfBare(
  text: string,
  { start, end, scaled, value }: Amount,
  mention: Mention,
): Mention['kind'] | undefined {
  const { label, hints } = mention;
  const written = text
    .slice(start, end)
    .replace(RAISED_CENTS, '.')
    .replace(/[\n\p{Cc}]/gu, '');
  const isGrouped = GROUPED.test(written);
  const hasForm = scaled ? value >= LEAST_ROUND_PRICE : isGrouped || WITH_CENTS.test(written);
  const isPlain = PLAIN.test(written) && !isWordy(mention) && !label.isBracketed && !(hints & Hint.hidden);
  // A word after it makes it a time or a size, unless that is an unknown mark in a price's box.
  if (
    /^ [a-z]/i.test(text.slice(end, end + 2)) &&
    !(hasForm && hints & Hint.price) &&
    !(label.said & (Role.withTax | Role.withoutTax))
  )
    return undefined;
  if ((label.said | label.near) & Role.count || (!mayBePrice(mention) && !scaled)) return undefined;
  // "249,-" is money, and a mark that the page's encoding lost is still a mark.
  const hasTraceOfMark = /[-–]$/.test(written) || `${text[start - 1]}${text.slice(end, end + 2)}`.includes('\ufffd');
  const isCalled = (label.said | (label.captioned ? 0 : label.near)) & CALLED;
  if (hasForm ? isCalled || hasTraceOfMark || (hints & Hint.price && label.strays < 2) : isCalled && isPlain)
    return 'unmarked';
  const isAlone = hasForm
    ? !isWordy(mention) && (value >= LEAST_ROUND_PRICE || !isGrouped)
    : isPlain && hints & Hint.price;
  const isSomethingElse = hints & Hint.count || (hints & (Hint.aside | Hint.price)) === Hint.aside || label.isBracketed;
  return isAlone && !isSomethingElse && value > 0 ? 'guess' : undefined;
}

/** A range that is a link of its own, among other such links or with a price in its address, is a filter. */
function isFilter(reading: Reading, { first, last }: Placed): boolean {
  if (!first.link || first.text.length + last.text.length > LABEL_TEXT * 2) return false;
  const { tokens } = reading.stream;
  const counts = tokens.slice(last.index + 1, last.index + FEW).filter(({ text }) => /^\(?\d+\)?$/.test(text));
  const size = last.index - first.index + 1 + counts.filter(({ link }) => link === first.link).length;
  const units = `${first.text} ${last.text}`.match(/[^\d\s.,()–-]+/g) ?? [];
  const isAmongOthers = tokens
    .slice(Math.max(first.index - 2 - counts.length, 0), last.index + FEW + counts.length)
    .some(({ link, text }) => link && link !== first.link && units.some((unit) => text.includes(unit)));
  return (isAmongOthers || Link.filter.test(first.href ?? '')) && isOwnLink(reading, first, size);
}

function centsTest({ stream, markup }: Reading, page: JoinedText): CentsTest {
  return (offset) => {
    const place = page.placeOf(offset);
    const [whole, cents] = [page.tokens[place - 1], page.tokens[place]];
    if (!whole || !cents) return false;
    const own = markup.hints(cents.element);
    if (own & Hint.cents) return 'surely';
    const box = stream.around(whole, cents);
    if (
      stream.size(box) > SEVERAL ||
      own & (Hint.count | Hint.aside | Hint.struck) ||
      markup.roles(cents.element) & (Role.oldPrice | Role.promotion)
    )
      return false;
    const isInPrice = (markup.hints(box) | markup.hints(box.parent ?? box)) & Hint.price;
    return isInPrice && cents.text.length === 2 && whole.element.tag === cents.element.tag
      ? 'surely'
      : (isInPrice > 0 || !cents.startsLine) && 'likely';
  };
}

/** Every amount of money on a page, in order, with what its words and its markup say of it. */
export function findAmountMentions(reading: Reading, page: JoinedText, locale: Locale): Mention[] {
  const { steps, stream, terms, headers } = reading;
  const amounts: Placed[] = [];
  for (const amount of findAmounts(page.text, terms, { locale, areCents: centsTest(reading, page) })) {
    if (!mayBeMoney(page.text, amount) || (!amount.currency && !steps.unmarked)) continue;
    const { value, currency, scaled, isRange, start, end } = amount;
    const from = page.placeOf(start);
    const to = page.placeOf(end - 1);
    const first = page.tokens[from] as Token;
    const last = page.tokens[to] as Token;
    const box = stream.around(first, last);
    // Counts and sizes abound, and a whole number is a price only by a word or a class.
    if (!currency && !scaled && /^\d+$/.test(page.text.slice(start, end)) && !mayBeCalled(reading, page, from, box))
      continue;
    // A mark in the next row or item is not this number's.
    if (isRange || !LISTS.has(box.tag))
      amounts.push({ value, currency, scaled, isRange, start, end, from, to, first, last, box });
  }

  const surroundings = new Surroundings(reading, page);
  const mentions: Mention[] = [];
  let previous: Placed | undefined;
  const isSum = (other: Placed) => isMoney(other) || /\D/.test(page.text.slice(other.start, other.end));
  for (let place = 0; place < amounts.length; place++) {
    const amount = amounts[place] as Placed;
    const { currency, isRange, first, last, box, start, end } = amount;
    const next = amounts.slice(place + 1, place + FEW).find(isSum);
    const isRead = steps.roles || !currency;
    const label = isRead
      ? readLabel(reading, surroundings.sideOf(amount, previous, -1), surroundings.sideOf(amount, next, 1))
      : unlabelled();
    if (label.strays > 0 && MODEL.test(page.text.slice(start, end))) continue;
    label.said |= headers.over(box)?.roles ?? 0;
    label.near |= isRead ? surroundings.iconRoles(amount) : 0;
    // A title or a coupon may hold several amounts, and each has read only the words up to the next.
    const between =
      next?.from === amount.to
        ? reading.wording(page.text.slice(end, Math.min(next.start, end + LABEL_TEXT))).unknown
        : 0;
    if (between > 1 && !(label.said & CALLED)) label.strays ||= between;
    if (isRange && isFilter(reading, amount)) label.said |= Role.limit;

    const value = amount.value > 0 ? amount.value : null;
    const { hints, classes } = markupAround(reading, box, first, last);
    const mention: Mention = {
      value,
      currency,
      kind: value ? 'marked' : 'standIn',
      isRange,
      first,
      last,
      label,
      hints,
      classes,
    };
    const isCart = !value && reading.markup.around(box) & Hint.cart;
    if (!value && (isRange || isCart || label.strays > 0 || label.said & RESTRICTED || !steps.standIns))
      label.said |= Role.notPrice;
    const kind = currency ? mention.kind : kindOfBare(page.text, amount, mention);
    if (!kind) continue;
    if (value) mention.kind = kind;
    if (kind === 'unmarked' && label.strays < 2) label.strays = 0;
    mentions.push(mention);
    previous = amount;
  }
  return mentions;
}
