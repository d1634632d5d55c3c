import { attribute, type PageElement } from '../../page/tree.ts';
import { isResultsPath } from '../addresses.ts';
import { Query } from '../query.ts';
import type { ShopAnswer } from '../results/answer.ts';
import { roundsFor } from '../search/choices.ts';
import { fillIn, formSearchOf, type OpenForm } from '../search/session.ts';
import { type FormSearch, QUERY_SLOT, type Search, type UrlSearch } from '../search/template.ts';
import { roleOf } from '../search-form/controls.ts';
import { searchControls } from '../search-form/index.ts';
import type { Visit, Visited } from '../visit.ts';

/** A search that a page offers, not yet tried. */
export interface SearchCandidate {
  search: Search;
  form: OpenForm;
  /** The same for one form on all the pages that show it. */
  key: string;
}

const STAND_IN = 'shelfscanquery';

/** Whether a hidden field may differ at the next visit, as `post_type=product` does not. */
function mayChange(field: PageElement): boolean {
  return (
    roleOf(field) === 'hidden' &&
    (/token|csrf|nonce|sess|sid|state|key|hash|time/i.test(attribute(field, 'name') ?? '') ||
      !/^([a-z_/ -]{0,24}|\d{1,3}|utf-?8|✓)$/i.test(attribute(field, 'value') ?? ''))
  );
}

/** A GET form as one address, which spares each search a request; the form itself where it has any state. */
function simplest(search: FormSearch, { visited, controls }: OpenForm, visit: Visit): Search {
  const [choice, another] = roundsFor(controls, new Query(STAND_IN)).flatMap(({ choices }) => choices);
  const { url, charset } = fillIn(visited, controls, STAND_IN, choice);
  const hasState = visit.hasCookies(url) || controls.fields.some(mayChange) || url.includes(';');
  if (search.method === 'POST' || search.box === null || another || hasState) return search;
  return { kind: 'url', url: url.replace(STAND_IN, QUERY_SLOT), charset, page: search.page };
}

export function candidatesOn(visited: Visited, visit: Visit, render: boolean): SearchCandidate[] {
  return searchControls(visited.page).flatMap((controls): SearchCandidate[] => {
    const form = { visited, controls };
    if (render && controls.box) return [{ search: { kind: 'box', page: visited.url }, form, key: 'box' }];
    const search = formSearchOf(visited, controls);
    if (!search) return [];
    const isToItself = search.action === visited.url.replace(/[?;].*/s, '');
    const key = `${search.method} ${isToItself && !isResultsPath(new URL(search.action).pathname) ? '' : search.action} ${search.box}`;
    return [{ search: simplest(search, form, visit), form, key }];
  });
}

/** The address that a typed word led to, as a search; undefined if the word is not in it. */
export function urlSearchFrom({ visited, query }: ShopAnswer, page: string): UrlSearch | undefined {
  const { origin } = new URL(visited.url);
  const [before, after, ...more] = visited.url.slice(origin.length).split(encodeURIComponent(query.text));
  if (after === undefined || more.length > 0) return undefined;
  return { kind: 'url', url: origin + before + QUERY_SLOT + after, charset: 'utf-8', page };
}
