import type { Meaning, WordKind } from '../../language/terms.ts';
import type { Side } from './page-text.ts';
import { countUnknown, type Reading } from './reading.ts';

/** What the words around an amount make of it. */
export interface Label {
  /** An `offer` may be a reduced price or the reduction: "Khuyến mãi" stands before both. */
  role: 'plain' | 'sale' | 'offer' | 'old' | 'none';
  /** 0 for an amount that stands alone or is called a price. A card's least doubtful amount is its price. */
  doubt: number;
  /** Whether a word such as "Giá" comes before it. */
  named: boolean;
  /** Whether its text has words of its own, and so may be a name as well: "Combo 99k". */
  wordy: boolean;
  /** The name in a text such as "Name - $12". */
  lead: string | undefined;
  /** Whether a unit follows it, as in "42.000đ/500g". */
  perUnit: boolean;
}

export const UNLABELLED: Label = {
  role: 'plain',
  doubt: 0,
  named: false,
  wordy: false,
  lead: undefined,
  perUnit: false,
};

const NOT_A_PRICE: readonly WordKind[] = ['promotion', 'instalment', 'delivery', 'limit', 'notPrice'];
const PRICE: readonly WordKind[] = ['price', 'salePrice', 'oldPrice'];
const TELLING: readonly WordKind[] = [...NOT_A_PRICE, ...PRICE, 'otherPrice'];
/** How many characters on each side of an amount are read. */
const REACH = 60;
const MAX_FILLER = 14;
const MAX_LEAD = 300;
/** An amount with more words than this around it is part of a sentence. */
const MAX_STRAY_WORDS = 3;
/** "10x de", "2 ×", "+" or a minus sign: a count of payments or items, or a sum that is added or taken off. */
const ARITHMETIC = /(?:^|[ (])(?:\d{1,2} ?[x×] ?(?:de )?|\+ ?|[-–−])$/i;
/** What divides the fields of a line such as "Paperback, 1999, $24.95 | In stock". */
const FIELD_END = /(?:[-–—:|…(•·/]|\.\.|[,;.] ) ?$/;
const MULTIBUY = /(?:^|[ ,(])[2-9] ?(?:\/|for|für|còn) ?$/i;
const FIELD_START = /^(?:$|[-–—|()•·/,;])/;

const isAny = (meaning: Meaning | undefined, kinds: readonly WordKind[]) =>
  meaning?.some((kind) => kinds.includes(kind)) ?? false;
const isTelling = (meaning: Meaning) => isAny(meaning, TELLING);
const isWord = (meaning: Meaning) => !(meaning.includes('filler') || meaning.includes('range')) || isTelling(meaning);

export const isPriceWord = (meaning: Meaning | undefined) => isAny(meaning, PRICE);

/** The words since the last figure: in "Giảm 20% 199.000đ" the word belongs to the percentage. */
function wordsBefore(reading: Reading, text: string): readonly Meaning[] {
  return text === ''
    ? []
    : reading.meaningsOf(
        text
          .slice(-REACH)
          .replace(/\([\d.,\s-]+%\)/, '')
          .replace(/^.*(?:%|\d\s*$)/, ''),
      );
}

function roleOf(meaning: Meaning | undefined): Label['role'] {
  if (meaning?.includes('salePrice')) return meaning.includes('promotion') ? 'offer' : 'sale';
  if (meaning?.includes('oldPrice')) return 'old';
  return isAny(meaning, NOT_A_PRICE) ? 'none' : 'plain';
}

function readBefore(reading: Reading, { near, beside, isSentence }: Side): Label {
  const label = { ...UNLABELLED };
  if (ARITHMETIC.test(near ? near.slice(-12) : isSentence && !/[-–−]$/.test(beside) ? `${beside.slice(-12)} ` : ''))
    label.role = 'none';
  else if (/^[-–−(] ?$/.test(near || beside) || MULTIBUY.test(near.slice(-10))) label.doubt = 1;
  const own = wordsBefore(reading, near);
  // The element beside an amount labels it only if the amount's own text does not.
  const isOwn = own.some(isWord) || near.length > MAX_FILLER;
  const words = isOwn ? own : wordsBefore(reading, beside);
  const isTight = isOwn || beside.endsWith(':') || (isSentence && countUnknown(words) < 2);
  if (label.role === 'none' || (!isTight && countUnknown(words) > 1)) return label;

  const word = isOwn || beside.endsWith(':') ? words.slice(-4).findLast(isTelling) : words.findLast(isWord);
  let role = roleOf(word);
  if (role === 'none' && isTight && isPriceWord(words.find(isWord))) {
    // "Giá trên web" and "Price with coupon" are prices still.
    role = 'plain';
    label.doubt = word?.includes('instalment') ? 3 : word?.includes('promotion') ? 2 : 1;
    if (word?.includes('limit') && word === words.at(-1)) role = 'none';
  }
  // A badge such as "Free shipping" or "Sale" stands beside a price as often as a label does.
  if (isTight || role === 'old') label.role = role;
  if (word?.includes('otherPrice') || (role === 'none' && !isTight)) label.doubt = 2;
  const isCaption = (near || beside).trimEnd().endsWith(':') && isPriceWord(words.find(isWord)) && words.length <= 5;
  label.named = isCaption || (isPriceWord(word) && (isTight || words.length === 1) && word === words.findLast(isWord));
  return label;
}

/** How much the words after an amount count against it; Infinity if they rule it out. */
function doubtAfter(reading: Reading, { near, beside, isSentence }: Side): number {
  const text = (near || beside).slice(0, REACH);
  if (text === '') return 0;
  const words = reading.meaningsOf(text);
  const word = words.find(isWord);
  if (text.startsWith('/')) return word?.includes('period') ? 3 : 0;
  // With a figure or a colon, the words are the label of what comes next.
  if (/^[+(]|[:\d]/.test(text) || !(near || isSentence)) return 0;
  if (word?.includes('otherPrice')) return 1;
  if (!isAny(word, NOT_A_PRICE) || word?.includes('salePrice')) return 0;
  // "$5 off" is no price, but "$5 Gift wrap available" may be.
  return near && words.length === 1 && isAny(word, ['promotion', 'limit']) ? Infinity : 3;
}

/** Reads the words around an amount. */
export function readLabel(reading: Reading, before: Side, after: Side): Label {
  const label = readBefore(reading, before);
  const strays = (text: string) => (text === '' ? 0 : countUnknown(reading.meaningsOf(text)));
  const [strayBefore, strayAfter] = [strays(before.near.slice(-REACH)), strays(after.near.slice(0, REACH))];
  label.doubt += doubtAfter(reading, after);
  label.wordy = strayBefore > 0 || (strayAfter > 0 && !/^[/(]/.test(after.near));
  label.perUnit = (after.near || after.beside).startsWith('/');
  if (label.doubt === Infinity) label.role = 'none';
  if (label.role === 'none') return label;

  if (label.named && (strayBefore === 0 || /: ?$/.test(before.near.slice(-2)))) {
    label.wordy = false;
    if (strayAfter > MAX_STRAY_WORDS) label.doubt += 1;
  } else if (strayBefore === 1 && strayAfter === 0 && /: ?$/.test(before.near.slice(-2))) {
    // One unknown word and a colon are a label in a language that the term list lacks.
    label.wordy = false;
    label.doubt += 1;
  } else if (strayBefore > 1 && FIELD_END.test(before.near.slice(-3)) && FIELD_START.test(after.near)) {
    label.doubt += 2;
    label.lead = before.near.slice(0, MAX_LEAD).replace(/[-–—:|.…(•·/,; ]{1,80}$/, '');
  } else if (strayBefore > 0 && strayBefore + strayAfter + (after.near.endsWith('.') ? 1 : 0) > MAX_STRAY_WORDS) {
    // The last thing on a line may be its price. In the middle of a sentence it is not.
    if (after.near === '' || (label.named && label.role !== 'plain')) label.doubt += 3;
    else label.role = 'none';
  } else if (label.wordy) label.doubt += Math.min(strayBefore + Math.min(strayAfter, 1), 2);
  else if (before.isSentence && after.isSentence) {
    if (strays(before.beside.slice(-REACH)) > 1 && strays(after.beside.slice(0, REACH)) > 1) label.role = 'none';
  }
  return label;
}
