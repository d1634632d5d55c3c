import { checkDepth } from './limits.ts';
import { isOpenElement, type OpenElement, type OpenNode } from './nodes.ts';
import { descendants, setChildren } from './rearrange.ts';
import { attribute } from './tree.ts';

// React sends what is not ready as an empty `template`: "B:n" before a Suspense boundary's fallback, "P:n" for a part of
// one. The content follows in a hidden "S:n", with an instruction that says where it belongs.
const PLACEHOLDER = /[BP](?=:[\da-f]+$)/;
const INSTRUCTION = /\$R([CRS])\(\s*["']([^"']+)["']\s*,\s*["']([^"']+)["']/g;
const BOUNDARY_START = /^(\$[?!~]?|&)$/;
const BOUNDARY_END = /^\/[$&]$/;

type Pair = [placeholder: string, chunk: string];

const idOf = (element: OpenElement) => attribute(element, 'id') ?? '';

/** An instruction is a call in a script or, under a strict Content-Security-Policy, a template's attributes. */
function instructionsIn(element: OpenElement): Pair[] {
  if (element.tag === 'template') {
    const [placeholder, chunk] = [
      attribute(element, 'data-bid') ?? attribute(element, 'data-pid'),
      attribute(element, 'data-sid'),
    ];
    return placeholder && chunk ? [[placeholder, chunk]] : [];
  }
  const code = element.tag === 'script' ? element.children[0] : undefined;
  if (!code || isOpenElement(code)) return [];
  return [...code.text.matchAll(INSTRUCTION)].map(([, kind, a = '', b = '']) => (kind === 'S' ? [b, a] : [a, b]));
}

/** For a page stripped of its scripts. React 18 counts boundaries apart from chunks, which shows as a number used twice. */
function pairByNumber(placeholders: string[]): Pair[] {
  const pairs = placeholders.map((id): Pair => [id, id.replace(PLACEHOLDER, 'S')]);
  return new Set(pairs.map(([, chunk]) => chunk)).size === pairs.length ? pairs : [];
}

/** Where the fallback that starts at `start` ends. It may hold boundaries of its own. */
function fallbackEnd(nodes: OpenNode[], start: number): number {
  for (let i = start, depth = 0; i < nodes.length; i++) {
    const node = nodes[i] as OpenNode;
    if (isOpenElement(node) || node.tag !== '#comment') continue;
    if (BOUNDARY_START.test(node.text)) depth++;
    else if (BOUNDARY_END.test(node.text) && depth-- === 0) return i;
  }
  return nodes.length;
}

/** Moves React's streamed chunks to their placeholders, as its scripts would. One that is still `open` is unfinished. */
export function placeStreamedChunks(
  document: OpenElement,
  templates: Iterable<OpenElement>,
  open: OpenElement[],
): void {
  const placeholders = [...templates].map(idOf).filter((id) => PLACEHOLDER.test(id));
  if (placeholders.length === 0) return;
  const elements = [...descendants(document)];
  const byId = new Map(elements.toReversed().map((element) => [idOf(element), element]));
  const instructions = elements.flatMap(instructionsIn);
  const chunks = new Map<OpenNode | undefined, OpenElement | undefined>();
  for (const [placeholder, chunk] of instructions.length > 0 ? instructions : pairByNumber(placeholders))
    if (byId.get(placeholder)?.tag === 'template') chunks.set(byId.get(placeholder), byId.get(chunk));
  const unplaced = new Set(chunks.values());
  for (const element of open) unplaced.delete(element);

  function expand(nodes: OpenNode[], shown: OpenNode[], depth: number): void {
    checkDepth(depth);
    for (let i = 0; i < nodes.length; i++) {
      const node = nodes[i] as OpenNode;
      shown.push(node);
      const chunk = chunks.get(node);
      if (!chunk || !isOpenElement(node) || !unplaced.delete(chunk)) continue;
      const end = PLACEHOLDER.exec(idOf(node))?.[0] === 'B' ? fallbackEnd(nodes, i + 1) : i + 1;
      setChildren(node, nodes.slice(i + 1, end));
      i = end - 1;
      const content = chunk.children;
      setChildren(chunk, []);
      expand(content, shown, depth + 1);
    }
  }
  // A chunk is entered only through its placeholder, so one that holds its own stays where it is.
  function visit(element: OpenElement, depth: number): void {
    checkDepth(depth);
    if (element.children.some((child) => chunks.has(child))) {
      const shown: OpenNode[] = [];
      expand(element.children, shown, 0);
      setChildren(element, shown);
    }
    for (const child of element.children)
      if (isOpenElement(child) && child.tag !== 'template' && !unplaced.has(child)) visit(child, depth + 1);
  }
  visit(document, 0);
}
