import type { Terms } from '../../language/terms.ts';
import { damageTo } from '../../methods/damaged.ts';
import { shelf } from '../../methods/shelf/index.ts';
import type { Page, PageElement } from '../../page/tree.ts';
import { truncate } from '../../support/text.ts';
import type { Listing } from '../offer.ts';
import type { Query } from '../query.ts';
import { lastingUrl } from '../site.ts';
import type { Visited } from '../visit.ts';
import { AttributeReader } from './attributes.ts';
import { linesOf, plainText } from './lines.ts';
import { type Found, isEcho, loneResults, ownProduct } from './lone.ts';
import { OWN_PAGE, placeOf } from './place.ts';
import { ALL_STEPS, regionReader } from './regions.ts';
import { NO_VAT, vatIn } from './vat.ts';

/** A product on a page. */
export interface PlacedListing {
  listing: Listing;
  elements: readonly PageElement[];
  place: string;
}

/** What a page was asked for, which lets a result be found that stands alone. */
export interface Expectation {
  query: Query;
  places: readonly string[];
}

const LONGEST_TITLE = 400;
const LONGEST_NOTE = 200;
/** A result's number in its list, which is another in each search. */
const ORDINAL = /^\d{1,3}[.)] (?=\p{L})/u;

function findProducts(visited: Visited, terms: Terms, expectation: Expectation | undefined): Found[] {
  const listed = shelf
    .select(visited.page, { terms, ...ALL_STEPS })
    .filter(({ kept, fields }) => kept && !(expectation && isEcho(fields?.title ?? '', expectation.query)))
    .map(({ elements, fields = {} }) => ({ elements, fields, place: placeOf(elements[0] as PageElement) }));
  if (!expectation) return listed;
  const { query, places } = expectation;
  const hunt = { visited, query, places, listed, read: regionReader(visited.page, terms) };
  const own = ownProduct(hunt);
  if (own) return [own, ...listed.filter(({ fields }) => fields.title !== own.fields.title)];
  return [...listed, ...loneResults(hunt)];
}

/** A page's short lines outside its products, without the links and switches that change how prices are shown. */
function notesOn(page: Page, found: readonly Found[]): string[] {
  const cards = new Set(found.flatMap(({ elements }) => elements));
  return linesOf([page.body], (element) => cards.has(element) || /^(a|label|button)$/.test(element.tag))
    .map((line) => line.join(' '))
    .filter(
      (line) => line.length <= LONGEST_NOTE && !/ship|deliver|vận chuyển|giao hàng|\d[.,]?\d\d(?! ?%)/i.test(line),
    );
}

/** The products of a shop's page, with their attributes. */
export function readCards(visited: Visited, terms: Terms, expectation?: Expectation): PlacedListing[] {
  const { page } = visited;
  const found = findProducts(visited, terms, expectation).filter((product) => !damageTo(page, product));
  const reader = new AttributeReader(terms);
  const pageVat = found.length > 0 ? vatIn(notesOn(page, found), { price: null, old_price: null }, terms) : undefined;
  return found.flatMap(({ elements, fields, place }) => {
    const title = truncate(plainText(fields.title ?? '').replace(ORDINAL, ''), LONGEST_TITLE);
    if (title === '') return [];
    // A price of 0 is how some shops write "ask us".
    const amounts = { price: fields.price || null, old_price: fields.old_price || null };
    const cells = reader.cells(elements).map((cell) => cell.join(' '));
    const lines = linesOf(elements).map((line) => line.join(' ').slice(0, 1000));
    const listing = {
      title,
      ...amounts,
      currency: amounts.price === null && amounts.old_price === null ? null : (fields.currency ?? null),
      link: lastingUrl(visited, fields.link),
      image: lastingUrl(visited, fields.image),
      ...(amounts.price === null ? NO_VAT : (vatIn([...lines, ...cells], amounts, terms) ?? pageVat ?? NO_VAT)),
      main: place === OWN_PAGE,
      list: null,
      availability: null,
      sku: null,
      brand: null,
      gtin: null,
      confidence: 1,
      attributes: reader.read(elements, title),
    };
    return { listing, elements, place };
  });
}
