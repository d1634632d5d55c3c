import { type PageElement, textOf } from '../tree.ts';
import { FEW, LABEL_TEXT, SEVERAL, SHORT_TEXT, TITLE_TEXT } from './scales.ts';
import type { Token } from './tokens.ts';
import type { View } from './view.ts';

/** A value that a label or a column's header names, as in "Brand: Sony". */
export interface Attribute {
  /** From the term list: `maker`, `code`, `warranty` and so on. */
  name: string;
  value: string;
  token: Token;
}

const LONGEST_LABEL = 5;
const SEPARATOR = /\s*[|•·;]\s*|\s[-–—/]\s|[.,]\s+(?=\p{Lu})/u;
/** "SKU 12345" and "Item #AB-12" need no colon. */
const LABELLED_CODE = /^\(?(\D{2,30}?)[ #.°№]+([A-Z\d][\w./-]*\d[\w./-]*|\d+)\)?$/;

/** The label that a text ends with. Only after a value may it begin in mid-sentence: "chính hãng" is not "hãng". */
function endingLabel(view: View, text: string, followsValue: boolean) {
  const phrase = followsValue
    ? text.trimEnd()
    : (text.split(/[|•·;,(【[]|\s[-–—/]\s|(?<=\w{5})\. /).at(-1) ?? '').trim();
  const words = phrase.split(' ');
  for (let length = Math.min(words.length, LONGEST_LABEL); length >= (followsValue ? 1 : words.length); length--) {
    const label = words.slice(-length).join(' ');
    // Labels compare by their letters alone, and a number before one is the end of the last value.
    const name = /^\d/.test(label) || (followsValue && length === words.length) ? undefined : view.attributeOf(label);
    if (name)
      return {
        name: name === 'name' && label.endsWith('#') ? 'code' : name,
        before: text.trimEnd().slice(0, -label.length),
      };
  }
  return undefined;
}

/** The pairs in "Brand: Sony | Warranty: 12 months". A value is empty where it stands in the next text. */
function pairsIn(view: View, text: string): [name: string, value: string][] {
  if (!text.includes(':') && !text.includes('：')) {
    if (text.length > LABEL_TEXT) return [];
    const [, label = /\d\d/.test(text) && !/^\D+-1\d$/.test(text) ? '' : text, code = ''] =
      LABELLED_CODE.exec(text) ?? [];
    const name = label.length <= SHORT_TEXT ? view.attributeOf(label) : undefined;
    // "Item #" is a code, where "Item" is a name.
    return name ? [[name === 'name' && text.includes('#') ? 'code' : name, code]] : [];
  }
  const parts = text.slice(0, TITLE_TEXT * FEW).split(/[:：]/);
  const labels = parts.slice(0, -1).map((part, place) => endingLabel(view, part, place > 0));
  return labels.flatMap((label, place): [string, string][] => {
    const part = parts[place + 1] ?? '';
    // Before a colon stands a label, known or not.
    const value = labels[place + 1]?.before ?? (place + 1 < labels.length ? part.replace(/,[^,]*$/, '') : part);
    return label ? [[label.name, value.trim()]] : [];
  });
}

/** The labelled values among some tokens, those under a table's header first. */
export function attributesIn(view: View, elements: readonly PageElement[], tokens: readonly Token[]): Attribute[] {
  const found: Attribute[] = [];
  for (const [cell, column] of (elements[0] && view.headers.columnsOf(elements[0])) ?? []) {
    const [token] = view.stream.tokensOf(cell);
    if (column?.attribute && token) found.push({ name: column.attribute, value: textOf(cell), token });
  }
  const texts = tokens.filter(({ text }) => text !== '' && !/^[:：#\s]+$/.test(text));
  for (const [place, token] of texts.entries()) {
    for (const [name, own] of pairsIn(view, token.text)) {
      // A logo may stand for the value, and the text after it is then something else.
      const logo = view.stream.tokens[token.index + 1];
      const next = logo?.kind === 'picture' && logo.href !== texts[place + 1]?.href ? undefined : texts[place + 1];
      const following = (other: Token | undefined) =>
        other && pairsIn(view, other.text).length === 0 && !other.text.endsWith(':') ? other.text : '';
      const [value, unit] = own ? [own, next] : [following(next), texts[place + 2]];
      // A bare label, such as a menu's "Brands", has its value right beside it.
      const hasColon = /[:：#]/.test(token.text) || /^[:：]/.test(view.stream.tokens[token.index + 1]?.text ?? '');
      const isApart =
        !own &&
        next &&
        (!hasColon || next.startsLine) &&
        view.stream.size(view.stream.around(token, next)) > SEVERAL &&
        token.element.tag !== 'dt';
      const whole = name === 'warranty' && /^\d+$/.test(value) ? `${value} ${following(unit)}` : value;
      const first = whole
        .replace(/^[:：#]\s*/, '')
        .split(SEPARATOR)[0]
        ?.replace(/[\s,.(–—/-]+$/, '');
      // A description runs on over many texts, so only its own cell gives it whole.
      if (first && !isApart && name !== 'description') found.push({ name, value: first, token });
    }
  }
  return found;
}
