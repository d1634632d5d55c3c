import { describeError, InputError } from '../support/errors.ts';
import { learnShop } from './learn/learn.ts';
import type { Listing } from './offer.ts';
import { BrokenSearch } from './search/session.ts';
import { type SearchTask, ShopSearch } from './search/shop-search.ts';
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
  /** Not the shop's own where it was learnt again. */
  template: Template;
}

async function learnAgain({ network, terms }: SearchTask, shop: Shop, broken: BrokenSearch): Promise<Template> {
  const { search } = shop.template;
  // An address that the user gave is tried again, and never replaced by a form.
  const searchUrl = search.kind === 'url' && search.page === undefined ? search.url : undefined;
  const template = await learnShop(network, shop, terms, { searchUrl, lastProbe: shop.template.probe }).catch(
    (cause: unknown) => {
      const reason = describeError(cause);
      throw reason === broken.message
        ? broken
        : new InputError(`${broken.message}, and learning it again failed: ${reason}`);
    },
  );
  if (searchUrl !== undefined && template.probe === null) throw broken;
  return template;
}

/** Searches one shop, and learns it again if its template has stopped working. Never throws. */
export async function searchShop(task: SearchTask, shop: Shop): Promise<ShopOutcome> {
  let attempt = new ShopSearch(task, shop, shop.template);
  const recover = async (broken: unknown) => {
    if (!(broken instanceof BrokenSearch)) throw broken;
    // What a broken search showed is no answer to the query.
    attempt = new ShopSearch(task, shop, shop.template);
    attempt = new ShopSearch(task, shop, await learnAgain(task, shop, broken));
    attempt.notes.add(`learnt again, since ${broken.message}`);
    await attempt.run();
  };
  const error = await attempt
    .run()
    .catch(recover)
    .then(() => null, describeError);
  const { listings, notes, template } = attempt;
  return { shop, listings, template, report: { shop: shop.name, offers: listings.length, error, notes: [...notes] } };
}
