import { attribute, contains, isElement, isText, type PageElement, textOf } from '../../page/tree.ts';
import { oncePer } from '../../support/collections.ts';
import { wordsOf } from '../cues.ts';

export type Role = 'box' | 'list' | 'choice' | 'button' | 'hidden' | 'private' | 'essay' | 'other';

const INPUT_ROLES = new Map<string, Role>([
  ['hidden', 'hidden'],
  ['radio', 'choice'],
  ['checkbox', 'choice'],
  ['range', 'choice'],
  ['submit', 'button'],
  ['image', 'button'],
  ['button', 'button'],
  ['reset', 'other'],
  ['color', 'other'],
  ['password', 'private'],
  ['email', 'private'],
  ['tel', 'private'],
  ['file', 'private'],
]);
const TABLE_PARTS = new Set(['table', 'tbody', 'thead', 'tfoot', 'tr']);
const POST_BACK = /(?:__doPostBack|WebForm_PostBackOptions)\(\s*['"]([^'"]+)/;
const LONGEST_CUE = 200;

export const typeOf = (control: PageElement) => attribute(control, 'type')?.trim().toLowerCase();

/** The `__EVENTTARGET` that an ASP.NET link or button sends in place of its own name. */
export function postBackTarget(element: PageElement): string | undefined {
  return POST_BACK.exec(`${attribute(element, 'href')} ${attribute(element, 'onclick')}`)?.[1];
}

export function roleOf(element: PageElement): Role | undefined {
  switch (element.tag) {
    case 'input':
      return INPUT_ROLES.get(typeOf(element) ?? '') ?? 'box';
    case 'select':
      return 'list';
    case 'textarea':
      return 'essay';
    case 'button':
      return typeOf(element) === 'reset' ? 'other' : 'button';
    case 'a':
      return postBackTarget(element) ? 'button' : undefined;
    default:
      return undefined;
  }
}

export const rootOf: (element: PageElement) => PageElement = oncePer((element) =>
  element.parent ? rootOf(element.parent) : element,
);

const documentOf = oncePer((root: PageElement) => {
  const elements: PageElement[] = [];
  const labels = new Map<string, PageElement>();
  const visit = (element: PageElement) => {
    elements.push(element);
    const target = element.tag === 'label' && attribute(element, 'for');
    if (target) labels.set(target, element);
    for (const child of element.children) if (isElement(child)) visit(child);
  };
  visit(root);
  return { elements, labels };
});

/** An element and its descendants, up to a number that any search form stays within. */
export function within(element: PageElement, most = 500): PageElement[] {
  return documentOf(rootOf(element)).elements.slice(element.index, Math.min(element.end + 1, element.index + most));
}

/**
 * How far a form's controls may lie after it. The parser closes a form early where it straddles rows, cells or blocks,
 * yet a browser still sends the controls up to `</form>`, whose place the tree does not keep.
 */
function reachOf(form: PageElement): PageElement {
  const roles = within(form).map(roleOf);
  if (roles.includes('button')) return form;
  const isEmpty = roles.every((role) => role === undefined || role === 'hidden');
  let reach = form.parent ?? form;
  if (reach.tag === 'td' || reach.tag === 'th') reach = reach.parent ?? reach;
  else if (!isEmpty) return form;
  while (isEmpty && reach.parent && TABLE_PARTS.has(reach.parent.tag) && reach.tag !== 'table') reach = reach.parent;
  return reach;
}

/** A page's controls by the form that sends them, in document order; those of no form are under `undefined`. */
export const controlsByForm = oncePer((root: PageElement) => {
  const { elements } = documentOf(root);
  const forms = elements.filter(({ tag }) => tag === 'form');
  const byId = new Map(forms.toReversed().map((form) => [attribute(form, 'id'), form]));
  const owned = new Map<PageElement | undefined, PageElement[]>([undefined, ...forms].map((form) => [form, []]));
  const open: { form: PageElement; reach: PageElement }[] = [];
  for (const element of elements) {
    const isForm = element.tag === 'form';
    if (!isForm && !roleOf(element)) continue;
    // A new form ends an earlier one's reach, unless it lies inside that form.
    open.length = open.findLastIndex(({ form, reach }) => contains(isForm ? form : reach, element)) + 1;
    const id = attribute(element, 'form');
    if (isForm) open.push({ form: element, reach: reachOf(element) });
    else owned.get(id === undefined ? open.at(-1)?.form : byId.get(id))?.push(element);
  }
  return owned;
});

export function attributeWords(element: PageElement, ...names: string[]): string {
  return wordsOf(names.map((name) => attribute(element, name)?.slice(-LONGEST_CUE) ?? '').join(' '));
}

/** What the programmer called a control. ASP.NET's prefixes name its containers, so they are left out. */
export function nameOf(control: PageElement): string {
  const name = attribute(control, 'name') ?? postBackTarget(control) ?? attribute(control, 'id') ?? '';
  return wordsOf(name.slice(name.lastIndexOf('$') + 1).slice(-LONGEST_CUE));
}

/** The text just before a field, which is its label on pages without `label` elements. */
function textBefore(field: PageElement): string {
  let node = field;
  for (let level = 0; level < 3 && node.parent && node.tag !== 'form'; level++, node = node.parent) {
    const place = node.parent.children.indexOf(node);
    for (const sibling of node.parent.children.slice(Math.max(0, place - 6), place).reverse()) {
      if (!isText(sibling) && roleOf(sibling) === 'hidden') continue;
      if (!isText(sibling) && within(sibling, 20).some((inner) => roleOf(inner) || inner.tag === 'a')) return '';
      const text = isText(sibling) || sibling.end - sibling.index < 20 ? textOf(sibling) : '';
      if (text) return text.slice(-LONGEST_CUE);
    }
  }
  return '';
}

/** What a visitor reads in or beside a field. */
export const promptOf = oncePer((field: PageElement) => {
  const label = documentOf(rootOf(field)).labels.get(attribute(field, 'id') ?? '');
  const own = attributeWords(field, 'placeholder', 'value', 'title', 'aria-label');
  const first = field.tag === 'select' ? within(field, 3).find(({ tag }) => tag === 'option') : undefined;
  const beside = label ? textOf(label) : own ? '' : textBefore(field);
  return `${own} ${wordsOf(`${beside} ${first ? textOf(first) : ''}`.slice(0, LONGEST_CUE))}`.trim();
});

/** What a button says, by its name, text or picture. */
export const captionOf = oncePer((button: PageElement) => {
  const parts = within(button, 10).map((element) => {
    const picture = attribute(element, 'src')?.split('/').at(-1)?.slice(0, LONGEST_CUE) ?? '';
    return `${attributeWords(element, 'value', 'alt', 'title', 'aria-label')} ${wordsOf(picture)}`;
  });
  return [nameOf(button), wordsOf(textOf(button).slice(0, LONGEST_CUE)), ...parts].join(' ');
});
