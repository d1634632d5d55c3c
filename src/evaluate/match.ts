import type { LabelledPage, ResolvedLabel } from '../corpus/open.ts';
import { NONE, SEVERAL, touches, touchIndex } from '../corpus/touch.ts';
import type { PageElement } from '../page/tree.ts';
import { holdsMostText } from './card-text.ts';
import type { Prediction } from './system.ts';
import { matchByText } from './text-match.ts';

/** Why a region is no label's match. An ignored one is not counted at all. */
export type Mismatch = 'ignored' | 'unresolved' | 'merged' | 'partial' | 'no-title';

export type Outcome = ResolvedLabel | Mismatch | 'duplicate' | 'unmatched' | 'false-main';

const isSame = (a: readonly PageElement[], b: readonly PageElement[]) =>
  a.length === b.length && a.every((element, i) => element === b[i]);

/** A label that places neither its title nor its price, so that any part of its card touches both. */
const isBare = ({ elements, title, price }: ResolvedLabel) => isSame(elements, title) && isSame(elements, price);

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
    const isWhole = isBare(label)
      ? holdsMostText(this.labelled.page, elements, label.elements)
      : touches(elements, label.price);
    return isWhole ? label : 'partial';
  }

  /** Judges the kept candidates in order: a label goes to the first that matches it. Those without a region come last. */
  matchAll(candidates: readonly Prediction[], visit: (candidate: Prediction, outcome: Outcome) => void): void {
    const taken = new Set<ResolvedLabel>();
    for (const candidate of candidates) {
      if (!candidate.kept || candidate.byText) continue;
      const match = this.matchAlone(candidate.elements);
      if (candidate.fields?.main)
        visit(candidate, this.labelled.isMainFalse && match !== 'ignored' ? 'false-main' : 'ignored');
      else if (typeof match === 'string') visit(candidate, match);
      else if (taken.has(match)) visit(candidate, 'duplicate');
      else {
        taken.add(match);
        visit(candidate, match);
      }
    }
    const unplaced = candidates.filter(({ byText }) => byText);
    if (unplaced.length === 0) return;
    const { labels, ignored } = this.labelled;
    const outcomes = matchByText(
      unplaced.map(({ fields = {} }) => fields),
      labels.filter((label) => !taken.has(label)),
      ignored,
    );
    for (const [i, candidate] of unplaced.entries()) visit(candidate, outcomes[i] as Outcome);
  }
}
