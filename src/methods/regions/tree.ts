import { isText, NON_CONTENT_TAGS, oncePerPage, type Page, type PageElement, type PageNode } from '../../page/tree.ts';
import { featureIndex, joinsIntoUnit, type SubtreeFeatures, tagFeatures, textFeatures } from './features.ts';

/** A node of the tag tree that `simhash` and `peweb` both read. */
export interface Subtree {
  /** Its place in `RegionTree.regions`. */
  readonly id: number;
  readonly tag: string;
  /** Its element, or nothing for a text leaf. */
  readonly elements: readonly PageElement[];
  readonly children: readonly Subtree[];
  /** Its nodes, itself included. */
  readonly size: number;
  /** The subtree's height: a leaf has 1. */
  readonly depth: number;
  readonly features: SubtreeFeatures;
  readonly firstText: string;
  readonly lastText: string;
}

export interface RegionTree {
  readonly root: Subtree;
  /** Children come before their parent. */
  readonly regions: readonly Subtree[];
}

const NOTHING: readonly never[] = [];
const UNITS = featureIndex('nUnits');

function isRegion(node: PageNode): boolean {
  return isText(node) ? /\S/.test(node.text) : !NON_CONTENT_TAGS.has(node.tag);
}

export const regionTree = oncePerPage((page: Page): RegionTree => {
  const regions: Subtree[] = [];
  const build = (node: PageNode): Subtree => {
    const children = isText(node) ? NOTHING : node.children.filter(isRegion).map(build);
    const features = isText(node) ? textFeatures(node.text) : tagFeatures(node.tag);
    let size = 1;
    let depth = 1;
    let firstText = isText(node) ? node.text : '';
    let lastText = firstText;
    for (const child of children) {
      size += child.size;
      depth = Math.max(depth, child.depth + 1);
      for (let i = 0; i < features.length; i++) (features[i] as number) += child.features[i] as number;
      if (lastText && child.firstText && joinsIntoUnit(lastText, child.firstText)) (features[UNITS] as number)++;
      firstText ||= child.firstText;
      lastText = child.lastText || lastText;
    }
    const elements = isText(node) ? NOTHING : [node];
    const region = {
      id: regions.length,
      tag: node.tag,
      elements,
      children,
      size,
      depth,
      features,
      firstText,
      lastText,
    };
    regions.push(region);
    return region;
  };
  return { root: build(page.body), regions };
});

/** The region of an element; undefined outside `body` and for scripts and the like. */
export function regionOf(page: Page, element: PageElement): Subtree | undefined {
  return regionsByElement(page).get(element);
}

const regionsByElement = oncePerPage(
  (page: Page) => new Map(regionTree(page).regions.map((region) => [region.elements[0], region])),
);
