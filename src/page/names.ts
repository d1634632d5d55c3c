import { html } from 'parse5';
import { hashOf } from '../support/hash.ts';

/** A tag's or an attribute's name. */
export interface Name {
  written: string;
  /** In lower case, and one string for all its uses, which compares by identity. */
  text: string;
  tagID: html.TAG_ID;
}

const SLOTS = 4096;
const recent = new Array<Name | undefined>(SLOTS).fill(undefined);

/** A property's key is the engine's one copy of that string, and keeps no page in memory as a slice would. */
const interned = (text: string) => Object.keys({ [text]: 0 })[0] as string;

/** The one copy of a name that parse5 has read, in the case that it has. */
export const sharedName = (name: string) => nameAt(name, 0, name.length, hashOf(name)).written;

/** The name at `start` in `markup`. Names recur, so it is looked up by the `hash` of its characters, not sliced again. */
export function nameAt(markup: string, start: number, end: number, hash: number): Name {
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
