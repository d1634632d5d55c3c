import type { Terms } from '../../language/terms.ts';
import { damageTo } from '../../methods/damaged.ts';
import { attributesOf, cellsOf } from '../../methods/shelf/index.ts';
import type { Page, PageElement } from '../../page/tree.ts';
import { truncate } from '../../support/text.ts';
import type { Listing } from '../offer.ts';
import { lastingUrl } from '../site.ts';
import type { Visited } from '../visit.ts';
import { linesOf, plainText } from './lines.ts';
import { type Expectation, type Result, resultsOn } from './results.ts';
import { NO_VAT, speaksOfTax, vatIn } from './vat.ts';

/** A product on a page. */
export interface PlacedListing {
  listing: Listing;
  elements: readonly PageElement[];
  place: string;
}

export type { Expectation } from './results.ts';

const LONGEST_TITLE = 400;
const LONGEST_VALUE = 200;
const LONGEST_NOTE = 200;
/** A result's number in its list, which is another in each search. */
const ORDINAL = /^\d{1,3}[.)] (?=\p{L})/u;

const shortText = (text: string) => truncate(plainText(text), LONGEST_VALUE);
const textOrNull = (text: string | null | undefined) => (text ? shortText(text) : null);

/** A page's short notes on tax outside its products, without the links and switches that change how prices are shown. */
function notesOn(page: Page, results: readonly Result[], terms: Terms): string[] {
  const cards = new Set(results.flatMap(({ finding }) => finding.elements));
  const isAboutDelivery = (line: string) =>
    terms.read(line).some((meaning) => meaning.includes('delivery') || meaning.includes('freeDelivery'));
  return linesOf([page.body], (element) => cards.has(element) || /^(a|label|button)$/.test(element.tag))
    .map((line) => line.join(' '))
    .filter(
      (line) =>
        line.length <= LONGEST_NOTE &&
        !/\d[.,]?\d\d(?! ?%)/.test(line) &&
        speaksOfTax(line, terms) &&
        !isAboutDelivery(line),
    );
}

/** The products of a shop's page, with their attributes. */
export function readCards(visited: Visited, terms: Terms, expectation?: Expectation): PlacedListing[] {
  const { page } = visited;
  const found = resultsOn(visited, terms, expectation).filter(({ finding }) => !damageTo(page, finding));
  const pageVat =
    found.length > 0 ? vatIn(notesOn(page, found, terms), { price: null, old_price: null }, terms) : undefined;
  return found.flatMap(({ finding, place }) => {
    const { elements, fields } = finding;
    const title = truncate(plainText(fields.title ?? '').replace(ORDINAL, ''), LONGEST_TITLE);
    if (title === '') return [];
    // A price of 0 is how some shops write "ask us".
    const amounts = { price: fields.price || null, old_price: fields.old_price || null };
    const lines = linesOf(elements).map((line) => line.join(' ').slice(0, 1000));
    const isExpected = !finding.kept || expectation?.query.matches(title);
    const listing = {
      title,
      ...amounts,
      currency: amounts.price === null && amounts.old_price === null ? null : (fields.currency ?? null),
      link: lastingUrl(visited, fields.link),
      image: lastingUrl(visited, fields.image),
      ...(amounts.price === null
        ? NO_VAT
        : (vatIn([...lines, ...cellsOf(finding)], amounts, terms) ?? pageVat ?? NO_VAT)),
      main: fields.main ?? false,
      list: fields.list ?? null,
      availability: fields.availability ?? null,
      sku: textOrNull(fields.sku),
      brand: textOrNull(fields.brand),
      gtin: textOrNull(fields.gtin),
      // A search that names it settles that it is a product.
      confidence: Number(((isExpected ? finding.fieldConfidence : undefined) ?? fields.confidence ?? 0).toFixed(2)),
      attributes: Object.fromEntries(
        Object.entries(attributesOf(finding)).map(([name, value]) => [name, shortText(value)]),
      ),
    };
    return { listing, elements, place };
  });
}
