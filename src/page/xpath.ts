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

function pathOf(element: PageElement): string {
  const name = PLAIN_NAME.test(element.tag) ? element.tag : '*';
  return `${element.parent ? parentPath(element.parent) : ''}/${name}[${position(element, name.toLowerCase())}]`;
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
