import type { PageElement } from '../../page/tree.ts';
import { kindOf } from './likeness.ts';
import type { Name } from './names.ts';
import type { Region } from './region.ts';

const VARIETY_WEIGHT = 4;

/** An element's place in its card, by its own kind and its parents'. */
export function slotOf(element: PageElement, { elements }: Region): string {
  let slot = '';
  for (let step: PageElement | null = element, level = 0; step && level < 3; step = step.parent, level++) {
    if (elements.includes(step)) return `${slot}/${step.tag}`;
    // Emphasis comes and goes within one list, as when a search marks its words.
    if (step === element && /^(?:b|strong|em|mark)$/.test(step.tag) && step.parent?.tag === 'a') level--;
    else slot += `/${kindOf(step)}`;
  }
  return slot;
}

function slotsOf(card: Region): string[] {
  const seen = new Map<string, number>();
  return card.names.map(({ element }) => {
    const slot = slotOf(element, card);
    seen.set(slot, (seen.get(slot) ?? 0) + 1);
    return `${slot}#${seen.get(slot)}`;
  });
}

/** Each card's title. A position wins by how like a title its texts are, and by how much they vary over the list. */
export function chooseTitles(cards: readonly Region[]): (Name | undefined)[] {
  const slots = cards.map(slotsOf);
  const totals = new Map<string, { count: number; score: number; length: number; texts: Set<string> }>();
  for (const [place, card] of cards.entries()) {
    for (const [index, { text, score }] of card.names.entries()) {
      const slot = slots[place]?.[index] as string;
      const total = totals.get(slot) ?? { count: 0, score: 0, length: 0, texts: new Set() };
      totals.set(slot, total);
      total.count++;
      total.score += score;
      total.length += text.length > 70 ? 0.5 : Math.min(text.length / 25, 1);
      total.texts.add(text);
    }
  }
  return cards.map((card, place) => {
    let best: { name?: Name; score: number } = { score: -Infinity };
    for (const [index, name] of card.names.entries()) {
      const total = totals.get(slots[place]?.[index] as string);
      if (!total) continue;
      const variety = total.count > 1 ? Math.sqrt((total.texts.size - 1) / (total.count - 1)) : 0.7;
      const typical = total.score / total.count + total.length / total.count + (2 * total.count) / cards.length;
      // Of two equals, the title comes first.
      const score = name.score * 0.3 + typical * 0.7 + variety * VARIETY_WEIGHT - Math.min(index, 4) * 0.2;
      if (score > best.score) best = { name, score };
    }
    return best.name;
  });
}
