/** Stands in a text where an inline element starts or ends. A line break stands for the edge of a block. */
export const GAP = '\x1f';

const POINT = `${GAP}?[.,]${GAP}?`;
const CENTS = `(?:(?:${POINT}|\\n[.,]|[.,]\\n(?=\\d\\d(?![\\d.,])))\\d{1,2})?`;

/** A number in any common format. Every repeat is bounded, so that a long run of digits costs linear time. */
export const NUMBER = [
  '\\d{1,3}(?:[.,] ?\\d{3}){0,3}[.,] 000(?!\\d)',
  `\\d{1,3}(?:[ '’]\\d{3}){1,4}${CENTS}(?![.,]?\\d)`,
  `\\d{1,2}(?:,\\d\\d){1,3},\\d{3}${CENTS}(?!\\d)`,
  `\\d{1,4}(?:${POINT}\\d{3}){1,4}${CENTS}(?!\\d)`,
  '\\d{1,15}[.,]\\d{4}(?!\\d)',
  `\\d{1,15}${CENTS}(?!\\d)`,
].join('|');

/**
 * The value of a text that matches `NUMBER`. Shops mix the conventions whatever their language, so the digits decide:
 * three after the last separator are a group, unless `thousandths` says that the currency has three decimals.
 */
export function numberValue(written: string, thousandths = false): number {
  if (written.length < 3) return Number(written);
  const groups = written.match(/\d+/g) ?? [];
  const last = groups.at(-1) ?? '';
  const isFraction = groups.length > 1 && (last.length !== 3 || thousandths || groups[0] === '0');
  return Number(isFraction ? `${groups.slice(0, -1).join('')}.${last}` : groups.join(''));
}

/** Writes Arabic, Persian and full-width digits and separators in ASCII, one character for one. */
export function asciiDigits(text: string): string {
  return text.replace(/[\u0660-\u0669\u066b\u066c\u06f0-\u06f9\uff0c\uff10-\uff19]/g, (character) => {
    if (character === '\u066b') return '.';
    return character === '\u066c' || character === '\uff0c' ? ',' : String(character.charCodeAt(0) & 15);
  });
}
