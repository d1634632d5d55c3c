import type { PageElement } from '../../page/tree.ts';
import { Hint } from './hints.ts';
import { isHeading } from './phrases.ts';
import type { Prices } from './prices.ts';
import type { Reading } from './reading.ts';

/** The score of a heading, or of a link of several words. */
export const STRONG_NAME = 2;

const UNSPACED_SCRIPT = /[\u0e00-\u0eff\u3040-\ud7af]{4}/;
const LEVELS = 4;

/** A title has a few words, and is no paragraph. */
export function scoreLength(text: string): number {
  const { length } = text;
  if (length < 3 || length > 300) return -2;
  if (length > 180) return -0.5;
  const space = text.indexOf(' ');
  if (space >= 0 && text.includes(' ', space + 1)) return 1;
  return UNSPACED_SCRIPT.test(text) ? 1 : space >= 0 ? 0.5 : 0;
}

/** By the attribute that a column's header or a label such as "Hãng:" gives the text. */
export function scoreAttribute(attribute: string | undefined): number {
  if (attribute === undefined || attribute === 'code') return 0;
  return attribute === 'name' ? 3 : attribute === 'description' ? 1 : -1.5;
}

/** By the tags and class names around a text, short of the element that holds a price too. The nearest name decides. */
export function scoreMarkup({ hints }: Reading, prices: Prices, holder: PageElement): number {
  let [emphasis, named, all] = [0, 0, 0];
  let element: PageElement | null = holder;
  for (let level = 0; element && level < LEVELS; level++, element = element.parent) {
    if (element !== holder && prices.isIn(element)) break;
    const own = hints.of(element);
    const { tag } = element;
    if (isHeading(element)) emphasis = 2;
    else if (tag === 'b' || tag === 'strong') emphasis ||= 0.9;
    else if (tag === 'button') named ||= -2.5;
    if (own & Hint.brand) named = named > 0 ? 0.5 : -2.5;
    else if (own & Hint.name) named ||= own & (Hint.aside | Hint.price) ? 0.5 : 2.5;
    else if (own & (Hint.aside | Hint.badge | Hint.price | Hint.count)) named ||= -2;
    all |= own;
  }
  return emphasis + named - (all & Hint.hidden ? 2 : all & (Hint.spoken | Hint.popup) ? 1 : 0);
}
