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
  /** Not the shop's own where it was learnt again. */
  template: Template;
}

async function learnAgain({ network, terms }: Errand, shop: Shop, broken: BrokenSearch): Promise<Template> {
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
export async function searchShop(errand: Errand, shop: Shop): Promise<ShopOutcome> {
  let gathering = new Gathering(errand, shop, shop.template);
  const recover = async (broken: unknown) => {
    if (!(broken instanceof BrokenSearch)) throw broken;
    // What a broken search showed is no answer to the query.
    gathering = new Gathering(errand, shop, shop.template);
    gathering = new Gathering(errand, shop, await learnAgain(errand, shop, broken));
    gathering.notes.add(`learnt again, since ${broken.message}`);
    await gathering.run();
  };
  const error = await gathering
    .run()
    .catch(recover)
    .then(() => null, describeError);
  const { listings, notes, template } = gathering;
  return { shop, listings, template, report: { shop: shop.name, offers: listings.length, error, notes: [...notes] } };
}
