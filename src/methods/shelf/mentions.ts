import { fold } from '../../language/fold.ts';
import { type Amount, anyOf, findAmounts, lowEnd } from '../../language/money.ts';
import { GAP } from '../../language/numbers.ts';
import type { Terms } from '../../language/terms.ts';
import { contains, oncePer, type PageElement } from '../../page/tree.ts';
import type { Headers } from './headers.ts';
import { Hint } from './hints.ts';
import { type Label, readLabel, type Side, UNLABELLED } from './labels.ts';
import { countUnknown, type Reading } from './reading.ts';
import type { Token } from './tokens.ts';

/** A place where a page states a price, or says that it has none to state. */
export interface Mention extends Label {
  /** Null for a stand-in. */
  value: number | null;
  currencies: readonly string[];
  first: Token;
  last: Token;
  /** Of the elements that hold this amount and little else. */
  hints: number;
  /** Whether only its form suggests that it is money. */
  guessed: boolean;
  isRange: boolean;
}

const standInsOf = oncePer(({ list }: Terms) => {
  const words = list.words.standIn ?? [];
  return new RegExp(anyOf(new Set([...words, ...words.map(fold)])), 'gi');
});

const ROUND_THOUSANDS = /^[1-9]\d{0,2}(?:[., ]\d{3})*[., ]\d00$/;
const WITH_CENTS = /^[\d.,]+[.,](?:\d\d|-+)$/;
const MAX_LABEL = 48;

/** Finds the amounts and stand-ins of a page in one pass over its text. */
class MentionFinder {
  private readonly reading: Reading;
  private readonly headers: Headers;
  private readonly texts: Token[];
  private readonly offsets: number[] = [];
  private readonly text: string;

  constructor(reading: Reading, headers: Headers) {
    this.reading = reading;
    this.headers = headers;
    this.texts = reading.stream.tokens.filter(({ kind }) => kind === 'text');
    let text = '';
    for (const token of this.texts) {
      text += token.startsLine ? '\n' : GAP;
      this.offsets.push(text.length);
      text += token.text;
    }
    this.text = text;
  }

  find(): Mention[] {
    const { terms, steps } = this.reading;
    const amounts = findAmounts(this.text, terms, (place) => this.areCents(place));
    const mentions: Mention[] = [];
    let taken = 0;
    for (let place = 0; place < amounts.length; place++) {
      let amount = amounts[place] as Amount;
      const high = amounts[place + 1];
      const low = high && isMoney(high) ? this.lowEndOf(amount, high) : undefined;
      if (high && low !== undefined) {
        const currencies = amount.currencies.length > 0 ? amount.currencies : high.currencies;
        amount = { ...high, currencies, value: low, start: amount.start };
        place++;
      }
      const next = amounts[place + 1];
      const mention = this.read(amount, low !== undefined, taken, next && isMoney(next) ? next.start : Infinity);
      if (mention) mentions.push(mention);
      if (mention || isMoney(amount)) taken = amount.end;
    }
    return steps.standIns
      ? mentions.concat(this.findStandIns()).sort((a, b) => a.first.index - b.first.index)
      : mentions;
  }

  private lowEndOf(low: Amount, high: Amount): number | undefined {
    return this.text.slice(low.end, Math.min(high.start, low.end + 9)).includes('\n') && !isMoney(low)
      ? undefined
      : lowEnd(this.text, low, high, this.reading.terms);
  }

  /** The place in `texts` of the token that holds a character. */
  private placeOf(offset: number): number {
    let [low, high] = [0, this.offsets.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((this.offsets[middle] as number) <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  private areCents(offset: number): boolean {
    const { stream, hints } = this.reading;
    const place = this.placeOf(offset);
    const [whole, cents] = [this.texts[place - 1], this.texts[place]];
    if (!whole || !cents) return false;
    if (hints.of(cents.element) & Hint.cents) return true;
    const box = stream.around(whole, cents);
    return (
      !cents.startsLine && stream.size(box) <= 4 && !(hints.of(cents.element) & (Hint.count | Hint.aside | Hint.saving))
    );
  }

  private read(amount: Amount, isRange: boolean, from: number, to: number): Mention | undefined {
    const { steps } = this.reading;
    const isMarked = amount.currencies.length > 0;
    if (!isMarked && !steps.unmarked) return undefined;
    const [firstPlace, lastPlace] = [this.placeOf(amount.start), this.placeOf(amount.end - 1)];
    const [first, last] = [this.texts[firstPlace] as Token, this.texts[lastPlace] as Token];
    if (!isMarked && !mayBeUnmarkedPrice(this.text, amount, last)) return undefined;
    const box = this.reading.stream.around(first, last);
    const before = this.sideOf(box, firstPlace, -1, from, amount.start);
    const after = this.sideOf(box, lastPlace, 1, amount.end, to);
    const label = steps.roles || !isMarked ? readLabel(this.reading, before, after) : UNLABELLED;
    if (label.role === 'none') return undefined;
    const hints = this.hintsAround(box, first, last);
    const column = this.headers.over(box);
    const value = amount.value > 0 ? amount.value : null;
    const mention = { ...label, value, currencies: amount.currencies, first, last, hints, guessed: false, isRange };
    if (column === 'oldPrice') mention.role = 'old';
    else if (column === 'price') mention.named = true;
    else if (column !== undefined) mention.doubt++;
    if (isMarked) return value !== null || steps.standIns ? mention : undefined;

    if (label.lead !== undefined || label.doubt > 1 || value === null) return undefined;
    const written = this.text.slice(amount.start, amount.end);
    const hasForm = (amount.scaled && value >= 10_000) || ROUND_THOUSANDS.test(written) || WITH_CENTS.test(written);
    const isCalledPrice = mention.named || column === 'oldPrice';
    if (isCalledPrice && (hasForm || !/^\d$|^0\d/.test(written))) return mention;
    if (hints & Hint.price && !(hints & Hint.count) && (hasForm || /^[1-9][\d., ]+$/.test(written))) {
      return { ...mention, doubt: mention.doubt + (hasForm ? 1 : 4), guessed: !hasForm };
    }
    const isAlone = hasForm && label.doubt === 0 && !(hints & (Hint.count | Hint.aside));
    return isAlone ? { ...mention, doubt: hints & Hint.struck ? 0 : 4, guessed: true } : undefined;
  }

  /** The text on one side of an amount, within the bounds that its neighbours set. */
  private sideOf(box: PageElement, place: number, direction: 1 | -1, from: number, to: number): Side {
    const slice = (at: number) => {
      const start = this.offsets[at] as number;
      return this.text.slice(Math.max(start, from), Math.min(start + (this.texts[at] as Token).text.length, to));
    };
    const token = this.texts[place] as Token;
    const near = direction > 0 ? slice(place).trim() : slice(place);
    const neighbour = this.texts[place + direction];
    if (!neighbour || /\p{L}{2}.*\p{L}{2}|\p{L}{4}/u.test(near.slice(0, 40))) return { near, beside: '' };
    const text = slice(place + direction).trim();
    const isSameLine = !(direction > 0 ? neighbour : token).startsLine;
    if (isSameLine && neighbour.element !== box && contains(neighbour.element, box) && text !== '') {
      const isSentence = direction > 0 || text.length <= MAX_LABEL || !text.endsWith(':');
      const joined =
        direction > 0
          ? `${near} ${text}`.trim()
          : `${text}${/^[-–−]$/.test(text) && !token.followsSpace ? '' : ' '}${near}`;
      if (
        isSentence &&
        (direction > 0 ||
          countUnknown(this.reading.meaningsOf(text.slice(-MAX_LABEL))) < 2 ||
          /[\p{Ll}:] ?$/u.test(text))
      ) {
        return { near: joined, beside: '' };
      }
    }
    const { stream } = this.reading;
    const pair = direction > 0 ? stream.around(token, neighbour) : stream.around(neighbour, token);
    const isClose = isSameLine || text.endsWith(':') || stream.size(pair) <= stream.size(box) + 2;
    const isOtherLink = neighbour.href !== undefined && neighbour.link !== token.link;
    return { near, beside: isClose && !isOtherLink && text.length <= MAX_LABEL ? text : '' };
  }

  private hintsAround(box: PageElement, first: Token, last: Token): number {
    const { stream, hints } = this.reading;
    let all = hints.between(last.element, box) & Hint.struck;
    for (let element: PageElement | null = box, level = 0; element && level < 6; element = element.parent, level++) {
      const [start, end] = [stream.start(element), stream.end(element)];
      const others = end - start - (last.index - first.index + 1);
      const isOwn =
        element === box ||
        others === 0 ||
        (others === 1 &&
          !/\d(?![\d ]*%)/.test(stream.tokens[start < first.index ? start : end - 1]?.text.slice(0, 60) ?? ''));
      if (isOwn) all |= hints.of(element);
      else if (others <= 6) all |= hints.of(element) & Hint.price;
      else break;
    }
    return all;
  }

  private findStandIns(): Mention[] {
    const mentions: Mention[] = [];
    for (const { index } of this.text.matchAll(standInsOf(this.reading.terms))) {
      const token = this.texts[this.placeOf(index)] as Token;
      if (token.text.length > MAX_LABEL || mentions.at(-1)?.first === token) continue;
      const meanings = this.reading.meaningsOf(token.text);
      if (!meanings.some((meaning) => meaning.includes('standIn'))) continue;
      const hints = this.hintsAround(token.element, token, token);
      const label = this.reading.meaningsOf(`${this.texts[this.placeOf(index) - 1]?.text.slice(-12)} ${token.text}`);
      const named = label.some((meaning) => meaning.includes('price')) || this.headers.over(token.element) === 'price';
      if (countUnknown(meanings) > (named || hints & Hint.price ? 3 : 0)) continue;
      const place = { first: token, last: token, hints };
      mentions.push({ ...UNLABELLED, ...place, named, value: null, currencies: [], guessed: false, isRange: false });
    }
    return mentions;
  }
}

const isMoney = ({ currencies, scaled }: Amount) => currencies.length > 0 || scaled;

/** A quick test that spares most of a page's numbers a closer look: a price ends its text, or has a unit after it. */
function mayBeUnmarkedPrice(text: string, { end }: Amount, token: Token): boolean {
  const rest = text.slice(end, end + 3);
  return (token.text.length <= MAX_LABEL || text[end - 4] === '.') && /^(?:$|\p{Cc}(?!%)| ?\/\D| ?\*| \()/u.test(rest);
}

/** Every mention of a price on a page, in order. */
export function findMentions(reading: Reading, headers: Headers): Mention[] {
  return new MentionFinder(reading, headers).find();
}
