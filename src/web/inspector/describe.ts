import { indexesOf } from '../../corpus/marks.ts';
import type { Candidate } from '../../methods/method.ts';
import { FEATURE_NAMES } from '../../methods/regions/features.ts';
import { regionOf, regionTree } from '../../methods/regions/tree.ts';
import { fingerprints, hammingDistance } from '../../methods/simhash/fingerprint.ts';
import { attribute, contains, isText, NON_CONTENT_TAGS, type Page, type PageElement } from '../../page/tree.ts';
import { xpathOf } from '../../page/xpath.ts';
import { squash, truncate } from '../../support/text.ts';
import type { Explanation, OutlineNode } from './protocol.ts';

export const SNIPPET_LENGTH = 80;

function namesOf(element: PageElement): string {
  const id = attribute(element, 'id');
  const classes = attribute(element, 'class')?.match(/\S+/g) ?? [];
  return truncate((id ? `#${id}` : '') + classes.map((name) => `.${name}`).join(''), SNIPPET_LENGTH);
}

export function treeNodes(page: Page): OutlineNode[] {
  const prints = fingerprints(regionTree(page));
  return page.elements.map((element) => {
    const { tag, parent, end, children } = element;
    const region = regionOf(page, element);
    const own = NON_CONTENT_TAGS.has(tag) ? [] : children.filter(isText).map(({ text }) => text);
    return {
      tag,
      names: namesOf(element),
      text: truncate(squash(own.join(' ')), SNIPPET_LENGTH),
      parent: parent?.index ?? -1,
      end,
      depth: region?.depth,
      fingerprint: region && prints[region.id],
    };
  });
}

function nearestSibling(page: Page, element: PageElement): number | undefined {
  const prints = fingerprints(regionTree(page));
  const own = regionOf(page, element);
  const siblings =
    (element.parent && regionOf(page, element.parent)?.children.filter((region) => region !== own)) ?? [];
  if (!own || siblings.length === 0) return undefined;
  return siblings.reduce(
    (least, { id }) => Math.min(least, hammingDistance(prints[own.id] as number, prints[id] as number)),
    32,
  );
}

export function explain(page: Page, element: PageElement, candidates: readonly Candidate[]): Explanation {
  const closeness = ({ elements }: Candidate) => elements.find((outer) => contains(outer, element))?.index ?? -1;
  const around = candidates
    .filter((candidate) => closeness(candidate) >= 0)
    .sort((a, b) => closeness(b) - closeness(a));
  const [nearest] = around;
  const shown = around.filter(
    (candidate) => candidate.kept || closeness(candidate) === closeness(nearest as Candidate),
  );
  const features = regionOf(page, element)?.features ?? [];
  return {
    xpath: xpathOf([element]),
    features: features.map((count, i) => [FEATURE_NAMES[i] as string, count]),
    nearestSibling: nearestSibling(page, element),
    candidates: shown.map(({ elements, kept, reason }) => ({ elements: indexesOf(elements), kept, reason })),
  };
}
