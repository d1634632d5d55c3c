import type { Terms } from '../../language/terms.ts';
import { answerOf } from '../../learn/choice/decide.ts';
import { ancestorsOf, type Page, type PageElement } from '../../page/tree.ts';
import { SAMPLE } from '../../page/view/index.ts';
import { faultCopies } from './decide/copies.ts';
import { type DecidedCard, type DecidedList, decideLists } from './decide/lists.ts';
import type { ShelfModel } from './features/index.ts';
import { type Finding, listFindings, mainFinding, statedFindings } from './findings.ts';
import { Regions } from './lists/region.ts';
import { decideMainProduct, type MainProduct } from './product-page/index.ts';
import type { PagePrice } from './product-page/price.ts';
import { Reading, type Steps } from './steps.ts';

export interface ShelfSettings {
  terms: Terms;
  model: ShelfModel;
  steps: Steps;
}

const startOf = ({ elements }: Pick<Finding, 'elements'>) => (elements[0] as PageElement).index;

/** Faults the cards that are only parts of the page's own product: its title and price again, or its variants. */
function faultOwnParts({ fields, decisions }: MainProduct, lists: readonly DecidedList[]): void {
  const chosen = answerOf(decisions.pagePrice);
  const isOwn = (answer: PagePrice) =>
    answer === chosen || (answer.value === chosen.value && !answer.shown?.amount.isListed);
  const own = new Set(decisions.pagePrice.answers.filter(isOwn).map(({ shown }) => shown?.amount.mention.first));
  own.add(decisions.pageTitle.answers[decisions.pageTitle.best]?.first);
  for (const { cards } of lists) {
    for (const entry of cards) {
      const isRepeat = cards.length <= 2 && entry.title?.text === fields.title;
      if (isRepeat || entry.card.region.tokens.some((token) => own.has(token)))
        entry.fault = "part of the page's own product";
    }
  }
}

/** Every region of a page that may be a product, kept or dropped: the page's own first, then the rest in their order. */
export function findingsOf(page: Page, { terms, model, steps }: ShelfSettings): Finding[] {
  const regions = new Regions(new Reading(page, terms, steps));
  const lists = decideLists(regions, model).sort(
    (a, b) => startOf((a.cards[0] as DecidedCard).card.region) - startOf((b.cards[0] as DecidedCard).card.region),
  );
  const kept = lists.filter(({ isKept }) => isKept);
  const main = steps.main ? decideMainProduct(regions, lists, model) : undefined;
  if (main && answerOf(main.decisions.page)) faultOwnParts(main, kept);
  if (steps.copies)
    faultCopies(
      regions,
      kept.flatMap(({ cards }) => cards.filter(({ fault }) => !fault)),
    );

  const listed = lists.flatMap((list) => listFindings(list, model)).sort((a, b) => startOf(a) - startOf(b));
  const stated = kept.some(({ cards }) => cards.length > SAMPLE) ? [] : statedFindings(regions.reading, model);
  return [...(main ? [mainFinding(main, model)] : []), ...numbered(listed.concat(stated))];
}

/** Look-alikes are one list, until they stand in boxes with a heading or another product between. */
function areOfOneList(previous: Finding, next: Finding): boolean {
  const [[first], [second]] = [previous.elements, next.elements];
  if (first?.parent === second?.parent) return true;
  if (previous.decisions.list !== next.decisions.list || ancestorsOf(first).length !== ancestorsOf(second).length)
    return false;
  const [from, to] = [previous.card?.region.tokens.at(-1), next.card?.region.tokens[0]];
  const between = from && to && next.card?.regions.reading.stream.tokens.slice(from.index + 1, to.index);
  return !between?.some(({ text }) => text !== '');
}

function numbered(findings: Finding[]): Finding[] {
  let count = 0;
  let previous: Finding | undefined;
  for (const finding of findings.filter(({ kept }) => kept)) {
    finding.fields.list = previous && areOfOneList(previous, finding) ? count : ++count;
    previous = finding;
  }
  return findings;
}
