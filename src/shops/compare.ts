import { describeError, InputError } from '../support/errors.ts';
import { learnShop } from './learn/learn.ts';
import type { Listing } from './offer.ts';
import { type Errand, Gathering } from './search/gather.ts';
import { BrokenSearch } from './search/session.ts';
import type { Template } from './search/template.ts';
import type { Shop } from './store/shops.ts';

/** How one shop fared in a comparison. */
export interface ShopReport {
  shop: string;
  offers: number;
  /** Why it gave nothing, or not all. */
  error: string | null;
  /** What else its offers should be read with, such as a limit that was reached. */
  notes: string[];
}

export interface ShopOutcome {
  shop: Shop;
  listings: Listing[];
  report: ShopReport;
  /** Where the shop was learnt again. */
  template?: Template | undefined;
}

/** Searches one shop, and learns it again if its template has stopped working. Never throws. */
export async function searchShop(errand: Errand, shop: Shop): Promise<ShopOutcome> {
  let gathering = new Gathering(errand, shop, shop.template);
  let template: Template | undefined;
  const error = await gathering
    .run()
    .catch(async (broken: unknown) => {
      if (!(broken instanceof BrokenSearch)) throw broken;
      const { search } = shop.template;
      const searchUrl = search.kind === 'url' && search.page === undefined ? search.url : undefined;
      template = await learnShop(errand.network, shop, errand.terms, { searchUrl }).catch((cause: unknown) => {
        const reason = describeError(cause);
        throw reason === broken.message
          ? cause
          : new InputError(`${broken.message}, and learning it again failed: ${reason}`);
      });
      if (template.probe === null && shop.template.probe !== null && searchUrl !== undefined) {
        template = undefined;
        throw broken;
      }
      gathering = new Gathering(errand, shop, template);
      gathering.notes.add(`learnt again, since ${broken.message}`);
      await gathering.run();
    })
    .then(() => null, describeError);
  const { listings, notes } = gathering;
  return { shop, listings, template, report: { shop: shop.name, offers: listings.length, error, notes: [...notes] } };
}
