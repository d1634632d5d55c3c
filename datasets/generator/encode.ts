import iconv from 'iconv-lite';

const TONE_MARK = /[\u0300\u0301\u0303\u0309\u0323]/;

function inWindows1258(text: string): boolean {
  return iconv.decode(iconv.encode(text, 'windows-1258'), 'windows-1258') === text;
}

/** Windows-1258 has "ê" and a combining dot, but no "ệ". What it cannot spell becomes a character reference. */
function spell(character: string): string {
  if (inWindows1258(character)) return character;
  const parts = character.normalize('NFD');
  const spelling = parts.replace(TONE_MARK, '').normalize('NFC') + (TONE_MARK.exec(parts)?.[0] ?? '');
  return inWindows1258(spelling) ? spelling : `&#${character.codePointAt(0)};`;
}

export function encodePage(source: string, charset?: 'windows-1258'): Buffer {
  return charset ? iconv.encode(source.replace(/\P{ASCII}/gu, spell), charset) : Buffer.from(source);
}
