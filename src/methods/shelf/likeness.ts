import { attribute, contains, oncePer, type PageElement } from '../../page/tree.ts';
import type { Region } from './region.ts';

export const LIKE = 0.5;

const FIRST_CLASS = /[^\s\d]+/;

function hashOf(tag: string, seed: number): number {
  let hash = seed;
  for (let place = 0; place < tag.length; place++) hash = Math.imul(hash ^ tag.charCodeAt(place), 0x01000193);
  return hash >> 2;
}

/**
 * A region's set of tag paths, each from its top down to a token. A badge adds one path and moves no other, and the
 * wrappers that hold the whole region are left out, so that a card matches its like in another box.
 */
const shapeOf = oncePer(({ elements, tokens }: Region) => {
  const [first] = elements as [PageElement];
  let top = elements.length > 1 ? first.parent : (tokens[0]?.element ?? first);
  const last = tokens.at(-1)?.element ?? first;
  while (top && !contains(top, last)) top = top.parent;
  const paths = new Set<number>();
  for (const token of tokens) {
    let path = token.kind.length;
    for (let element: PageElement | null = token.element; element && element !== top; element = element.parent) {
      path = hashOf(element.tag, path);
    }
    paths.add(path);
  }
  return paths;
});

/** The Dice coefficient of two regions' shapes, from 0 to 1. */
export function likeness(a: Region, b: Region): number {
  const [ours, theirs] = [shapeOf(a), shapeOf(b)];
  let shared = 0;
  for (const path of ours) if (theirs.has(path)) shared++;
  return (2 * shared) / (ours.size + theirs.size);
}

/** A tag and its first class, without the digits that number the items of a list. */
export function kindOf(element: PageElement): string {
  const name = FIRST_CLASS.exec(attribute(element, 'class') ?? '');
  return name ? `${element.tag}.${name[0]}` : element.tag;
}

export function areAlike(a: Region, b: Region): boolean {
  return likeness(a, b) >= LIKE;
}
