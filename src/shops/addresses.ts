import { cue, QUERY_NAME, SEARCH, wholeCue, wordsOf } from './cues.ts';

// One page has many addresses. What each parameter is for tells which of them are the same.

const ROLES = [
  ['product', wholeCue('productParameter')],
  ['page', wholeCue('pageParameter')],
  ['offset', wholeCue('offsetParameter')],
  ['view', wholeCue('viewParameter')],
  ['switch', wholeCue('switchParameter')],
  ['category', wholeCue('categoryParameter')],
  ['origin', wholeCue('originParameter')],
  ['query', QUERY_NAME],
  ['query', SEARCH],
  ['variant', cue('variantParameter')],
] as const;

export type ParameterRole = (typeof ROLES)[number][0] | 'other';

export interface QueryParameter {
  name: string;
  value: string;
  role: ParameterRole;
}

/** `view=grid` is a view, and `view=category` is how some shops route. The same holds for `page=2` and `page=faq`. */
const MAY_ROUTE = /^(view|show|display|mode|layout|dir)$/;
const VIEW_VALUE = /^(grid|list|table|gallery|compact|asc|desc|all|\d{2,3})$/i;

function roleOf(name: string, value: string): ParameterRole {
  const words = wordsOf(name);
  const role = ROLES.find(([, pattern]) => pattern.test(words))?.[0] ?? 'other';
  if ((role === 'page' || role === 'offset') && !/^\d{1,7}$/.test(value)) return 'other';
  // `sid=12` is a subcategory, and no session.
  if (name === 'sid' && /^\d{1,6}$/.test(value)) return 'other';
  return role === 'view' && MAY_ROUTE.test(words) && !VIEW_VALUE.test(value) ? 'other' : role;
}

/** Those that have a value, by name. */
export function parametersOf(url: URL): QueryParameter[] {
  return [...url.searchParams]
    .filter(([, value]) => value !== '')
    .map(([name, value]) => ({ name, value, role: roleOf(name, value) }))
    .sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
}

export const hostKey = ({ host }: URL) => host.replace(/^www\./, '');

/** A host and path, whatever the scheme and however its folder's index is spelt. */
export function pathKey(url: URL): string {
  return hostKey(url) + url.pathname.replace(/\/((index|default)\.\w+)?$/i, '');
}

export const queryKey = (parameters: readonly QueryParameter[]) =>
  new URLSearchParams(parameters.map(({ name, value }) => [name, value])).toString();

/** The parameters of a product's link that say which product it is, and not how the visitor came to it. */
export function identifyingParameters(url: URL): QueryParameter[] {
  const all = parametersOf(url);
  const having = (...roles: ParameterRole[]) => all.filter(({ role }) => roles.includes(role));
  if (having('product').length > 0) return having('product', 'variant');
  const own = having('other', 'variant');
  // A script that is given nothing else may take its product from any parameter, as in `item.php?ref=12`.
  const isScript = /(\.(php|aspx?|jsp|cfm|cgi|pl)|^\/|\/(product|item|detail|view)s?)$/i.test(url.pathname);
  if (isScript && !own.some(({ value }) => /\d/.test(value))) return all.filter(({ role }) => role !== 'query');
  return all.filter((parameter) => own.includes(parameter) || parameter.name === 'p');
}

/** The same for a product's links from a search, a category and a sidebar. */
export function linkKey(link: string): string {
  const url = new URL(link);
  return `${pathKey(url)}?${queryKey(identifyingParameters(url))}${url.hash}`;
}

const PAGE_WORD = wholeCue('pageParameter');
const PAGE_IN_PATH = /[/_-]([a-z]+)[/_=-]?(\d{1,7})(\.\w+)?$/i;

/** Which page of a list an address is, and its `pathKey` without that. `number` may count products instead of pages. */
export function pagePosition(url: URL): { path: string; number: number | undefined; isFirst: boolean } {
  const whole = pathKey(url);
  const [written = '', word = '', inPath, extension = ''] = PAGE_IN_PATH.exec(whole) ?? [];
  // `/p/12` is a product.
  if (PAGE_WORD.test(word.toLowerCase()) && !/^\/p\b/i.test(url.pathname))
    return { path: whole.slice(0, -written.length) + extension, number: Number(inPath), isFirst: inPath === '1' };
  const parameter = parametersOf(url).find(({ role }) => role === 'page' || role === 'offset');
  const number = parameter && Number(parameter.value);
  return { path: whole, number, isFirst: number === undefined || number === (parameter?.role === 'page' ? 1 : 0) };
}

const FILE = /\.(jpe?g|png|gif|webp|avif|svg|ico|pdf|zip|gz|rar|exe|docx?|xlsx?|csv|txt|mp[34]|xml|json|css|js)$/i;

/** Whether an address is that of a picture or a download, and no page's. */
export const isFile = ({ pathname }: URL) => FILE.test(pathname);

const RESULTS = cue('resultsPath');

/** Whether a path is a search's, and no product's. */
export const isResultsPath = (path: string) => RESULTS.test(wordsOf(path));

const ACTION_PHRASE = cue('actionPhrase');
const ACTION_WORD = wholeCue('actionWord');

/** Whether some words buy, sign in or out, or change something. "Cart" alone does, and "golf cart" does not. */
export function namesAction(text: string): boolean {
  const words = wordsOf(text);
  return ACTION_PHRASE.test(words) || ACTION_WORD.test(words);
}

/** Whether to request an address may buy, sign in or out, or change something. The folders of `home` are harmless. */
export function isAction(url: URL, home: URL): boolean {
  const folders = home.pathname.split('/').slice(0, url.pathname === home.pathname ? undefined : -1);
  const steps = url.pathname.split('/').filter((step, place) => step !== folders[place]);
  const parameters = [...url.searchParams].map(([name, value]) => ({ name, value, role: roleOf(name, value) }));
  // `order=12` alone orders an item. Beside a page or a view, it orders a list.
  const isListed = parameters.filter(({ role }) => ['view', 'page', 'offset', 'query'].includes(role)).length > 1;
  const telling = parameters.filter(
    ({ role, value }) => role !== 'query' && (role !== 'view' || (!isListed && /^\d+$/.test(value))),
  );
  return [
    ...steps.map((step) => decoded(step.replace(/\.\w+$/, ''))),
    ...telling.flatMap(({ name, value }) => [name, ...value.split('/')]),
  ].some(namesAction);
}

function decoded(step: string): string {
  return new URLSearchParams(`step=${step.replaceAll('&', ' ')}`).get('step') ?? step;
}
