import { codeAt } from '../../support/text.ts';
import { CURRENCIES } from './currencies.ts';

/** Stands in a text where an inline element starts or ends. A line break stands for the edge of a block. */
export const GAP = '\x1f';

const POINT = `${GAP}?[.,]${GAP}?`;
const CENTS = `(?:(?:${POINT}|\\n[.,])\\d{1,2})?`;

/** A number in any common format. Every repeat is bounded, so that a long run of digits costs linear time. */
export const NUMBER = [
  '\\d{1,3}(?:[.,] ?\\d{3}){0,3}[.,] 000(?!\\d)',
  `\\d{1,3}(?:[ '’]\\d{3}){1,4}(?:${POINT}\\d{3}|${CENTS})(?![.,]?\\d)`,
  `\\d{1,2}(?:,\\d\\d){1,4},\\d{3}${CENTS}(?!\\d)`,
  `\\d{1,4}(?:${POINT}\\d{3}){1,4}${CENTS}(?!\\d)`,
  '\\d{1,15}[.,]\\d{3,4}(?!\\d)',
  `\\d{1,15}${CENTS}(?!\\d)`,
].join('|');

/** What is known of how a page writes numbers. */
export interface Notation {
  /** The separator that its amounts put before their cents. */
  decimal: string | undefined;
  /** Whether its language writes a decimal point. */
  hasDecimalPoint(): boolean;
}

/** Whether three digits after the last separator are thousandths. Shops mix conventions, so mostly they are a group. */
function areThousandths(written: string, code: string | null, notation?: Notation): boolean {
  const currency = CURRENCIES.get(code ?? '');
  if (currency?.decimals === 0 && written[0] !== '0') return false;
  const separators = written.match(/[.,]|(?<=\d)[ '’]/g) ?? [];
  const [first, last] = [separators[0], separators.at(-1)];
  if (last !== '.' && last !== ',') return false;
  if (/^0\D/.test(written)) return true;
  if (separators.length > 1) return first !== last && currency?.decimals !== 0;
  if (currency?.decimals === 3) return last === '.' || !currency.point;
  if (!currency?.decimals || !notation || written.endsWith('0')) return false;
  return notation.decimal ? notation.decimal === last : last === '.' && currency.point && notation.hasDecimalPoint();
}

/** The value of a text that matches `NUMBER`, as an amount of some currency. */
export function numberValue(written: string, currency: string | null = null, notation?: Notation): number {
  let whole = 0;
  let lastGroup = 0;
  let isGrouped = false;
  for (let place = 0; place < written.length; place++) {
    const digit = codeAt(written, place) - 0x30;
    const isDigit = digit >= 0 && digit <= 9;
    if (isDigit) whole = whole * 10 + digit;
    lastGroup = isDigit ? lastGroup + 1 : 0;
    isGrouped ||= !isDigit;
  }
  const isFraction = isGrouped && (lastGroup !== 3 || areThousandths(written, currency, notation));
  return isFraction ? whole / 10 ** lastGroup : whole;
}

const SEPARATORS: Readonly<Record<string, string>> = { '٫': '.', '٬': ',', '،': ',', '⹁': ',', '，': ',', '．': '.' };
/** A quick test for a script that may have digits of its own. */
const FOREIGN_SCRIPT = /[\u0660-\u1c59\u2e41\ua620-\uabf9\ud801-\ud83a\uff0c-\uff19]/;
let foreignDigit: RegExp | undefined;

/** Unicode lays each script's digits out from 0 to 9, and some scripts side by side. */
function digitValue(digit: string): number {
  const code = digit.codePointAt(0) as number;
  let zero = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return (code - zero) % 10;
}

/** Writes the digits and separators of any script in ASCII. */
export function asciiDigits(text: string): string {
  if (!FOREIGN_SCRIPT.test(text)) return text;
  foreignDigit ??= /[^\P{Nd}0-9]|(?<=\p{Nd})[٫٬،⹁，．](?=\p{Nd})/gu;
  return text.replace(foreignDigit, (character) => SEPARATORS[character] ?? String(digitValue(character)));
}
