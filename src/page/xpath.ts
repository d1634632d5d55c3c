import { isElement, oncePer, type Page, type PageElement } from './tree.ts';

const STEP = /^([^[\]/]+)(?:\[(\d+)\])?$/;
// Broken markup makes tags such as `a[b]` or `o:p`, which XPath cannot name.
const PLAIN_NAME = /^[a-z][a-z\d_-]*$/i;

/** A parent's element children under each name and under `*`, so that a step is a look-up however long the list. */
const childrenByName = oncePer((parent: PageElement) => {
  const all = parent.children.filter(isElement);
  const groups = new Map([['*', all]]);
  for (const child of all) {
    const name = child.tag.toLowerCase();
    const group = groups.get(name);
    if (group) group.push(child);
    else groups.set(name, [child]);
  }
  return groups;
});

function position(element: PageElement, name: string): number {
  const siblings = element.parent ? (childrenByName(element.parent).get(name) ?? []) : [element];
  let [low, high] = [0, siblings.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((siblings[middle] as PageElement).index < element.index) low = middle + 1;
    else high = middle;
  }
  return low + 1;
}

const parentPath = oncePer(pathOf);
const nameOf = ({ tag }: PageElement) => (PLAIN_NAME.test(tag) ? tag : '*');
const pinned = new WeakMap<PageElement, { parent: PageElement; place: number }>();

/** Fixes the XPaths of an element's children as they are now, so that they still hold once the children are moved. */
export function pinChildren(parent: PageElement): void {
  for (const [name, group] of childrenByName(parent)) {
    for (const [i, child] of group.entries())
      if (nameOf(child).toLowerCase() === name && !pinned.has(child)) pinned.set(child, { parent, place: i + 1 });
  }
}

function pathOf(element: PageElement): string {
  const name = nameOf(element);
  const { parent = element.parent, place = position(element, name.toLowerCase()) } = pinned.get(element) ?? {};
  return `${parent ? parentPath(parent) : ''}/${name}[${place}]`;
}

/** The absolute XPath of a region: its elements' paths, joined by ` | `. */
export function xpathOf(elements: readonly PageElement[]): string {
  return elements.map(pathOf).join(' | ');
}

function resolvePath(page: Page, path: string): PageElement | undefined {
  if (!path.startsWith('/')) return undefined;
  let element: PageElement | undefined;
  for (const step of path.slice(1).toLowerCase().split('/')) {
    const [, name = '', place = '1'] = STEP.exec(step) ?? [];
    const named = element ? childrenByName(element).get(name) : name === 'html' || name === '*' ? [page.root] : [];
    element = named?.[Number(place) - 1];
    if (!element) return undefined;
  }
  return element;
}

/** The elements that an XPath names, or undefined if any of its paths leads nowhere. A bare `name` means `name[1]`. */
export function resolveXPath(page: Page, xpath: string): PageElement[] | undefined {
  const elements = xpath.split('|').map((path) => resolvePath(page, path.trim()));
  return elements.every((element) => element !== undefined) ? elements : undefined;
}
