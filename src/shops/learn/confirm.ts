import type { Terms } from '../../language/terms.ts';
import { groupBy } from '../../support/collections.ts';
import { Query } from '../query.ts';
import { nonsenseWord, notFoundLine, type ShopAnswer } from '../results/answer.ts';
import { type Expectation, type PlacedListing, readCards } from '../results/read.ts';
import { eachOption } from '../search/choices.ts';
import { checkAnswer, type SearchSession } from '../search/session.ts';
import type { Template } from '../search/template.ts';

/** A template but for its search. */
export type Confirmation = Omit<Template, 'search'>;

const MOST_OPTIONS_TRIED = 5;

/** The first page of the answer to nonsense. Some shops answer it with an error, which is a page without products. */
export async function askNonsense(
  session: SearchSession,
  terms: Terms,
  expectation?: Expectation,
): Promise<ShopAnswer> {
  const query = new Query(nonsenseWord());
  const [choice] = (await session.rounds(query)).flatMap(({ choices }) => choices);
  const visited = await session.ask(query.text, choice);
  checkAnswer(visited, [400, 404, 410, 422, 500]);
  return { visited, query, cards: readCards(visited, terms, expectation) };
}

/** The places where a query brings its products, and nonsense does not. */
function resultPlaces(found: ShopAnswer, nonsense: ShopAnswer): string[] {
  const share = (cards: readonly PlacedListing[]) =>
    cards.filter(({ listing }) => found.query.finds(listing)).length / cards.length;
  const before = groupBy(nonsense.cards, ({ place }) => place);
  const shown = new Set(nonsense.cards.map(({ listing }) => listing.title));
  const holdsResults = ([place, cards]: [string, PlacedListing[]]) => {
    const others = before.get(place);
    if (!others) return share(cards) > 0;
    const titles = new Set(cards.map(({ listing }) => listing.title));
    // A list that only grows holds best sellers beside the results; one that changes at random seldom fits by half.
    const added = cards.filter(({ listing }) => !shown.has(listing.title));
    if (others.every(({ listing }) => titles.has(listing.title)))
      return share(added) > 0 || cards.length > others.length;
    return share(cards) > Math.max(share(others), 0.5) || (share(cards) === 1 && added.length > 0);
  };
  return [...groupBy(found.cards, ({ place }) => place)].filter(holdsResults).map(([place]) => place);
}

/** The answers to one word: several where the form has a list that must be set. */
async function* answersTo(session: SearchSession, query: Query, terms: Terms, places: readonly string[] = []) {
  for (const choice of (await session.rounds(query)).flatMap(({ choices }) => choices)) {
    const visited = await session.ask(query.text, choice);
    checkAnswer(visited);
    const cards = readCards(visited, terms, { query, places });
    if (visited.refusal && cards.length === 0) throw visited.refusal;
    yield { visited, query, cards };
  }
}

/** Tries a search with real words and with nonsense. Undefined if no word brings products of its own. */
export async function confirmBox(
  session: SearchSession,
  probes: readonly string[],
  terms: Terms,
  known: { places?: readonly string[]; nonsense?: ShopAnswer | undefined } = {},
): Promise<(Confirmation & { found: ShopAnswer }) | undefined> {
  let { nonsense } = known;
  for (const probe of probes) {
    for await (const found of answersTo(session, new Query(probe), terms, known.places)) {
      if (!found.cards.some(({ listing }) => found.query.finds(listing))) continue;
      nonsense ??= await askNonsense(session, terms);
      // Read as the real answer was, so that a banner with the probe in it shows on both.
      const cards = readCards(nonsense.visited, terms, { query: found.query, places: known.places ?? [] });
      const places = resultPlaces(found, { ...nonsense, cards });
      if (places.length > 0) return { probe, places, notFound: notFoundLine(found, nonsense), found };
    }
  }
  return undefined;
}

/** Lists take no nonsense, so they pass if two options bring different products. */
export async function confirmLists(session: SearchSession, terms: Terms): Promise<Confirmation | undefined> {
  const seen: PlacedListing[][] = [];
  for (const choice of eachOption((await session.form()).controls).slice(0, MOST_OPTIONS_TRIED)) {
    const visited = await session.ask('', choice);
    checkAnswer(visited);
    seen.push(readCards(visited, terms));
    const isEverywhere = (card: PlacedListing) =>
      seen.every((cards) =>
        cards.some(({ place, listing }) => place === card.place && listing.title === card.listing.title),
      );
    const places = new Set(seen.flat().flatMap((card) => (isEverywhere(card) ? [] : card.place)));
    if (places.size > 0) return { probe: null, places: [...places], notFound: null };
  }
  return undefined;
}
