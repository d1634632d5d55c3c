import type { Meaning } from '../../../language/terms.ts';
import { type Evidence, scoreOf } from '../../../learn/choice/features.ts';
import type { PageElement } from '../../../page/tree.ts';
import { FEW, Hint, LABEL_TEXT, type Photo, SHORT_TEXT, TITLE_TEXT, type Token } from '../../../page/view/index.ts';
import { appended, cached, share } from '../../../support/collections.ts';
import type { Prices } from '../amounts/prices.ts';
import { NAME, type NameTraits, PAIRING } from '../features/name.ts';
import type { Reading } from '../steps.ts';
import { isHeading, type Phrase, phraseAt } from './phrases.ts';

/** A phrase that may be a product's title. */
export interface Name extends Phrase {
  readonly traits: NameTraits;
  /** Of the features `NAME` and `PAIRING`. */
  readonly evidence: Evidence;
  readonly pairing: Evidence;
  /** How much it looks like a title, by their starting weights. */
  readonly score: number;
}

/** The score of a heading, or of a link of several words. */
export const STRONG_NAME = 2;

/** A template's slot, or data that a script reads. */
const PLACEHOLDER = /\{\{|\$\{|<%|\{%|^%\w+%$|^\{.*\}$|^\[[[{"\]]|\.(?<=\w\.)(?:jpe?g|png|gif|tiff?)$/;
const ELLIPSIS = / ?(?:\.{2,3}|…)$/;
const TELLING = Hint.name | Hint.brand | Hint.aside | Hint.badge | Hint.price | Hint.count;
/** A text of nothing but these is a command or a label, whatever its markup. */
const NO_NAME = [
  'buy',
  'action',
  'badge',
  'price',
  'salePrice',
  'oldPrice',
  'regular',
  'inStock',
  'soldOut',
  'preorder',
  'freeDelivery',
];

/** How a name goes with the captions of its card, and with the page that its first picture leads to. */
function paired(name: Name, photos: readonly Photo[], namedPage: string | undefined): Name {
  const { text, first, last, key, element, traits, evidence, score } = name;
  let isCaption = false;
  let isInCaption = false;
  for (let place = 0; place < Math.min(photos.length, FEW) && !isCaption; place++) {
    const { caption } = photos[place] as Photo;
    if (caption.length < text.length - FEW || (text.length <= SHORT_TEXT && caption.length >= text.length * 2))
      continue;
    const lower = text.toLowerCase();
    isCaption = caption === lower;
    isInCaption = !isCaption && (isInCaption || caption.includes(lower.replace(ELLIPSIS, '')));
  }
  const leadsElsewhere = namedPage !== undefined && first.href !== undefined && first.href !== namedPage;
  if (!(isCaption || isInCaption || leadsElsewhere)) return name;
  const pairing = PAIRING.evidence({ isCaption, isInCaption, leadsElsewhere });
  return {
    text,
    first,
    last,
    key,
    element,
    traits,
    evidence,
    pairing,
    score: score + scoreOf(pairing, PAIRING.weights),
  };
}

/** A card's names, each with what its pictures add to it or take from it. */
export function withPhotos(names: Name[], photos: readonly Photo[]): Name[] {
  if (photos.length === 0) return names;
  const page = photos[0]?.href;
  const isPageNamed = names.some(({ first, score }) => first.href === page && score >= STRONG_NAME);
  return names.map((name) => paired(name, photos, isPageNamed ? page : undefined));
}

const CELLS = new Set(['td', 'th', 'dt', 'dd']);

function cellOf(element: PageElement | null, levels = 2): PageElement | null {
  return !element || CELLS.has(element.tag) ? element : levels > 0 ? cellOf(element.parent, levels - 1) : null;
}

function isNextCell(label: PageElement, value: PageElement): boolean {
  const first = cellOf(label);
  return first !== null && first !== cellOf(value) && first.parent === cellOf(value)?.parent;
}

/** Finds and scores the names in any part of a page, each once. */
export class Names {
  private readonly reading: Reading;
  private readonly prices: Prices;
  private readonly known: (Name | null | undefined)[];
  /** Where the page's pictures lead, and its empty links, which a style sheet fills with pictures. */
  private readonly pictureLinks = new Set<string>();
  /** Where each linked text leads. */
  private targets: Map<string, Set<string>> | undefined;

  constructor(reading: Reading, prices: Prices) {
    this.reading = reading;
    this.prices = prices;
    this.known = new Array(reading.stream.tokens.length);
    for (const { kind, href } of reading.stream.tokens) if (kind !== 'text' && href) this.pictureLinks.add(href);
  }

  among(tokens: readonly Token[]): Name[] {
    let names: Name[] = [];
    let taken = -1;
    for (const token of tokens) {
      if (token.kind !== 'text' || token.index <= taken) continue;
      if (this.known[token.index] === undefined)
        this.known[token.index] = this.read(phraseAt(this.reading, this.prices, token));
      const name = this.known[token.index];
      if (name) names = appended(names, name);
      taken = name?.last.index ?? taken;
    }
    return names;
  }

  /** Whether a page shows a text so often that it is likely to be a label. */
  recurs({ key }: Phrase, times: number): boolean {
    return this.reading.timesShown(key) >= times;
  }

  /** Whether the same words lead to several pages, as a seller's name or "Paperback" does and a title does not. */
  isGeneric(name: Phrase, pages = FEW): boolean {
    if (name.first.href === undefined || !this.recurs(name, pages)) return false;
    if (!this.targets) {
      this.targets = new Map();
      for (const { text, href } of this.reading.stream.tokens) {
        if (text !== '' && href !== undefined) cached(this.targets, text, () => new Set()).add(href);
      }
    }
    return (this.targets.get(name.key)?.size ?? 0) >= pages;
  }

  /** A phrase as a name, unless it cannot be one. */
  read(phrase: Phrase | undefined): Name | null {
    if (!phrase || phrase.text === '' || PLACEHOLDER.test(phrase.text.slice(0, TITLE_TEXT))) return null;
    const { first, last, key, element } = phrase;
    const { terms, unknown } = this.reading.wording(phrase.text.length <= LABEL_TEXT / 2 ? phrase.text : '');
    const isOnlyTerms = unknown === 0 && phrase.text.length <= LABEL_TEXT / 2;
    if (isOnlyTerms && this.isLabel(phrase, terms)) return null;

    const label = this.labelOf(phrase);
    const text = label?.attribute === 'name' ? label.value : phrase.text;
    const linkSize = first.link ? this.reading.stream.size(first.link) : Infinity;
    const { nearest, hints, tag } = this.markupOf(element);
    const traits: NameTraits = {
      text,
      first,
      nearest,
      hints,
      tag,
      attribute: label?.attribute ?? this.reading.headers.over(element)?.attribute,
      known: share(terms, (meaning) => meaning.length > 0 && !meaning.includes('filler')),
      isPictured: first.href !== undefined && this.pictureLinks.has(first.href),
      isShortLink: linkSize <= FEW,
      hasAmount: this.prices.at(first) !== undefined,
      timesShown: key.length * 2 > text.length ? this.reading.timesShown(key) : 1,
    };
    const evidence = NAME.evidence(traits);
    const score = scoreOf(evidence, NAME.weights);
    if (text.endsWith(':') && score < STRONG_NAME) return null;
    // "1984" and "Gift card" are titles, where the markup is clear about it.
    const isMarked = traits.tag === 'heading' || (traits.nearest & TELLING) === Hint.name;
    if (isOnlyTerms && !isMarked && !(traits.isPictured && linkSize <= last.index - first.index + 2)) return null;
    return { text, first, last, key, element, traits, evidence, pairing: PAIRING.none, score };
  }

  /** Whether a phrase of nothing but terms and numbers is surely a command, a label or a count. */
  private isLabel(phrase: Phrase, terms: readonly Meaning[]): boolean {
    const { text, first, element } = phrase;
    if ((terms.length === 0 && !/^\d{3,}[\d -]*$/.test(text)) || text.includes('%')) return true;
    const isCommand = terms.some((meaning) => meaning.some((kind) => NO_NAME.includes(kind)));
    if (isCommand && (terms.length === 1 || !first.href)) return true;
    return this.recurs(phrase, isCommand ? 2 : FEW) && this.markupOf(element).tag !== 'heading';
  }

  /** The tags and class names around a text, short of the element that holds a price too. */
  private markupOf(holder: PageElement): Pick<NameTraits, 'nearest' | 'hints' | 'tag'> {
    let nearest = 0;
    let hints = 0;
    let tag: NameTraits['tag'];
    let element: PageElement | null = holder;
    for (let level = 0; element && level <= FEW; level++, element = element.parent) {
      if (element !== holder && this.prices.isIn(element)) break;
      const own = this.reading.markup.hints(element);
      if (isHeading(element)) tag = 'heading';
      else if (element.tag === 'b' || element.tag === 'strong') tag ??= 'bold';
      else if (element.tag === 'button' && !nearest) tag ??= 'button';
      nearest ||= own & TELLING;
      hints |= own;
    }
    return { nearest, hints, tag };
  }

  /** What a label says that a phrase is, as "Name: …" does. Any other label, or "by", means a detail. */
  private labelOf({ text, first, element }: Phrase): { attribute: string; value: string } | undefined {
    const { stream } = this.reading;
    const colon = text.indexOf(':');
    const own =
      colon > 0 && colon < SHORT_TEXT && colon < text.length - 2 && this.reading.attributeOf(text.slice(0, colon));
    if (own) return { attribute: own, value: text.slice(colon + 1).trim() };
    const previous = stream.tokens[first.index - 1];
    if (
      !previous?.text ||
      previous.text.length > SHORT_TEXT ||
      (first.startsLine && !isNextCell(previous.element, element))
    )
      return undefined;
    const [word, more] = this.reading.wording(previous.text).terms;
    const isLabel = previous.text.endsWith(':') || previous.text === '~' || (!more && word?.includes('byline'));
    return isLabel ? { attribute: this.reading.attributeOf(previous.text) ?? 'detail', value: text } : undefined;
  }
}
