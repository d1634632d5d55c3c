/** Lower case without accents, so that "Điện Thoại" and "dien thoai" are equal. */
export function fold(text: string): string {
  const lower = text.toLowerCase();
  if (!/[^ -~]/.test(lower)) return lower;
  return lower
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[đð]/g, 'd')
    .normalize('NFC');
}

// Ranges stand for \p{L}, which takes milliseconds to compile at every start.
const SPACED = 'a-zß-öø-\u02ff\u0300-\u060b\u0620-\u065f\u066e-\u06ef\u06fa-\u0dff\u1000-\u1fff';
/** Scripts that leave no space between words, or join particles to them. Each character is a word of its own. */
const UNSPACED = '\u0e01-\u0e3e\u0e40-\u0eff\u3040-\u9fff\uac00-\ud7ff';
const WORD = new RegExp(`[${SPACED}]+|[${UNSPACED}]`, 'g');
const TERM_PIECE = new RegExp(`[${SPACED}]+\\*?|[${UNSPACED}#/+%=]|\\d[\\d.,]*`, 'g');
const TEXT_PIECE = new RegExp(`[${SPACED}]+|[${UNSPACED}/+%=]|\\d[\\d.,]*`, 'g');
const ONE_UNSPACED = new RegExp(`^[${UNSPACED}]$`);

export const isUnspaced = (word: string) => word >= '\u0e01' && ONE_UNSPACED.test(word);

// A Turkish İ would leave its dot behind in lower case.
const lower = (text: string) => (text.includes('İ') ? text.replaceAll('İ', 'i') : text).toLowerCase();

/** The runs of letters in a text, in lower case. */
export function wordsOf(text: string): string[] {
  return lower(text).match(WORD) ?? [];
}

/** The words of a text and the signs `/ + % =`, with `#` for each number. In a term, a stem keeps its `*`. */
export function piecesOf(text: string, isTerm = false): string[] {
  const pieces: string[] = lower(text).match(isTerm ? TERM_PIECE : TEXT_PIECE) ?? [];
  for (let place = 0; place < pieces.length; place++) {
    const piece = pieces[place] as string;
    if (piece >= '0' && piece < ':') pieces[place] = '#';
  }
  return pieces;
}
