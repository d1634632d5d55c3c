import { attribute, type PageElement } from '../../page/tree.ts';
import { xpathOf } from '../../page/xpath.ts';
import { checkStatus } from '../../sources/http.ts';
import { describeError, InputError } from '../../support/errors.ts';
import type { Query } from '../query.ts';
import { type SearchControls, searchControls } from '../search-form/index.ts';
import { isSameSite } from '../site.ts';
import type { Visit, Visited } from '../visit.ts';
import { type FormChoice, type Round, roundsFor, UNTOUCHED } from './choices.ts';
import { percentEncode } from './encoding.ts';
import { productScope } from './scope.ts';
import { submit } from './submit.ts';
import { addressOf, type FormSearch, QUERY_SLOT, type Search, type UrlSearch } from './template.ts';

/** The shop is there, but does not answer as its template says. */
export class BrokenSearch extends InputError {}

const NO_CHOICE: FormChoice = new Map();

/** Throws unless a page can be read. Many shops answer a search that finds nothing with 404. */
export function checkAnswer({ status }: Visited, allowed: readonly number[] = [404, 410]): void {
  try {
    if (!allowed.includes(status)) checkStatus(status);
  } catch (cause) {
    throw status === 429 || status > 501 ? cause : new BrokenSearch(describeError(cause));
  }
}

/** The request for a search form, with `text` in its box. */
export function fillIn(visited: Visited, controls: SearchControls, text: string, choice = NO_CHOICE) {
  const { form, box, lists, fields, button, eventTarget } = controls;
  const values = new Map<PageElement, string>(box ? [[box, text]] : []);
  for (const [field, value] of productScope(fields)) values.set(field, value);
  for (const list of lists) {
    const option = choice.get(attribute(list, 'name') ?? '');
    if (option && option !== UNTOUCHED) values.set(list, option.value);
  }
  const press = eventTarget ? { scripted: { __EVENTTARGET: eventTarget } } : { button };
  return submit(visited, { form: form as PageElement, fields, values, ...press });
}

/** A search form as a template names it; undefined if only a script can send it, or it goes to another site. */
export function formSearchOf(visited: Visited, controls: SearchControls): FormSearch | undefined {
  const box = controls.box ? attribute(controls.box, 'name') : null;
  if (!controls.form || box === undefined || box === '') return undefined;
  const { url, body } = fillIn(visited, controls, '');
  if (!/^https?:/.test(url) || !isSameSite(url, visited.url)) return undefined;
  return { kind: 'form', page: visited.url, method: body ? 'POST' : 'GET', action: url.replace(/[?;].*/s, ''), box };
}

function fillUrl({ url, charset }: UrlSearch, text: string): string {
  return url.replaceAll(QUERY_SLOT, (_, place: number) =>
    percentEncode(text, charset, /^[^#]*\?[^#]*$/.test(url.slice(0, place)) ? '+' : '%20'),
  );
}

/** An element's XPath in CSS, since only that leads into a browser's shadow trees, where we have a `template`. */
function selectorOf(element: PageElement): string {
  const steps = xpathOf([element])
    .split('/')
    .filter((step) => step !== '' && !step.startsWith('template['));
  return steps
    .map((step) => step.replace(/\[(\d+)\]/, step.startsWith('*') ? ':nth-child($1)' : ':nth-of-type($1)'))
    .join(' > ');
}

export interface OpenForm {
  visited: Visited;
  controls: SearchControls;
}

/** Puts queries to one shop's search. */
export class SearchSession {
  readonly visit: Visit;
  /** The search as its form now has it, where that sends it elsewhere than the template says. */
  moved: FormSearch | undefined;
  private readonly search: Search;
  private opened: OpenForm | undefined;
  private hasEntered = false;

  /** `opened` spares a request where the visit has just seen the form. */
  constructor(visit: Visit, search: Search, opened?: OpenForm) {
    this.visit = visit;
    this.search = search;
    this.opened = opened;
  }

  /** The search's controls as the shop shows them now. They are judged each time, so only a search is ever sent. */
  async form(): Promise<OpenForm> {
    if (this.opened) return this.opened;
    const { search } = this;
    await this.enter();
    const visited = await this.visit.open({ url: search.page as string, from: search.page });
    checkAnswer(visited, []);
    const offered = searchControls(visited.page);
    const like = (wanted: FormSearch, parts: readonly (keyof FormSearch)[]) =>
      offered.find((controls) => parts.every((part) => formSearchOf(visited, controls)?.[part] === wanted[part]));
    const controls =
      search.kind === 'form'
        ? (like(search, ['box', 'action']) ?? like(search, ['box']))
        : offered.find(({ box }) => box);
    if (!controls) throw new BrokenSearch(`its search is no longer on ${search.page}`);
    const now = search.kind === 'form' ? formSearchOf(visited, controls) : undefined;
    if (now && addressOf({ ...now, page: search.page as string }) !== addressOf(search))
      this.moved = { ...search, ...now, page: search.page as string };
    this.opened = { visited, controls };
    return this.opened;
  }

  async rounds(query: Query): Promise<Round[]> {
    if (this.search.kind !== 'form') return [{ choices: [NO_CHOICE], isComplete: true }];
    return roundsFor((await this.form()).controls, query);
  }

  /** The first page of the answer, whatever its status. */
  async ask(text: string, choice = NO_CHOICE): Promise<Visited> {
    const { search, visit } = this;
    await this.enter();
    if (search.kind === 'url') return visit.open({ url: fillUrl(search, text), from: search.page });
    const { visited, controls } = await this.form();
    if (search.kind === 'box') {
      const selector = selectorOf(controls.box as PageElement);
      return visit.open({ url: search.page, from: search.page, search: { query: text, selector } });
    }
    // A token may serve only once.
    if (controls.fields.some((field) => attribute(field, 'type')?.toLowerCase() === 'hidden')) this.opened = undefined;
    return visit.open(fillIn(visited, controls, text, choice));
  }

  private async enter(): Promise<void> {
    const { entry } = this.search;
    if (entry === undefined || this.hasEntered) return;
    this.hasEntered = true;
    checkAnswer(await this.visit.open({ url: entry }), []);
  }
}
