import { type Amount, type CentsTest, findAmounts, lowEnd } from '../../language/money.ts';
import type { PageElement } from '../../page/tree.ts';
import type { Headers } from './headers.ts';
import { Hint } from './hints.ts';
import { Doubt, readLabel, UNLABELLED } from './labels.ts';
import { hintsAround, isOwnLink, type Mention } from './mention.ts';
import { MAX_LABEL, type PageText } from './page-text.ts';
import { countUnknown, type Reading } from './reading.ts';
import type { Token } from './tokens.ts';
import { mayBePrice, readUnmarked } from './unmarked.ts';

/** Among other words, "RM 11" and "6 Ft" are a model and a size. */
const MODEL = /^(?:[a-z]{1,3}\.? ?\d{1,4}|\d{1,3} ?(?!k$|tr$)[a-z]{1,2})$/i;

const FILTER_LINK = /[?&][\w.[\]%-]{0,30}(?:price|gia|min|max)[\w.[\]%-]{0,30}=/i;

const MAX_BARE_PRICES = 20;

const LISTS = new Set(['table', 'tbody', 'ul', 'ol']);

const isMoney = ({ currencies, scaled }: Amount) => currencies.length > 0 || scaled;

/** Reads each amount of a page in its setting. */
class AmountReader {
  private readonly reading: Reading;
  private readonly page: PageText;
  private readonly headers: Headers;

  constructor(reading: Reading, page: PageText, headers: Headers) {
    this.reading = reading;
    this.page = page;
    this.headers = headers;
  }

  readAll(): Mention[] {
    const amounts = findAmounts(this.page.text, this.reading.terms, (offset) => this.areCents(offset));
    const mentions: Mention[] = [];
    let taken = 0;
    for (let place = 0; place < amounts.length; place++) {
      const range = this.rangeOf(amounts[place] as Amount, amounts[place + 1]);
      const amount = range ?? (amounts[place] as Amount);
      if (range) place++;
      const next = amounts[place + 1];
      const mention = this.read(amount, range !== undefined, taken, next && isMoney(next) ? next.start : Infinity);
      if (mention) mentions.push(mention);
      if (mention || isMoney(amount)) taken = amount.end;
    }
    return mentions;
  }

  private rangeOf(low: Amount, high: Amount | undefined): Amount | undefined {
    const { text } = this.page;
    if (!high || high.start - low.end > 8 || /^.?%/s.test(text.slice(high.end, high.end + 2))) return undefined;
    if (!isMoney(low) && (text.slice(low.end, high.start).includes('\n') || (!isMoney(high) && low.value < 1000)))
      return undefined;
    const value = lowEnd(text, low, high, this.reading.terms);
    const currencies = low.currencies.length > 0 ? low.currencies : high.currencies;
    return value === undefined ? undefined : { ...high, currencies, value, start: low.start };
  }

  private areCents(offset: number): ReturnType<CentsTest> {
    const { stream, hints } = this.reading;
    const place = this.page.placeOf(offset);
    const [whole, cents] = [this.page.tokens[place - 1], this.page.tokens[place]];
    if (!whole || !cents) return false;
    const own = hints.of(cents.element);
    if (own & Hint.cents) return 'surely';
    const box = stream.around(whole, cents);
    const isTogether = stream.size(box) <= 5 && (!cents.startsLine || (hints.of(box) & Hint.price) !== 0);
    return isTogether && !(own & (Hint.count | Hint.aside | Hint.saving | Hint.struck | Hint.old)) && 'likely';
  }

  /** `from` and `to` are where the amounts before and after it end and start. */
  private read(amount: Amount, isRange: boolean, from: number, to: number): Mention | undefined {
    const { reading, page } = this;
    const { currencies, start, end } = amount;
    const isMarked = currencies.length > 0;
    if (!isMarked && !(reading.steps.unmarked && mayBePrice(page.text, amount))) return undefined;
    const [firstPlace, lastPlace] = [page.placeOf(start), page.placeOf(end - 1)];
    const [first, last] = [page.tokens[firstPlace] as Token, page.tokens[lastPlace] as Token];
    const box = reading.stream.around(first, last);
    // A mark in the next row or item is not this number's.
    if (LISTS.has(box.tag)) return undefined;
    const readSides = () =>
      readLabel(
        reading,
        page.sideOf(box, firstPlace, -1, from, start),
        page.sideOf(box, lastPlace, 1, end, to),
        isMarked,
      );
    const { role, doubt, named, wordy, lead, perUnit } = reading.steps.roles || !isMarked ? readSides() : UNLABELLED;
    if (wordy && MODEL.test(page.text.slice(start, end))) return undefined;

    const value = amount.value > 0 ? amount.value : null;
    const kind = isRange ? 'range' : value ? 'amount' : 'standIn';
    const hints = role === 'none' ? 0 : hintsAround(reading, box, first, last);
    const mention: Mention = { role, doubt, named, wordy, lead, perUnit, value, currencies, first, last, hints, kind };
    this.weigh(mention, box);
    if (mention.role === 'none') return isMoney(amount) ? mention : undefined;
    return isMarked ? mention : readUnmarked(page.text, amount, mention);
  }

  /** Corrects what the nearest words made of a mention, by its whole text, its link and its table. */
  private weigh(mention: Mention, box: PageElement): void {
    const { first, last, value, kind } = mention;
    // A title or a coupon may hold several amounts, and each reads only the words up to the next.
    const mayBeText = !mention.named && !mention.wordy && first.text.length > MAX_BARE_PRICES;
    const words = mayBeText ? countUnknown(this.reading.meaningsOf(first.text.slice(0, 200))) : 0;
    if (words > 5 && first.text.length > MAX_LABEL) {
      mention.wordy = true;
      mention.doubt += Doubt.real;
    } else if (words > 2 && !first.text.includes(':')) mention.doubt ||= Doubt.slight;
    const isIdleZero = !value && (kind === 'range' || mention.wordy || !this.reading.steps.standIns);
    if (isIdleZero || mention.hints & Hint.wage || (kind === 'range' && this.isFilter(first, last)))
      mention.role = 'none';
    if (mention.role === 'none') return;

    const column = this.headers.over(box);
    if (column === 'oldPrice') mention.role = 'old';
    if (column === 'price' || column === 'oldPrice') mention.named = true;
    else if (column !== undefined) mention.doubt += column === 'fee' ? Doubt.great : Doubt.slight;
  }

  /** A range that is a link of its own, with at most a count in it and other such links around or a price in its address, is a filter. */
  private isFilter(first: Token, last: Token): boolean {
    const { stream } = this.reading;
    const size = last.index - first.index + 1;
    const count = stream.tokens[last.index + 1];
    const isCounted = count?.link === first.link && /^\(?\d+\)?$/.test(count.text);
    const around = stream.tokens.slice(Math.max(first.index - 2, 0), last.index + 3);
    const units = `${first.text} ${last.text}`.match(/[^\d\s.,()–-]+/g) ?? [];
    const isAmongOthers = around.some(
      ({ link, text }) => link && link !== first.link && units.some((unit) => text.includes(unit)),
    );
    return (
      (isAmongOthers || FILTER_LINK.test(first.href ?? '')) &&
      isOwnLink(this.reading, first, isCounted ? size + 1 : size)
    );
  }
}

/** Every amount of money on a page, in order. Those that are not prices have the role `none`. */
export function findAmountMentions(reading: Reading, page: PageText, headers: Headers): Mention[] {
  return new AmountReader(reading, page, headers).readAll();
}
