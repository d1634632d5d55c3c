import type { Terms } from '../../language/terms.ts';
import { attribute, textOf } from '../../page/tree.ts';
import { looksScriptBuilt } from '../../sources/script-built.ts';
import { InputError } from '../../support/errors.ts';
import { plural } from '../../support/text.ts';
import { RobotsRefusal } from '../polite/client.ts';
import { BrokenSearch, SearchSession } from '../search/session.ts';
import { addressOf, isListsOnly, QUERY_SLOT, type Template, type UrlSearch } from '../search/template.ts';
import type { ShopAccess } from '../store/shops.ts';
import { type Network, Visit } from '../visit.ts';
import { candidatesOn, type SearchCandidate, urlSearchFrom } from './candidates.ts';
import { confirmBox, confirmLists } from './confirm.ts';
import { COMMON_WORDS, probesFrom } from './probes.ts';
import { Survey } from './survey.ts';

export interface LearnOptions {
  /** The search's address with `{query}` in it, in place of a form. */
  searchUrl?: string | undefined;
  /** A word that finds products, in place of words from the shop's own pages. */
  probe?: string | undefined;
}

interface Memory {
  /** A word that found products when the shop was last learnt. */
  lastProbe?: string | null;
}

const MOST_SEARCHES_TRIED = 4;
const GIVE_ADDRESS = `give the address of its search with --search-url 'https://…?q=${QUERY_SLOT}'`;

class Learner {
  readonly survey: Survey;
  private readonly access: ShopAccess;
  private readonly terms: Terms;
  private readonly probe: string | undefined;
  private readonly guesses: readonly string[];
  private readonly visit: Visit;
  private readonly tried = new Map<string, SearchCandidate>();
  private failure: InputError | undefined;

  constructor(network: Network, access: ShopAccess, terms: Terms, options: LearnOptions & Memory) {
    this.access = access;
    this.terms = terms;
    this.probe = options.probe;
    this.guesses = options.lastProbe ? [options.lastProbe, ...COMMON_WORDS] : COMMON_WORDS;
    this.visit = new Visit(network, access);
    this.survey = new Survey(this.visit, terms);
  }

  async fromAddress(url: string): Promise<Template> {
    const { survey } = this;
    const { charset } = await survey.start(this.access.url);
    while (!this.hasWords && (await survey.advance('catalogue')));
    const search: UrlSearch = { kind: 'url', url, charset };
    const session = new SearchSession(this.visit, search);
    const confirmation = await confirmBox(session, this.probes(), this.terms);
    if (confirmation)
      return { search, probe: confirmation.probe, places: confirmation.places, notFound: confirmation.notFound };
    // With no product in sight, there is nothing to hold against the user's word.
    if (!this.hasWords) return { search, probe: null, places: [], notFound: null };
    const { status } = await session.ask(this.probes()[0] ?? '');
    if (status >= 400) throw new InputError(`${url} answers with status ${status}; check the address`);
    throw new InputError(`${url} ${this.foundNothing()}${this.renderHint()}`);
  }

  async fromForms(): Promise<Template> {
    const { survey } = this;
    await survey.start(this.access.url);
    for (let canGoOn = true; this.tried.size < MOST_SEARCHES_TRIED; ) {
      const waiting = this.untried();
      // A box is worth more than lists, so these wait for any page that promises one.
      const isReady = ({ search }: SearchCandidate) => (isListsOnly(search) ? !survey.hasSearchLink : this.hasWords);
      const candidate = canGoOn ? waiting.slice(0, 1).find(isReady) : waiting[0];
      if (candidate) {
        const template = await this.attempt(candidate);
        if (template) return template;
      } else if (!canGoOn) break;
      else canGoOn = await survey.advance(waiting.some(({ search }) => !isListsOnly(search)) ? 'catalogue' : 'search');
    }
    throw this.verdict();
  }

  private get hasWords(): boolean {
    return this.probe !== undefined || this.survey.titles.length > 0;
  }

  private probes(): string[] {
    if (this.probe !== undefined) return [this.probe];
    if (this.hasWords) return probesFrom(this.survey.titles);
    // A search box often suggests what to look for.
    const hints = (this.survey.pages[0]?.visited.page.elements ?? []).map((element) =>
      /^(h1|title)$/.test(element.tag) ? textOf(element) : (attribute(element, 'placeholder') ?? ''),
    );
    return [...this.guesses, ...probesFrom(hints).slice(0, 3)];
  }

  private untried(): SearchCandidate[] {
    return this.survey.pages
      .flatMap(({ visited, kind }) =>
        candidatesOn(visited, this.visit, this.access.render)
          // Lists on any other page filter that page alone.
          .filter(({ search }) => !isListsOnly(search) || ['home', 'frame', 'search'].includes(kind)),
      )
      .filter(({ key }) => !this.tried.has(key))
      .sort((a, b) => Number(isListsOnly(a.search)) - Number(isListsOnly(b.search)));
  }

  private async attempt(candidate: SearchCandidate): Promise<Template | undefined> {
    const { search, form, key } = candidate;
    const { visit, terms } = this;
    this.tried.set(key, candidate);
    // A page that was seen since may have replaced the form's token.
    const session = new SearchSession(
      visit,
      search,
      this.survey.pages.at(-1)?.visited === form.visited ? form : undefined,
    );
    try {
      if (isListsOnly(search)) {
        const confirmation = await confirmLists(session, terms);
        return confirmation && { search, ...confirmation };
      }
      const confirmed = await confirmBox(session, this.probes(), terms);
      if (!confirmed) return undefined;
      const { found, ...confirmation } = confirmed;
      // Where typing leads to an address, that address is the quicker way.
      const direct = search.kind === 'box' ? urlSearchFrom(found, search.page) : undefined;
      const works =
        direct && (await confirmBox(new SearchSession(visit, direct), [found.query.text], terms).catch(() => {}));
      return { search: works ? direct : search, ...confirmation };
    } catch (error) {
      if (!(error instanceof BrokenSearch || error instanceof RobotsRefusal)) throw error;
      if (!(this.failure instanceof RobotsRefusal)) this.failure = error;
      return undefined;
    }
  }

  private foundNothing(): string {
    const words = this.probes().map((word) => `"${word}"`);
    return `shows no more for ${words.join(', ')} than for a made-up word`;
  }

  private renderHint(): string {
    const isScripted = this.survey.pages.some(({ visited }) => looksScriptBuilt(visited.page));
    return isScripted && !this.access.render ? '; scripts seem to build its pages, so try --render' : '';
  }

  private verdict(): InputError {
    const { survey, failure } = this;
    const refusal = failure instanceof RobotsRefusal ? failure : (survey.refusal ?? survey.pages[0]?.visited.refusal);
    if (refusal) return refusal;
    const read = `the ${survey.pages.length === 1 ? 'page' : plural(survey.pages.length, 'page')} read`;
    const [first] = this.tried.values();
    if (survey.titles.length === 0) {
      const searched = first ? ', nor from its search (--probe names a word to try)' : '';
      return new InputError(`this does not look like a shop: no products on ${read}${searched}${this.renderHint()}`);
    }
    if (!first) {
      const hasBareBox =
        !this.access.render && survey.pages.some(({ visited }) => candidatesOn(visited, this.visit, true)[0]);
      const hint = hasBareBox ? '; it has a box that only a script reads, so try --render' : this.renderHint();
      return new InputError(`the shop has no search form on ${read}; ${GIVE_ADDRESS}${hint}`);
    }
    const fault = failure
      ? `failed: ${failure.message}`
      : isListsOnly(first.search)
        ? 'changes nothing'
        : this.foundNothing();
    return new InputError(
      `the shop has no search that works: ${addressOf(first.search)} ${fault}; ${GIVE_ADDRESS}${this.renderHint()}`,
    );
  }
}

/** Finds a shop's search and confirms it. Throws an `InputError` that says why there is none, and leaves the URL to the caller. */
export async function learnShop(
  network: Network,
  access: ShopAccess,
  terms: Terms,
  options: LearnOptions & Memory = {},
): Promise<Template> {
  const learner = new Learner(network, access, terms, options);
  const template = await (options.searchUrl === undefined
    ? learner.fromForms()
    : learner.fromAddress(options.searchUrl)
  ).catch((error: unknown) => {
    // A page that was cut or did not decode may be the real cause.
    const [warning] = learner.survey.pages.flatMap(({ visited }) => visited.page.warnings);
    if (warning && error instanceof InputError) error.message += `; also, ${warning.message}`;
    throw error;
  });
  // The search was tried with the home page's cookies, so later ones start there too.
  const { cookiePage } = learner.survey;
  const startsElsewhere = cookiePage !== undefined && cookiePage !== template.search.page;
  return startsElsewhere ? { ...template, search: { ...template.search, entry: access.url } } : template;
}
