import { fold } from '../../language/fold.ts';
import { attribute, type PageElement, textOf } from '../../page/tree.ts';
import { oncePer } from '../../support/collections.ts';
import { isAction, isResultsPath, pagePosition } from '../addresses.ts';
import { cue, OTHER_PURPOSE, openingCue, wholeCue, wordsOf } from '../cues.ts';
import { tokensOf } from '../query.ts';
import { controlsByForm, nameOf, roleOf, typeOf, within } from '../search-form/controls.ts';
import { searchControls } from '../search-form/index.ts';
import { isForeignButton, isForeignField } from '../search-form/judge.ts';
import { isSameSite, webUrl } from '../site.ts';
import type { PageRequest, Visited } from '../visit.ts';
import { productScope } from './scope.ts';
import { submit } from './submit.ts';

const NEXT = wholeCue('next');
const NEXT_STYLE = cue('nextStyle');
const MORE = openingCue('more');
const PAGE_WORD = wholeCue('page');
const PAGE_FIELD = wholeCue('pageParameter', '(hdn |hid |txt )?(cur(rent)? ?)?');
/** The evidence of a caption that means nothing but a page. */
const PLAIN = 3;
const POST_BACK = /__doPostBack\(\s*['"]([^'"]+)['"]\s*,\s*['"]([^'"]*)/;

/** Where a pager is wanted: on the `number`th page of the answer to `text`. */
export interface Position {
  visited: Visited;
  number: number;
  text: string;
  /** The products on the page, whose own links and buttons are no pager. */
  cards: readonly PageElement[];
}

function captionsOf(element: PageElement): string[] {
  const picture = within(element, 3).find(({ tag }) => tag === 'img');
  const names = element.tag === 'input' ? ['value', 'alt', 'title'] : ['aria-label', 'title'];
  const captions = [textOf(element), ...names.map((name) => attribute(element, name))];
  return [...captions, picture && attribute(picture, 'alt')].flatMap((text) => (text?.trim() ? fold(text.trim()) : []));
}

// Once for each element, since thousands of links may share a parent with thousands of classes.
const hasNextClass = oncePer((element: PageElement) => NEXT_STYLE.test(wordsOf(attribute(element, 'class') ?? '')));

/** Whether a link is called "next" by its or its parent's classes or, if it has no text, by its icon's or picture's name. */
function isStyledAsNext(element: PageElement): boolean {
  if (hasNextClass(element) || (element.parent && hasNextClass(element.parent))) return true;
  const isNextPicture = (part: PageElement) =>
    NEXT_STYLE.test(wordsOf(attribute(part, 'src')?.split('/').at(-1) ?? ''));
  return textOf(element) === '' && within(element, 3).some((part) => hasNextClass(part) || isNextPicture(part));
}

const isPaged = (url: URL | null) => url !== null && pagePosition(url).number !== undefined;

/** Whether a caption is a page's number, as in "2" and "Page 2". */
function namesPage(caption: string, number: number): boolean {
  const words = wordsOf(caption);
  return caption.match(/\d+/g)?.join(' ') === String(number) && (words === '' || PAGE_WORD.test(words));
}

/** How plainly a link or button leads to page `next`; 0 if it does not. */
function evidence(element: PageElement, next: number): number {
  if (/\bnext\b/i.test(attribute(element, 'rel') ?? '')) return PLAIN + 3;
  if (element.tag === 'link' || element.end - element.index > 8) return 0;
  const captions = captionsOf(element);
  if (captions.some((caption) => namesPage(caption, next)))
    // A filter, too, may be a bare number.
    return isPaged(URL.parse(attribute(element, 'href') ?? '', 'http://shop/')) ? PLAIN + 2 : PLAIN;
  if (captions.some((caption) => NEXT.test(wordsOf(caption)))) return PLAIN + 1;
  if (captions.some((caption) => /^[>›→❯]$/.test(caption)) || isStyledAsNext(element)) return 2;
  // These as often lead to the last page, or to a category.
  return captions.some((caption) => /^(>>|»)$/.test(caption) || MORE.test(wordsOf(caption))) ? 1 : 0;
}

/** Whether a URL goes on with the same answer, as against a carousel's or a category's. */
function continues(url: URL, { visited, text }: Position, isPlain: boolean): boolean {
  const here = new URL(visited.url);
  const withoutPage = (address: URL) => pagePosition(address).path.replace(/;.*|\W{0,3}\d{1,20}(\.\w+)?$|\.\w+$/g, '');
  const isSamePath = withoutPage(url) === withoutPage(here);
  if (!isSamePath && OTHER_PURPOSE.test(wordsOf(url.pathname))) return false;
  const values = [...url.searchParams.values(), ...url.pathname.split('/').map((part) => part.replaceAll('%20', ' '))];
  if (values.some((value) => isQuery(value, text))) return true;
  if (isSamePath || isResultsPath(url.pathname)) return isPlain || isPaged(url);
  // The later pages of a POST are often at an address of their own.
  return isPlain && isPaged(url) && here.search === '';
}

function isQuery(value: string | undefined, text: string): boolean {
  return value !== undefined && text !== '' && tokensOf(value).join(' ') === tokensOf(text).join(' ');
}

function byLink(element: PageElement, position: Position, isPlain: boolean): PageRequest | undefined {
  const { visited } = position;
  const url = webUrl(visited.page, attribute(element, 'href'));
  if (!url || !isSameSite(url, visited.url) || !continues(url, position, isPlain)) return undefined;
  if (isAction(url, new URL(visited.url))) return undefined;
  const withoutAnchor = (address: string) => address.replace(/#(?![/!]).*/s, '');
  return withoutAnchor(url.href) === withoutAnchor(visited.url) ? undefined : { url: url.href, from: visited.url };
}

/** The query in each search box, with its scope, since not every shop puts them back. */
function typedAgain({ visited, text }: Position): Map<PageElement, string> {
  return new Map(
    searchControls(visited.page).flatMap(({ box, fields }) => (box ? [[box, text], ...productScope(fields)] : [])),
  );
}

/** An ASP.NET pager: the page's state and the search's own fields go back, and nothing else that the form holds. */
function byPostBack(element: PageElement, position: Position): PageRequest | undefined {
  const { visited } = position;
  const [, target, argument = ''] =
    POST_BACK.exec(`${attribute(element, 'href')} ${attribute(element, 'onclick')}`) ?? [];
  const isState = (field: PageElement) => attribute(field, 'name') === '__VIEWSTATE';
  const [form, controls = []] = [...controlsByForm(visited.page.root)].find(([, all]) => all.some(isState)) ?? [];
  if (!form || !controls.includes(element) || isForeignButton(element)) return undefined;
  const fields =
    searchControls(visited.page).find((search) => search.form === form)?.fields ??
    controls.filter((control) => roleOf(control) === 'hidden');
  const press = target ? { scripted: { __EVENTTARGET: target, __EVENTARGUMENT: argument } } : { button: element };
  return submit(visited, { form, fields, values: typedAgain(position), ...press });
}

/** A form that repeats the search, sent by its own button or by a script that first sets its page field. */
function byForm(element: PageElement, position: Position): PageRequest | undefined {
  const { visited, number, text } = position;
  const searches = searchControls(visited.page).map(({ form }) => form);
  const isScripted = element.tag === 'a' || typeOf(element) === 'button';
  if (isScripted && !attribute(element, 'onclick') && !/^(javascript:|#?$)/i.test(attribute(element, 'href') ?? ''))
    return undefined;
  for (const [form, controls] of controlsByForm(visited.page.root)) {
    if (!form || controls.some((control) => (roleOf(control) === 'button' ? isForeignButton : isForeignField)(control)))
      continue;
    const fields = controls.filter((control) => roleOf(control) !== 'button');
    const pageField = fields.find((field) => PAGE_FIELD.test(nameOf(field)));
    if (isScripted ? !pageField : !controls.includes(element)) continue;
    const scripted = isScripted ? { [attribute(pageField as PageElement, 'name') ?? '']: String(number + 1) } : {};
    const request = submit(visited, {
      form,
      fields,
      values: typedAgain(position),
      scripted,
      button: isScripted ? undefined : element,
    });
    const url = URL.parse(request.url);
    if (!url || !isSameSite(url, visited.url) || OTHER_PURPOSE.test(wordsOf(url.pathname))) continue;
    const repeatsQuery = fields.some((field) => isQuery(attribute(field, 'value'), text));
    const onlyPages =
      fields.every((field) => roleOf(field) === 'hidden') && (pageField || PAGE_FIELD.test(nameOf(element)));
    if (searches.includes(form) || repeatsQuery || (onlyPages && continues(url, position, true))) return request;
  }
  return undefined;
}

/** The request for the next page of an answer, if it has one. */
export function nextPage(position: Position): PageRequest | undefined {
  const { visited, number, cards } = position;
  const isDisabled = (element: PageElement) =>
    attribute(element, 'disabled') !== undefined || /\bdisabled\b/.test(attribute(element, 'class') ?? '');
  const isInCard = new Uint8Array(visited.page.elements.length);
  for (const { index, end } of cards) isInCard.fill(1, index, end + 1);
  const pagers = visited.page.elements
    .filter((element) => element.tag === 'a' || element.tag === 'link' || roleOf(element) === 'button')
    .map((element) => ({ element, weight: evidence(element, number + 1) }))
    .filter(({ element, weight }) => weight > 0 && !isDisabled(element))
    .filter(({ element }) => !isInCard[element.index])
    .sort((a, b) => b.weight - a.weight)
    .slice(0, 20);
  for (const { element, weight } of pagers) {
    const request =
      byLink(element, position, weight >= PLAIN) ??
      (weight > 1 ? byPostBack(element, position) : undefined) ??
      byForm(element, position);
    if (request) return request;
  }
  return undefined;
}
