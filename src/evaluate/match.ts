import type { LabelledPage, ResolvedLabel } from '../corpus/open.ts';
import { NONE, SEVERAL, touches, touchIndex } from '../corpus/touch.ts';
import type { Candidate } from '../methods/method.ts';
import type { PageElement } from '../page/tree.ts';

/** Why a region is no label's match. An ignored one is not counted at all. */
export type Mismatch = 'ignored' | 'unresolved' | 'merged' | 'no-price' | 'no-title';

export type Outcome = ResolvedLabel | Mismatch | 'duplicate';

/** The matching rule, for one page. */
export class Matcher {
  readonly labelled: LabelledPage;
  private readonly titleTouched: ReturnType<typeof touchIndex>;
  private readonly ignoredTouched: ReturnType<typeof touchIndex>;

  constructor(labelled: LabelledPage) {
    const { page, labels, ignored } = labelled;
    this.labelled = labelled;
    this.titleTouched = touchIndex(
      page,
      labels.map(({ title }) => title),
    );
    this.ignoredTouched = touchIndex(page, [ignored]);
  }

  /** The label that a region would take, were it the only prediction. An XPath that did not resolve has no elements. */
  matchAlone(elements: readonly PageElement[]): ResolvedLabel | Mismatch {
    if (elements.length === 0) return 'unresolved';
    const position = this.titleTouched(elements);
    if (position === NONE) return this.ignoredTouched(elements) === NONE ? 'no-title' : 'ignored';
    if (position === SEVERAL) return 'merged';
    const label = this.labelled.labels[position] as ResolvedLabel;
    return touches(elements, label.price) ? label : 'no-price';
  }

  /** Judges the kept candidates in order: a label goes to the first that matches it. */
  matchAll(candidates: readonly Candidate[], visit: (candidate: Candidate, outcome: Outcome) => void): void {
    const taken = new Set<ResolvedLabel>();
    for (const candidate of candidates) {
      if (!candidate.kept) continue;
      const match = this.matchAlone(candidate.elements);
      if (typeof match === 'string') visit(candidate, match);
      else if (taken.has(match)) visit(candidate, 'duplicate');
      else {
        taken.add(match);
        visit(candidate, match);
      }
    }
  }
}
