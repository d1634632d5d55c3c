import { attribute, contains, type PageElement } from '../../page/tree.ts';
import type { Region } from './region.ts';

/** From this likeness on, two regions are alike. */
export const LIKE = 0.5;

const EMPHASIS = new Set(['b', 'strong', 'em', 'mark']);
const SLOT_LEVELS = 3;

/** One step of FNV-1a, kept to the small integers that need no allocation. */
export const mix = (hash: number, value: number) => Math.imul(hash ^ value, 0x01000193) >> 2;

function hashOf(tag: string, seed: number): number {
  let hash = seed;
  for (let place = 0; place < tag.length; place++) hash = mix(hash, tag.charCodeAt(place) << 2);
  return hash;
}

/** A hash of an element's tag and first class, short of the digits that number a list's items. */
export function kindOf(element: PageElement): number {
  const names = attribute(element, 'class') ?? '';
  let [hash, length] = [hashOf(element.tag, 1), 0];
  for (let place = 0; place < names.length && length < 60; place++) {
    const code = names.charCodeAt(place);
    if (code > 32 && (code < 48 || code > 57)) [hash, length] = [mix(hash, code << 2), length + 1];
    else if (length > 0) break;
  }
  return length > 0 ? hash | 1 : hash & ~1;
}

/** Whether a kind or a slot rests on a class name, and so is more than a bare `div`. */
export const isClassed = (kind: number) => (kind & 1) === 1;

/** A hash of an element's place in its card: its own kind and its parents'. */
export function slotOf(element: PageElement, { elements }: Region): number {
  // Emphasis comes and goes within one list, as when a search marks its words.
  let step: PageElement | null = element.parent?.tag === 'a' && EMPHASIS.has(element.tag) ? element.parent : element;
  let [slot, classed] = [1, 0];
  for (let level = 0; step && level < SLOT_LEVELS; level++) {
    const isTop = elements.includes(step);
    const kind = isTop ? hashOf(step.tag, 2) & ~1 : kindOf(step);
    slot = mix(slot, kind << 2);
    classed |= kind & 1;
    step = isTop ? null : step.parent;
  }
  return (slot & ~1) | classed;
}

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
