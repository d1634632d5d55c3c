import type { Locale } from '../../../language/money.ts';
import type { PageElement } from '../../../page/tree.ts';
import { JoinedText, kindOf, localeOf, NO_OFFER, SAMPLE, type Stream, type Token } from '../../../page/view/index.ts';
import { commonest } from '../../../support/collections.ts';
import type { Reading } from '../steps.ts';
import { findAmountMentions } from './amounts.ts';
import { isClear, isRestricted, isWordy, type Mention, mayBePrice } from './mention.ts';
import { findStandIns } from './stand-ins.ts';

/** Whether a clear price of another kind stands near a mention, in what is likely the same card. */
function isOutweighed({ tokens }: Stream, mention: Mention, neighbours: readonly Mention[], least: number): boolean {
  return neighbours.some((other) => {
    if (other === mention || !isClear(other) || isRestricted(other)) return false;
    const [{ last }, { first }] = other.first.index < mention.first.index ? [other, mention] : [mention, other];
    const between = tokens.slice(last.index + 1, Math.min(first.index, last.index + SAMPLE));
    const isNear =
      between.length >= least && between.length < SAMPLE - 1 && between.every(({ kind }) => kind !== 'picture');
    return isNear && (least === 0 || kindOf(first.element) !== kindOf(last.element));
  });
}

/** Some mentions in the order of the page, found by ranges of tokens. */
class Index {
  private readonly mentions: readonly Mention[];
  /** How many start before each token. */
  private readonly before: Int32Array;

  constructor(mentions: readonly Mention[], size: number) {
    this.mentions = mentions;
    this.before = new Int32Array(size + 1);
    for (let index = 0, count = 0; index <= size; index++) {
      while (count < mentions.length && (mentions[count] as Mention).first.index < index) count++;
      this.before[index] = count;
    }
  }

  between(start: number, end: number): Mention[] {
    return this.mentions.slice(this.before[start], this.before[end]);
  }

  count(start: number, end: number): number {
    return (this.before[end] as number) - (this.before[start] as number);
  }
}

/** A page's amounts and stand-ins, by token and by element. */
export class Prices {
  readonly locale: Locale;
  /** The currency of most of its prices, which an amount with no mark is in. */
  readonly currency: string | null;
  /** Every mention, and those that may be a product's price. */
  readonly all: Index;
  readonly likely: Index;
  private readonly stream: Stream;
  private readonly byToken: (Mention | undefined)[];

  constructor(reading: Reading) {
    const { stream, page, language, steps } = reading;
    const text = new JoinedText(stream);
    this.locale = localeOf(page, language, text.text);
    const found = findAmountMentions(reading, text, this.locale)
      .concat(steps.standIns ? findStandIns(reading, text.tokens) : [])
      .sort((a, b) => a.first.index - b.first.index);
    const around = (all: Mention[], place: number, reach: number) =>
      all.slice(Math.max(place - reach, 0), place + reach + 1);
    // Near a price, a bare number is a count or a code, unless it stands right beside it as an old price may.
    const mentions = found.filter(
      (mention, place) => mention.kind !== 'guess' || !isOutweighed(stream, mention, around(found, place, 1), 1),
    );
    // An instalment or a price per unit beside a price shows no second card.
    const isLikely = (mention: Mention, place: number) =>
      mayBePrice(mention) &&
      !(mention.label.said & NO_OFFER && isOutweighed(stream, mention, around(mentions, place, 2), 0));
    this.currency =
      commonest(mentions.filter(isClear).map(({ currency }) => currency ?? undefined)) ??
      this.locale.currencies[0] ??
      null;
    this.stream = stream;
    this.all = new Index(mentions, stream.tokens.length);
    this.likely = new Index(mentions.filter(isLikely), stream.tokens.length);
    this.byToken = new Array(stream.tokens.length);
    for (const mention of found) {
      if (!mayBePrice(mention) && isWordy(mention)) continue;
      for (let index = mention.first.index; index <= mention.last.index; index++) this.byToken[index] ??= mention;
    }
  }

  /** The mention that a token is part of, be it a price or some other amount. */
  at(token: Token): Mention | undefined {
    return this.byToken[token.index];
  }

  /** How many likely prices an element holds. */
  count(element: PageElement): number {
    return this.likely.count(this.stream.start(element), this.stream.end(element));
  }

  isIn(element: PageElement): boolean {
    return this.count(element) > 0;
  }
}
