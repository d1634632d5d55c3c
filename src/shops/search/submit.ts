import { absoluteUrl } from '../../page/links.ts';
import { attribute, type PageElement } from '../../page/tree.ts';
import { roleOf } from '../search-form/controls.ts';
import type { PageRequest, Visited } from '../visit.ts';
import { encodeBody, encodeQuery, type FormEntry, formCharset, urlEncode } from './encoding.ts';
import { exactType, has, initialValues, isDisabled } from './fields.ts';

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

const nameOf = (field: PageElement) => attribute(field, 'name') ?? '';
const isRadio = (field: PageElement) => exactType(field) === 'radio';

/** A button counts even if it is disabled, since that lasts only until something is typed. */
function buttonEntries(button: PageElement): FormEntry[] {
  const name = nameOf(button);
  const isInput = button.tag === 'input';
  if (isInput && exactType(button) === 'image') return ['x', 'y'].map((axis) => [name ? `${name}.${axis}` : axis, '0']);
  if (!name || button.tag === 'a' || exactType(button) === 'button') return [];
  return [[name, attribute(button, 'value') ?? (isInput ? 'Submit' : '')]];
}

function directionOf(element: PageElement | null): string {
  if (!element) return 'ltr';
  return (
    /^(ltr|rtl)$/i.exec(attribute(element, 'dir') ?? '')?.[0] ??
    directionOf(exactType(element) === 'tel' ? null : element.parent)
  );
}

function entriesOf({ fields, button, values = new Map(), scripted = {} }: Submission, charset: string): FormEntry[] {
  // Of each group of radio buttons, the one that is chosen, or else the last that the page checks.
  const radios = [...fields.filter((field) => has(field, 'checked')), ...values.keys()].filter(isRadio);
  const checked = new Map(radios.map((radio) => [nameOf(radio), radio]));
  const unsent = new Map(Object.entries(scripted));

  const fieldEntries = (field: PageElement): FormEntry[] => {
    const [name, type] = [nameOf(field), exactType(field)];
    if (Object.hasOwn(scripted, name)) return unsent.delete(name) ? [[name, scripted[name] as string]] : [];
    // A box that we type in counts even if it is disabled, since that lasts only until the page's scripts have run.
    const isOff = isDisabled(field) && !(values.has(field) && roleOf(field) === 'box');
    if (!name || isOff || (isRadio(field) && checked.get(name) !== field)) return [];
    if (type === 'hidden' && name.toLowerCase() === '_charset_') return [[name, charset]];
    if (type === 'file') return [[name, null]];
    const given = values.get(field);
    const entries = (given === undefined ? initialValues(field) : [given]).map((value): FormEntry => [name, value]);
    const dirname = attribute(field, 'dirname');
    return dirname ? [...entries, [dirname, directionOf(field)]] : entries;
  };
  const controls = [...fields, ...(button ? [button] : [])].sort((a, b) => a.index - b.index);
  const entries = controls.flatMap((control) => (control === button ? buttonEntries(control) : fieldEntries(control)));
  return [...entries, ...unsent];
}

/** The request that a browser would make for a form, and the charset that it is in. */
export function submit(visited: Visited, submission: Submission): PageRequest & { charset: string } {
  const { form, button } = submission;
  const setting = (name: string) => (button && attribute(button, `form${name}`)) ?? attribute(form, name);
  const charset = formCharset(`${attribute(form, 'accept-charset') ?? ''} ${visited.charset}`);
  const action = setting('action')
    ?.trim()
    .replace(/\?[^#]*/, (query) => encodeQuery(query, visited.charset));
  const target = (action ? absoluteUrl(visited.page, action) : visited.url).replace(/#.*/s, '');
  const entries = entriesOf(submission, charset);
  const common = { charset: charset.toLowerCase(), from: visited.url };
  return setting('method')?.toLowerCase() === 'post'
    ? { ...common, url: target, body: encodeBody(entries, charset, setting('enctype')?.toLowerCase()) }
    : { ...common, url: `${target.replace(/\?.*/s, '')}?${urlEncode(entries, charset)}` };
}
