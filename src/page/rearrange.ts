import { isOpenElement, type OpenElement, type OpenNode } from './nodes.ts';
import type { PageElement } from './tree.ts';
import { pinChildren } from './xpath.ts';

/** Gives an element other children. Those that it had keep their XPaths, wherever they go. */
export function setChildren(parent: OpenElement, children: OpenNode[]): void {
  parent.children = parent.children.filter(({ tag }) => tag !== '#comment');
  pinChildren(parent as PageElement);
  parent.children = children;
  for (const child of children) child.parent = parent;
}

/** The elements under `root` in document order. It does not recurse, since the depth is not checked yet. */
export function* descendants(root: OpenElement): Generator<OpenElement> {
  const pending = root.children.toReversed();
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (!isOpenElement(node)) continue;
    yield node;
    for (let i = node.children.length - 1; i >= 0; i--) pending.push(node.children[i] as OpenNode);
  }
}
