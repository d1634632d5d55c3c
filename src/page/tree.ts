export interface PageText {
  readonly tag: '#text';
  /** NFC, with its white space as written. */
  readonly text: string;
  /** Whether it is only the white space between two tags. */
  readonly isBlank: boolean;
  readonly parent: PageElement;
}

export interface PageElement {
  /** Lower case, except for SVG's camel-case names. */
  readonly tag: string;
  readonly attributes: readonly { readonly name: string; readonly value: string }[];
  /** A bit for the attribute names that it surely lacks, which spares most look-ups the list. */
  readonly lacks?: number;
  readonly parent: PageElement | null;
  /** Elements and text, blank text too. Comments and an ordinary template's content are left out. */
  readonly children: readonly PageNode[];
  /** Its place in `Page.elements`. */
  readonly index: number;
  /** The index of its last descendant, or its own. */
  readonly end: number;
}

export type PageNode = PageElement | PageText;

/** Why a page's products may be incomplete. */
export interface PageWarning {
  readonly kind: 'truncated' | 'undecodable';
  readonly message: string;
}

/**
 * A read-only WHATWG parse of a page, composed as a reader sees it: shadow trees and React's streamed chunks stand where
 * they are shown, and what they displace is inside their `template`.
 */
export interface Page {
  readonly root: PageElement;
  /** `body`, or the root of a page that has none (a frameset). */
  readonly body: PageElement;
  /** Every element, in document order. */
  readonly elements: readonly PageElement[];
  /** The page's own address, where it is known. */
  readonly url: string | undefined;
  /** The WHATWG name of the encoding that it was read in; `UTF-8` for a string. */
  readonly encoding: string;
  /** For a truncated page, the innermost element that was open at the cut. */
  readonly cut: PageElement | undefined;
  readonly warnings: readonly PageWarning[];
}

/** Elements whose content a reader never sees as part of the page. */
export const NON_CONTENT_TAGS: ReadonlySet<string> = new Set([
  'script',
  'style',
  'noscript',
  'template',
  'textarea',
  'iframe',
]);

/** Elements that continue a line, so that their edges do not end a word. */
export const INLINE_TAGS: ReadonlySet<string> = new Set(
  'a abbr b bdi bdo big cite code data del em font i ins kbd label mark nobr q s slot small span strike strong sub sup time tt u var wbr'.split(
    ' ',
  ),
);

export function isText(node: PageNode): node is PageText {
  return node.tag === '#text';
}

export function isElement(node: PageNode): node is PageElement {
  return node.tag !== '#text';
}

/** An attribute name's bit in `lacks`. Of the commonest names, few share one. */
export const maskOf = (name: string) => 1 << ((name.length + 7 * name.charCodeAt(0)) % 30);

export function attribute(element: Pick<PageElement, 'attributes' | 'lacks'>, name: string): string | undefined {
  if ((element.lacks ?? 0) & maskOf(name)) return undefined;
  for (const candidate of element.attributes) if (candidate.name === name) return candidate.value;
  return undefined;
}

/** Whether `inner` is `outer` or lies inside it. */
export function contains(outer: PageElement, inner: PageElement): boolean {
  return outer.index <= inner.index && inner.index <= outer.end;
}

/** Some elements and all that they hold. */
export function elementsIn(page: Page, tops: readonly PageElement[]): PageElement[] {
  const all: PageElement[] = [];
  for (const { index, end } of tops)
    for (let place = index; place <= end; place++) all.push(page.elements[place] as PageElement);
  return all;
}

/** An element and those that hold it, the innermost first. */
export function ancestorsOf(element: PageElement | undefined): PageElement[] {
  const all: PageElement[] = [];
  for (let step = element; step; step = step.parent ?? undefined) all.push(step);
  return all;
}

/** The text under a node on one line, without scripts and styles. */
export function textOf(node: PageNode): string {
  return rawText(node).replace(/\s+/g, ' ').trim();
}

function rawText(node: PageNode): string {
  if (isText(node)) return node.text;
  if (NON_CONTENT_TAGS.has(node.tag)) return '';
  let text = '';
  for (const child of node.children) text += rawText(child);
  return INLINE_TAGS.has(node.tag) ? text : ` ${text} `;
}

const RESULTS = Symbol('results');

/**
 * Makes `compute` run once for each page, however many methods and settings ask. The page holds the result itself: as a
 * `WeakMap`'s value, it would carry the whole tree through every minor collection and into the old generation.
 */
export function oncePerPage<Value>(compute: (page: Page) => Value): (page: Page) => Value {
  return (page: Page & { [RESULTS]?: Map<unknown, Value> }) => {
    if (!page[RESULTS]) Object.defineProperty(page, RESULTS, { value: new Map() });
    const results = page[RESULTS] as Map<unknown, Value>;
    if (!results.has(compute)) results.set(compute, compute(page));
    return results.get(compute) as Value;
  };
}

const RARE_TAGS = ['base', 'title', 'meta', 'link', 'script', 'h1'] as const;
type RareTag = (typeof RARE_TAGS)[number];

const rareElementsOf = oncePerPage(({ elements }: Page) => {
  const byTag = new Map<string, PageElement[]>(RARE_TAGS.map((tag) => [tag, []]));
  for (const element of elements) byTag.get(element.tag)?.push(element);
  return byTag;
});

/** A page's elements of one of the tags that say something of the whole page. One pass finds them all. */
export const elementsTagged = (page: Page, tag: RareTag) => rareElementsOf(page).get(tag) as readonly PageElement[];
