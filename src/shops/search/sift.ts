import { linkKey } from '../addresses.ts';
import type { Listing } from '../offer.ts';
import { searchableWords } from '../query.ts';
import type { ShopAnswer } from '../results/answer.ts';
import { OWN_PAGE } from '../results/place.ts';
import type { PlacedListing } from '../results/read.ts';
import { type Box, boxesOf } from './boxes.ts';
import type { FormChoice } from './choices.ts';
import type { Template } from './template.ts';

const titlesOf = ({ cards }: ShopAnswer) => new Set(cards.map(({ listing }) => listing.title));
const parentOf = (place: string) => place.replace(/ \S+$/, '');

/** Whether a product stands where the shop lists its results, as against in a box of best sellers. */
export function isResult({ places }: Template, { place }: PlacedListing): boolean {
  return places.length === 0 || place === OWN_PAGE || places.some((known) => parentOf(known) === parentOf(place));
}

export function hasSameResults(a: ShopAnswer, b: ShopAnswer, template: Template): boolean {
  const resultsOf = ({ cards }: ShopAnswer) =>
    cards.flatMap((card) => (isResult(template, card) ? card.listing.title : [])).join('\n');
  return resultsOf(a) === resultsOf(b);
}

/** The box that holds an answer's results, among those in the results' markup. Undefined where nothing tells. */
function resultBox(answer: ShopAnswer, nonsense: ShopAnswer, template: Template): Box | undefined {
  const inPlace = ({ cards }: ShopAnswer) => cards.filter((card) => isResult(template, card));
  const boxesIn = (page: ShopAnswer) =>
    boxesOf(page.visited.page, page.cards, inPlace(page), inPlace(nonsense).length > 0);
  const [boxes, unasked] = [boxesIn(answer), boxesIn(nonsense)];
  // Results stand in a box that nonsense does not get, unless the shop's "not found" line vouches for them.
  if (template.notFound === null && boxes.length <= unasked.length) return undefined;
  const own = boxes.filter(
    ({ heading, isAside }) =>
      (!isAside || answer.query.matches(heading)) &&
      (boxes.length === 1 || heading === '' || unasked.every((other) => other.heading !== heading)),
  );
  const matches = ({ cards }: Box) => cards.filter(({ listing }) => answer.query.finds(listing)).length;
  const [best, second] = own.sort((a, b) => matches(b) - matches(a));
  return best && second && matches(best) === matches(second) ? undefined : best;
}

/** The products of an answer that the shop does not show for nonsense too. */
export function unlikeNonsense(answer: ShopAnswer, nonsense: ShopAnswer, template: Template): PlacedListing[] {
  const [shown, here] = [titlesOf(nonsense), titlesOf(answer)];
  const results = answer.cards.filter((card) => isResult(template, card));
  // Suggestions may change with each visit. Without a "not found" line, only a match tells them from results.
  const maySuggest =
    template.notFound === null &&
    nonsense.cards.some((card) => isResult(template, card) && !here.has(card.listing.title));
  if (maySuggest && !results.some(({ listing }) => answer.query.finds(listing))) return [];
  const boxed = new Set(resultBox(answer, nonsense, template)?.cards);
  return results.filter(
    (card) => !shown.has(card.listing.title) && (boxed.has(card) || answer.query.finds(card.listing)),
  );
}

/**
 * A list gives a whole category, so each word of the query must be in the title or in what was chosen. `formPage` shows
 * the best sellers, of which what was chosen says nothing.
 */
export function fittingChoice(
  answer: ShopAnswer,
  choice: FormChoice,
  formPage: ShopAnswer,
  template: Template,
): PlacedListing[] {
  const chosen = [...choice.values()].map(({ text }) => text).join(' ');
  const [before, now] = [titlesOf(formPage), titlesOf(answer)];
  const staysOnPage = [...before].every((title) => now.has(title));
  const wasChosen = (card: PlacedListing) =>
    isResult(template, card) && !(staysOnPage && before.has(card.listing.title));
  return answer.cards.filter((card) =>
    answer.query.matches(`${searchableWords(card.listing)} ${wasChosen(card) ? chosen : ''}`),
  );
}

/** Each offer once. A best seller that is also a result counts as the result, which says more. */
export function distinctListings(cards: readonly PlacedListing[], template: Template): Listing[] {
  const rank = (card: PlacedListing) => Number(!isResult(template, card));
  const offers = new Set<string>();
  const placeOfLink = new Map<string | null, string>();
  const listings: Listing[] = [];
  for (const { listing, place } of cards.toSorted((a, b) => rank(a) - rank(b))) {
    const { title, price, currency } = listing;
    const link = listing.link && linkKey(listing.link);
    const key = JSON.stringify([title, price, currency]);
    if (offers.has(key) || (placeOfLink.get(link) ?? place) !== place) continue;
    offers.add(key);
    if (link !== null) placeOfLink.set(link, place);
    listings.push(listing);
  }
  return listings;
}
