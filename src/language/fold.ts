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

// Chinese and Japanese leave no space between words, so each of their characters counts as one.
// Ranges stand for \p{L}, which takes milliseconds to compile at every start.
const WORD = /[\u3040-\u9fff]|[a-zß-öø-\u065f\u066e-\u0e3e\u0e40-\u1fff\uac00-\ud7ff]+/g;

/** The runs of letters in a text, in lower case. */
export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(WORD) ?? [];
}
