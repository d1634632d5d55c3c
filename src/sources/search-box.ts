import type { Locator, Page as Tab } from 'playwright-core';
import { InputError } from '../support/errors.ts';

export interface TypedQuery {
  query: string;
  /** The box, in CSS or as `xpath=/html/…`. By default, the first visible box that calls itself a search. */
  selector?: string | undefined;
}

const SEARCH_WORDS = ['search', 'keyword', 'tìm', 'timkiem', 'tim-kiem', 'từ khóa', 'tukhoa'];
const TEXT_BOX = 'input:is(:not([type]), [type=text], [type=search])';

function naming(...attributes: string[]): string {
  // CSS ignores case in ASCII only, which is enough for words that start with an ASCII letter.
  return attributes.flatMap((name) => SEARCH_WORDS.map((word) => `[${name}*="${word}" i]`)).join(', ');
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
