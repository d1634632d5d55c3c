import { oncePer, type PageElement } from '../../page/tree.ts';
import { Headers } from './headers.ts';
import type { Mention } from './mention.ts';
import { captionOf, comparable, type Name, Names, STRONG_NAME } from './names.ts';
import { isPhoto } from './pictures.ts';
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
  readonly photos: readonly Token[];
}

/** A range of tokens, its end excluded. */
export type Span = readonly [start: number, end: number];

/** More tokens than any one product's card has. */
export const MAX_CARD_TOKENS = 400;

export const hasStrongName = ({ name }: Region) => name !== undefined && name.score >= STRONG_NAME;
export const hasPhoto = ({ photos }: Region) => photos.length > 0;
export const isComplete = (region: Region) => hasPhoto(region) && hasStrongName(region);

/** Whether the picture and the title lead to the same page, which is the surest sign of a card. */
export function isLinkedTwice({ name, photos, tokens }: Region): boolean {
  const href = name?.first.href;
  const leadsThere = (token: Token) => token.href === href;
  return (
    href !== undefined &&
    (photos.some(leadsThere) || tokens.some((token) => token.kind === 'link' && leadsThere(token)))
  );
}

/** Whether more than half of the items pass a test. */
export function most<Item>(items: readonly Item[], test: (item: Item) => unknown): boolean {
  return items.filter(test).length * 2 > items.length;
}

function agreement(name: Name, captions: readonly string[]): number {
  if (captions.length === 0) return 0;
  const text = comparable(name.text).replace(/ ?(?:\.{2,3}|…)$/, '');
  const fits = (caption: string) => caption.includes(text) && (text.length * 2 > caption.length || text.length > 20);
  return captions.includes(text) ? 2.5 : captions.some(fits) ? 2 : 0;
}

/** Describes any part of a page by its prices, names and photos. */
export class Regions {
  readonly reading: Reading;
  readonly headers: Headers;
  readonly prices: Prices;
  readonly names: Names;
  private readonly isPhoto = oncePer(isPhoto);
  private readonly byElement = new Map<PageElement, Region>();

  constructor(reading: Reading) {
    this.reading = reading;
    this.headers = new Headers(reading);
    this.prices = new Prices(reading, this.headers);
    this.names = new Names(reading, this.prices, this.headers);
  }

  of(element: PageElement): Region {
    const region = this.byElement.get(element) ?? this.over([element]);
    this.byElement.set(element, region);
    return region;
  }

  /** A region of several elements. `spans` are its tokens, where text lies between the elements. */
  over(elements: readonly PageElement[], spans?: readonly Span[]): Region {
    const { stream } = this.reading;
    let tokens: Token[] = [];
    let mentions: Mention[] = [];
    for (const [start, end] of spans ??
      elements.map((element) => [stream.start(element), stream.end(element)] as const)) {
      tokens = tokens.concat(stream.tokens.slice(start, end));
      mentions = mentions.concat(this.prices.between(start, end));
    }
    const photos = tokens.filter(({ kind, element }) => kind === 'picture' && this.isPhoto(element));
    const captions = photos
      .slice(0, 3)
      .flatMap(({ element }) => captionOf(element) || [])
      .map(comparable);
    const names = this.names.among(tokens).map((name) => {
      const bonus = agreement(name, captions);
      return bonus > 0 ? { ...name, score: name.score + bonus } : name;
    });
    const name = names.reduce<Name | undefined>(
      (best, next) => (best && best.score >= next.score ? best : next),
      undefined,
    );
    return { elements, tokens, mentions, names, name, photos };
  }
}
