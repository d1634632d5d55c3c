import { attribute, isText, NON_CONTENT_TAGS, type PageElement } from '../../page/tree.ts';
import { cue, FACET, FILTER, ORDERING, OTHER_PURPOSE, QUERY_NAME, SEARCH, wholeCue, wordsOf } from '../cues.ts';
import { attributeWords, captionOf, nameOf, promptOf, type Role, roleOf, typeOf, within } from './controls.ts';

/** Controls that are sent together. `form` is absent where it says nothing about them: one around a whole page. */
export interface Group {
  readonly form: PageElement | undefined;
  readonly controls: readonly PageElement[];
}

/** The evidence that a form needs. Any plain word for searching gives it; weaker signs must add up. */
export const ENOUGH = 2;

/** Buttons that say nothing of what they do. */
const GO = cue('go');
/** A field for the visitor's own details, or for an order's. */
const PERSONAL = cue('personal');
/** Personal as a field's whole name, though in a prompt it may be what the shop sells. */
const PERSONAL_NAME = wholeCue('phone', '(txt |your |customer )?');
const OWN_EMAIL = cue('ownEmail');
const QUANTITY = wholeCue('quantity');

// Hidden fields through which one script serves many purposes, as in `index.php?act=login`.
const DISPATCH_NAME = /^(act|action|do|task|cmd|op|mode?|form (id|type|name)|route|controller|option)$/;

const withRole = ({ controls }: Group, role: Role) => controls.filter((control) => roleOf(control) === role);
const sendsGet = (form: PageElement) => attribute(form, 'method')?.trim().toLowerCase() !== 'post';
const styleOf = (element: PageElement) => attributeWords(element, 'id', 'class', 'role');

/** The path and query of an action. A host's name says nothing about one of its forms. */
function actionOf(element: PageElement | undefined, name = 'action'): string {
  const action = (element && attribute(element, name)) ?? '';
  return wordsOf(action.replace(/^(https?:)?\/\/(?!search\.)[^/]*/i, '').slice(0, 300));
}

/** How plainly a box asks for a query, from 0 to 3. */
export function queryEvidence(box: PageElement): number {
  if (typeOf(box) === 'number') return 0;
  if (typeOf(box) === 'search' || SEARCH.test(nameOf(box)) || /^(q|s)$/.test(nameOf(box))) return 3;
  if (SEARCH.test(promptOf(box))) return 2;
  return QUERY_NAME.test(nameOf(box)) || SEARCH.test(styleOf(box)) ? 1 : 0;
}

/** Whether a field asks for something that no search needs: a password, an address, a quantity, a message. */
export function isForeignField(field: PageElement): boolean {
  const role = roleOf(field);
  if (role === 'private') return true;
  if (role === 'essay') return !QUERY_NAME.test(nameOf(field));
  if (role !== 'box' && role !== 'list') return false;
  const name = nameOf(field);
  if (role === 'list') return QUANTITY.test(name);
  // A box that starts at 1 is a quantity, whatever it is called.
  if (attribute(field, 'value') === '1' && !/search|page|price|min/.test(name)) return true;
  const isForeign = (words: string) => PERSONAL.test(words) || OTHER_PURPOSE.test(words);
  if (isForeign(name) || PERSONAL_NAME.test(name)) return !SEARCH.test(name) || /mail/.test(name);
  const prompt = promptOf(field);
  // "Search for gift baskets" and "Tìm sim theo số điện thoại" name goods.
  return isForeign(prompt) && (!SEARCH.test(prompt) || OWN_EMAIL.test(prompt));
}

export function isForeignButton(button: PageElement): boolean {
  return OTHER_PURPOSE.test(`${captionOf(button)} ${actionOf(button, 'formaction')}`);
}

/** How plainly a button starts a search, from 0 to 2. */
export function buttonEvidence(button: PageElement): number {
  const caption = captionOf(button);
  if (SEARCH.test(caption) || FILTER.test(caption)) return 2;
  return GO.test(caption) || within(button, 10).some((part) => SEARCH.test(styleOf(part))) ? 1 : 0;
}

function hasOtherPurpose(group: Group): boolean {
  const { form, controls } = group;
  if (controls.some(isForeignField) || withRole(group, 'button').some(isForeignButton)) return true;
  if (!form) return false;
  const dispatch = withRole(group, 'hidden')
    .filter((field) => DISPATCH_NAME.test(nameOf(field)))
    .map((field) => attributeWords(field, 'value'));
  const isOther = (words: string) => OTHER_PURPOSE.test(words);
  if (dispatch.some(isOther)) return true;
  // Some shops send a search to whichever page shows it, or to one `cart.php`, and tell requests apart by a hidden field.
  const name = attributeWords(form, 'id', 'name');
  const routes = sendsGet(form) ? withRole(group, 'hidden') : dispatch;
  const isRouted = routes.length > 0 && SEARCH.test(`${name} ${dispatch.join(' ')}`);
  if (isOther(name) || isOther(styleOf(form)) || (isOther(actionOf(form)) && !isRouted)) return true;
  // A header's form may hold links to the cart and the login, so its text counts only where no control says "search".
  const saysSearch = (control: PageElement) =>
    roleOf(control) === 'button'
      ? buttonEvidence(control) === 2
      : SEARCH.test(`${nameOf(control)} ${promptOf(control)}`);
  return !controls.some(saysSearch) && OTHER_PURPOSE.test(textIn(form));
}

/** A form's own text, without its links and the options of its lists. */
function textIn(form: PageElement): string {
  const texts = within(form)
    .filter(({ tag }) => tag !== 'option' && tag !== 'a' && !NON_CONTENT_TAGS.has(tag))
    .flatMap(({ children }) => children.filter(isText).map(({ text }) => text.trim().slice(0, 200)));
  return wordsOf(texts.join(' '));
}

/** Whether a group only orders or pages a list that is already there. */
export function onlyOrders(group: Group): boolean {
  const fields = [...withRole(group, 'box'), ...withRole(group, 'list')];
  const orders = (element: PageElement) => ORDERING.test(`${nameOf(element)} ${styleOf(element)} ${promptOf(element)}`);
  return fields.length > 0 && fields.every((field) => field.tag === 'select' && orders(field));
}

/** The weight of the signs that a group searches or narrows a catalogue; 0 if anything shows another purpose. */
export function searchEvidence(group: Group): number {
  const { form } = group;
  const boxes = [...withRole(group, 'box'), ...withRole(group, 'essay')];
  const lists = withRole(group, 'list');
  const fields = [...boxes, ...lists, ...withRole(group, 'choice')];
  if (fields.length === 0 || hasOtherPurpose(group)) return 0;

  const most = (values: number[]) => values.reduce((a, b) => Math.max(a, b), 0);
  const says = (words: string) => SEARCH.test(words) || FILTER.test(words);
  const describe = (field: PageElement) => `${nameOf(field)} ${promptOf(field)}`;
  const isGet = form !== undefined && sendsGet(form);
  // Posted ticks alone are a poll or a setting, unless they are sent to a search.
  const goesToSearch = says(actionOf(form)) || withRole(group, 'button').some((button) => buttonEvidence(button) === 2);
  if (!isGet && boxes.length + lists.length === 0 && !goesToSearch) return 0;
  const text = form ? textIn(form) : '';
  const facets = lists.filter((list) => FACET.test(describe(list))).length;
  const signs: [weight: number, present: boolean][] = [
    [2, says(actionOf(form))],
    [2, form !== undefined && says(attributeWords(form, 'id', 'name', 'role', 'aria-label'))],
    [1, form !== undefined && within(form, 50).some((element) => says(styleOf(element)))],
    [text.length < 80 ? 2 : 1, says(text)],
    [1, withRole(group, 'hidden').some((field) => says(attributeWords(field, 'name', 'value')))],
    [2, fields.some((field) => FILTER.test(describe(field)) || (field.tag === 'select' && says(describe(field))))],
    [
      2,
      onlyOrders(group) ||
        (boxes.length === 0 && withRole(group, 'button').some((button) => ORDERING.test(captionOf(button)))),
    ],
    [Math.min(facets, 2), isGet || boxes.length === 0],
    // A GET changes nothing, and a lone named box that sends one is seldom anything else.
    [1, isGet && boxes.length === 1 && boxes.every((box) => attribute(box, 'name') && typeOf(box) !== 'number')],
    [1, isGet && boxes.length === 0 && lists.filter((list) => attribute(list, 'name')).length + facets > 1],
  ];
  const evidence = most(boxes.map(queryEvidence)) + most(withRole(group, 'button').map(buttonEvidence));
  return signs.reduce((sum, [weight, present]) => sum + (present ? weight : 0), evidence);
}
