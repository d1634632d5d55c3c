import type { PageElement } from '../../page/tree.ts';
import { areAlike, kindOf, likeness } from './likeness.ts';
import { hasPhoto, hasStrongName, isComplete, type Region } from './region.ts';

/** What a part of a page holds: one product, a list that may be only one product's options, or a list of products. */
export const Holds = { one: 0, options: 1, list: 2 } as const;
export type Holds = (typeof Holds)[keyof typeof Holds];

const linkOf = ({ name, photos }: Region) => name?.first.href ?? photos[0]?.href;
const topOf = ({ elements }: Region) => elements[0] as PageElement;

/** What two neighbouring regions with prices hold between them. */
export function relation(a: Region, b: Region): Holds {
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
    return isSameLink && !isSameKind ? Holds.one : hasStrongName(a) && hasStrongName(b) ? Holds.list : Holds.options;
  }
  if (isSameName) return linkOf(a) !== linkOf(b) ? Holds.options : Holds.one;
  return (a.name && b.name) || (hasPhoto(a) && hasPhoto(b)) ? Holds.options : Holds.one;
}
