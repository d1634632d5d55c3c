import { attribute, contains, isText, type PageElement } from '../../page/tree.ts';
import { oncePer } from '../../support/collections.ts';
import { within } from '../search-form/controls.ts';

// What a form's fields hold when its page has loaded, by the HTML standard's section on forms.

export interface ListOption {
  value: string;
  text: string;
}

const NUMBER = /^-?(\d+|\d*\.\d+)(e[+-]?\d+)?$/i;
const DATE = String.raw`\d{4,}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])`;
const TIME = String.raw`([01]\d|2[0-3]):[0-5]\d(:[0-5]\d(\.\d{1,3})?)?`;
/** A field of these types is empty unless its value is well formed. */
const FORMATS = new Map([
  ['number', NUMBER],
  ['date', new RegExp(`^${DATE}$`)],
  ['month', /^\d{4,}-(0[1-9]|1[0-2])$/],
  ['week', /^\d{4,}-W(0[1-9]|[1-4]\d|5[0-3])$/],
  ['time', new RegExp(`^${TIME}$`)],
  ['datetime-local', new RegExp(`^${DATE}[T ]${TIME}$`)],
]);

export const has = (element: PageElement, name: string) => attribute(element, name) !== undefined;

/** To a browser, a type with a stray space is unknown, and so `text`. */
export const exactType = (field: PageElement) => attribute(field, 'type')?.toLowerCase();

/** A no-break space is no white space to HTML, and is sent as it is. */
const collapse = (text: string) => text.replace(/[\t\n\f\r ]+/g, ' ').replace(/^ | $/g, '');

function textContent({ tag, children }: PageElement): string {
  return tag === 'script' ? '' : children.map((child) => (isText(child) ? child.text : textContent(child))).join('');
}

const legendOf = oncePer(({ children }: PageElement) =>
  children.find((child): child is PageElement => child.tag === 'legend'),
);

/** A disabled `fieldset` disables all that it holds, but for its legend. */
export function isDisabled(field: PageElement): boolean {
  for (let outer = field.parent; outer; outer = outer.parent) {
    if (outer.tag !== 'fieldset' || !has(outer, 'disabled')) continue;
    const legend = legendOf(outer);
    if (!legend || !contains(legend, field)) return true;
  }
  return has(field, 'disabled');
}

const optionsIn = (list: PageElement) => within(list, Number.POSITIVE_INFINITY).filter(({ tag }) => tag === 'option');

const isEnabled = (option: PageElement) =>
  !has(option, 'disabled') && !(option.parent?.tag === 'optgroup' && has(option.parent, 'disabled'));

function readOption(option: PageElement): ListOption {
  const text = collapse(textContent(option));
  return { value: attribute(option, 'value') ?? text, text: text.replace(/\s+/g, ' ').trim() };
}

/** The options that a visitor can choose. */
export function optionsOf(list: PageElement): ListOption[] {
  return optionsIn(list).filter(isEnabled).map(readOption);
}

function selectedOptions(list: PageElement): PageElement[] {
  const options = optionsIn(list);
  const marked = options.filter((option) => has(option, 'selected'));
  if (has(list, 'multiple')) return marked;
  const isDropDown = !(Number.parseInt(attribute(list, 'size') ?? '', 10) > 1);
  return marked.length === 0 && isDropDown ? options.filter(isEnabled).slice(0, 1) : marked.slice(-1);
}

/** A slider always has a value: one of its steps, by default that in the middle. */
function sliderValue(field: PageElement): string {
  const number = (name: string) =>
    NUMBER.test(attribute(field, name) ?? '') ? Number(attribute(field, name)) : undefined;
  const min = number('min') ?? 0;
  const max = Math.max(min, number('max') ?? 100);
  const wanted = Math.min(max, Math.max(min, number('value') ?? (min + max) / 2));
  if (attribute(field, 'step')?.toLowerCase() === 'any') return String(wanted);
  const step = Math.max(number('step') ?? 0, 0) || 1;
  const base = number('min') ?? number('value') ?? 0;
  const rounded = (value: number) => Number(value.toFixed(10));
  const nearest = base + Math.round(rounded((wanted - base) / step)) * step;
  const steps = [nearest, nearest - step, nearest + step].map(rounded);
  return String(steps.find((value) => value >= min && value <= max) ?? wanted);
}

function inputValue(field: PageElement): string {
  const type = exactType(field) ?? '';
  const written = attribute(field, 'value') ?? '';
  if (type === 'hidden') return written;
  if (type === 'file') return '';
  if (type === 'range') return sliderValue(field);
  if (type === 'color') return /^#[\da-f]{6}$/i.test(written) ? written.toLowerCase() : '#000000';
  if (FORMATS.get(type)?.test(written) === false) return '';
  if (type === 'datetime-local') return written.replace(' ', 'T');
  const line = written.replace(/[\r\n]/g, '');
  return type === 'url' || type === 'email' ? line.replace(/^[\t\f ]+|(?<![\t\f ])[\t\f ]+$/g, '') : line;
}

/** What a field sends if nobody touches it. */
export function initialValues(field: PageElement): string[] {
  if (field.tag === 'select')
    return selectedOptions(field)
      .filter(isEnabled)
      .map((option) => readOption(option).value);
  if (field.tag === 'textarea') return [textContent(field)];
  const type = exactType(field);
  if (type === 'checkbox' || type === 'radio') return has(field, 'checked') ? [attribute(field, 'value') ?? 'on'] : [];
  return type === 'reset' ? [] : [inputValue(field)];
}
