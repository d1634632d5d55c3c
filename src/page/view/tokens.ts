import { appended } from '../../support/collections.ts';
import { codeAt, withoutInvisibles } from '../../support/text.ts';
import {
  attribute,
  INLINE_TAGS,
  isText,
  maskOf,
  NON_CONTENT_TAGS,
  type Page,
  type PageElement,
  type PageNode,
  type PageText,
} from '../tree.ts';
import { TITLE_TEXT } from './scales.ts';

/** One thing that a reader sees: a text, a picture, or a link with nothing in it (often laid over a card). */
export interface Token {
  readonly kind: 'text' | 'picture' | 'link';
  /** Its place in `Stream.tokens`. */
  readonly index: number;
  /** A text's parent, or the picture or link itself. */
  readonly element: PageElement;
  /** Trimmed, with single spaces. Empty but for a text. */
  readonly text: string;
  /** The `a` around it. */
  readonly link: PageElement | null;
  /** Where that link leads, unless it only runs a script or stays on the page. */
  readonly href: string | undefined;
  readonly startsLine: boolean;
  readonly followsSpace: boolean;
}

const UNREAD_TAGS = [...NON_CONTENT_TAGS, 'select', 'datalist', 'svg', 'title', 'noembed', 'noframes', 'math'];
/** Any other tag is a block. One look-up serves every element of a page. */
const TAG_KINDS = new Map<string, 'inline' | 'link' | 'picture' | 'unread'>([
  ...[...INLINE_TAGS].map((tag) => [tag, 'inline'] as const),
  ...UNREAD_TAGS.map((tag) => [tag, 'unread'] as const),
  ['a', 'link'],
  ['img', 'picture'],
  ['amp-img', 'picture'],
]);
const BACKGROUND_ATTRIBUTES = new Set(
  ['bg', 'bgset', 'background', 'background-image', 'src', 'original'].map((name) => `data-${name}`),
);
const BACKGROUND_MASK = [...BACKGROUND_ATTRIBUTES].reduce((mask, name) => mask | maskOf(name), maskOf('style'));
const NO_PAGE = /^(?:$|#(?![!/].)|javascript:|tel:|mailto:)/i;
const SCRIPTED_PAGE = /(?:location(?:\.href)? ?= ?|open\w*\()(?:'|%27)([^']+?)(?:'|%27)/i;
const VISIBLE = /[^\s\u200b-\u200f\u2060]/;
const UNTIDY = /\s\s|[^ -~\xa1-\u061b\u061d-\u1fff\u2010-\u2027\u2030-\u205e\u2070-\u2fff\u3001-\ufefe\uff00-\uffff]/;

/** With single spaces, and without control and zero-width characters. */
export function tidy(text: string): string {
  return UNTIDY.test(text)
    ? withoutInvisibles(text)
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .trim()
    : text;
}

function targetOf(link: PageElement): string | undefined {
  const target = attribute(link, 'href')?.trim() ?? '';
  return NO_PAGE.test(target) ? SCRIPTED_PAGE.exec(target.slice(0, TITLE_TEXT))?.[1] : target;
}

function hasBackground({ attributes, lacks = 0 }: PageElement): boolean {
  if ((lacks & BACKGROUND_MASK) === BACKGROUND_MASK) return false;
  for (const { name, value } of attributes) {
    if (name === 'style' ? value.includes('url(') : BACKGROUND_ATTRIBUTES.has(name)) return true;
  }
  return false;
}

/** A page as a flat list of tokens, in which each element is a range. */
export class Stream {
  readonly tokens: Token[] = [];
  private readonly starts: Int32Array;
  private readonly ends: Int32Array;
  private startsLine = true;
  private followsSpace = false;

  constructor(page: Page) {
    this.starts = new Int32Array(page.elements.length);
    this.ends = new Int32Array(page.elements.length);
    this.visit(page.body, null, undefined);
  }

  start(element: PageElement): number {
    return this.starts[element.index] as number;
  }

  /** One past its last token. */
  end(element: PageElement): number {
    return this.ends[element.index] as number;
  }

  size(element: PageElement): number {
    return this.end(element) - this.start(element);
  }

  tokensOf(element: PageElement): Token[] {
    return this.tokens.slice(this.start(element), this.end(element));
  }

  /** The children that hold a token. */
  partsOf(element: PageElement): PageElement[] {
    let parts: PageElement[] = [];
    for (const child of element.children) if (!isText(child) && this.size(child) > 0) parts = appended(parts, child);
    return parts;
  }

  /** The smallest element that holds two tokens, given in order. */
  around(first: Token, last: Token): PageElement {
    let element = first.element;
    while (this.end(element) <= last.index && element.parent) element = element.parent;
    return element;
  }

  private visit(element: PageElement, outerLink: PageElement | null, outerHref: string | undefined): void {
    const { index } = element;
    const kind = TAG_KINDS.get(element.tag);
    this.starts[index] = this.tokens.length;
    if (kind === 'picture') this.add('picture', element, '', outerLink, outerHref);
    else if (kind !== 'unread') {
      const link = kind === 'link' ? element : outerLink;
      const href = kind === 'link' ? targetOf(element) : outerHref;
      const isBlock = kind === undefined;
      this.startsLine ||= isBlock;
      if (hasBackground(element)) this.add('picture', element, '', link, href);
      const { children } = element;
      for (let place = 0; place < children.length; place++) {
        const child = children[place] as PageNode;
        if (!isText(child)) this.visit(child, link, href);
        else if (child.isBlank) this.followsSpace = true;
        else {
          let { text } = child;
          // A comment leaves two texts side by side, as React writes "R", "$" and "24".
          while (place + 1 < children.length && isText(children[place + 1] as PageNode))
            text += (children[++place] as PageText).text;
          this.addText(text, element, link, href);
        }
      }
      if (kind === 'link' && href && this.starts[index] === this.tokens.length)
        this.add('link', element, '', link, href);
      this.startsLine ||= isBlock;
    }
    this.ends[index] = this.tokens.length;
  }

  private addText(raw: string, parent: PageElement, link: PageElement | null, href: string | undefined): void {
    const text = raw.trim();
    if (text === '' || (codeAt(text, 0) > 0xff && !VISIBLE.test(text))) {
      this.followsSpace = true;
      return;
    }
    this.followsSpace ||= codeAt(raw, 0) !== codeAt(text, 0);
    this.add('text', parent, tidy(text), link, href);
    this.startsLine = false;
    this.followsSpace = codeAt(raw, raw.length - 1) !== codeAt(text, text.length - 1);
  }

  private add(kind: Token['kind'], element: PageElement, text: string, link: PageElement | null, href?: string): void {
    const { tokens, startsLine, followsSpace } = this;
    tokens.push({ kind, index: tokens.length, element, text, link, href, startsLine, followsSpace });
  }
}
