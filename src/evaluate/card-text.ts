import { contains, isText, NON_CONTENT_TAGS, oncePerPage, type Page, type PageElement } from '../page/tree.ts';

/** By element, the characters under it, without white space, scripts and styles. */
const textLengths = oncePerPage(({ elements }: Page) => {
  const lengths = new Int32Array(elements.length);
  for (const { index, tag, children } of elements.toReversed()) {
    if (NON_CONTENT_TAGS.has(tag)) continue;
    for (const child of children)
      (lengths[index] as number) += isText(child)
        ? child.text.replace(/\s/g, '').length
        : (lengths[child.index] as number);
  }
  return lengths;
});

/** Those of `elements` that lie inside no other, each once. */
export function outermost(elements: Iterable<PageElement>): PageElement[] {
  const kept: PageElement[] = [];
  for (const element of [...elements].sort((a, b) => a.index - b.index))
    if (element.index > (kept.at(-1)?.end ?? -1)) kept.push(element);
  return kept;
}

/** Whether a region holds more than half of a card's text, or all of a card that has none. */
export function holdsMostText(page: Page, region: readonly PageElement[], card: readonly PageElement[]): boolean {
  if (card.every((part) => region.some((element) => contains(element, part)))) return true;
  const lengthOf = ({ index }: PageElement) => textLengths(page)[index] as number;
  const elements = outermost(region);
  let [held, all] = [0, 0];
  for (const part of outermost(card)) {
    all += lengthOf(part);
    for (const element of elements)
      held += contains(element, part) ? lengthOf(part) : contains(part, element) ? lengthOf(element) : 0;
  }
  return 2 * held > all;
}
