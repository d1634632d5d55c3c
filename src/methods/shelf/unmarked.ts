import type { Amount } from '../../language/money.ts';
import { GAP } from '../../language/numbers.ts';
import { Hint } from './hints.ts';
import { Doubt } from './labels.ts';
import type { Mention } from './mention.ts';

const GROUPED = /^[1-9]\d{0,2}(?:[., ]\d{3})+(?:$|\D)/;
const WITH_CENTS = /^[\d.,]+(?:[.,]\d\d|[.,]?[-–]+)$/;
const PLAIN = /^[1-9][\d.,]+$|^0$/;
const RAISED_CENTS = new RegExp(`(?<=\\d)${GAP}(?=\\d\\d$)`);
/** What may follow a price with no known mark: nothing, a unit, a note, "+ VAT", or a short unknown mark. */
const AFTER = new RegExp(
  `^(?:$|[\\n${GAP}](?!%)| ?/\\D| ?\\*| \\(| ?\\+ ?[^\\n${GAP}]| ?[^\\s\\d%.,:/+-]{1,4}(?:$|[\\n${GAP}]))`,
);
const MAX_LABEL = 24;
/** Below this, "4K" is a screen and "1.200" a count. */
const LEAST_ROUND_PRICE = 10_000;

/** A quick test that spares most of a page's numbers a closer look. */
export function mayBePrice(text: string, { start, end, scaled, value }: Amount): boolean {
  if (scaled) return text[end] !== '+';
  const before = text.slice(Math.max(start - MAX_LABEL, 0), start);
  // A telephone number, or the end of one.
  if (/(?:^|\D)0\d{1,4}[ .]$/.test(before) || /^0\d/.test(text.slice(start, start + 2))) return false;
  if (before.slice(-2).includes(':') && value >= 10) return true;
  const isNearStart = before.includes('\n') || before.includes(GAP);
  return isNearStart && !'-/:#('.includes(before.slice(-1)) && AFTER.test(text.slice(end, end + 7));
}

/** A number with no mark is a price if it is called one. If it stands alone and is written like one, it is a guess. */
export function readUnmarked(
  text: string,
  { start, end, scaled, value }: Amount,
  mention: Mention,
): Mention | undefined {
  const { named, hints, doubt, role, wordy } = mention;
  const written = text.slice(start, end).replace(RAISED_CENTS, '.').replaceAll(GAP, '');
  const isGrouped = GROUPED.test(written);
  const hasForm = scaled ? value >= LEAST_ROUND_PRICE : isGrouped || WITH_CENTS.test(written);
  const isPlain = PLAIN.test(written) && !wordy && doubt === Doubt.none;
  // "249,-" is money, and a mark that the page's encoding lost is still a mark.
  const hasTraceOfMark = written.endsWith('-') || `${text[start - 1]}${text.slice(end, end + 2)}`.includes('\ufffd');
  if (hasForm && (named || hasTraceOfMark)) return { ...mention, named: true };
  if (named && isPlain && role !== 'offer') return mention;
  if (hints & Hint.price && hasForm && doubt < Doubt.real)
    return { ...mention, wordy: false, doubt: doubt + Doubt.slight };

  const isAlone = hasForm
    ? doubt === Doubt.none && (value >= LEAST_ROUND_PRICE || !isGrouped)
    : isPlain && hints & Hint.price;
  const isSomethingElse = hints & Hint.count || (hints & (Hint.aside | Hint.price)) === Hint.aside;
  return isAlone && !isSomethingElse && value > 0 ? { ...mention, doubt: Doubt.guess, kind: 'guess' } : undefined;
}
