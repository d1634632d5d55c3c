import type { Meaning, WordKind } from '../../language/terms.ts';
import type { Side } from './page-text.ts';
import { countUnknown, type Reading } from './reading.ts';

/** How much speaks against an amount being the price. Doubts add up, and a card's least doubtful amount wins. */
export const Doubt = {
  none: 0,
  /** In brackets, or under a label that is not known. */
  slight: 1,
  /** Among other words, or called a member's, a used or a wholesale price. */
  real: 2,
  /** At the end of a sentence, or for a month. */
  great: 3,
  /** Only its form marks it as money. */
  guess: 4,
} as const;

/** What the words around an amount make of it. */
export interface Label {
  /** An `offer` may be a reduced price or the reduction: "Khuyến mãi" stands before both. */
  role: 'plain' | 'sale' | 'offer' | 'old' | 'none';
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
  doubt: Doubt.none,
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
/** A longer text before an amount is its label, even if no word of it is known. */
const MAX_FILLER = 14;
const MAX_LEAD = 300;
/** An amount with more words than this around it is part of a sentence. */
const MAX_STRAY_WORDS = 3;
/** "10x de", "2 ×", "+" or a minus sign: a count of payments or items, or a sum that is added or taken off. */
const ARITHMETIC = /(?:^|[ (])(?:\d{1,2} ?[x×] ?(?:de )?|\+ ?|[-–−])$/i;
/** What divides the fields of a line such as "Paperback, 1999, $24.95 | In stock". */
const FIELD_END = /(?:[-–—:|…(•·/]|\.\.|[,;.] ) ?$/;
const FIELD_START = /^(?:$|[-–—|()•·/,;])/;

/** "3/$21" and "2 for £9". */
const MULTIBUY = /(?:^|[ ,(])[2-9] ?(?:\/|for|für|còn) ?$/i;

const isAny = (meaning: Meaning | undefined, kinds: readonly WordKind[]) =>
  meaning?.some((kind) => kinds.includes(kind)) ?? false;
const isTelling = (meaning: Meaning) => isAny(meaning, TELLING);
const isWord = (meaning: Meaning) => !(meaning.includes('filler') || meaning.includes('range')) || isTelling(meaning);

export const isPriceWord = (meaning: Meaning | undefined) => isAny(meaning, PRICE);

/** The words since the last figure: in "Giảm 20% 199.000đ" the word belongs to the percentage. */
function wordsBefore(reading: Reading, text: string): readonly Meaning[] {
  if (text === '') return [];
  const label = text.slice(-REACH).replace(/\([\d.,\s-]+%\)/, '');
  return reading.meaningsOf(label.replace(/^.*(?:%|\d\s*$)/, ''));
}

function roleOf(meaning: Meaning | undefined): Label['role'] {
  if (meaning?.includes('salePrice')) return meaning.includes('promotion') ? 'offer' : 'sale';
  if (meaning?.includes('oldPrice')) return 'old';
  return isAny(meaning, NOT_A_PRICE) ? 'none' : 'plain';
}

function readBefore(reading: Reading, { near, beside, isSentence }: Side): Label {
  const label = { ...UNLABELLED };
  // A dash in the sentence before it is no minus sign: `Name - <b>$5</b>`.
  const signs = near || (isSentence && !/[-–−]$/.test(beside) ? `${beside} ` : '');
  if (ARITHMETIC.test(signs.slice(-12))) label.role = 'none';
  else if (/^[-–−(] ?$/.test(near || beside) || MULTIBUY.test(near.slice(-10))) label.doubt = Doubt.slight;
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
    label.doubt = word?.includes('instalment') ? Doubt.great : word?.includes('promotion') ? Doubt.real : Doubt.slight;
    if (word?.includes('limit') && word === words.at(-1)) role = 'none';
  }
  // A badge such as "Free shipping" or "Sale" stands beside a price as often as a label does.
  if (isTight || role === 'old') label.role = role;
  if (word?.includes('otherPrice') || (role === 'none' && !isTight)) label.doubt = Doubt.real;
  const isCaption = (near || beside).trimEnd().endsWith(':') && isPriceWord(words.find(isWord)) && words.length <= 5;
  label.named = isCaption || (isPriceWord(word) && (isTight || words.length === 1) && word === words.findLast(isWord));
  return label;
}

/** How much the words after an amount count against it; Infinity if they rule it out. */
function doubtAfter(reading: Reading, { near, beside, isSentence }: Side): number {
  const text = (near || beside).slice(0, REACH);
  if (text === '') return Doubt.none;
  const words = reading.meaningsOf(text);
  const word = words.find(isWord);
  if (text.startsWith('/')) return word?.includes('period') ? Doubt.great : Doubt.none;
  if (/^[x×] ?\d/.test(text) && words.some((meaning) => meaning.includes('period'))) return Doubt.great;
  // With a figure or a colon, the words are the label of what comes next.
  if (/^[+(]|[:\d]/.test(text) || !(near || isSentence)) return Doubt.none;
  if (word?.includes('otherPrice')) return Doubt.slight;
  if (!isAny(word, NOT_A_PRICE) || word?.includes('salePrice')) return Doubt.none;
  // "$5 off" is no price, but "$5 Gift wrap available" may be.
  return near && words.length === 1 && isAny(word, ['promotion', 'limit', 'notPrice']) ? Infinity : Doubt.great;
}

/** "Đã bán 17,5k" and "12K views". Only a number with no currency mark can be a count. */
function isCount(reading: Reading, before: Side, after: Side): boolean {
  const last = wordsBefore(reading, before.near || before.beside).findLast(isWord);
  const next = after.near || (after.isSentence ? after.beside : '');
  return isAny(last, ['count']) || isAny(reading.meaningsOf(next.slice(0, REACH))[0], ['count']);
}

/** Reads the words around an amount. */
export function readLabel(reading: Reading, before: Side, after: Side, isMarked: boolean): Label {
  const label = readBefore(reading, before);
  if (!isMarked && isCount(reading, before, after)) label.role = 'none';
  const strays = (text: string) => (text === '' ? 0 : countUnknown(reading.meaningsOf(text)));
  const [strayBefore, strayAfter] = [strays(before.near.slice(-REACH)), strays(after.near.slice(0, REACH))];
  label.doubt += doubtAfter(reading, after);
  label.wordy = strayBefore > 0 || (strayAfter > 0 && !/^[/(]/.test(after.near));
  label.perUnit = (after.near || after.beside).startsWith('/');
  if (label.doubt === Infinity) label.role = 'none';
  if (label.role === 'none') return label;

  const isAnnounced = label.role === 'sale' && strayAfter === 0 && strayBefore <= MAX_STRAY_WORDS;
  if (label.named && (strayBefore === 0 || isAnnounced || /: ?$/.test(before.near.slice(-2)))) {
    // A headline may end the same way: "Vé máy bay giảm còn 99.000đ".
    label.wordy = strayBefore > 0 && !before.near.includes(':');
    if (strayAfter > MAX_STRAY_WORDS) label.doubt += Doubt.slight;
  } else if (strayBefore === 1 && strayAfter === 0 && /: ?$/.test(before.near.slice(-2))) {
    // One unknown word and a colon are a label in a language that the term list lacks.
    label.wordy = false;
    label.doubt += Doubt.slight;
  } else if (strayBefore > 1 && FIELD_END.test(before.near.slice(-3)) && FIELD_START.test(after.near)) {
    label.doubt += Doubt.real;
    label.lead = before.near.slice(0, MAX_LEAD).replace(/[-–—:|.…(•·/,; ]{1,80}$/, '');
  } else if (strayBefore > 0 && strayBefore + strayAfter + (after.near.endsWith('.') ? 1 : 0) > MAX_STRAY_WORDS) {
    // The last thing on a line may be its price. In the middle of a sentence it is not.
    if (after.near === '' || (label.named && label.role !== 'plain')) label.doubt += Doubt.great;
    else label.role = 'none';
  } else if (label.wordy) label.doubt += Math.min(strayBefore + Math.min(strayAfter, 1), Doubt.real);
  else if (before.isSentence && after.isSentence) {
    if (strays(before.beside.slice(-REACH)) > 1 && strays(after.beside.slice(0, REACH)) > 1) label.role = 'none';
  }
  return label;
}
