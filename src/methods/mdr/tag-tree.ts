import { isElement, NON_CONTENT_TAGS, type Page, type PageElement } from '../../page/tree.ts';

export interface TagNode {
  element: PageElement;
  children: TagNode[];
  /** The levels of tags in its subtree, its own included. */
  depth: number;
  /** Its tag string is `tags[start..end)`, so that of adjacent siblings is one slice too. */
  start: number;
  end: number;
}

export interface TagTree {
  root: TagNode;
  /** A number for each element's name, in document order. */
  tags: Int32Array;
}

export function tagTree(page: Page): TagTree {
  const numbers = new Map<string, number>();
  const tags = new Int32Array(page.elements.length);
  let length = 0;
  function build(element: PageElement): TagNode {
    if (!numbers.has(element.tag)) numbers.set(element.tag, numbers.size);
    const start = length++;
    tags[start] = numbers.get(element.tag) as number;
    const children = element.children
      .filter(isElement)
      .filter(({ tag }) => !NON_CONTENT_TAGS.has(tag))
      .map(build);
    const depth = 1 + children.reduce((deepest, child) => Math.max(deepest, child.depth), 0);
    return { element, children, depth, start, end: length };
  }
  return { root: build(page.body), tags };
}
