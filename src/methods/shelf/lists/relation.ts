import { FEW, Hint, kindOf, Link, NO_PRICE, type Photo, RESTRICTED, SAMPLE } from '../../../page/view/index.ts';
import { most } from '../../../support/collections.ts';
import { isClear, isRestricted, isWordy } from '../amounts/mention.ts';
import type { Name } from '../names/names.ts';
import { areAlike, likeness, VERY_LIKE } from './likeness.ts';
import {
  hasPhoto,
  hasStrongName,
  isComplete,
  isLinkedTwice,
  linkOf,
  type Region,
  type Regions,
  topOf,
} from './region.ts';

/** What a part of a page holds: one product, a list that may be only one product's options, or a list of products. */
export const Holds = { one: 0, options: 1, list: 2 } as const;
export type Holds = (typeof Holds)[keyof typeof Holds];

const isAllText = ({ mentions }: Region) => mentions.every(isWordy);

/** Whether a region has a clear price and a linked name that other cards do not repeat. */
function isOffer({ names }: Regions, { name, mentions: [price] }: Region): boolean {
  return (
    price !== undefined &&
    isClear(price) &&
    !isRestricted(price) &&
    name?.first.href !== undefined &&
    !names.isGeneric(name, 2)
  );
}

/** Whether one name is the other with a few words more, or the two differ only near their ends. */
function areNamedAlike({ name: a }: Region, { name: b }: Region): boolean {
  if (!a || !b) return false;
  const [short, long] = a.text.length < b.text.length ? [a.text, b.text] : [b.text, a.text];
  return short.length >= SAMPLE && long.includes(short.slice(0, Math.max(short.length * VERY_LIKE, SAMPLE)));
}

/** Whether the second region shows the first's product again, or its gift: a pop-up, another colour, a list view. */
function isCompanion({ reading: { markup } }: Regions, a: Region, b: Region, isSameKind: boolean): boolean {
  const own = markup.hints(topOf(b)) & ~markup.hints(topOf(a));
  const isExtra = markup.roles(topOf(b)) & ~markup.roles(topOf(a)) & (NO_PRICE | RESTRICTED);
  if (!isSameKind && (own & Hint.popup || isExtra)) return true;
  const isUnlinked = linkOf(a) !== undefined && linkOf(b) === undefined;
  return ((own & Hint.hidden) !== 0 || (isUnlinked && !isSameKind)) && areNamedAlike(a, b);
}

/** What two neighbouring regions with prices hold between them. `areOnly` says that they have no third. */
export function relation(regions: Regions, a: Region, b: Region, areOnly = false): Holds {
  const isSameLink = linkOf(a) !== undefined && linkOf(a) === linkOf(b);
  const isSameName = a.name !== undefined && a.name.text === b.name?.text;
  const isSameKind = kindOf(topOf(a)) === kindOf(topOf(b));
  // A picture with a badge, or a box that repeats the price, is a product of its own only among its like.
  const [ours, theirs] = [a, b].map(({ mentions }) => mentions.find(({ value }) => value)?.value);
  const isPart =
    !(a.name && b.name) || ((ours === theirs || !ours || !theirs) && !(hasStrongName(a) && hasStrongName(b)));
  if (isCompanion(regions, a, b, isSameKind) || (!isSameKind && isPart)) return Holds.one;
  if (topOf(a).tag !== topOf(b).tag || !areAlike(a, b)) {
    // An amount in a title, such as "Combo 99k", does not set the title apart from the price below it.
    if (isSameLink || isSameName || isAllText(a) !== isAllText(b)) return Holds.one;
    // The page's main heading names no part of a card that has a heading of its own.
    const isMainHeading = ({ name }: Region) => name?.element.tag === 'h1';
    const areHeaded =
      [a, b].every(({ name }) => name?.traits.tag === 'heading') && isMainHeading(a) !== isMainHeading(b);
    if (areHeaded) return Holds.options;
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
    if (isRepeat || !isSameKind || likeness(a, b) <= VERY_LIKE) return Holds.one;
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
  // Plans and dishes have headings of their own.
  if (
    most(options, (option) => option.name?.traits.tag === 'heading' && !names.recurs(option.name, 2)) &&
    !isLinkedTwice(card)
  )
    return false;
  const link = linkOf(card);
  const links = new Set(card.names.map(({ first }) => first.href));
  if (links.size > options.length + SAMPLE || (link !== undefined && Link.home.test(link))) return false;
  const areNamed = (test: (name: Name) => boolean) => most(options, (option) => !option.name || test(option.name));
  if (most(options, hasPhoto)) {
    const isOwnPhoto = (photo: Photo) => photo.href === link && !options.some(({ photos }) => photos.includes(photo));
    return isLinkedTwice(card) && card.photos.some(isOwnPhoto) && areNamed((other) => names.recurs(other, FEW));
  }
  if (most(options, (option) => hasStrongName(option) && (option.name?.first.href ?? link) !== link)) {
    // Editions and sellers have pages of their own, but the same few names in every card.
    return (
      link !== undefined &&
      hasStrongName(card) &&
      areNamed((other) => (other.first.href === undefined ? names.recurs(other, 2) : names.isGeneric(other, 2)))
    );
  }
  if (link !== undefined && hasStrongName(card) && (hasPhoto(card) || options.length <= FEW)) return true;
  return (
    (hasStrongName(card) || hasPhoto(card)) && areNamed((other) => names.recurs(other, link === undefined ? FEW : 2))
  );
}
