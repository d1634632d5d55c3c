import { Hint } from './hints.ts';
import { Doubt } from './labels.ts';
import { areAlike, kindOf, likeness } from './likeness.ts';
import type { Name } from './names.ts';
import type { Photo } from './pictures.ts';
import {
  hasPhoto,
  hasStrongName,
  isComplete,
  isLinkedTwice,
  most,
  type Region,
  type Regions,
  topOf,
} from './region.ts';

/** What a part of a page holds: one product, a list that may be only one product's options, or a list of products. */
export const Holds = { one: 0, options: 1, list: 2 } as const;
export type Holds = (typeof Holds)[keyof typeof Holds];

const MAX_OTHER_LINKS = 10;
const MIN_SHARED_NAME = 10;
const HOME_PAGE = /^(?:(?:https?:)?\/\/[^/]+)?\.?\/?(?:(?:index|default)\.\w+)?$/i;

const linkOf = ({ name, photos }: Region) => name?.first.href ?? photos[0]?.href;
const isWordy = ({ mentions }: Region) => mentions.every(({ wordy }) => wordy);

/** Whether a region has a clear price and a linked name that other cards do not repeat. */
function isOffer({ names }: Regions, { name, mentions: [price] }: Region): boolean {
  const isClear = price?.value && price.doubt === Doubt.none;
  return Boolean(isClear) && name?.first.href !== undefined && !names.isGeneric(name, 2);
}

/** Whether one name is the other with a few words more, or the two differ only near their ends. */
function areNamedAlike({ name: a }: Region, { name: b }: Region): boolean {
  if (!a || !b) return false;
  const [short, long] = a.text.length < b.text.length ? [a.text, b.text] : [b.text, a.text];
  return (
    short.length >= MIN_SHARED_NAME && long.includes(short.slice(0, Math.max(short.length * 0.7, MIN_SHARED_NAME)))
  );
}

/** Whether the second region shows the first's product again, or its gift: a pop-up, another colour, a list view. */
function isCompanion({ reading: { hints } }: Regions, a: Region, b: Region, isSameKind: boolean): boolean {
  const own = hints.of(topOf(b)) & ~hints.of(topOf(a));
  if (!isSameKind && own & (Hint.popup | Hint.extra)) return true;
  const isUnlinked = linkOf(a) !== undefined && linkOf(b) === undefined;
  return ((own & Hint.hidden) !== 0 || (isUnlinked && !isSameKind)) && areNamedAlike(a, b);
}

/** What two neighbouring regions with prices hold between them. `areOnly` says that they have no third. */
export function relation(regions: Regions, a: Region, b: Region, areOnly = false): Holds {
  const isSameLink = linkOf(a) !== undefined && linkOf(a) === linkOf(b);
  const isSameName = a.name !== undefined && a.name.text === b.name?.text;
  const isSameKind = kindOf(topOf(a)) === kindOf(topOf(b));
  if (isCompanion(regions, a, b, isSameKind)) return Holds.one;
  if (topOf(a).tag !== topOf(b).tag || !areAlike(a, b)) {
    // An amount in a title, such as "Combo 99k", does not set the title apart from the price below it.
    if (isSameLink || isSameName || isWordy(a) !== isWordy(b)) return Holds.one;
    const areLinked = [a, b].every((region) => hasStrongName(region) && linkOf(region) !== undefined);
    if (isComplete(a) && isComplete(b)) return Holds.list;
    return areLinked && (isSameKind || (isOffer(regions, a) && isOffer(regions, b))) ? Holds.options : Holds.one;
  }
  if (!(a.name && b.name && hasPhoto(a) && hasPhoto(b))) {
    if (isSameName) return linkOf(a) === linkOf(b) ? Holds.one : Holds.options;
    return (a.name && b.name) || (hasPhoto(a) && hasPhoto(b)) ? Holds.options : Holds.one;
  }
  if (isSameName) {
    // Demonstration shops repeat one card many times. A card repeats itself once, for another view.
    const isRepeat = areOnly && isSameLink && a.photos[0]?.source === b.photos[0]?.source;
    if (isRepeat || !isSameKind || likeness(a, b) <= 0.8) return Holds.one;
    return isComplete(a) ? Holds.list : Holds.options;
  }
  if (!isSameKind && isSameLink) return Holds.one;
  if (!isSameKind && !(hasStrongName(a) && hasStrongName(b))) return Holds.options;
  return regions.names.isGeneric(a.name) && regions.names.isGeneric(b.name) ? Holds.options : Holds.list;
}

/** Whether a region is one product with its own title, and the short list inside it only its sizes or sellers. */
export function ownsOptions({ names }: Regions, card: Region, options: readonly Region[]): boolean {
  const { name } = card;
  if (!name || options.some(({ tokens }) => tokens.includes(name.first))) return false;
  const link = linkOf(card);
  const links = new Set(card.names.map(({ first }) => first.href));
  if (links.size > options.length + MAX_OTHER_LINKS || (link !== undefined && HOME_PAGE.test(link))) return false;
  const areNamed = (test: (name: Name) => boolean) => most(options, (option) => !option.name || test(option.name));
  if (most(options, hasPhoto)) {
    const isOwnPhoto = (photo: Photo) => photo.href === link && !options.some(({ photos }) => photos.includes(photo));
    return isLinkedTwice(card) && card.photos.some(isOwnPhoto) && areNamed((other) => names.recurs(other, 3));
  }
  if (most(options, (option) => hasStrongName(option) && (option.name?.first.href ?? link) !== link)) {
    // Editions and sellers have pages of their own, but the same few names in every card.
    return (
      link !== undefined &&
      hasStrongName(card) &&
      areNamed((other) => (other.first.href === undefined ? names.recurs(other, 2) : names.isGeneric(other, 2)))
    );
  }
  if (link !== undefined && hasStrongName(card) && (hasPhoto(card) || options.length <= 3)) return true;
  return (
    (hasStrongName(card) || hasPhoto(card)) && areNamed((other) => names.recurs(other, link === undefined ? 3 : 2))
  );
}
