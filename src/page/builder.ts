import { html, type Token, type TreeAdapter, type TreeAdapterTypeMap } from 'parse5';
import { appended, listOf } from '../support/collections.ts';
import { composed } from '../support/text.ts';
import { checkDepth, checkElementCount } from './limits.ts';
import { isOpenElement, OpenElement, type OpenNode, OpenText } from './nodes.ts';
import { maskOf, NON_CONTENT_TAGS, type PageElement } from './tree.ts';

type E = OpenElement;
export type OpenTree = TreeAdapterTypeMap<OpenNode, E, OpenNode, E, E, E, OpenText, OpenText, E, never>;

const isBlankText = (text: string) => !/[^ \t\n\f\r]/.test(text);

/** Builds our tree straight from parse5's calls, and stops the parse as soon as a page passes a limit. */
export class TreeBuilder implements TreeAdapter<OpenTree> {
  /** How many elements there are so far. */
  created = 0;
  /** Each `template` with its content, in the order of the markup. */
  readonly templates = new Map<OpenElement, OpenElement>();
  private depth = 0;
  private mode = html.DOCUMENT_MODE.NO_QUIRKS;

  createElement(tag: string, namespace: html.NS, attributes: Token.Attribute[]) {
    checkElementCount(++this.created);
    return new OpenElement(tag, namespace, attributes);
  }
  onItemPush() {
    checkDepth(++this.depth);
  }
  onItemPop() {
    this.depth--;
  }

  appendChild(parent: OpenElement, node: OpenNode) {
    node.parent = parent;
    parent.children = appended(parent.children, node);
  }
  insertBefore(parent: OpenElement, node: OpenNode, reference: OpenNode) {
    node.parent = parent;
    parent.children.splice(parent.children.lastIndexOf(reference), 0, node);
  }
  detachNode(node: OpenNode) {
    node.parent?.children.splice(node.parent.children.lastIndexOf(node), 1);
    node.parent = null;
  }
  insertText(parent: OpenElement, text: string, isBlank = isBlankText(text)) {
    const last = parent.children.length > 0 ? parent.children[parent.children.length - 1] : undefined;
    if (last?.tag === '#text') (last as OpenText).append(text, isBlank);
    else this.appendChild(parent, this.createTextNode(text, isBlank));
  }
  insertTextBefore(parent: OpenElement, text: string, reference: OpenNode) {
    const previous = parent.children[parent.children.lastIndexOf(reference) - 1];
    if (previous?.tag === '#text') (previous as OpenText).append(text, isBlankText(text));
    else this.insertBefore(parent, this.createTextNode(text), reference);
  }
  adoptAttributes(recipient: OpenElement, attributes: Token.Attribute[]) {
    const own = new Set(recipient.attributes.map(({ name }) => name));
    recipient.attributes = recipient.attributes.concat(attributes.filter(({ name }) => !own.has(name)));
    for (const { name } of attributes) recipient.lacks &= ~maskOf(name);
  }
  createTextNode(text: string, isBlank = isBlankText(text)): OpenText {
    return new OpenText('#text', text, isBlank);
  }
  getTagName(node: OpenElement) {
    return node.tag;
  }
  getNamespaceURI(node: OpenElement) {
    return node.namespace;
  }

  createCommentNode = (text: string): OpenText => new OpenText('#comment', text, true);
  createDocument = () => new OpenElement('#document');
  createDocumentFragment = () => new OpenElement('#fragment');
  setTemplateContent = (template: OpenElement, content: OpenElement) => void this.templates.set(template, content);
  getTemplateContent = (template: OpenElement) => this.templates.get(template) as OpenElement;
  setDocumentMode = (_: OpenElement, mode: html.DOCUMENT_MODE) => {
    this.mode = mode;
  };
  getDocumentMode = () => this.mode;
  getAttrList = (node: OpenElement) => node.attributes;
  getChildNodes = (node: OpenElement) => node.children;
  getFirstChild = (node: OpenElement) => node.children[0] ?? null;
  getParentNode = (node: OpenNode) => node.parent;
  getTextNodeContent = (node: OpenText) => node.text;
  isElementNode = isOpenElement;
  isTextNode = (node: OpenNode): node is OpenText => node.tag === '#text';
  isCommentNode = (node: OpenNode): node is OpenText => node.tag === '#comment';

  // The tree keeps no doctype, comments or source positions.
  isDocumentTypeNode = (_: OpenNode): _ is never => false;
  setDocumentType = () => {};
  getCommentNodeContent = () => '';
  getDocumentTypeNodeName = () => '';
  getDocumentTypeNodePublicId = () => '';
  getDocumentTypeNodeSystemId = () => '';
  getNodeSourceCodeLocation = () => null;
  setNodeSourceCodeLocation = () => {};
  updateNodeSourceCodeLocation = () => {};
}

function finishElement(node: OpenElement, depth: number, elements: OpenElement[]): void {
  // Misnested tags can leave a tree deeper than the parser's stack ever was.
  checkDepth(depth);
  node.index = elements.push(node) - 1;
  const { children } = node;
  let hasComment = false;
  for (let place = 0; place < children.length; place++) {
    const child = children[place] as OpenNode;
    if (isOpenElement(child)) finishElement(child, depth + 1, elements);
    else if (child.isBlank) hasComment ||= child.tag === '#comment';
    else if (!NON_CONTENT_TAGS.has(node.tag)) child.text = composed(child.text);
  }
  if (hasComment) node.children = children.filter((child) => child.tag !== '#comment');
  node.end = elements.length - 1;
}

/** Numbers the elements of a parsed document, drops its comments and composes its text. The root comes first. */
export function finishTree(document: OpenElement): PageElement[] {
  const elements = listOf<OpenElement>();
  const root = document.children.find(isOpenElement) as OpenElement;
  root.parent = null;
  finishElement(root, 1, elements);
  return elements as unknown as PageElement[];
}
