export const QUERY_SLOT = '{query}';

/** A search that is one address. */
export interface UrlSearch {
  kind: 'url';
  /** With `{query}` in it. */
  url: string;
  charset: string;
  /** The page whose form it was made from; none where the user gave it. */
  page?: string;
}

/** A form that is read anew for each search, for its cookies, tokens and lists. */
export interface FormSearch {
  kind: 'form';
  page: string;
  method: 'GET' | 'POST';
  /** Without its query string and session. */
  action: string;
  /** The name of its text box; null where it has only lists. */
  box: string | null;
}

/** A box that is typed into, in a browser. */
export interface BoxSearch {
  kind: 'box';
  page: string;
}

export type Search = (UrlSearch | FormSearch | BoxSearch) & {
  /** A page to open first, for its cookies. */
  entry?: string;
};

/** What is learnt of a shop. It is stored as JSON, so a change here needs a migration. */
export interface Template {
  search: Search;
  /** A word that found products; null for lists, and for a given address that could not be tried. */
  probe: string | null;
  /** Where in the page the results stand, as `placeOf` writes it. */
  places: string[];
  /** A line that the shop shows only when it finds nothing, with `{query}` for an echo. */
  notFound: string | null;
}

export function isListsOnly(search: Search): boolean {
  return search.kind === 'form' && search.box === null;
}

/** One line that tells a search from any other. */
export function addressOf(search: Search): string {
  if (search.kind === 'url') return `GET ${search.url}`;
  if (search.kind === 'box') return `the box on ${search.page}`;
  return `${search.method} ${search.action} (${search.box ?? 'lists'}), from the form on ${search.page}`;
}
