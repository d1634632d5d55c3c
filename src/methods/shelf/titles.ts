import { fold } from '../../language/fold.ts';
import { slotOf } from './likeness.ts';
import type { Name } from './names.ts';
import type { Region } from './region.ts';

/** How many cards of a list are compared with their addresses. */
const SAMPLE = 2;
const VARIETY_SAMPLE = 24;
/** How much a text's own score counts beside that of its position. */
const OWN_WEIGHT = 0.3;
const MIN_PICTURED = 4;
const NUMBERED = /^(\d{1,4})[.)] (?=\S)/;

/** What the texts in one position of a list's cards are like. */
interface Slot {
  count: number;
  score: number;
  texts: Set<string>;
  /** The same without their digits: "Đã bán 12" and "Đã bán 31" differ less than two titles do. */
  wordings: Set<string>;
  /** Where those of its links lead that no picture shares. */
  links: string[];
  /** How well the best of them spells its card's address, from 0 to 1. */
  spelt: number;
  /** How many are tied to their card's picture, by its caption or by a link of their own to the same page. */
  pictured: number;
}

const plainWords = (text: string) => fold(text.slice(0, 200)).match(/[a-z\d]+/g) ?? [];

/** Most shops spell a product's name in its address. */
function spelling({ text, first }: Name, card: Region): number {
  const address = new Set(plainWords(first.href ?? card.photos[0]?.href ?? ''));
  const words = plainWords(text);
  const shared = words.filter((word) => address.has(word)).length;
  // An author's or a brand's own link spells it too.
  const isProductLink = card.photos.some(({ href }) => href !== undefined && href === (first.href ?? href));
  return isProductLink && shared > 1 ? (shared / words.length) * Math.min(shared / 3, 1) : 0;
}

function isPictured({ text, first, last }: Name, { photos: [photo], tokens }: Region): boolean {
  if (!photo || text.length < MIN_PICTURED) return false;
  const isWholeLink = () =>
    tokens.every(
      ({ link, index, kind }) =>
        link !== first.link || kind !== 'text' || (index >= first.index && index <= last.index),
    );
  return (
    photo.caption === text.toLowerCase() || (first.href !== undefined && first.href === photo.href && isWholeLink())
  );
}

function meritOf({ count, score, texts, wordings, links, spelt, pictured }: Slot, cards: number): number {
  const sampled = Math.min(count, VARIETY_SAMPLE);
  const spread = sampled > 1 ? ((texts.size * 2 + wordings.size) / 3 - 1) / (sampled - 1) : 0.7;
  // Editions and colours of one product share a title.
  const variety = Math.max(spread, pictured * 2 > sampled ? (texts.size > 1 ? 0.9 : 0.6) : 0);
  // Links that several cards share lead to an author or a brand, and not to a product.
  const areShared = new Set(links).size < links.length * 0.85 && cards > 3;
  const typical = score / count + 2 * Math.min(count / cards, 1);
  return typical * (1 - OWN_WEIGHT) + variety * 4 + spelt * 2 - (areShared ? 1.5 : 0);
}

/** Takes "1. ", "2. " and so on off the titles of a numbered list. */
function withoutNumbers(titles: (Name | undefined)[]): (Name | undefined)[] {
  const numbers = titles.map((title) => Number(NUMBERED.exec(title?.text ?? '')?.[1]));
  const inOrder = numbers.filter((number, place) => number === (numbers[place - 1] as number) + 1);
  if (inOrder.length * 2 < titles.length) return titles;
  return titles.map((title) => title && { ...title, text: title.text.replace(NUMBERED, '') });
}

/** Each card's title. A position wins by how like a title its texts are, and by how much they vary over the list. */
export function chooseTitles(cards: readonly Region[]): (Name | undefined)[] {
  if (cards.every(({ names }) => names.length < 2)) return withoutNumbers(cards.map(({ name }) => name));
  const slots = new Map<number, Slot>();
  const slotsOfCards = cards.map((card) => {
    const own: Slot[] = [];
    for (const name of card.names) {
      let key = slotOf(name.element, card);
      // The second line of a cell is another position than its first.
      for (let line = 0; line < 8 && own.includes(slots.get(key) as Slot); line++) key += 2;
      const slot = slots.get(key) ?? {
        count: 0,
        score: 0,
        texts: new Set(),
        wordings: new Set(),
        links: [],
        spelt: 0,
        pictured: 0,
      };
      slots.set(key, slot);
      slot.count++;
      slot.score += name.score + (name.text.length > 70 ? 0.5 : Math.min(name.text.length / 25, 1));
      if (slot.count <= VARIETY_SAMPLE) {
        const { href } = name.first;
        if (isPictured(name, card)) slot.pictured++;
        slot.texts.add(name.text);
        slot.wordings.add(name.text.replace(/\d+/g, ''));
        if (href !== undefined && !card.photos.some((photo) => photo.href === href)) slot.links.push(href);
      }
      if (slot.count <= SAMPLE && slot.spelt < 1 && name.score > 0)
        slot.spelt = Math.max(slot.spelt, spelling(name, card));
      own.push(slot);
    }
    return own;
  });
  const merits = new Map([...slots.values()].map((slot) => [slot, meritOf(slot, cards.length)]));
  const titles = cards.map(({ names }, place) => {
    let [best, bestScore] = [names[0], -Infinity];
    for (const [index, slot] of (slotsOfCards[place] as Slot[]).entries()) {
      const name = names[index] as Name;
      // Of two equals, the title comes first.
      const score = name.score * OWN_WEIGHT + (merits.get(slot) as number) - Math.min(index, 4) * 0.2;
      if (score > bestScore) [best, bestScore] = [name, score];
    }
    return best;
  });
  return withoutNumbers(titles);
}
