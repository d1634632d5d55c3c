import { composed } from '../support/text.ts';

/** Lower case without accents, so that "Điện Thoại" and "dien thoai" are equal. */
export function fold(text: string): string {
  const lower = text.toLowerCase();
  if (!/[^ -~]/.test(lower)) return lower;
  return composed(
    lower
      .normalize('NFD')
      .replace(/[\u0300-\u036f]/g, '')
      .replace(/[đð]/g, 'd'),
  );
}

// Ranges stand for \p{L}, which takes milliseconds to compile at every start.
export const SPACED = 'a-zß-öø-\u02ff\u0300-\u060b\u0620-\u065f\u066e-\u06ef\u06fa-\u0dff\u1000-\u1fff';
/** Scripts that leave no space between words, or join particles to them. Each character is a word of its own. */
export const UNSPACED = '\u0e01-\u0e3e\u0e40-\u0eff\u3040-\u9fff\uac00-\ud7ff';
const WORD = new RegExp(`[${SPACED}]+|[${UNSPACED}]`, 'g');

// A Turkish İ would leave its dot behind in lower case.
const lower = (text: string) => (text.includes('İ') ? text.replaceAll('İ', 'i') : text).toLowerCase();

/** The runs of letters in a text, in lower case. A soft hyphen parts none. */
export function wordsOf(text: string): string[] {
  return lower(text).replaceAll('\u00ad', '').match(WORD) ?? [];
}
