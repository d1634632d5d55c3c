import { baselineTerms } from '../../language/baseline-terms.ts';
import { parseMoney } from '../../language/money.ts';
import { absoluteUrl } from '../../page/links.ts';
import { attribute, isElement, NON_CONTENT_TAGS, type Page, type PageElement, textOf } from '../../page/tree.ts';
import { type Candidate, defineMethod } from '../method.ts';

/** An amount and its mark may lie in different elements, but not in more than this. */
const MAX_PRICE_ELEMENTS = 4;

interface Parts {
  money?: ReturnType<typeof parseMoney>;
  image?: string | undefined;
  link?: string | undefined;
  /** The longest link text. */
  title: string;
  /** Whether a smaller element has everything already. */
  taken?: boolean | undefined;
}

function gather(page: Page, element: PageElement, found: Candidate[]): Parts {
  const link = element.tag === 'a' ? attribute(element, 'href') : undefined;
  const image = element.tag === 'img' ? (attribute(element, 'src') ?? '') : undefined;
  const parts: Parts = { link, image, title: link === undefined ? '' : textOf(element) };
  for (const child of NON_CONTENT_TAGS.has(element.tag) ? [] : element.children) {
    const inner: Parts = isElement(child)
      ? gather(page, child, found)
      : { money: parseMoney(child.text, baselineTerms), title: '' };
    parts.money ??= inner.money;
    parts.image ??= inner.image;
    parts.link ??= inner.link;
    parts.taken ??= inner.taken;
    if (inner.title.length > parts.title.length) parts.title = inner.title;
  }
  if (element.end - element.index < MAX_PRICE_ELEMENTS) parts.money ??= parseMoney(textOf(element), baselineTerms);
  if (parts.taken || !parts.money || parts.image === undefined || parts.link === undefined) return parts;
  const fields = {
    title: parts.title || null,
    price: parts.money.value || null,
    currency: parts.money.currency,
    link: absoluteUrl(page, parts.link),
    image: parts.image ? absoluteUrl(page, parts.image) : null,
  };
  found.push({ elements: [element], kept: true, reason: 'has a price, a picture and a link', fields });
  return { ...parts, taken: true };
}

export const plain = defineMethod({
  name: 'plain',
  description: 'A control: the smallest element with a price, a picture and a link',
  parameters: {},
  select(page: Page) {
    const found: Candidate[] = [];
    gather(page, page.body, found);
    return found;
  },
});
