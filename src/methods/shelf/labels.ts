import type { Meaning, WordKind } from '../../language/terms.ts';
import { countUnknown, type Reading } from './reading.ts';

/** The words on one side of an amount. */
export interface Side {
  /** In the amount's own text, or in the sentence that its element is set into. */
  near: string;
  /** In the element beside it, which may be its label or may be something else. */
  beside: string;
}

/** What the words around an amount make of it. `offer` may be a reduced price or the reduction, as "Khuyến mãi" is. */
export interface Label {
  role: 'plain' | 'sale' | 'offer' | 'old' | 'none';
  /** 0 for an amount that stands alone or is called a price. A card's least doubtful amount is its price. */
  doubt: number;
  /** Whether a word such as "Giá" comes before it. */
  named: boolean;
  /** The text before the amount, if that may be a product's name. */
  lead?: string;
}

const NOT_A_PRICE: readonly WordKind[] = ['promotion', 'instalment', 'delivery', 'limit', 'notPrice'];
const PRICE: readonly WordKind[] = ['price', 'salePrice', 'oldPrice'];
const REACH = 60;
const MAX_STRAY_WORDS = 3;
const NONE: Label = { role: 'none', doubt: 0, named: false };
export const UNLABELLED: Label = { role: 'plain', doubt: 0, named: false };

const isAny = (meaning: Meaning | undefined, kinds: readonly WordKind[]) =>
  meaning?.some((kind) => kinds.includes(kind)) ?? false;
const isTelling = (meaning: Meaning) => isAny(meaning, NOT_A_PRICE) || isAny(meaning, [...PRICE, 'otherPrice']);
const isFiller = (meaning: Meaning) => meaning.includes('filler') && !isTelling(meaning);

/** The words since the last figure: in "Giảm 20% 199.000đ" the word belongs to the percentage. */
const sinceFigure = (text: string) => text.slice(-REACH).replace(/^.*(?:%|\d\s*$)/, '');

function roleOf(meaning: Meaning | undefined): Label['role'] {
  if (meaning?.includes('salePrice')) return meaning.includes('promotion') ? 'offer' : 'sale';
  if (meaning?.includes('oldPrice')) return 'old';
  return isAny(meaning, NOT_A_PRICE) ? 'none' : 'plain';
}

function readBefore(reading: Reading, { near, beside }: Side): Label {
  // A count of payments or items, or a sum that is added or taken off.
  if (/\d ?[x×] ?(?:de )?$|\+ ?$|(?:^|[ (])[-–−]$/i.test(near.slice(-8))) return NONE;
  const words = reading.meaningsOf(sinceFigure(near));
  const isOwn = words.some((meaning) => !isFiller(meaning));
  const besideWords = isOwn ? [] : reading.meaningsOf(sinceFigure(beside));
  const word = isOwn ? words.slice(-4).findLast(isTelling) : besideWords.findLast((meaning) => !isFiller(meaning));
  const role = roleOf(word);
  const doubt = word?.includes('otherPrice') ? 2 : /^[-–−(] ?$/.test(near) ? 1 : 0;
  if (isOwn || beside.endsWith(':')) return { role, doubt, named: isAny(word, PRICE) };
  if (countUnknown(besideWords) > 1) return UNLABELLED;
  // A badge such as "Free shipping" or "Sale" stands beside a price as often as a label does.
  return { role: role === 'old' ? role : 'plain', doubt: role === 'none' ? 2 : doubt, named: isAny(word, PRICE) };
}

/** How much the words after an amount count against it; Infinity if they rule it out. */
function doubtAfter(reading: Reading, { near, beside }: Side): number {
  const text = (near || beside).slice(0, REACH);
  const words = reading.meaningsOf(text);
  const word = words.find((meaning) => !isFiller(meaning));
  if (text.startsWith('/')) return word?.includes('period') ? 3 : 1;
  // With a figure or a colon, the words are the label of what comes next.
  if (/^\+|[:\d]/.test(text) || (!near && words.length > 1)) return 0;
  if (word?.includes('otherPrice')) return 1;
  return isAny(word, NOT_A_PRICE) ? (near && !word?.includes('instalment') ? Infinity : near ? 3 : 0) : 0;
}

/** Reads the words around an amount. */
export function readLabel(reading: Reading, before: Side, after: Side): Label {
  const label = readBefore(reading, before);
  const doubt = label.doubt + doubtAfter(reading, after);
  const strayBefore = countUnknown(reading.meaningsOf(before.near.slice(-REACH)));
  const strayAfter = countUnknown(reading.meaningsOf(after.near.slice(0, REACH)));
  if (label.role === 'none' || doubt === Infinity) return NONE;
  if (label.named && /: ?$/.test(before.near || before.beside)) return { ...label, doubt };
  if (strayBefore + strayAfter <= MAX_STRAY_WORDS && !(strayBefore > 1 && isTail(before.near, strayAfter))) {
    return {
      ...label,
      doubt: doubt + Math.min(strayBefore, 2) + (strayAfter > 1 ? 1 : 0),
      ...(strayBefore > 0 && { lead: '' }),
    };
  }
  if (!isTail(before.near, strayAfter)) return NONE;
  return { ...label, doubt: doubt + 2, lead: before.near.replace(/[-–—:|.…(, ]{1,80}$/, '') };
}

/** "Name - $12": an amount that ends a line, set off from the words before it. */
function isTail(before: string, strayAfter: number): boolean {
  return strayAfter === 0 && before.length < 200 && /(?:[-–—:|…(]|\.\.) ?$/.test(before.slice(-3));
}
