import { contains, type PageElement } from '../../../page/tree.ts';
import { hashOf } from '../../../support/hash.ts';
import type { Region } from './region.ts';

/** From this likeness on, two regions are alike. */
export const LIKE = 0.5;
/** What they need where nothing else ties them, such as a parent or a class. */
export const VERY_LIKE = 0.7;

/**
 * A region's set of tag paths, each from its top down to a token. A badge adds one path and moves no other, and the
 * wrappers that hold the whole region are left out, so that a card matches its like in another box.
 */
function shapeOf({ elements, tokens }: Region): number[] {
  const [first] = elements as [PageElement];
  let top = elements.length > 1 ? first.parent : (tokens[0]?.element ?? first);
  const last = tokens.at(-1)?.element ?? first;
  while (top && !contains(top, last)) top = top.parent;
  const paths: number[] = [];
  for (const token of tokens) {
    let path = token.kind.charCodeAt(0);
    for (let element: PageElement | null = token.element; element && element !== top; element = element.parent) {
      path = hashOf(element.tag, path);
    }
    if (!paths.includes(path)) paths.push(path);
  }
  return paths;
}

/** The Dice coefficient of two regions' shapes, from 0 to 1. */
export function likeness(a: Region, b: Region): number {
  a.shape ??= shapeOf(a);
  b.shape ??= shapeOf(b);
  let shared = 0;
  for (const path of a.shape) if (b.shape.includes(path)) shared++;
  return (2 * shared) / (a.shape.length + b.shape.length);
}

export function areAlike(a: Region, b: Region): boolean {
  return likeness(a, b) >= LIKE;
}
