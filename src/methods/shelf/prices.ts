import type { PageElement } from '../../page/tree.ts';
import { findAmountMentions } from './amounts.ts';
import type { Headers } from './headers.ts';
import { Doubt } from './labels.ts';
import { kindOf } from './likeness.ts';
import type { Mention } from './mention.ts';
import { PageText } from './page-text.ts';
import type { Reading } from './reading.ts';
import { findStandIns } from './stand-ins.ts';
import type { Stream, Token } from './tokens.ts';

const NEAR = 10;

/** Near a marked price, a bare number is a count or a code, unless it stands right beside it as an old price may. */
function withoutIdleGuesses({ tokens }: Stream, mentions: Mention[]): Mention[] {
  const isSameCard = ({ last }: Mention, { first }: Mention) =>
    first.index - last.index <= NEAR &&
    kindOf(first.element) !== kindOf(last.element) &&
    !tokens.slice(last.index, first.index).some(({ kind }) => kind === 'picture');
  const outweighs = (other: Mention | undefined, guess: Mention) => {
    if (!other?.value || other.doubt >= Doubt.real) return false;
    const [earlier, later] = other.first.index < guess.first.index ? [other, guess] : [guess, other];
    return later.first.index - earlier.last.index > 1 && isSameCard(earlier, later);
  };
  return mentions.filter(
    (mention, place) =>
      mention.kind !== 'guess' || !(outweighs(mentions[place - 1], mention) || outweighs(mentions[place + 1], mention)),
  );
}

/** A page's mentions of prices, by token and by element. */
export class Prices {
  readonly all: readonly Mention[];
  private readonly stream: Stream;
  private readonly byToken: (Mention | undefined)[];
  /** How many mentions start before each token. */
  private readonly before: Int32Array;

  constructor(reading: Reading, headers: Headers) {
    const { stream } = reading;
    const text = new PageText(stream);
    const standIns = reading.steps.standIns ? findStandIns(reading, text, headers) : [];
    const mentions = findAmountMentions(reading, text, headers).concat(standIns);
    this.all = withoutIdleGuesses(
      stream,
      mentions.filter(({ role }) => role !== 'none').sort((a, b) => a.first.index - b.first.index),
    );
    this.stream = stream;
    this.byToken = new Array(stream.tokens.length);
    for (const mention of mentions) {
      if (mention.role === 'none' && mention.wordy) continue;
      for (let index = mention.first.index; index <= mention.last.index; index++) this.byToken[index] ??= mention;
    }
    this.before = new Int32Array(stream.tokens.length + 1);
    for (let index = 0, count = 0; index <= stream.tokens.length; index++) {
      while (count < this.all.length && (this.all[count] as Mention).first.index < index) count++;
      this.before[index] = count;
    }
  }

  /** The mention that a token is part of, be it a price or some other amount. */
  at(token: Token): Mention | undefined {
    return this.byToken[token.index];
  }

  /** Those that start in a range of tokens. */
  between(start: number, end: number): Mention[] {
    return this.all.slice(this.before[start], this.before[end]);
  }

  count(element: PageElement): number {
    return (this.before[this.stream.end(element)] as number) - (this.before[this.stream.start(element)] as number);
  }

  isIn(element: PageElement): boolean {
    return this.count(element) > 0;
  }
}
