import type { Terms } from '../../language/terms.ts';
import type { Page } from '../../page/tree.ts';
import { View } from '../../page/view/index.ts';
import type { SwitchParameter } from '../method.ts';

const step = (description: string): SwitchParameter => ({ type: 'boolean', default: true, description });

/** Each step can be switched off, so that an ablation is an experiment file. */
export const STEPS = {
  roles: step('Read the words beside an amount, to tell prices from discounts, gifts, instalments and prose'),
  unmarked: step('Take a number with no currency mark as a price where its place or form says so'),
  standIns: step('Take words such as "Liên hệ" in place of a price'),
  hints: step('Use class names that shops share, such as price, name and old, and schema.org properties'),
  runs: step('Join a product that is spread over consecutive siblings'),
  columns: step('Read a grid that has a row of pictures, a row of names and a row of prices'),
  headers: step('Read a price table by its header'),
  across: step('Match look-alike cards across rows and boxes, not only among siblings'),
  vouch: step('Let a list vouch for its odd members'),
  lone: step('Keep a card with no look-alike if its picture and its title link to the same page'),
  slots: step("Decide each field's position for the whole list, not card by card"),
  filter: step('Drop lists that show too little sign of selling'),
  copies: step('Drop carousel clones, pop-up copies and cart rows'),
  main: step('Read the product that the page itself is about'),
};

export type Steps = Record<keyof typeof STEPS, boolean>;

/** A view of a page under one setting of the steps. */
export class Reading extends View {
  readonly steps: Steps;

  constructor(page: Page, terms: Terms, steps: Steps) {
    super(page, terms, steps);
    this.steps = steps;
  }
}
