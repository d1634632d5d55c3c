import type { Locator, Page as Tab } from 'playwright-core';
import { fold } from '../language/fold.ts';
import { navigationTerms } from '../language/words/navigation.ts';
import { InputError } from '../support/errors.ts';

export interface TypedQuery {
  query: string;
  /** The box, in CSS or as `xpath=/html/…`. By default, the first visible box that calls itself a search. */
  selector?: string | undefined;
}

/** These are sought anywhere in a name, so the short ones are left out. */
const SEARCH_WORDS = navigationTerms('search')
  .map((term) => term.replaceAll('*', ''))
  .filter((term) => term.length > 4 || /[^ -~]/.test(term))
  .flatMap((term) =>
    term.includes(' ') ? [term, ...['', '-'].map((joint) => fold(term).replaceAll(' ', joint))] : term,
  );
const TEXT_BOX = 'input:is(:not([type]), [type=text], [type=search])';

function naming(...attributes: string[]): string {
  // CSS ignores case in ASCII only.
  const spellings = SEARCH_WORDS.flatMap((word) =>
    /^[a-z]/.test(word) ? word : [word, word.replace(/./, (first) => first.toUpperCase())],
  );
  return attributes.flatMap((name) => spellings.map((word) => `[${name}*="${word}" i]`)).join(', ');
}

const SEARCH_BOX =
  `${TEXT_BOX}:is([type=search], [role=searchbox], [name=q], [name=s], [name=query], ` +
  `${naming('name', 'id', 'class', 'placeholder', 'aria-label')}), :is([role=search], search) ${TEXT_BOX}`;

/** Types the query and presses Enter. */
export async function typeQuery(tab: Tab, { query, selector = SEARCH_BOX }: TypedQuery): Promise<Locator> {
  const box = tab.locator(selector).filter({ visible: true }).first();
  if ((await box.count()) === 0) throw new InputError('the rendered page shows no search box');
  const asksForMore = await box.evaluate((input) => {
    const fields = input.closest('form')?.querySelectorAll('[type=password], [type=email], [type=tel], textarea');
    return [...(fields ?? [])].some((field) => field !== input && field.checkVisibility());
  });
  if (asksForMore) throw new InputError('the search box is part of a login or contact form, which is never sent');
  await box.clear();
  await box.pressSequentially(query);
  await box.press('Enter');
  return box;
}

/** For a box that ignores Enter: clicks a button beside it, if that calls itself a search. */
export async function clickSearchButton(box: Locator): Promise<boolean> {
  const buttons = box.locator('xpath=../..').locator('button, [role=button], [type=button], [type=image]');
  const button = buttons
    .filter({ hasText: new RegExp(SEARCH_WORDS.join('|'), 'i') })
    .or(buttons.and(box.page().locator(naming('id', 'class', 'value', 'title', 'aria-label'))))
    .filter({ visible: true })
    .first();
  if ((await button.count()) === 0) return false;
  await button.dispatchEvent('click');
  return true;
}
