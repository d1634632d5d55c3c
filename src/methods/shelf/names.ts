import { attribute, contains, type PageElement } from '../../page/tree.ts';
import type { Headers } from './headers.ts';
import { Hint } from './hints.ts';
import type { Prices } from './prices.ts';
import { countUnknown, type Reading } from './reading.ts';
import type { Token } from './tokens.ts';

/** A stretch of text that may be a product's title. */
export interface Name {
  readonly text: string;
  readonly first: Token;
  readonly last: Token;
  /** Its longest piece, by which it is counted. */
  readonly key: string;
  /** The smallest element that holds it. */
  readonly element: PageElement;
  /** How much it looks like a title, taken alone. */
  readonly score: number;
}

/** The score of a heading, or of a link of several words. */
export const STRONG_NAME = 2;

const HEADING = /^h[1-6]$/;
const PLACEHOLDER = /\{\{|\$\{|<%|\{%|^\{\w+\}$|^\[\[|^%\w+%$|^[[{].*[\]}]$/;
const HAS_LETTER = /\p{L}/u;
const MAX_LABEL = 40;
const MAX_PIECES = 24;
const RECURRING = 4;
const GENERIC = 3;

export const captionOf = (element: PageElement) =>
  attribute(element, 'alt')?.trim() || attribute(element, 'title')?.trim();
export const comparable = (text: string) => text.slice(0, 300).normalize().toLowerCase().replace(/\s+/g, ' ');

/** Finds and scores the names in any part of a page, each once. */
export class Names {
  private readonly reading: Reading;
  private readonly prices: Prices;
  private readonly headers: Headers;
  private readonly known: (Name | null | undefined)[];
  private readonly counts = new Map<string, number>();
  /** Where the page's pictures lead, and its empty links, which a style sheet fills with pictures. */
  private readonly pictureLinks = new Set<string>();
  /** Where each linked text leads. */
  private targets: Map<string, Set<string>> | undefined;

  constructor(reading: Reading, prices: Prices, headers: Headers) {
    this.reading = reading;
    this.prices = prices;
    this.headers = headers;
    this.known = new Array(reading.stream.tokens.length);
    for (const { kind, text, href } of reading.stream.tokens) {
      if (kind === 'text') this.counts.set(text, (this.counts.get(text) ?? 0) + 1);
      else if (href !== undefined) this.pictureLinks.add(href);
    }
  }

  /** Whether a page shows a text so often that it is likely to be a label. */
  recurs({ key }: Name, times: number): boolean {
    return (this.counts.get(key) ?? 0) >= times;
  }

  /** Whether the same words lead to several pages, as a seller's name or "Paperback" does and a title does not. */
  isGeneric({ first, key }: Name): boolean {
    if (first.href === undefined || (this.counts.get(key) ?? 0) < GENERIC) return false;
    if (!this.targets) {
      this.targets = new Map();
      for (const { text, href } of this.reading.stream.tokens) {
        if (text !== '' && href !== undefined)
          this.targets.set(text, (this.targets.get(text) ?? new Set<string>()).add(href));
      }
    }
    return (this.targets.get(key)?.size ?? 0) >= GENERIC;
  }

  /** Whether some picture on the page leads where a name does. */
  isPictured({ first: { href } }: Name): boolean {
    return href !== undefined && this.pictureLinks.has(href);
  }

  among(tokens: readonly Token[]): Name[] {
    const names: Name[] = [];
    let taken = -1;
    for (const token of tokens) {
      if (token.kind !== 'text' || token.index <= taken) continue;
      if (this.known[token.index] === undefined) this.known[token.index] = this.read(token);
      const name = this.known[token.index];
      if (name) names.push(name);
      taken = name?.last.index ?? taken;
    }
    return names;
  }

  private textOf(token: Token): string | undefined {
    const mention = this.prices.at(token);
    return !mention ? token.text : (mention.lead ?? (mention.wordy ? token.text : undefined));
  }

  private read(start: Token): Name | null {
    const { stream } = this.reading;
    if (this.textOf(start) === undefined) return null;
    const pieces = [start];
    for (
      let next = stream.tokens[start.index + 1];
      next && pieces.length < MAX_PIECES;
      next = stream.tokens[next.index + 1]
    ) {
      if (next.kind !== 'text' || !this.continues(pieces.at(-1) as Token, next)) break;
      pieces.push(next);
    }
    const last = pieces.at(-1) as Token;
    const words = pieces.length > 1 ? pieces.filter((piece) => !this.isBadge(piece, pieces)) : pieces;
    const [first = start] = words;
    const text = words
      .map(
        (piece, place) =>
          (place > 0 && this.needsSpace(words[place - 1] as Token, piece) ? ' ' : '') + this.textOf(piece),
      )
      .join('');
    const element = stream.around(first, words.at(-1) ?? first);
    if (text === '' || PLACEHOLDER.test(text.slice(0, 200))) return null;
    const key = words.reduce((longest, piece) => (piece.text.length > longest.length ? piece.text : longest), '');
    const recurs = (this.counts.get(key) ?? 0) >= RECURRING && key.length * 2 > text.length;
    const score = this.score(text, first, element) - (recurs ? 1.5 : 0);
    const isLabel = text.length <= MAX_LABEL && !this.hasOwnWords(text, score, first);
    return isLabel ? null : { text, first, last, key, element, score };
  }

  private hasOwnWords(text: string, score: number, token: Token): boolean {
    const meanings = this.reading.meaningsOf(text);
    if (text.endsWith(':') && score < STRONG_NAME) return false;
    if (countUnknown(meanings) > 0) return true;
    // "1984" and "Gift" are titles, where the markup is clear about it.
    const isCommand = meanings.some((meaning) => meaning.includes('buy') || meaning.includes('action'));
    return (
      score >= 3 &&
      !isCommand &&
      !text.includes('%') &&
      (this.counts.get(token.text) ?? 0) < 3 &&
      (HAS_LETTER.test(text) || /^\d{3,}$/.test(text)) &&
      token.link !== null &&
      this.reading.stream.size(token.link) === 1
    );
  }

  private needsSpace(previous: Token, piece: Token): boolean {
    const areSiblings = !contains(previous.element, piece.element) && !contains(piece.element, previous.element);
    return piece.followsSpace || piece.startsLine || areSiblings || piece.index > previous.index + 1;
  }

  private continues(previous: Token, next: Token): boolean {
    if (previous.link !== next.link || this.prices.at(next) || this.prices.at(previous)) return false;
    const { stream, hints } = this.reading;
    const box = stream.around(previous, next);
    const isTitleBox = (HEADING.test(box.tag) || (hints.of(box) & Hint.name) !== 0) && !this.prices.isIn(box);
    if (next.startsLine)
      return previous.element === next.element && (isTitleBox || (box.tag === 'a' && !this.prices.isIn(box)));
    if (isTitleBox) {
      const [before, after] = [hints.of(previous.element), hints.of(next.element)];
      return !(before & Hint.brand && (after & (Hint.name | Hint.brand)) === Hint.name);
    }
    const isRunningText = box === previous.element || box === next.element;
    if (!isRunningText)
      return (
        box.tag === 'a' &&
        stream.size(box) <= 6 &&
        !attribute(previous.element, 'class') &&
        !attribute(next.element, 'class')
      );
    // A bold or named start with plain text after it is a title and its details, unless a link holds both.
    return next.link !== null || !(hints.of(previous.element) & Hint.name && previous.element !== box);
  }

  /** "New" or "Opens in a new window", in an element of its own at either end of a title. */
  private isBadge(piece: Token, pieces: readonly Token[]): boolean {
    const hints = this.reading.hints.of(piece.element);
    if (pieces.some((other) => other !== piece && contains(piece.element, other.element))) return false;
    if (hints & (Hint.spoken | Hint.hidden)) return true;
    if (piece.text.length > MAX_LABEL || (piece !== pieces[0] && piece !== pieces.at(-1)) || hints & Hint.name)
      return false;
    if (hints & (Hint.badge | Hint.aside) && !(hints & Hint.brand)) return true;
    const [meaning, more] = this.reading.meaningsOf(piece.text);
    return !more && meaning?.includes('badge') === true && attribute(piece.element, 'class') !== undefined;
  }

  private score(text: string, token: Token, holder: PageElement): number {
    const words =
      text.length > 60 ? 9 : text.split(' ').length + (/[\u0e00-\u0eff\u3040-\ud7af]{4}/.test(text) ? 2 : 0);
    let score =
      Math.min(words - 1, 2) / 2 - (text.length > 300 ? 3 : text.length > 180 ? 1.5 : text.length < 3 ? 2 : 0);
    if (token.href !== undefined) score += this.pictureLinks.has(token.href) ? 3 : 1.5;
    else if (token.link && this.reading.stream.size(token.link) <= 3) score += 0.5;
    const column = this.headers.over(holder);
    if (column !== undefined)
      score += column === 'name' ? 3 : column === 'description' ? 1 : column === 'code' ? 0 : -1.5;
    return score + this.scoreMarkup(holder);
  }

  private scoreMarkup(holder: PageElement): number {
    const { hints } = this.reading;
    let [emphasis, named, all] = [0, 0, 0];
    for (let element: PageElement | null = holder, level = 0; element && level < 4; element = element.parent, level++) {
      if (element !== holder && this.prices.isIn(element)) break;
      const own = hints.of(element);
      const { tag } = element;
      if (HEADING.test(tag)) emphasis = 2;
      else if (tag === 'b' || tag === 'strong') emphasis ||= 0.5;
      else if (tag === 'button') named ||= -2.5;
      if (own & Hint.brand) named = named > 0 ? 0.5 : -2.5;
      else if (own & Hint.name) named ||= own & (Hint.aside | Hint.price) ? 0.5 : 2.5;
      else if (own & (Hint.aside | Hint.badge | Hint.price | Hint.count)) named ||= -2;
      all |= own;
    }
    return emphasis + named - (all & (Hint.hidden | Hint.spoken | Hint.popup) ? 1 : 0);
  }
}
