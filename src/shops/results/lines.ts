import { INLINE_TAGS, isText, NON_CONTENT_TAGS, type PageElement, type PageNode } from '../../page/tree.ts';
import { detached, printable, squash } from '../../support/text.ts';

/** A shop's text on one line, without control codes and direction overrides. */
export function plainText(text: string): string {
  return detached(squash(printable(text).replaceAll('\ufffd', '')));
}

/** The text under some elements as a reader sees it: lines, each made of the texts that inline tags part. */
export function linesOf(roots: readonly PageElement[], skips?: (element: PageElement) => boolean): string[][] {
  const lines: string[][] = [[]];
  const visit = (node: PageNode) => {
    if (isText(node)) {
      if (/\S/.test(node.text)) lines.at(-1)?.push(squash(node.text));
    } else if (!NON_CONTENT_TAGS.has(node.tag) && node.tag !== 'select' && !skips?.(node)) {
      const breaks = !INLINE_TAGS.has(node.tag);
      if (breaks) lines.push([]);
      node.children.forEach(visit);
      if (breaks) lines.push([]);
    }
  };
  roots.forEach(visit);
  return lines.filter((line) => line.length > 0);
}
