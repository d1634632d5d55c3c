import type { PageElement } from '../../page/tree.ts';
import type { Mention } from './mentions.ts';
import type { Stream, Token } from './tokens.ts';

/** A page's mentions of prices, by token and by element. */
export class Prices {
  readonly all: readonly Mention[];
  private readonly stream: Stream;
  private readonly byToken: (Mention | undefined)[];
  /** How many mentions start before each token. */
  private readonly before: Int32Array;

  constructor(stream: Stream, mentions: readonly Mention[]) {
    this.all = mentions;
    this.stream = stream;
    this.byToken = new Array(stream.tokens.length);
    this.before = new Int32Array(stream.tokens.length + 1);
    for (const mention of mentions) {
      for (let index = mention.first.index; index <= mention.last.index; index++) this.byToken[index] ??= mention;
    }
    for (let index = 0, count = 0; index <= stream.tokens.length; index++) {
      while ((mentions[count]?.first.index ?? Infinity) < index) count++;
      this.before[index] = count;
    }
  }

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
