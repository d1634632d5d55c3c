import { absoluteUrl } from '../../page/links.ts';
import { attribute, isElement, NON_CONTENT_TAGS, type Page, type PageElement, textOf } from '../../page/tree.ts';
import { type Candidate, defineMethod } from '../method.ts';
import { type PlainPrice, type PriceReader, priceReader } from './price.ts';

/** An amount and its mark may lie in different elements, but not in more than this. */
const MAX_PRICE_ELEMENTS = 4;
/** The larger of two look-alikes has at most so many times the elements of the smaller. */
const MAX_SIZE_RATIO = 2;

interface Parts {
  element: PageElement;
  price?: PlainPrice | undefined;
  image?: string | undefined;
  link?: string | undefined;
  /** The longest link text. */
  title: string;
  /** Whether it is a product or holds one. */
  taken: boolean;
}

type Complete = Parts & { price: PlainPrice; image: string; link: string };

interface Scan {
  page: Page;
  readPrice: PriceReader;
  needsSibling: boolean;
  found: Candidate[];
}

const isComplete = (parts: Parts): parts is Complete =>
  parts.price !== undefined && parts.image !== undefined && parts.link !== undefined;

const sizeOf = ({ element }: Parts) => element.end - element.index + 1;

/** Those that share their tag with another of about their size. */
function withLookAlike(siblings: Complete[]): Complete[] {
  const sorted = siblings.toSorted((a, b) => a.element.tag.localeCompare(b.element.tag) || sizeOf(a) - sizeOf(b));
  const areAlike = (smaller?: Parts, larger?: Parts) =>
    smaller &&
    larger &&
    smaller.element.tag === larger.element.tag &&
    sizeOf(larger) <= MAX_SIZE_RATIO * sizeOf(smaller);
  return sorted.filter((parts, index) => areAlike(sorted[index - 1], parts) || areAlike(parts, sorted[index + 1]));
}

/** Takes as products those of `siblings` that have everything, and hold no smaller product. */
function take(siblings: Parts[], { page, needsSibling, found }: Scan): void {
  const complete = siblings.filter(isComplete);
  for (const parts of needsSibling ? withLookAlike(complete) : complete) {
    if (parts.taken) continue;
    parts.taken = true;
    const fields = {
      title: parts.title || null,
      price: parts.price.value || null,
      currency: parts.price.currency,
      link: absoluteUrl(page, parts.link),
      image: parts.image ? absoluteUrl(page, parts.image) : null,
    };
    const reason = `has a price, a picture${needsSibling ? ', a link and a look-alike sibling' : ' and a link'}`;
    found.push({ elements: [parts.element], kept: true, reason, fields });
  }
}

function gather(element: PageElement, search: Scan): Parts {
  const link = element.tag === 'a' ? attribute(element, 'href') : undefined;
  const image = element.tag === 'img' ? (attribute(element, 'src') ?? '') : undefined;
  const parts: Parts = { element, link, image, title: link === undefined ? '' : textOf(element), taken: false };
  const children: Parts[] = [];
  for (const child of NON_CONTENT_TAGS.has(element.tag) ? [] : element.children) {
    if (!isElement(child)) {
      parts.price ??= search.readPrice(child.text);
      continue;
    }
    const inner = gather(child, search);
    children.push(inner);
    parts.price ??= inner.price;
    parts.image ??= inner.image;
    parts.link ??= inner.link;
    if (inner.title.length > parts.title.length) parts.title = inner.title;
  }
  if (element.end - element.index < MAX_PRICE_ELEMENTS) parts.price ??= search.readPrice(textOf(element));
  take(children, search);
  parts.taken = children.some(({ taken }) => taken);
  return parts;
}

export const plain = defineMethod({
  name: 'plain',
  description: 'A control: the smallest element with a price, a picture and a link',
  parameters: {
    anyCurrency: { type: 'boolean', default: false, description: "take any currency, not only the thesis's" },
    sibling: { type: 'boolean', default: false, description: 'ask for a look-alike sibling too' },
  },
  select(page: Page, { anyCurrency, sibling }: { anyCurrency: boolean; sibling: boolean }) {
    const search: Scan = { page, readPrice: priceReader(anyCurrency), needsSibling: sibling, found: [] };
    take([gather(page.body, search)], search);
    const place = ({ elements }: Candidate) => elements[0]?.index ?? 0;
    return search.found.sort((a, b) => place(a) - place(b));
  },
});
