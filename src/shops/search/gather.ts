import type { Terms } from '../../language/terms.ts';
import { checkStatus } from '../../sources/http.ts';
import { describeError, InputError } from '../../support/errors.ts';
import { plural } from '../../support/text.ts';
import { askNonsense, confirmBox } from '../learn/confirm.ts';
import type { Listing } from '../offer.ts';
import { RobotsRefusal } from '../polite/manners.ts';
import { type Query, searchableWords } from '../query.ts';
import { type Answer, saysNotFound } from '../results/answer.ts';
import { OWN_PAGE } from '../results/place.ts';
import { type Card, readCards } from '../results/read.ts';
import type { ShopAccess } from '../store/shops.ts';
import { type Network, type PageRequest, Visit, type Visited } from '../visit.ts';
import type { Choice } from './choices.ts';
import { nextPage } from './paging.ts';
import { BrokenSearch, checkAnswer, SearchSession } from './session.ts';
import { isListsOnly, type Template } from './template.ts';

export interface Errand {
  network: Network;
  terms: Terms;
  query: Query;
  /** The most pages of one answer to read. */
  pages: number;
}

const titleOf = ({ listing }: Card) => listing.title;

/** One query put to one shop. What it has gathered stays valid if `run` throws. */
export class Gathering {
  readonly notes = new Set<string>();
  private readonly errand: Errand;
  private readonly template: Template;
  private readonly newSession: () => SearchSession;
  private readonly kept: Card[] = [];
  private nonsense: Answer | undefined;
  /** Whether the shop has shown that it searches: by a product with the query's words, and none without them beside it. */
  private isProven = false;

  constructor(errand: Errand, access: ShopAccess, template: Template) {
    this.errand = errand;
    this.template = template;
    this.newSession = () => new SearchSession(new Visit(errand.network, access), template.search);
  }

  /** Each offer once. A best seller that is also a result counts as the result, which says more. */
  get listings(): Listing[] {
    const isResult = ({ place }: Card) => Number(this.template.places.includes(place));
    const titles = new Set<string>();
    const places = new Map<string, string>();
    const distinct = this.kept
      .toSorted((a, b) => isResult(b) - isResult(a))
      .filter(({ listing, place }) => {
        const { title, link, price, currency } = listing;
        const key = JSON.stringify([title, price, currency]);
        if (titles.has(key) || (link !== null && (places.get(link) ?? place) !== place)) return false;
        if (link !== null) places.set(link, place);
        return titles.add(key);
      });
    return distinct.map(({ listing }) => listing);
  }

  /** Throws a `BrokenSearch` where the template should be learnt again. */
  async run(): Promise<void> {
    const { query, terms } = this.errand;
    const { search, probe, places } = this.template;
    const session = this.newSession();
    // Lists take no nonsense; the page that holds them shows the same best sellers.
    if (isListsOnly(search)) {
      const { visited } = await session.form();
      this.nonsense = { visited, query, cards: readCards(visited, terms) };
    }
    for (const { choices, isComplete } of await session.rounds(query)) {
      let hasResults = false;
      for (const choice of choices) hasResults = await this.readAnswer(session, choice);
      if (this.kept.some(({ place }) => places.includes(place)) || (isComplete && hasResults)) break;
    }
    // A search that has moved looks much like one that finds nothing, until a word that must find something does not.
    if (this.isProven || probe === null) return;
    if (!(await confirmBox(session, [probe], terms, { places, nonsense: this.nonsense })))
      throw new BrokenSearch(`its search no longer finds "${probe}"`);
  }

  /** Reads an answer page by page. Says whether it listed anything where results stand. */
  private async readAnswer(session: SearchSession, choice: Choice): Promise<boolean> {
    const { query, terms, pages } = this.errand;
    const { places, probe, search } = this.template;
    let visited = await session.ask(query.text, choice);
    checkAnswer(visited);
    const seen = new Set<string>();
    let isMiss = false;
    let hasResults = false;
    for (let number = 1; ; number++) {
      const cards = readCards(visited, terms, { query, places });
      if (visited.refusal && cards.length === 0) throw visited.refusal;
      if (cards.length === 0 && probe === null && places.length === 0) checkStatus(visited.status);
      const key = ({ listing }: Card) => `${listing.title} ${listing.price}`;
      const unseen = cards.filter((card) => !seen.has(key(card)));
      for (const card of cards) seen.add(key(card));
      hasResults ||= cards.some(({ place }) => places.includes(place));

      const before = this.kept.length;
      if (isListsOnly(search)) this.siftChosen(unseen, choice);
      else isMiss = await this.sift({ visited, query, cards }, unseen, number === 1 ? undefined : isMiss);
      // A shop that shows its whole stock when it finds nothing is not read to the end.
      if (unseen.length === 0 || (isMiss && this.kept.length === before)) break;

      const request = nextPage({ visited, number, text: query.text, cards: cards.flatMap(({ elements }) => elements) });
      if (!request) break;
      if (number === pages) {
        this.notes.add(`has more results than the ${plural(pages, 'page')} read; raise --pages for the rest`);
        break;
      }
      const next = await this.turnPage(session.visit, request, number + 1);
      if (!next) break;
      visited = next;
    }
    return hasResults;
  }

  private async turnPage(visit: Visit, request: PageRequest, number: number): Promise<Visited | undefined> {
    try {
      const visited = await visit.open(request);
      if (visited.status === 404) return undefined;
      checkStatus(visited.status);
      return visited;
    } catch (cause) {
      if (!(cause instanceof RobotsRefusal)) throw new InputError(`page ${number}: ${describeError(cause)}`, { cause });
      this.notes.add(`page ${number} was not read: ${cause.message}`);
      return undefined;
    }
  }

  /** Keeps what has the query's words, and what else the shop found. Says whether the shop found nothing. */
  private async sift(answer: Answer, unseen: readonly Card[], wasMiss: boolean | undefined): Promise<boolean> {
    const { query, terms } = this.errand;
    const { places, notFound } = this.template;
    const matching = new Set(unseen.filter(({ listing }) => query.finds(listing)));
    const others = unseen.filter((card) => !matching.has(card));
    this.kept.push(...matching);
    const results = answer.cards.filter(({ place }) => places.includes(place));
    if (results.length > 0 && results.every(({ listing }) => query.finds(listing))) this.isProven = true;
    if (wasMiss ?? saysNotFound(answer, notFound)) return true;
    // A product's own page shows others that are like it.
    if (others.length === 0 || answer.cards.some(({ place }) => place === OWN_PAGE)) return false;

    // In a session of its own, since a shop may remember the last query for its next pages.
    this.nonsense ??= await askNonsense(this.newSession(), terms);
    const shown = new Set(this.nonsense.cards.map(titleOf));
    const furniture = new Set(this.nonsense.cards.map(({ place }) => place).filter((place) => !places.includes(place)));
    const isFound = (card: Card) => !shown.has(titleOf(card)) && !furniture.has(card.place);
    const standsAside = ({ place }: Card) => results.length > 0 && !places.includes(place);
    this.kept.push(...others.filter((card) => isFound(card) && !standsAside(card)));
    if ([...matching].some(isFound)) this.isProven = true;
    return wasMiss ?? (!this.isProven && !answer.cards.some(isFound));
  }

  /** A list gives a whole category. The query's words must be in the title, or in what was chosen. */
  private siftChosen(cards: readonly Card[], choice: Choice): void {
    const chosen = [...choice.values()].map(({ text }) => text).join(' ');
    const results = cards.filter(({ place }) => this.template.places.includes(place));
    const shown = new Set(this.nonsense?.cards.map(titleOf));
    // Where everything that the form's page shows is here too, those are best sellers and no results.
    const isFurniture = (card: Card) =>
      shown.has(titleOf(card)) && results.filter((other) => shown.has(titleOf(other))).length >= shown.size;
    const wordsOf = (card: Card) =>
      `${searchableWords(card.listing)} ${results.includes(card) && !isFurniture(card) ? chosen : ''}`;
    this.kept.push(...cards.filter((card) => this.errand.query.matches(wordsOf(card))));
  }
}
