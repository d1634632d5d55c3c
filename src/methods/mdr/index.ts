// B. Liu, R. Grossman and Y. Zhai, "Mining Data Records in Web Pages", KDD 2003. docs/baselines.md says what is ours.

import { isText, NON_CONTENT_TAGS, type PageNode } from '../../page/tree.ts';
import { type Candidate, defineMethod } from '../method.ts';
import { areSimilar } from './distance.ts';
import { identifyRegions } from './regions.ts';
import { type TagNode, type TagTree, tagTree } from './tag-tree.ts';

/** The paper looks for no region in a shallower subtree, where it would be made of single tags. */
const MIN_DEPTH = 3;

interface DataRecord {
  nodes: TagNode[];
  reason: string;
}

/** Compares the tag strings of two runs of adjacent siblings. */
type Similar = (a: readonly TagNode[], b: readonly TagNode[]) => boolean;

function countTexts(node: PageNode): number {
  if (isText(node)) return /\S/.test(node.text) ? 1 : 0;
  return NON_CONTENT_TAGS.has(node.tag) ? 0 : node.children.reduce((sum, child) => sum + countTexts(child), 0);
}

/** Its cells are one object's attributes, not objects. */
function isDataTableRow({ element, children }: TagNode): boolean {
  return element.tag === 'tr' && children.every((cell) => countTexts(cell.element) <= 1);
}

function hasSimilarChildren({ children }: TagNode, similar: Similar): boolean {
  return (
    children.length > 1 && children.slice(1).every((child, index) => similar([children[index] as TagNode], [child]))
  );
}

/** The paper's FindRecords-1 and FindRecords-n: the records below a generalized node, unless it is one itself. */
function recordsInside(nodes: TagNode[], similar: Similar): DataRecord[] | undefined {
  const first = nodes[0] as TagNode;
  const isDivisible = (node: TagNode) =>
    node.children.length === first.children.length && hasSimilarChildren(node, similar);
  if (!nodes.every(isDivisible) || (nodes.length === 1 && isDataTableRow(first))) return undefined;
  return first.children.map((_, column) => ({
    nodes: nodes.map(({ children }) => children[column] as TagNode),
    reason: `is one of the similar ${nodes.length === 1 ? 'children' : 'columns'} of a generalized node`,
  }));
}

/** Top down, and never into a region: the paper drops the regions that a higher one covers. */
function mine(parent: TagNode, maxSize: number, similar: Similar, found: DataRecord[]): void {
  if (parent.depth < MIN_DEPTH) return;
  const { children } = parent;
  const run = (start: number, size: number) => children.slice(start, start + size);
  const regions = identifyRegions(children.length, maxSize, (start, size) =>
    similar(run(start, size), run(start + size, size)),
  );

  // The latest record that shared its row with others. A last row with fewer falls outside their region.
  let model: TagNode[] | undefined;
  const mineOutside = (node: TagNode) => {
    const matches = new Set(node.children.filter((child) => model && similar(model, [child])));
    if (matches.size === 0) return mine(node, maxSize, similar, found);
    for (const child of node.children) {
      if (matches.has(child))
        found.push({ nodes: [child], reason: 'is similar to the records of the region before it' });
      else mine(child, maxSize, similar, found);
    }
  };

  let place = 0;
  for (const { size, start, end } of regions) {
    children.slice(place, start).forEach(mineOutside);
    for (place = start; place < end; place += size) {
      const nodes = run(place, size);
      const inside = recordsInside(nodes, similar);
      if (inside && size === 1) model = inside[0]?.nodes;
      for (const record of inside ?? [{ nodes, reason: 'is a generalized node of a data region' }]) found.push(record);
    }
  }
  children.slice(place).forEach(mineOutside);
}

function toCandidate({ nodes, reason }: DataRecord): Candidate {
  const elements = nodes.map(({ element }) => element);
  const kept = elements.some((element) => countTexts(element) > 0);
  return { elements, kept, reason: kept ? reason : 'has no text' };
}

export const mdr = defineMethod({
  name: 'mdr',
  description: 'Mining Data Records (Liu, Grossman and Zhai, 2003): adjacent siblings with similar tag strings',
  note: 'mdr is our implementation of the paper. It finds repeated records of any kind, not only products.',
  parameters: {
    K: { type: 'integer', default: 10, min: 1, max: 30, description: 'the most siblings in a generalized node' },
    T: {
      type: 'number',
      default: 0.3,
      min: 0,
      max: 1,
      description: 'the greatest normalized edit distance between similar tag strings',
    },
  },
  prepare: tagTree,
  select({ root, tags }: TagTree, { K, T }: { K: number; T: number }) {
    const tagString = (nodes: readonly TagNode[]) => tags.subarray(nodes[0]?.start, nodes.at(-1)?.end);
    const found: DataRecord[] = [];
    mine(root, K, (a, b) => areSimilar(tagString(a), tagString(b), T), found);
    return found.map(toCandidate);
  },
});
