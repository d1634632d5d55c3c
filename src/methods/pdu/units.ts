import { attribute, isText, NON_CONTENT_TAGS, type Page, type PageElement, type PageText } from '../../page/tree.ts';
import { type PlainPrice, priceReader } from '../plain/price.ts';

/** A product description unit: the stretch of a page from a title to a price. */
export interface Unit {
  /** One digit for each logical line, such as `32888820288001`. */
  pattern: string;
  title: PageText;
  price: PageText;
  money: PlainPrice;
  /** The address of the link that the title is in. */
  link: string | undefined;
}

/** The digits of the source's Table 3-2. */
const LINE = { text: '0', price: '1', tag: '2', title: '3', tableTag: '8' };
const TABLE_TAGS = new Set(['table', 'thead', 'tbody', 'tfoot', 'tr', 'th', 'td']);
const VOID_TAGS = new Set(['area', 'br', 'col', 'embed', 'hr', 'img', 'input', 'link', 'meta', 'source', 'wbr']);
/** A price further than this from any title has none. It keeps a long table under one heading linear. */
const MAX_LINES = 500;

/** Breaks a page into logical lines, and goes back from each price to the nearest title. */
export function findUnits(page: Page): Unit[] {
  const units: Unit[] = [];
  let open: Pick<Unit, 'pattern' | 'title' | 'link'> | undefined;
  const addLine = (digit: string) => {
    if (open && open.pattern.length < MAX_LINES) open.pattern += digit;
    else open = undefined;
  };
  const addText = (text: PageText, isTitle: boolean, link: string | undefined) => {
    const money = priceReader(false)(text.text);
    if (!money && isTitle) open = { pattern: LINE.title, title: text, link };
    else addLine(money ? LINE.price : LINE.text);
    if (money && open) units.push({ ...open, price: text, money });
  };
  const visit = (element: PageElement, inTitle: boolean, outerLink: string | undefined) => {
    if (NON_CONTENT_TAGS.has(element.tag)) return;
    const digit = TABLE_TAGS.has(element.tag) ? LINE.tableTag : LINE.tag;
    const isTitle = inTitle || /^(?:a|h[1-6])$/.test(element.tag);
    const link = element.tag === 'a' ? attribute(element, 'href') : outerLink;
    addLine(digit);
    for (const child of element.children) {
      if (!isText(child)) visit(child, isTitle, link);
      else if (/\S/.test(child.text)) addText(child, isTitle, link);
    }
    if (!VOID_TAGS.has(element.tag)) addLine(digit);
  };
  visit(page.body, false, undefined);
  return units;
}
