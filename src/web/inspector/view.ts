import { parse } from 'parse5';
import { decodePage } from '../../page/parse.ts';
import { attribute, isText, type PageElement, type PageNode } from '../../page/tree.ts';
import type { ViewNode } from './protocol.ts';

// The client builds the page element by element from this tree, and no markup is parsed again. So each element keeps
// its number, even in trees that serialising would change. The frame's sandbox and policy forbid scripts and requests;
// only what is listed here gets that far, since hints such as `preconnect` obey no policy.

/** Gives our own address for a picture, style or font, or undefined to leave it out. */
export type AssetAddress = (reference: string) => string | undefined;

const HARMLESS = new Set(
  `align alt bgcolor border cellpadding cellspacing checked class clear color cols colspan dir face height hidden hspace
  id itemprop label lang media noshade nowrap open placeholder role rows rowspan selected size span start text title type
  valign value vspace width cx cy d fill fill-opacity fill-rule clip-rule offset opacity points preserveAspectRatio r rx
  ry stop-color stroke stroke-linecap stroke-linejoin stroke-width transform viewBox x x1 x2 y y1 y2`.split(/\s+/),
);
const FOR_SELECTORS = /^(data-|aria-|_ng)[\w-]*$/;
/** Elements that hold another document, or a program. They become empty boxes, which keeps the numbering. */
const EMBEDDING = /^(script|iframe|frame|frameset|fencedframe|portal|object|embed|applet|base|meta)$/i;
const UNSEEN = /^(script|base|meta|noscript|noembed|noframes|iframe)$/i;
const LAZY_SOURCES = ['data-src', 'data-original', 'data-lazy-src', 'data-lazy', 'src'];
const PLACEHOLDER = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" width="64" height="48" viewBox="0 0 64 48" style="background:#e9edf3"><path d="M20 32l8-12 6 8 4-4 6 8z" fill="#c3cbd8"/></svg>',
)}`;
const CSS_REFERENCE = /url\(\s*(?:"([^"\n]*)"|'([^'\n]*)'|([^\s"'()]+))\s*\)|(@import\s*)(?:"([^"\n]*)"|'([^'\n]*)')/gi;
const DOCTYPE_BYTES = 4096;

/** Points a stylesheet's references at `address`. One that this misses is blocked by the frame's policy. */
export function rewriteCss(css: string, address: AssetAddress): string {
  return css.replace(CSS_REFERENCE, (whole, double, single, bare, rule = '', importDouble, importSingle) => {
    const reference: string = double ?? single ?? bare ?? importDouble ?? importSingle;
    return /^\s*(data:|#)/i.test(reference) ? whole : `${rule}url("${address(reference) ?? 'data:,'}")`;
  });
}

export function isStylesheetLink(element: PageElement): boolean {
  return element.tag === 'link' && /^\s*(preload\s+)?stylesheet\s*$/i.test(attribute(element, 'rel') ?? '');
}

function pictureOf(image: PageElement, address: AssetAddress): string {
  const reference = LAZY_SOURCES.map((name) => attribute(image, name)?.trim()).find(Boolean);
  return (reference && (/^data:image\//i.test(reference) ? reference : address(reference))) || PLACEHOLDER;
}

function attributesOf(element: PageElement, address: AssetAddress): [string, string][] {
  const { tag } = element;
  const kept = element.attributes.flatMap(({ name, value }): [string, string][] => {
    // The browser would offer, or fill in, a password that it keeps for this host.
    if (name === 'type' && /password/i.test(value)) return [];
    if (HARMLESS.has(name) || FOR_SELECTORS.test(name)) return [[name, value]];
    if (name === 'style') return [[name, rewriteCss(value, address)]];
    if (name === 'background') return [[name, address(value) ?? '']];
    if (name !== 'href') return [];
    if (tag === 'a') return [[name, '#']];
    if (tag === 'use') return value.startsWith('#') ? [[name, value]] : [];
    const sheet = isStylesheetLink(element) && address(value);
    return sheet
      ? [
          ['rel', 'stylesheet'],
          [name, sheet],
        ]
      : [];
  });
  if (tag === 'img' || (tag === 'input' && attribute(element, 'type') === 'image'))
    kept.push(['src', pictureOf(element, address)]);
  return kept;
}

/** A page's tree with nothing left in it that could run or make a request, but through `address`. */
export function inertTree(node: PageNode, address: AssetAddress): ViewNode {
  if (isText(node)) return node.parent.tag === 'style' ? rewriteCss(node.text, address) : node.text;
  const isUnseen = UNSEEN.test(node.tag);
  const children = node.children
    .filter((child) => !(isUnseen && isText(child)))
    .map((child) => inertTree(child, address));
  const tag = EMBEDDING.test(node.tag) || !/^[a-z][a-z\d-]*$/i.test(node.tag) ? 'span' : node.tag;
  return [tag, isUnseen ? [['style', 'display:none!important']] : attributesOf(node, address), children];
}

/** Whether a browser would lay the page out by the old rules, as table layouts expect. */
export function isQuirky(bytes: Uint8Array): boolean {
  return parse(decodePage(bytes.subarray(0, DOCTYPE_BYTES))).mode === 'quirks';
}
