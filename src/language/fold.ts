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
const WORD = /[\u3040-\u9fff]|(?:(?![\u3040-\u9fff])[\p{L}\p{M}])+/gu;
// Unicode properties are slow to compile and to match, and Latin and Cyrillic text needs none.
const SIMPLE_WORD = /[\u0300-\u036fa-zß-öø-\u02c1\u0400-\u0481\u1e00-\u1eff]+/g;
const OTHER_SCRIPT = /[\u0370-\u03ff\u0482-\u1dff\u1f00-\u1fff\u2c00-\ud7ff\uf900-\ufdff\ufe70-\uffdc]/;

/** The runs of letters in a text, in lower case. */
export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(OTHER_SCRIPT.test(text) ? WORD : SIMPLE_WORD) ?? [];
}
