import type { CorpusPage } from '../../corpus/corpus.ts';
import { elementsAt, indexesOf, type Marks } from '../../corpus/marks.ts';
import { Matcher } from '../../evaluate/match.ts';
import { findMistakes } from '../../evaluate/mistakes.ts';
import type { Candidate } from '../../methods/method.ts';
import { FEATURE_NAMES } from '../../methods/regions/features.ts';
import { regionOf, regionTree } from '../../methods/regions/tree.ts';
import { fingerprints, hammingDistance } from '../../methods/simhash/fingerprint.ts';
import { attribute, contains, isText, NON_CONTENT_TAGS, type Page, type PageElement, textOf } from '../../page/tree.ts';
import { xpathOf } from '../../page/xpath.ts';
import { squash, truncate } from '../../support/text.ts';
import type { Explanation, Finding, Status, TreeNode } from './protocol.ts';

const SNIPPET_LENGTH = 80;

function namesOf(element: PageElement): string {
  const id = attribute(element, 'id');
  const classes = attribute(element, 'class')?.match(/\S+/g) ?? [];
  return truncate((id ? `#${id}` : '') + classes.map((name) => `.${name}`).join(''), SNIPPET_LENGTH);
}

export function treeNodes(page: Page): TreeNode[] {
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

function finding(
  { elements, fields = {} }: Pick<Candidate, 'elements' | 'fields'>,
  status: Status,
  detail = '',
): Finding {
  const text = fields.title ? '' : truncate(elements.map(textOf).join(' '), SNIPPET_LENGTH);
  return { elements: indexesOf(elements), status, detail, fields, text };
}

function matcherOf(page: Page, { products, ignored }: Marks): Matcher {
  const labels = products.map(({ elements, title, price, fields, suggestedBy }, row) => ({
    row,
    xpath: '',
    titleXpath: '',
    priceXpath: '',
    elements: elementsAt(page, elements),
    title: elementsAt(page, title),
    price: elementsAt(page, price),
    fields,
    suggestedBy,
  }));
  return new Matcher({ page, labels, ignored: ignored.flatMap(({ elements }) => elementsAt(page, elements)) });
}

/** What a method kept and, on a labelled page, what it missed, judged as `evaluate` judges. */
export function findings(page: Page, candidates: readonly Candidate[], marks: Marks | null): Finding[] {
  if (!marks) return candidates.filter(({ kept }) => kept).map((candidate) => finding(candidate, 'found'));
  const matcher = matcherOf(page, marks);
  const causes = new Map<string, string[]>();
  for (const { kind, xpath, cause, detail } of findMistakes(
    { site: '', page: '' } as CorpusPage,
    matcher,
    candidates,
  )) {
    const key = `${kind} ${xpath}`;
    causes.set(key, [...(causes.get(key) ?? []), kind === 'false find' || !detail ? cause : `${cause}: ${detail}`]);
  }
  const causeOf = (kind: string, elements: readonly PageElement[]) =>
    causes.get(`${kind} ${xpathOf(elements)}`)?.join('; ');

  const all: Finding[] = [];
  const missed = new Set(matcher.labelled.labels);
  matcher.matchAll(candidates, (candidate, outcome) => {
    if (outcome === 'ignored') all.push(finding(candidate, 'ignored'));
    else if (typeof outcome === 'string')
      all.push(finding(candidate, 'false', causeOf('false find', candidate.elements)));
    else if (missed.delete(outcome))
      all.push(finding(candidate, 'correct', causeOf('wrong field', candidate.elements)));
  });
  for (const label of missed) all.push(finding(label, 'missed', causeOf('miss', label.elements)));
  return all.sort((a, b) => (a.elements[0] ?? 0) - (b.elements[0] ?? 0));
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
