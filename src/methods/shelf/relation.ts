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
const HOME_PAGE = /^(?:(?:https?:)?\/\/[^/]+)?\.?\/?(?:(?:index|default)\.\w+)?$/i;

const linkOf = ({ name, photos }: Region) => name?.first.href ?? photos[0]?.href;
const isWordy = ({ mentions }: Region) => mentions.every(({ wordy }) => wordy);

/** What two neighbouring regions with prices hold between them. */
export function relation({ names }: Regions, a: Region, b: Region): Holds {
  // An amount in a title, such as "Combo 99k", does not set the title apart from the price below it.
  if (!areAlike(a, b) && isWordy(a) !== isWordy(b)) return Holds.one;
  const isSameLink = linkOf(a) !== undefined && linkOf(a) === linkOf(b);
  const isSameName = a.name !== undefined && a.name.text === b.name?.text;
  const isSameKind = kindOf(topOf(a)) === kindOf(topOf(b));
  if (!areAlike(a, b) || topOf(a).tag !== topOf(b).tag) {
    if (isSameLink || isSameName) return Holds.one;
    const areLinked = [a, b].every((region) => hasStrongName(region) && linkOf(region) !== undefined);
    return isComplete(a) && isComplete(b) ? Holds.list : areLinked && isSameKind ? Holds.options : Holds.one;
  }
  if (a.name && b.name && hasPhoto(a) && hasPhoto(b)) {
    // Demonstration shops repeat one card, and a card may repeat itself for small screens.
    if (isSameName)
      return isSameKind && likeness(a, b) > 0.8 ? (isComplete(a) ? Holds.list : Holds.options) : Holds.one;
    if (!isSameKind && (isSameLink || !(hasStrongName(a) && hasStrongName(b))))
      return isSameLink ? Holds.one : Holds.options;

    return names.isGeneric(a.name) && names.isGeneric(b.name) ? Holds.options : Holds.list;
  }
  if (isSameName) return linkOf(a) !== linkOf(b) ? Holds.options : Holds.one;
  return (a.name && b.name) || (hasPhoto(a) && hasPhoto(b)) ? Holds.options : Holds.one;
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
