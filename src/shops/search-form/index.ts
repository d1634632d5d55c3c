import { parsePage } from '../../page/parse.ts';
import { attribute, contains, type Page, type PageElement } from '../../page/tree.ts';
import { controlsByForm, postBackTarget, roleOf, rootOf, typeOf } from './controls.ts';
import { buttonEvidence, ENOUGH, type Group, onlyOrders, queryEvidence, searchEvidence } from './judge.ts';

/** One search that a page offers. */
export interface SearchControls {
  /** The form to send; none for a box that only a script reads. */
  readonly form: PageElement | undefined;
  /** Where the query goes; none where the search has only lists to choose from. */
  readonly box: PageElement | undefined;
  readonly lists: readonly PageElement[];
  /** The one button to press. */
  readonly button: PageElement | undefined;
  /** What to send as `__EVENTTARGET`, where the button is an ASP.NET link. */
  readonly eventTarget: string | undefined;
  /** Every field to send, in document order: the search's own and the form's hidden ones, without buttons. */
  readonly fields: readonly PageElement[];
}

const PAGE_STATE = /^(__VIEWSTATE|__EVENTTARGET|(javax|jakarta)\.faces\.ViewState)$/;
const MOST_CONTROLS_IN_A_SEARCH = 12;
const MOST_SEARCHES = 20;

const isVisible = (control: PageElement) => roleOf(control) !== 'hidden';
const isButton = (control: PageElement) => roleOf(control) === 'button';
const isBox = (control: PageElement) => roleOf(control) === 'box' || roleOf(control) === 'essay';
const isList = (control: PageElement) => roleOf(control) === 'list';
const takesQuery = (control: PageElement) => isBox(control) && typeOf(control) !== 'number';
const passes = (group: Group) => searchEvidence(group) >= ENOUGH;

/** The first of the items that score highest. */
function best<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  return items.toSorted((a, b) => score(b) - score(a))[0];
}

/** Whether a form, sent whole, searches, filters or orders a list and does nothing else. */
export function looksLikeSearch(form: PageElement): boolean {
  return passes({ form, controls: controlsByForm(rootOf(form)).get(form) ?? [] });
}

/** Whether the HTML of a form is that of a search. No login, newsletter, contact or cart form is. */
export function isSearchForm(formHtml: string): boolean {
  const { elements } = parsePage(/<form[\s>]/i.test(formHtml) ? formHtml : `<form>${formHtml}`);
  const form = elements.find(({ tag }) => tag === 'form');
  return form !== undefined && looksLikeSearch(form);
}

/** The controls in the smallest element that holds a field and a button, if they are few. */
function neighbours(visible: readonly PageElement[], place: number): PageElement[] | undefined {
  const near = visible.slice(Math.max(0, place - MOST_CONTROLS_IN_A_SEARCH), place + MOST_CONTROLS_IN_A_SEARCH + 1);
  if (!near.some(isButton)) return undefined;
  for (let scope = visible[place]?.parent; scope; scope = scope.parent) {
    const outer = scope;
    const inside = near.filter((control) => contains(outer, control));
    if (inside.some(isButton)) return inside.length <= MOST_CONTROLS_IN_A_SEARCH ? inside : undefined;
  }
  return undefined;
}

/** The searches among controls that serve several purposes. Each must have a button of its own. */
function searchesAmong(controls: readonly PageElement[]): Group[] {
  const visible = controls.filter(isVisible);
  const taken = new Set<PageElement>();
  const groups: Group[] = [];
  for (const [place, field] of visible.entries()) {
    if (taken.has(field) || !(isBox(field) || isList(field))) continue;
    const around = neighbours(visible, place) ?? [];
    // Where one element holds everything, a search runs from its field to the next button, which must then say so.
    const rest = visible.slice(place, place + MOST_CONTROLS_IN_A_SEARCH);
    const run = rest.slice(0, rest.findIndex(isButton) + 1);
    const group = [around, run.some((control) => isButton(control) && buttonEvidence(control) > 0) ? run : []]
      .map((members) => ({ form: undefined, controls: members }))
      .find(passes);
    if (!group) continue;
    for (const control of group.controls) taken.add(control);
    groups.push(group);
  }
  return groups;
}

function searchesOf(form: PageElement | undefined, controls: readonly PageElement[]): Group[] {
  const whole = { form, controls };
  // Only a framework that routes by the button pressed makes it safe to send one part of a form.
  if (form && !controls.some((control) => PAGE_STATE.test(attribute(control, 'name') ?? ''))) return [whole];
  const parts = searchesAmong(controls);
  if (parts.length > 0) return parts;
  if (form) return [whole];
  return controls.filter(isBox).map((box) => ({ form, controls: [box] }));
}

function describeSearch(form: PageElement | undefined, group: Group, all: readonly PageElement[]): SearchControls {
  const own = new Set(group.controls);
  const submits = (button: PageElement) => !form || typeOf(button) !== 'button' || postBackTarget(button);
  const button = best(group.controls.filter(isButton).filter(submits), buttonEvidence);
  return {
    form,
    box: best(group.controls.filter(takesQuery), queryEvidence),
    lists: group.controls.filter(isList),
    button,
    eventTarget: button?.tag === 'a' || (button && typeOf(button) === 'button') ? postBackTarget(button) : undefined,
    fields: all.filter((control) => (isVisible(control) ? own.has(control) && !isButton(control) : form !== undefined)),
  };
}

/** Up to 20 searches of a page, likeliest first: forms before bare boxes, and boxes before lists. */
export function searchControls(page: Page): SearchControls[] {
  const found = [...controlsByForm(page.root)].flatMap(([form, controls]) =>
    searchesOf(form, controls)
      .filter((group) => passes(group) && !onlyOrders(group))
      .map((group) => ({
        form,
        controls,
        group,
        hasBox: group.controls.some(takesQuery),
        evidence: searchEvidence(group),
      }))
      .filter(({ group, hasBox }) => hasBox || group.controls.some(isList)),
  );
  return found
    .sort((a, b) => Number(!a.form) - Number(!b.form) || Number(b.hasBox) - Number(a.hasBox) || b.evidence - a.evidence)
    .slice(0, MOST_SEARCHES)
    .map(({ form, group, controls }) => describeSearch(form, group, controls));
}
