import { cached, countBefore, oncePer } from '../support/collections.ts';
import { isElement, type Page, type PageElement, type PageNode } from './tree.ts';

const STEP = /^([^[\]/]+)(?:\[(\d+)\])?$/;
// Broken markup makes tags such as `a[b]` or `o:p`, which XPath cannot name.
const PLAIN_NAME = /^[a-z][a-z\d_-]*$/i;

/** The children that the markup gave an element, and each moved element's parent and position there. */
const writtenChildren = new WeakMap<PageElement, readonly PageNode[]>();
const pinned = new WeakMap<PageElement, { parent: PageElement; place: number }>();

const childAt = (parent: PageElement, place = -1) =>
  (writtenChildren.get(parent) ?? parent.children)[place] as PageElement | undefined;

/**
 * The places of a parent's element children under each name and under `*`, so that a step is a look-up however long
 * the list. The elements themselves would keep their page in memory for longer, as `oncePerPage` explains.
 */
const placesByName = oncePer((parent: PageElement) => {
  const all: number[] = [];
  const groups = new Map([['*', all]]);
  parent.children.forEach((child, place) => {
    if (!isElement(child)) return;
    all.push(place);
    cached(groups, child.tag.toLowerCase(), () => []).push(place);
  });
  return groups;
});

function position({ parent, index }: PageElement, name: string): number {
  const places = parent ? (placesByName(parent).get(name) ?? []) : [];
  return countBefore(places, (place) => (childAt(parent as PageElement, place) as PageElement).index < index) + 1;
}

const parentPath = oncePer(pathOf);
const nameOf = ({ tag }: PageElement) => (PLAIN_NAME.test(tag) ? tag : '*');

/** Fixes the XPaths of an element's children as they are now, so that they still hold once the children are moved. */
export function pinChildren(parent: PageElement): void {
  if (writtenChildren.has(parent)) return;
  writtenChildren.set(parent, parent.children);
  for (const [name, places] of placesByName(parent)) {
    for (const [i, place] of places.entries()) {
      const child = parent.children[place] as PageElement;
      if (nameOf(child).toLowerCase() === name && !pinned.has(child)) pinned.set(child, { parent, place: i + 1 });
    }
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
    const isRoot = (name === 'html' || name === '*') && Number(place) === 1;
    if (element) element = childAt(element, placesByName(element).get(name)?.[Number(place) - 1]);
    else if (isRoot) element = page.root;
    if (!element) return undefined;
  }
  return element;
}

/** The elements that an XPath names, or undefined if any of its paths leads nowhere. A bare `name` means `name[1]`. */
export function resolveXPath(page: Page, xpath: string): PageElement[] | undefined {
  const elements = xpath.split('|').map((path) => resolvePath(page, path.trim()));
  return elements.every((element) => element !== undefined) ? elements : undefined;
}
