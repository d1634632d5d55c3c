import type { Terms } from '../../language/terms.ts';
import { LOST_IN_NUMBER } from '../../page/encoding.ts';
import { textOf } from '../../page/tree.ts';
import { checkStatus } from '../../sources/http.ts';
import { describeError, InputError } from '../../support/errors.ts';
import { plural } from '../../support/text.ts';
import { askNonsense, confirmBox } from '../learn/confirm.ts';
import type { Listing } from '../offer.ts';
import { RobotsRefusal } from '../polite/client.ts';
import type { Query } from '../query.ts';
import { type ShopAnswer, saysNotFound } from '../results/answer.ts';
import { OWN_PAGE } from '../results/place.ts';
import { type PlacedListing, readCards } from '../results/read.ts';
import { withStated } from '../stated.ts';
import type { ShopAccess } from '../store/shops.ts';
import { type Network, Visit, type Visited } from '../visit.ts';
import { type FormChoice, MOST_CHOICES } from './choices.ts';
import { nextPage } from './paging.ts';
import { BrokenSearch, checkAnswer, SearchSession } from './session.ts';
import { distinctListings, fittingChoice, hasSameResults, isResult, unlikeNonsense } from './sift.ts';
import { isListsOnly, type Template } from './template.ts';

export interface SearchTask {
  network: Network;
  terms: Terms;
  query: Query;
  /** The most pages of one answer to read. */
  pages: number;
  onProgress?: () => void;
}

/** One query put to one shop. What it has gathered stays valid if `run` throws. */
export class ShopSearch {
  readonly notes = new Set<string>();
  /** Replaced where the shop's results turn out to have moved. */
  template: Template;
  /** The visit that asked, whose cookies its product pages may need. */
  readonly visit: Visit;
  /** Of the last page of results. */
  address: string;
  pagesRead = 0;
  /** Why the shop may have more results than were read. */
  limitReached: string | undefined;
  private readonly task: SearchTask;
  private readonly newSession: () => SearchSession;
  private readonly kept: PlacedListing[] = [];
  /** What the shop shows without being asked: the answer to nonsense or, for lists, the page that holds them. */
  private unasked: ShopAnswer | undefined;
  /** Whether the shop has shown that it searches, by a result that has the query's words and is there for them. */
  private isProven = false;
  private hasResults = false;
  /** Why offers may be missing from a page that was read. */
  private damage: string | undefined;

  constructor(task: SearchTask, access: ShopAccess, template: Template) {
    this.task = task;
    this.template = template;
    this.visit = new Visit(task.network, access);
    this.address = access.url;
    this.newSession = () => new SearchSession(new Visit(task.network, access), template.search);
  }

  get listings(): Listing[] {
    return distinctListings(this.kept, this.template);
  }

  /** Throws a `BrokenSearch` where the template should be learnt again. */
  async run(): Promise<void> {
    const { query, terms } = this.task;
    const session = new SearchSession(this.visit, this.template.search);
    if (isListsOnly(this.template.search)) {
      const { visited } = await session.form();
      this.unasked = { visited, query, cards: readCards(visited, terms) };
    }
    for (const { choices, isComplete } of await session.rounds(query)) {
      this.hasResults = false;
      if (choices.length >= MOST_CHOICES)
        this.noteLimit(
          `only ${MOST_CHOICES} choices in its lists were searched; name a maker or a category in the query`,
        );
      for (const choice of choices) await this.readAnswer(session, choice);
      if (this.kept.some((card) => isResult(this.template, card)) || (isComplete && this.hasResults)) break;
    }
    if (this.damage) throw new InputError(this.damage);
    if (!this.isProven) await this.checkSearch(session);
    if (session.moved) {
      this.template = { ...this.template, search: session.moved };
      this.notes.add(`its search has moved to ${session.moved.method} ${session.moved.action}`);
    }
  }

  /** A search that has moved looks much like one that finds nothing, until a word that must find something does not. */
  private async checkSearch(session: SearchSession): Promise<void> {
    const { probe, places } = this.template;
    if (probe === null) return;
    const confirmation = await confirmBox(session, [probe], this.task.terms, { places, nonsense: this.unasked });
    if (!confirmation) throw new BrokenSearch(`its search no longer finds "${probe}"`);
    if (!confirmation.places.some((place) => places.includes(place)))
      this.template = { ...this.template, places: confirmation.places, notFound: confirmation.notFound };
  }

  private async readAnswer(session: SearchSession, choice: FormChoice): Promise<void> {
    const { query, terms } = this.task;
    const { search, places, probe, notFound } = this.template;
    let visited: Visited | undefined = await session.ask(query.text, choice);
    // Only a probe could tell "not found" from an address that is wrong.
    checkAnswer(visited, probe === null && places.length === 0 ? [] : undefined);
    const seen = new Set<string>();
    let isMiss = false;
    let first: ShopAnswer | undefined;
    for (let number = 1; visited; number++) {
      const answer: ShopAnswer = { visited, query, cards: readCards(visited, terms, { query, places }) };
      if (visited.refusal && answer.cards.length === 0) throw visited.refusal;
      this.noteDamage(answer);
      this.address = visited.url;
      this.pagesRead++;
      const [seenBefore, keptBefore] = [seen.size, this.kept.length];
      for (const { listing } of answer.cards) seen.add(`${listing.title} ${listing.price}`);
      if (seen.size === seenBefore) return;
      this.hasResults ||= answer.cards.some((card) => isResult(this.template, card));

      first ??= answer;
      if (isListsOnly(search)) this.keep(fittingChoice(answer, choice, this.unasked as ShopAnswer, this.template));
      else if (number === 1) isMiss = !(await this.sift(answer, first, saysNotFound(answer, notFound)));
      else if (!(await this.sift(answer, first, isMiss))) isMiss ||= this.isWholeStock(first);
      // A shop that shows its whole stock when it finds nothing is not read to the end.
      if (isMiss && !this.kept.slice(keptBefore).some((card) => isResult(this.template, card))) return;
      this.task.onProgress?.();
      visited = await this.turnPage(session.visit, answer, number);
    }
  }

  /** A cut, or lost text in an offer or a number, fails the search. A stray byte elsewhere is only noted. */
  private noteDamage({ visited: { page }, cards }: ShopAnswer): void {
    const touchesOffers = () =>
      LOST_IN_NUMBER.test(textOf(page.body)) ||
      cards.some(({ elements }) => elements.some((element) => textOf(element).includes('\ufffd')));
    for (const { kind, message } of page.warnings) {
      if (kind === 'truncated' || touchesOffers()) this.damage ??= message;
      else this.notes.add(message);
    }
  }

  /** An answer that starts as the one to nonsense does is no search's, on its later pages either. */
  private isWholeStock(first: ShopAnswer): boolean {
    return this.unasked !== undefined && hasSameResults(first, this.unasked, this.template);
  }

  private keep(cards: readonly PlacedListing[]): void {
    for (const card of cards) {
      const listing = withStated(card, this.visit.access, this.task.terms);
      // A link such as `#` leads to the results themselves.
      const isOwnLink = listing.main || listing.link?.replace(/#$/, '') !== this.address;
      this.kept.push({
        ...card,
        listing: { ...listing, link: isOwnLink ? listing.link : null, confirmed: listing.main },
      });
    }
  }

  private noteLimit(reason: string): void {
    this.notes.add(reason);
    this.limitReached ??= reason;
  }

  /** Keeps what has the query's words and, unless the search missed, what else it found. Says whether it found anything. */
  private async sift(answer: ShopAnswer, first: ShopAnswer, isMiss: boolean): Promise<boolean> {
    const matches = ({ listing }: PlacedListing) => answer.query.finds(listing);
    this.keep(answer.cards.filter(matches));
    // A product's own page goes on to others that are like it.
    const isOwnPage = answer.cards.some(({ place }) => place === OWN_PAGE);
    let results = answer.cards.filter((card) => isResult(this.template, card) && (!isOwnPage || matches(card)));
    if (isMiss) return false;
    if (!results.every(matches)) {
      // In a session of its own, since a shop may remember the last query for its next pages.
      const expectation = { query: answer.query, places: this.template.places };
      this.unasked ??= await askNonsense(this.newSession(), this.task.terms, expectation);
      if (this.isWholeStock(first)) return false;
      results = unlikeNonsense(answer, this.unasked, this.template);
      this.keep(results.filter((card) => !matches(card)));
    }
    this.isProven ||= results.some(matches);
    return results.length > 0;
  }

  private async turnPage(visit: Visit, { visited, query, cards }: ShopAnswer, number: number) {
    const request = nextPage({ visited, number, text: query.text, cards: cards.flatMap(({ elements }) => elements) });
    if (!request || cards.some(({ place }) => place === OWN_PAGE)) return undefined;
    if (number === this.task.pages) {
      this.noteLimit(`has more results than the ${plural(number, 'page')} read; raise --pages for the rest`);
      return undefined;
    }
    try {
      const next = await visit.open(request);
      // Some shops link to a next page from the last one too.
      if (next.status === 404) return undefined;
      checkStatus(next.status);
      return next;
    } catch (cause) {
      const page = `page ${number + 1}`;
      if (!(cause instanceof RobotsRefusal)) throw new InputError(`${page}: ${describeError(cause)}`, { cause });
      this.noteLimit(`${page} was not read: ${cause.message}`);
      return undefined;
    }
  }
}
