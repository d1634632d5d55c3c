import { absoluteUrl } from '../../page/links.ts';
import { attribute, type PageElement, textOf } from '../../page/tree.ts';
import { typeOf, within } from '../search-form/controls.ts';
import type { PageRequest, Visited } from '../visit.ts';
import { type Entry, formCharset, multipart, urlEncode } from './encoding.ts';

/** A form as it is to be sent. */
export interface Submission {
  form: PageElement;
  fields: readonly PageElement[];
  button?: PageElement | undefined;
  /** What is typed or chosen, by field. Other fields keep what the page gave them. */
  values?: ReadonlyMap<PageElement, string>;
  /** What the page's script would set before sending, by name. */
  scripted?: Readonly<Record<string, string>> | undefined;
}

export interface ListOption {
  value: string;
  text: string;
  selected: boolean;
}

const has = (element: PageElement, name: string) => attribute(element, name) !== undefined;

export function optionsOf(list: PageElement): ListOption[] {
  return within(list, 5000)
    .filter((element) => element.tag === 'option')
    .map((option) => ({ option, text: textOf(option) }))
    .filter(({ option }) => !has(option, 'disabled'))
    .map(({ option, text }) => ({
      value: attribute(option, 'value') ?? text,
      text,
      selected: has(option, 'selected'),
    }));
}

function ownValues(field: PageElement): string[] {
  if (field.tag === 'select') {
    const options = optionsOf(field);
    const selected = options.filter((option) => option.selected);
    const sent = has(field, 'multiple') ? selected : [selected.at(-1) ?? options[0]];
    return sent.flatMap((option) => option?.value ?? []);
  }
  const isChoice = typeOf(field) === 'checkbox' || typeOf(field) === 'radio';
  if (isChoice) return has(field, 'checked') ? [attribute(field, 'value') ?? 'on'] : [];
  return [attribute(field, 'value') ?? ''];
}

function buttonEntries(button: PageElement | undefined): Entry[] {
  const name = button && attribute(button, 'name');
  if (!button || !name || button.tag === 'a' || typeOf(button) === 'button') return [];
  if (typeOf(button) === 'image') return ['x', 'y'].map((axis) => [`${name}.${axis}`, '1']);
  return [[name, attribute(button, 'value') ?? '']];
}

function entriesOf({ fields, button, values, scripted = {} }: Submission): Entry[] {
  const isRadio = (field: PageElement) => typeOf(field) === 'radio';
  const chosen = [...(values?.keys() ?? [])].filter(isRadio).map((radio) => attribute(radio, 'name'));
  const entries = fields.flatMap((field): Entry[] => {
    const name = attribute(field, 'name');
    if (!name || has(field, 'disabled') || Object.hasOwn(scripted, name)) return [];
    const given = values?.get(field);
    if (given === undefined && isRadio(field) && chosen.includes(name)) return [];
    return (given === undefined ? ownValues(field) : [given]).map((value) => [name, value]);
  });
  return [...entries, ...Object.entries(scripted), ...buttonEntries(button)];
}

/** The request that a browser would make for a form, and the charset that it is in. */
export function submit(visited: Visited, submission: Submission): PageRequest & { charset: string } {
  const { form, button } = submission;
  const setting = (name: string) => ((button && attribute(button, `form${name}`)) ?? attribute(form, name))?.trim();
  const [accepted] = attribute(form, 'accept-charset')?.match(/[^\s,]+/) ?? [];
  const charset = accepted ? formCharset(new Uint8Array(), accepted) : visited.charset;
  const action = setting('action');
  const target = (action ? absoluteUrl(visited.page, action) : visited.url).replace(/#.*/s, '');
  const entries = entriesOf(submission);
  const common = { charset, from: visited.url };
  if (setting('method')?.toLowerCase() !== 'post')
    return { ...common, url: `${target.replace(/\?.*/s, '')}?${urlEncode(entries, charset)}` };
  const body =
    setting('enctype')?.toLowerCase() === 'multipart/form-data'
      ? multipart(entries, charset)
      : { type: 'application/x-www-form-urlencoded', bytes: Buffer.from(urlEncode(entries, charset)) };
  return { ...common, url: target, body };
}
