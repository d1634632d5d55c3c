import { type CorpusPage, currencyCode, MAIN_FIELDS } from '../corpus/corpus.ts';
import type { ResolvedLabel } from '../corpus/open.ts';
import { NONE, touchIndex } from '../corpus/touch.ts';
import { INLINE_TAGS, isText, NON_CONTENT_TAGS, type PageElement, type PageNode } from '../page/tree.ts';
import { xpathOf } from '../page/xpath.ts';
import { oncePer } from '../support/collections.ts';
import { detached, truncate } from '../support/text.ts';
import { outermost } from './card-text.ts';
import { amountsAgree, availabilitiesAgree, titlesAgree } from './fields.ts';
import type { Matcher } from './match.ts';
import type { Prediction } from './system.ts';

export const CAUSES = {
  miss: ['never a candidate', 'filtered out', 'several products merged', 'part of a card', 'page failed'],
  'false find': [
    'several products merged',
    'part of a card',
    'a duplicate',
    'not a product',
    'XPath does not resolve',
    'no label left with its title',
    'a main product on a page without one',
  ],
  'wrong field': ['wrong title', 'wrong price', 'wrong currency', 'wrong availability'],
  'main product': [
    'never a candidate',
    'filtered out',
    'page failed',
    'the page has none',
    'a duplicate',
    ...MAIN_FIELDS.map((field) => `wrong ${field}` as const),
  ],
} as const;

export type MistakeKind = keyof typeof CAUSES;
type Cause = (typeof CAUSES)[MistakeKind][number];

export interface Mistake {
  site: string;
  page: string;
  kind: MistakeKind;
  cause: Cause;
  xpath: string;
  /** The start of the region's text. */
  snippet: string;
  /** The method's reason, or the value that it gave and the label's. */
  detail: string;
}

export const SNIPPET_LENGTH = 100;

export const compared = (found: unknown, label: unknown) =>
  `gave ${JSON.stringify(found ?? null)}, label ${JSON.stringify(label)}`;

const FALSE_FIND_CAUSES = {
  merged: 'several products merged',
  partial: 'part of a card',
  duplicate: 'a duplicate',
  unresolved: 'XPath does not resolve',
  'no-title': 'not a product',
  unmatched: 'no label left with its title',
  'false-main': 'a main product on a page without one',
} as const;

/** As much of the text of `nodes` as a snippet needs, however much they hold. */
function openingOf(nodes: readonly PageNode[], gap = ''): string {
  let text = '';
  for (const node of nodes) {
    text = `${text}${gap}${isText(node) ? node.text : elementOpening(node)}`.replace(/\s+/g, ' ');
    // The 2 allow for a space at each end.
    if (text.length > SNIPPET_LENGTH + 2) return text.slice(0, SNIPPET_LENGTH + 3);
  }
  return text;
}

const elementOpening: (element: PageElement) => string = oncePer(({ tag, children }) => {
  if (NON_CONTENT_TAGS.has(tag)) return '';
  return INLINE_TAGS.has(tag) ? openingOf(children) : ` ${openingOf(children)} `;
});

/** Each miss, false find and wrong field on a page, with its cause. */
export function findMistakes(
  { site, page }: CorpusPage,
  matcher: Matcher,
  candidates: readonly Prediction[],
): Mistake[] {
  const { page: tree, labels } = matcher.labelled;
  const mistakes: Mistake[] = [];
  const add = (
    kind: MistakeKind,
    cause: Cause,
    { elements, fields }: Pick<Prediction, 'elements' | 'fields'>,
    detail: string,
  ) => {
    const text = elements.length > 0 ? openingOf(elements, ' ').trim() : (fields?.title ?? '');
    const snippet = detached(truncate(text, SNIPPET_LENGTH));
    mistakes.push({ site, page, kind, cause, xpath: xpathOf(elements), snippet, detail: detached(detail) });
  };

  const cardTouched = touchIndex(
    tree,
    labels.map(({ elements }) => elements),
  );
  const matched = new Set<ResolvedLabel>();
  const merged = new Set<PageElement>();
  const partial = new Set<PageElement>();
  matcher.matchAll(candidates, (candidate, outcome) => {
    const { elements, reason, fields } = candidate;
    if (outcome === 'ignored') return;
    if (typeof outcome === 'string') {
      const cause =
        outcome === 'no-title' && cardTouched(elements) !== NONE ? 'part of a card' : FALSE_FIND_CAUSES[outcome];
      if (cause === 'several products merged') for (const element of elements) merged.add(element);
      if (cause === 'part of a card') for (const element of elements) partial.add(element);
      return add('false find', cause, candidate, reason);
    }
    matched.add(outcome);
    // Labels without a title name regions only, so there is no record to be wrong about.
    if (!fields || outcome.fields.title === null) return;
    const { title, price, currency } = outcome.fields;
    if (!titlesAgree(fields.title, title)) add('wrong field', 'wrong title', candidate, compared(fields.title, title));
    if (!amountsAgree(fields.price, price)) add('wrong field', 'wrong price', candidate, compared(fields.price, price));
    if (fields.currency && currency && currencyCode(fields.currency) !== currencyCode(currency))
      add('wrong field', 'wrong currency', candidate, compared(fields.currency, currency));
    if (outcome.availability && !availabilitiesAgree(fields.availability, outcome.availability))
      add('wrong field', 'wrong availability', candidate, compared(fields.availability, outcome.availability));
  });

  const dropReasons = new Map(
    candidates
      .filter(({ kept, fields }) => !kept && !fields?.main)
      .map(({ elements, reason }) => [matcher.matchAlone(elements), reason]),
  );
  const [mergedTouched, partialTouched] = [
    touchIndex(tree, [outermost(merged)]),
    touchIndex(tree, [outermost(partial)]),
  ];
  const causeOfMiss = (label: ResolvedLabel): Cause => {
    if (dropReasons.has(label)) return 'filtered out';
    if (mergedTouched(label.title) !== NONE) return 'several products merged';
    return partialTouched(label.elements) === NONE ? 'never a candidate' : 'part of a card';
  };
  for (const label of labels)
    if (!matched.has(label)) add('miss', causeOfMiss(label), label, dropReasons.get(label) ?? '');
  return mistakes;
}

export function unreadPageMistakes(entry: CorpusPage): Mistake[] {
  const { site, page } = entry;
  return entry.labels().map(({ xpath, fields }) => ({
    site,
    page,
    kind: 'miss',
    cause: 'page failed',
    xpath,
    snippet: fields.title ?? '',
    detail: '',
  }));
}
