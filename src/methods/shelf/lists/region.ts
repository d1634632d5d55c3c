import type { PageElement } from '../../../page/tree.ts';
import { Hint, type Photo, readPhoto, type Token } from '../../../page/view/index.ts';
import { appended } from '../../../support/collections.ts';
import type { Mention } from '../amounts/mention.ts';
import { Prices } from '../amounts/prices.ts';
import { type Name, Names, STRONG_NAME, withPhotos } from '../names/names.ts';
import type { Reading } from '../steps.ts';

/** A part of a page that may be one product. */
export interface Region {
  readonly elements: readonly PageElement[];
  readonly tokens: readonly Token[];
  /** Those that may be a price. */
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

export const topOf = ({ elements }: Region) => elements[0] as PageElement;
export const linkOf = ({ name, photos }: Region) => name?.first.href ?? photos[0]?.href;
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

/** Whether the title is not in the picture's link. One link around a picture and some text is as often a banner. */
export const hasTwoLinks = ({ name, photos: [photo] }: Region) =>
  photo !== undefined && photo.token.link !== name?.first.link;

/** Describes any part of a page by its prices, names and photos. */
export class Regions {
  readonly reading: Reading;
  readonly prices: Prices;
  readonly names: Names;
  private readonly byElement: (Region | undefined)[];
  private readonly photos: (Photo | null | undefined)[];

  constructor(reading: Reading) {
    this.reading = reading;
    this.prices = new Prices(reading);
    this.names = new Names(reading, this.prices);
    this.byElement = new Array(reading.page.elements.length);
    this.photos = new Array(reading.stream.tokens.length);
  }

  of(element: PageElement): Region {
    let region = this.byElement[element.index];
    if (!region) {
      const { stream } = this.reading;
      region = this.spanning([element], [stream.start(element), stream.end(element)]);
      this.byElement[element.index] = region;
    }
    return region;
  }

  /** Neighbouring elements with the loose text between them. */
  spanning(elements: readonly PageElement[], [start, end]: Span): Region {
    return this.describe(
      elements,
      this.reading.stream.tokens.slice(start, end),
      this.prices.likely.between(start, end),
    );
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
    let photos: Photo[] = [];
    for (const token of tokens) {
      if (token.kind !== 'picture') continue;
      if (this.photos[token.index] === undefined)
        this.photos[token.index] = this.reading.markup.hints(token.element) & Hint.logo ? null : readPhoto(token);
      const photo = this.photos[token.index];
      if (photo) photos = appended(photos, photo);
    }
    const names = withPhotos(this.names.among(tokens), photos);
    let name: Name | undefined;
    for (const next of names) if (!name || next.score > name.score) name = next;
    return { elements, tokens, mentions, names, name, photos, shape: undefined };
  }
}
