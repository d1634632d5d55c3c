import { parsePage } from '../../src/page/parse.ts';
import { attribute, contains, type Page, type PageElement, textOf } from '../../src/page/tree.ts';
import { xpathOf } from '../../src/page/xpath.ts';
import type { Item } from './design.ts';
import { Html } from './html.ts';

type Marks = Pick<Item, '$card' | '$title' | '$price' | '$old'>;

export interface Label {
  xpath: string;
  titleXpath: string;
  priceXpath: string;
  title: string;
  price: number | null;
  oldPrice: number | undefined;
  link: string | undefined;
  image: string | undefined;
}

const MARK = / data-mark-[a-z]+="\d+"/g;
const mark = (role: string, key: number) => new Html(`data-mark-${role}="${key}"`);

/** The marks of the product that is at `key` in the list given to `readMarks`. */
export function marksFor(key: number): Marks {
  return { $card: mark('card', key), $title: mark('title', key), $price: mark('price', key), $old: mark('old', key) };
}

/** For a showing that is no product of the page, such as a carousel's clone or a cart's row. */
export const IGNORED: Marks = {
  $card: mark('ignore', 0),
  $title: mark('none', 0),
  $price: mark('none', 0),
  $old: mark('none', 0),
};

export function stripMarks(marked: Html): string {
  return marked.source.replace(MARK, '');
}

/** Finds the marked elements in `page`, the parse of the final bytes, and gives their labels in page order. */
export function readMarks(marked: Html, page: Page, items: readonly Item[]): { labels: Label[]; ignored: string[] } {
  const twins = parsePage(marked.source).elements;
  // Attributes can steer the parser's repair of unclosed tags, so the two trees are not equal by construction.
  const shape = (elements: readonly PageElement[]) => elements.map(({ tag, end }) => tag + end).join();
  if (shape(twins) !== shape(page.elements)) throw new Error('the marks change how the page parses');
  const find = (role: string, key: number) =>
    page.elements.filter(({ index }) => attribute(twins[index] as PageElement, `data-mark-${role}`) === String(key));

  const placed = items.map((item, key) => {
    const card = find('card', key);
    const only = (role: string) => {
      const [element, ...others] = find(role, key);
      if (element && others.length === 0 && card.some((part) => contains(part, element))) return element;
      throw new Error(`"${item.title}" needs exactly one ${role}, inside its card`);
    };
    const inside = card.flatMap(({ index, end }) => page.elements.slice(index, end + 1));
    const ifWritten = (address?: string) =>
      inside.some(({ attributes }) => attributes.some(({ value }) => value === address)) ? address : undefined;
    const title = only('title');
    const label: Label = {
      xpath: xpathOf(card),
      titleXpath: xpathOf([title]),
      priceXpath: xpathOf([only('price')]),
      title: textOf(title),
      price: item.price,
      oldPrice: find('old', key).length > 0 ? item.oldPrice : undefined,
      link: ifWritten(item.link),
      image: ifWritten(item.image),
    };
    return { label, place: title.index };
  });
  return {
    labels: placed.sort((a, b) => a.place - b.place).map(({ label }) => label),
    ignored: find('ignore', 0).map((element) => xpathOf([element])),
  };
}
