import type { PageElement } from '../../page/tree.ts';
import { Headers } from './headers.ts';
import type { Mention } from './mention.ts';
import { STRONG_NAME } from './name-score.ts';
import { type Name, Names, scored } from './names.ts';
import { type Photo, readPhoto } from './pictures.ts';
import { Prices } from './prices.ts';
import type { Reading } from './reading.ts';
import type { Token } from './tokens.ts';

/** A part of a page that may be one product. */
export interface Region {
  readonly elements: readonly PageElement[];
  readonly tokens: readonly Token[];
  readonly mentions: readonly Mention[];
  /** Scored with the region's captions in mind. */
  readonly names: readonly Name[];
  /** The likeliest title. */
  readonly name: Name | undefined;
  readonly photos: readonly Photo[];
  /** Filled in by `likeness` when it is first needed. */
  shape: readonly number[] | undefined;
}

/** A range of tokens, its end excluded. */
export type Span = readonly [start: number, end: number];

/** More tokens than any one product's card has. */
export const MAX_CARD_TOKENS = 400;

const MAX_CAPTIONS = 3;

export const topOf = ({ elements }: Region) => elements[0] as PageElement;
export const hasStrongName = ({ name }: Region) => name !== undefined && name.score >= STRONG_NAME;
export const hasPhoto = ({ photos }: Region) => photos.length > 0;
export const isComplete = (region: Region) => hasPhoto(region) && hasStrongName(region);

/** Whether the picture and the title lead to the same page, which is the surest sign of a card. */
export function isLinkedTwice({ name, photos, tokens }: Region): boolean {
  const href = name?.first.href;
  const leadsThere = (token: Token | Photo) => token.href === href;
  return (
    href !== undefined &&
    (photos.some(leadsThere) || tokens.some((token) => token.kind === 'link' && leadsThere(token)))
  );
}

/** Whether more than half of the items pass a test. */
export function most<Item>(items: readonly Item[], test: (item: Item) => unknown): boolean {
  let [passed, failed] = [0, 0];
  while (passed * 2 <= items.length && failed * 2 < items.length) {
    if (test(items[passed + failed] as Item)) passed++;
    else failed++;
  }
  return passed * 2 > items.length;
}

/** What a name gains by being a picture's caption, or most of one. */
function agreement({ text }: Name, photos: readonly Photo[]): number {
  let best = 0;
  for (let place = 0; place < photos.length && place < MAX_CAPTIONS; place++) {
    const { caption } = photos[place] as Photo;
    if (caption.length < text.length - 3 || (text.length <= 20 && caption.length >= text.length * 2)) continue;
    const lower = text.toLowerCase();
    if (caption === lower) return 2.5;
    if (caption.includes(lower.replace(/ ?(?:\.{2,3}|…)$/, ''))) best = 2;
  }
  return best;
}

/** Describes any part of a page by its prices, names and photos. */
export class Regions {
  readonly reading: Reading;
  readonly headers: Headers;
  readonly prices: Prices;
  readonly names: Names;
  private readonly byElement = new Map<PageElement, Region>();
  private readonly photos: (Photo | null | undefined)[];

  constructor(reading: Reading) {
    this.reading = reading;
    this.headers = new Headers(reading);
    this.prices = new Prices(reading, this.headers);
    this.names = new Names(reading, this.prices, this.headers);
    this.photos = new Array(reading.stream.tokens.length);
  }

  of(element: PageElement): Region {
    let region = this.byElement.get(element);
    if (!region) {
      const { stream } = this.reading;
      region = this.spanning([element], [stream.start(element), stream.end(element)]);
      this.byElement.set(element, region);
    }
    return region;
  }

  /** Neighbouring elements with the loose text between them. */
  spanning(elements: readonly PageElement[], [start, end]: Span): Region {
    return this.describe(elements, this.reading.stream.tokens.slice(start, end), this.prices.between(start, end));
  }

  /** Any elements, given in document order. */
  over(elements: readonly PageElement[]): Region {
    const parts = elements.map((element) => this.of(element));
    return this.describe(
      elements,
      parts.flatMap(({ tokens }) => tokens),
      parts.flatMap(({ mentions }) => mentions),
    );
  }

  private describe(elements: readonly PageElement[], tokens: readonly Token[], mentions: readonly Mention[]): Region {
    const photos: Photo[] = [];
    for (const token of tokens) {
      if (token.kind !== 'picture') continue;
      if (this.photos[token.index] === undefined) this.photos[token.index] = readPhoto(token);
      const photo = this.photos[token.index];
      if (photo) photos.push(photo);
    }
    const names = this.names.among(tokens);
    const page = photos[0]?.href;
    const isPageNamed =
      page !== undefined &&
      names.length > 1 &&
      names.some(({ first, score }) => first.href === page && score >= STRONG_NAME);
    let name: Name | undefined;
    for (let place = 0; place < names.length; place++) {
      let next = names[place] as Name;
      const { href } = next.first;
      // Where one text leads to the picture's page, another link is a category's or a brand's.
      const bonus = agreement(next, photos) - (isPageNamed && href !== undefined && href !== page ? 1.5 : 0);
      if (bonus !== 0) names[place] = next = scored(next, next.score + bonus);
      if (!name || next.score > name.score) name = next;
    }
    return { elements, tokens, mentions, names, name, photos, shape: undefined };
  }
}
