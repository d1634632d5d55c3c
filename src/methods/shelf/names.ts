import type { PageElement } from '../../page/tree.ts';
import type { Headers } from './headers.ts';
import { STRONG_NAME, scoreAttribute, scoreLength, scoreMarkup } from './name-score.ts';
import { type Phrase, phraseAt } from './phrases.ts';
import type { Prices } from './prices.ts';
import { countUnknown, type Reading } from './reading.ts';
import type { Token } from './tokens.ts';

/** A phrase that may be a product's title. */
export interface Name extends Phrase {
  /** How much it looks like a title, taken alone. */
  readonly score: number;
}

/** A template's slot, or data that a script reads. */
const PLACEHOLDER = /\{\{|\$\{|<%|\{%|^%\w+%$|^\{.*\}$|^\[[[{"\]]|\w\.(?:jpe?g|png|gif|tiff?)$/;
const BYLINE = /^(?:by|von|par|de|bởi|in|~)$/i;
const LISTING_LINK = /author|artist|brand|manufacturer|publisher|review|search|thuong-hieu|tac-gia/i;
/** A longer text is more than a label, whatever its words. */
const MAX_TERMS_ONLY = 32;
const MAX_ATTRIBUTE = 24;
const RECURRING = 4;
const GENERIC = 3;

export const scored = ({ text, first, last, key, element }: Phrase, score: number): Name => ({
  text,
  first,
  last,
  key,
  element,
  score,
});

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

  /** Whether a page shows a text so often that it is likely to be a label. */
  recurs({ key }: Phrase, times: number): boolean {
    return (this.counts.get(key) ?? 0) >= times;
  }

  /** Whether the same words lead to several pages, as a seller's name or "Paperback" does and a title does not. */
  isGeneric(name: Phrase, pages = GENERIC): boolean {
    if (name.first.href === undefined || !this.recurs(name, pages)) return false;
    if (!this.targets) {
      this.targets = new Map();
      for (const { text, href } of this.reading.stream.tokens) {
        if (text === '' || href === undefined) continue;
        this.targets.set(text, (this.targets.get(text) ?? new Set<string>()).add(href));
      }
    }
    return (this.targets.get(name.key)?.size ?? 0) >= pages;
  }

  /** Whether some picture on the page leads where a name does. */
  isPictured({ first: { href } }: Phrase): boolean {
    return href !== undefined && this.pictureLinks.has(href);
  }

  private read(start: Token): Name | null {
    const phrase = phraseAt(this.reading, this.prices, start);
    if (!phrase || phrase.text === '' || PLACEHOLDER.test(phrase.text.slice(0, 200))) return null;
    const { text, key, element } = phrase;
    const meanings = text.length <= MAX_TERMS_ONLY ? this.reading.meaningsOf(text) : undefined;
    const hasOwnWords = !meanings || countUnknown(meanings) > 0;
    if (!hasOwnWords && !this.mayBeTitle(phrase)) return null;

    const markup = scoreMarkup(this.reading, this.prices, element);
    const label = this.labelOf(phrase);
    const score =
      scoreLength(text) +
      markup +
      this.scoreLink(phrase) +
      scoreAttribute(label?.attribute ?? this.headers.over(element)) -
      (this.recurs(phrase, RECURRING) && key.length * 2 > text.length ? 1.5 : 0);
    if (text.endsWith(':') && score < STRONG_NAME) return null;
    // "1984" and "Hộp quà" are titles, where the markup is clear about it.
    if (!hasOwnWords && markup < STRONG_NAME && !(this.isPictured(phrase) && this.isWholeLink(phrase))) return null;
    return scored(label?.attribute === 'name' ? { ...phrase, text: label.value } : phrase, score);
  }

  /** Of a phrase with no words but terms: whether they are neither a command nor a price's label. */
  private mayBeTitle(phrase: Phrase): boolean {
    const kinds = this.reading.meaningsOf(phrase.text).flat();
    if (kinds.length === 0) return /^\d{3,}[\d -]*$/.test(phrase.text);
    const isLabel = kinds.some((kind) => ['buy', 'action', 'badge', 'price', 'salePrice', 'oldPrice'].includes(kind));
    return !isLabel && !phrase.text.includes('%') && !this.recurs(phrase, GENERIC);
  }

  private isWholeLink({ first, last }: Phrase): boolean {
    return first.link !== null && this.reading.stream.size(first.link) <= last.index - first.index + 1;
  }

  private scoreLink(phrase: Phrase): number {
    const { href, link } = phrase.first;
    if (href === undefined) return link && this.reading.stream.size(link) <= 3 ? 0.5 : 0;
    return this.isPictured(phrase) ? 3 : LISTING_LINK.test(href) ? 0.75 : 1.5;
  }

  /** What a label says that a phrase is, as "Tên sản phẩm: …" does. Any other label, or "by", means a detail. */
  private labelOf({ text, first, element }: Phrase): { attribute: string; value: string } | undefined {
    const { stream, terms } = this.reading;
    const colon = text.indexOf(':');
    const own =
      colon > 0 && colon < MAX_ATTRIBUTE && colon < text.length - 2
        ? terms.attributeOf(text.slice(0, colon))
        : undefined;
    if (own) return { attribute: own, value: text.slice(colon + 1).trim() };
    const previous = stream.tokens[first.index - 1];
    if (
      !previous ||
      previous.text.length > MAX_ATTRIBUTE ||
      !(previous.text.endsWith(':') || BYLINE.test(previous.text))
    )
      return undefined;
    if (first.startsLine && !isNextCell(previous.element, element)) return undefined;
    return { attribute: terms.attributeOf(previous.text) ?? 'detail', value: text };
  }
}

function isNextCell(label: PageElement, value: PageElement): boolean {
  const cellOf = (element: PageElement) =>
    [element, element.parent, element.parent?.parent].find((step) => /^(?:td|th|dt|dd)$/.test(step?.tag ?? ''));
  const [first, second] = [cellOf(label), cellOf(value)];
  return first !== undefined && first !== second && first?.parent === second?.parent;
}
