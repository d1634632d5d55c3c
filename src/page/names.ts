import { html } from 'parse5';

/** A tag's or an attribute's name. */
export interface MarkupName {
  written: string;
  /** In lower case, and one string for all its uses, which compares by identity. */
  text: string;
  tagID: html.TAG_ID;
}

const SLOTS = 2 ** 14;
const recent = new Array<MarkupName | undefined>(SLOTS).fill(undefined);

/** A property's key is the engine's one copy of that string, and keeps no page in memory as a slice would. */
const interned = (text: string) => Object.keys({ __proto__: null, [text]: 0 })[0] as string;

/** The hash of a name with one more character. That of no characters is 0. */
export const nextHash = (hash: number, code: number) => (hash * 31 + code) | 0;

/** The one copy of a name that parse5 has read, in the case that it has. */
export function sharedName(name: string): string {
  let hash = 0;
  for (let place = 0; place < name.length; place++) hash = nextHash(hash, name.charCodeAt(place));
  return nameAt(name, 0, name.length, hash).written;
}

/** The name at `start` in `markup`. Names recur, so it is looked up by the `hash` of its characters, not sliced again. */
export function nameAt(markup: string, start: number, end: number, hash: number): MarkupName {
  const known = recent[hash & (SLOTS - 1)];
  if (known?.written.length === end - start) {
    let i = start;
    while (i < end && markup.charCodeAt(i) === known.written.charCodeAt(i - start)) i++;
    if (i === end) return known;
  }
  const written = interned(markup.slice(start, end));
  const text = /[A-Z]/.test(written) ? interned(written.toLowerCase()) : written;
  const name = { written, text, tagID: html.getTagID(text) };
  recent[hash & (SLOTS - 1)] = name;
  return name;
}
