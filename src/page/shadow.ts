import { isOpenElement, type OpenElement, type OpenNode } from './nodes.ts';
import { descendants, setChildren } from './rearrange.ts';
import { attribute } from './tree.ts';

/** The standard's attribute, its early name, and the one in Chrome's MHTML. */
const MODE_ATTRIBUTES = ['shadowrootmode', 'shadowroot', 'shadowmode'];
const HOST = /^(article|aside|blockquote|body|div|footer|h[1-6]|header|main|nav|p|section|span)$|-/;

const declaresShadowRoot = (template: OpenElement) =>
  MODE_ATTRIBUTES.some((name) => /^(open|closed)$/i.test(attribute(template, name) ?? ''));

function flatten(host: OpenElement, template: OpenElement, shadowRoot: OpenElement): void {
  const slots = new Map<string, { slot: OpenElement; assigned: OpenNode[] }>();
  for (const slot of descendants(shadowRoot)) {
    const name = slot.tag === 'slot' ? (attribute(slot, 'name') ?? '') : undefined;
    if (name !== undefined && !slots.has(name)) slots.set(name, { slot, assigned: [] });
  }
  const unassigned: OpenNode[] = [];
  for (const child of host.children) {
    if (child === template || child.tag === '#comment') continue;
    const name = (isOpenElement(child) && attribute(child, 'slot')) || '';
    (slots.get(name)?.assigned ?? unassigned).push(child);
  }
  for (const { slot, assigned } of slots.values()) {
    if (assigned.length === 0) continue;
    for (const fallback of slot.children) unassigned.push(fallback);
    setChildren(slot, assigned);
  }
  // XPaths lead into the shadow tree through its template.
  template.children = shadowRoot.children;
  setChildren(template, unassigned);
  setChildren(host, [template, ...shadowRoot.children]);
}

/** Puts each declarative shadow tree into its host, and the host's own children into their slots. */
export function flattenShadowTrees(templates: ReadonlyMap<OpenElement, OpenElement>): void {
  const shadows = new Map<OpenElement, [template: OpenElement, shadowRoot: OpenElement]>();
  for (const [template, content] of templates) {
    const host = template.parent;
    if (host && declaresShadowRoot(template) && HOST.test(host.tag) && !shadows.has(host))
      shadows.set(host, [template, content]);
  }
  // Outer hosts come first, so a search for slots never meets those of an inner shadow tree.
  for (const [host, shadow] of shadows) flatten(host, ...shadow);
}
