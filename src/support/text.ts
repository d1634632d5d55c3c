/** NFC changes nothing in a text of these: Latin, Cyrillic, precomposed Vietnamese, punctuation, kana, Han and Hangul. */
const MAYBE_NOT_NFC =
  /[^\0-\u02ff\u0400-\u0482\u1ea0-\u1eff\u2002-\u20cf\u3000-\u3029\u3041-\u3098\u30a0-\u30ff\u4e00-\u9fff\uac00-\ud7a3]/;

/** A text in NFC. Most are already, which is quicker to see than to ask. */
export const composed = (text: string) => (MAYBE_NOT_NFC.test(text) ? text.normalize() : text);

/** One line of NFC text with single spaces. */
export function squash(text: string): string {
  return composed(text.replace(/\s+/g, ' ').trim());
}

/** Text that a terminal shows instead of obeying: no control codes, line breaks or direction overrides. */
export function printable(text: string): string {
  return text.replace(/[\t\n\r\u2028\u2029]+/g, ' ').replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}

export function truncate(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Groups the digits itself, since loading a locale would add 9 ms to every command. */
export function plural(count: number, noun: string): string {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ',')} ${noun}${count === 1 ? '' : 's'}`;
}

export function formatJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** A copy of a text. A slice of a page, which is what the parser gives, would keep the whole page in memory. */
export function detached(text: string): string {
  return ` ${text}`.slice(1);
}

/** Without the marks that only set a direction, or allow or forbid a line break. Joiners stay: they spell Persian words. */
export function withoutInvisibles(text: string): string {
  return text.replace(/[\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069]/g, '');
}

/** `charCodeAt`, for a page's texts. V8 stores them in so many ways that it would look the method up on every call. */
export const codeAt = (text: string, place: number) => String.prototype.charCodeAt.call(text, place);

/** Where a sticky or global pattern's match from a place ends, or 0. Unlike `exec`, it allocates nothing. */
export function endOf(pattern: RegExp, text: string, place: number): number {
  pattern.lastIndex = place;
  return pattern.test(text) ? pattern.lastIndex : 0;
}
