import { hashOf, mix } from '../../support/hash.ts';
import { codeAt } from '../../support/text.ts';
import { attribute, type PageElement } from '../tree.ts';
import { FEW, LABEL_TEXT } from './scales.ts';

const [SPACE, ZERO, NINE] = [0x20, 0x30, 0x39];
const EMPHASIS = new Set(['b', 'strong', 'em', 'mark']);

/** A hash of an element's tag and first class, short of the digits that number a list's items. */
export function kindOf(element: PageElement): number {
  const names = attribute(element, 'class') ?? '';
  let hash = hashOf(element.tag, 1);
  let length = 0;
  for (let place = 0, end = names.length; place < end && length < LABEL_TEXT; place++) {
    const code = codeAt(names, place);
    if (code > NINE || (code > SPACE && code < ZERO)) {
      hash = mix(hash, code);
      length++;
    } else if (length > 0) break;
  }
  return length > 0 ? hash | 1 : hash & ~1;
}

/** Whether a kind or a slot rests on a class name, and so is more than a bare `div`. */
export const isClassed = (kind: number) => (kind & 1) === 1;

/** A hash of an element's place in its card: its own kind and its parents'. The same place in each card is a slot. */
export function slotOf(element: PageElement, card: readonly PageElement[]): number {
  // Emphasis comes and goes within one list, as when a search marks its words.
  let step: PageElement | null = element.parent?.tag === 'a' && EMPHASIS.has(element.tag) ? element.parent : element;
  let slot = 1;
  let classed = 0;
  for (let level = 0; step && level < FEW; level++) {
    const isTop = card.includes(step);
    const kind = isTop ? hashOf(step.tag, 2) & ~1 : kindOf(step);
    slot = mix(slot, kind);
    classed |= kind & 1;
    step = isTop ? null : step.parent;
  }
  return (slot & ~1) | classed;
}
