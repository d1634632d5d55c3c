import type { Terms } from '../../language/terms.ts';
import { answerOf } from '../../learn/choice/decide.ts';
import { ancestorsOf, type Page, type PageElement } from '../../page/tree.ts';
import { SAMPLE } from '../../page/view/index.ts';
import { faultCopies } from './decide/copies.ts';
import { type DecidedCard, type DecidedList, decideLists } from './decide/lists.ts';
import type { Model } from './features/index.ts';
import { type Finding, listFindings, mainFinding, statedFindings } from './findings.ts';
import { Regions } from './lists/region.ts';
import { decideMainProduct, type MainProduct } from './product-page/index.ts';
import type { PagePrice } from './product-page/price.ts';
import { Reading, type Steps } from './steps.ts';

export interface Settings {
  terms: Terms;
  model: Model;
  steps: Steps;
}

const startOf = ({ elements }: Pick<Finding, 'elements'>) => (elements[0] as PageElement).index;

/** Faults the cards that are only parts of the page's own product: its title and price again, or its variants. */
function faultOwnParts({ fields, decisions }: MainProduct, { cards }: DecidedList): void {
  const title = decisions.pageTitle.answers[decisions.pageTitle.best];
  const chosen = answerOf(decisions.pagePrice);
  const isOwn = (answer: PagePrice) =>
    answer === chosen || (answer.value === chosen.value && !answer.shown?.amount.isListed);
  const prices = decisions.pagePrice.answers.filter(isOwn).map(({ shown }) => shown?.amount.mention.first);
  for (const entry of cards) {
    const { tokens } = entry.card.region;
    const isRepeat = cards.length <= 2 && entry.title?.text === fields.title;
    if (isRepeat || tokens.some((token) => token === title?.first || prices.includes(token)))
      entry.fault = "part of the page's own product";
  }
}

/** Every region of a page that may be a product, kept or dropped: the page's own first, then the rest in their order. */
export function findingsOf(page: Page, { terms, model, steps }: Settings): Finding[] {
  const regions = new Regions(new Reading(page, terms, steps));
  const lists = decideLists(regions, model).sort(
    (a, b) => startOf((a.cards[0] as DecidedCard).card.region) - startOf((b.cards[0] as DecidedCard).card.region),
  );
  const kept = lists.filter(({ isKept }) => isKept);
  const main = steps.main ? decideMainProduct(regions, lists, model) : undefined;
  if (main && answerOf(main.decisions.page)) for (const list of kept) faultOwnParts(main, list);
  if (steps.copies)
    faultCopies(
      regions,
      kept.flatMap(({ cards }) => cards.filter(({ fault }) => !fault)),
    );

  const listed = lists.flatMap((list) => listFindings(list, model)).sort((a, b) => startOf(a) - startOf(b));
  const stated = kept.some(({ cards }) => cards.length > SAMPLE) ? [] : statedFindings(regions.reading, model);
  return [...(main ? [mainFinding(main, model)] : []), ...numbered(listed.concat(stated))];
}

/** Numbers the lists. Look-alikes are one list, until they stand in boxes with a heading or another product between. */
function numbered(findings: Finding[]): Finding[] {
  let [count, previous]: [number, Finding | undefined] = [0, undefined];
  for (const finding of findings.filter(({ kept }) => kept)) {
    const [last, next] = [previous?.card?.region.tokens.at(-1), finding.card?.region.tokens[0]];
    const between = last && next ? finding.card?.regions.reading.stream.tokens.slice(last.index + 1, next.index) : [];
    const isSibling = previous?.elements[0]?.parent === finding.elements[0]?.parent;
    const isLevel = !isSibling && ancestorsOf(previous?.elements[0]).length === ancestorsOf(finding.elements[0]).length;
    const isSameList =
      previous &&
      (isSibling ||
        (isLevel && previous.decisions.list === finding.decisions.list && !between?.some(({ text }) => text !== '')));
    finding.fields.list = isSameList ? count : ++count;
    previous = finding;
  }
  return findings;
}
