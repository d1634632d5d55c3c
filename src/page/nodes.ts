import { html, type Token } from 'parse5';
import { listOf } from '../support/collections.ts';
import { maskOf, type Page } from './tree.ts';

// The nodes of a tree while it is built. They are instances for the reason that `listOf` gives, and their fields are only
// declared, so that each is written once.

const NO_CHILDREN = listOf<OpenNode>();
export const NO_ATTRIBUTES = listOf<Token.Attribute>();

export class OpenAttribute {
  declare name: string;
  declare value: string;

  constructor(name: string, value: string) {
    this.name = name;
    this.value = value;
  }
}

export class OpenText {
  declare readonly tag: '#text' | '#comment';
  declare text: string;
  declare isBlank: boolean;
  declare parent: OpenElement | null;

  constructor(tag: OpenText['tag'], text: string, isBlank: boolean) {
    this.tag = tag;
    this.text = text;
    this.isBlank = isBlank;
    this.parent = null;
  }

  append(text: string, isBlank: boolean): void {
    this.text += text;
    this.isBlank &&= isBlank;
  }
}

export class OpenElement {
  declare readonly tag: string;
  declare attributes: Token.Attribute[];
  declare lacks: number;
  declare parent: OpenElement | null;
  /** Shared while it is empty, so the first child makes a new list. */
  declare children: OpenNode[];
  declare index: number;
  declare end: number;
  declare readonly namespace: html.NS;

  constructor(tag: string, namespace = html.NS.HTML, attributes = NO_ATTRIBUTES) {
    let lacks = ~0;
    for (const { name } of attributes) lacks &= ~maskOf(name);
    this.tag = tag;
    this.attributes = attributes;
    this.lacks = lacks;
    this.parent = null;
    this.children = NO_CHILDREN;
    this.index = 0;
    this.end = 0;
    this.namespace = namespace;
  }
}

export type OpenNode = OpenElement | OpenText;

export const isOpenElement = (node: OpenNode): node is OpenElement => node.tag !== '#text' && node.tag !== '#comment';

/**
 * Unlinks a page that nobody will read again. Some of what a method made of it waits in the old generation for a full
 * collection, and any one element would draw the whole tree there.
 */
export function release(page: Page): void {
  for (const element of page.elements as unknown as OpenElement[]) {
    element.parent = null;
    element.children = NO_CHILDREN;
    element.attributes = NO_ATTRIBUTES;
  }
}
