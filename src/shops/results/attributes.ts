import { parseMoney } from '../../language/money.ts';
import { fold, type Terms } from '../../language/terms.ts';
import { attribute, isElement, type PageElement, textOf } from '../../page/tree.ts';
import { truncate } from '../../support/text.ts';
import { linesOf, plainText } from './lines.ts';

/** The extractor reads these, and `vat.ts` the last. */
const READ_ELSEWHERE = new Set(['name', 'price', 'oldPrice', 'vatExtra']);
const LONGEST_LABEL = 5;
const LONGEST_VALUE = 200;
const SEPARATOR = /\s*[|•·;]\s*|\s[-–—/]\s|[.,]\s+(?=\p{Lu})/u;
const PERIOD = /\d+ ?(?:tháng|thang|năm|nam|ngày|th?|months?|years?|days?)(?!\p{L})/iu;
const STOCK = /^((tam )?het hang|(con|co|san) hang|in stock|out of stock|sold out)$/;

const cellsOf = (row: PageElement) => row.children.filter(isElement).filter(({ tag }) => tag === 'td' || tag === 'th');

/** A row's texts by column; a cell that spans several stands in the first. */
function columnsOf(row: PageElement): string[] {
  return cellsOf(row).flatMap((cell) => {
    const span = Math.min(Math.max(Number.parseInt(attribute(cell, 'colspan') ?? '', 10) || 1, 1), 100);
    return [textOf(cell), ...Array<string>(span - 1).fill('')];
  });
}

/** The label that a text ends with. Only after a value may it begin in mid-sentence: "chính hãng" is not "hãng". */
function endingLabel(text: string, followsValue: boolean, terms: Terms) {
  const phrase = followsValue ? text.trimEnd() : (text.split(/[|•·;,.(]|\s[-–—/]\s/).at(-1) ?? '').trim();
  const words = phrase.split(' ');
  for (let length = Math.min(words.length, LONGEST_LABEL); length >= (followsValue ? 1 : words.length); length--) {
    const label = words.slice(-length).join(' ');
    // Labels compare by their letters alone, and a number before one is the end of the last value.
    const name =
      /^\S*\d/.test(label) || (followsValue && length === words.length) ? undefined : terms.attributeOf(label);
    if (name) return { name, before: text.trimEnd().slice(0, -label.length) };
  }
  return undefined;
}

/** The pairs in "Hãng: Sony | Bảo hành: 12 tháng". A value is empty where it stands in the next text. */
function labelled(text: string, terms: Terms): [string, string][] {
  const parts = text.split(/[:：]/);
  if (parts.length === 1) {
    const name = /\d/.test(text) ? undefined : terms.attributeOf(text);
    return name ? [[name, '']] : [];
  }
  const labels = parts.slice(0, -1).map((part, place) => endingLabel(part, place > 0, terms));
  const valueAt = (place: number) => {
    const part = parts[place] ?? '';
    // Before a colon stands a label, known or not.
    return (labels[place]?.before ?? (place < labels.length ? part.replace(/,[^,]*$/, '') : part)).trim();
  };
  return labels.flatMap((label, place) => (label ? [[label.name, valueAt(place + 1)]] : []));
}

/** "Bảo hành 12 tháng", "2 years warranty" and "Còn hàng" need no colon. */
function unlabelled(text: string, terms: Terms): [string, string][] {
  return text.split(SEPARATOR).flatMap((phrase): [string, string][] => {
    if (STOCK.test(fold(phrase))) return [['stock', phrase]];
    const [period] = PERIOD.exec(phrase) ?? [];
    return period && terms.mentions(phrase, 'warranty') ? [['warranty', period]] : [];
  });
}

/** Reads the attributes of one page's products, from header cells and from "label: value" text. */
export class AttributeReader {
  private readonly terms: Terms;
  private readonly headers = new Map<PageElement, string[]>();

  constructor(terms: Terms) {
    this.terms = terms;
  }

  /** Each cell of a product that is a table's row, with the heading above it. */
  cells([row]: readonly PageElement[]): [heading: string, value: string][] {
    if (row?.tag !== 'tr') return [];
    const headings = this.headingsOf(row);
    return headings.length === 0 ? [] : columnsOf(row).map((value, column) => [headings[column] ?? '', value]);
  }

  read(card: readonly PageElement[], title: string): Record<string, string> {
    const { terms } = this;
    const pairs = this.cells(card).map(([heading, value]) => [terms.attributeOf(heading), value]);
    const lines = linesOf(card);
    const texts = lines.flat().filter((text) => text !== title && text !== ':' && text.length <= 1000);
    const found = texts.map((text) => labelled(text, terms));
    found.forEach((own, place) => {
      // A description runs on over many texts, so only its own cell gives it whole.
      for (const [name, inText] of own.filter(([label]) => label !== 'description')) {
        const after = [place + 1, place + 2].map((next) => (found[next]?.length === 0 && texts[next]) || '');
        const [value = '', unit = ''] = inText ? [inText, ...after] : after;
        const whole = name === 'warranty' && /^\d+$/.test(value) ? `${value} ${unit}` : value;
        pairs.push([
          name,
          whole
            .replace(/^:\s*/, '')
            .split(SEPARATOR)[0]
            ?.replace(/[\s,.(–—/-]+$/, ''),
        ]);
      }
    });
    for (const text of [...texts, ...lines.map((line) => line.join(' '))]) pairs.push(...unlabelled(text, terms));

    const attributes = new Map<string, string>();
    for (const [name, value] of pairs) {
      if (!name || !value || READ_ELSEWHERE.has(name) || attributes.has(name)) continue;
      // A badge that says only "Bảo hành" may stand before the price.
      if (name === 'description' || !parseMoney(value, terms)?.currency)
        attributes.set(name, truncate(plainText(value), LONGEST_VALUE));
    }
    return Object.fromEntries(attributes);
  }

  /** The first of a table's top rows that names two attributes. */
  private headingsOf(row: PageElement): string[] {
    const table = row.parent?.parent ?? row;
    let headings = this.headers.get(table);
    if (!headings) {
      const rows = table.children
        .filter(isElement)
        .flatMap((section) => section.children.filter(isElement).slice(0, 5));
      const namesTwo = (texts: string[]) => texts.filter((text) => this.terms.attributeOf(text)).length >= 2;
      const above = rows.filter(({ index }) => index < row.index);
      headings = above.map(columnsOf).find(namesTwo) ?? [];
      this.headers.set(table, headings);
    }
    return headings;
  }
}
