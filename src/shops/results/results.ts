import { fold } from '../../language/fold.ts';
import type { Terms } from '../../language/terms.ts';
import { analyse, type Finding } from '../../methods/shelf/index.ts';
import { ancestorsOf, contains, type PageElement } from '../../page/tree.ts';
import { isResultsPath } from '../addresses.ts';
import { type Query, tokensOf } from '../query.ts';
import type { Visited } from '../visit.ts';
import { OWN_PAGE, placeOf } from './place.ts';

/** What a page was asked for, which speaks for a product that `shelf` found too doubtful to keep. */
export interface Expectation {
  query: Query;
  /** Where this shop's results stand; none while it is being learnt. */
  places: readonly string[];
}

export interface Result {
  finding: Finding;
  place: string;
}

/** Whether a text speaks of the search, as "Results for kettle" does. */
function isEcho(text: string, query: Query, terms: Terms): boolean {
  const start = fold(text).indexOf(fold(query.text));
  const [before, after] = start < 0 ? [text, ''] : [text.slice(0, start), text.slice(start + query.text.length)];
  const isQuoted = /["“'‘«]\s*$/.test(before) && /^\s*["”'’»]\W*$/.test(after);
  return isQuoted || terms.read(`${before} ${after}`).some((meaning) => meaning.includes('search'));
}

/** Whether a search was sent on to a page that is neither the home page nor one of results. */
function wasSentOn({ url, wasRedirected }: Visited, query: Query): boolean {
  const { pathname, searchParams } = new URL(url);
  const isHome = /^\/((index|default)\.\w+)?$/i.test(pathname) && searchParams.size === 0;
  const repeatsQuery = [...searchParams.values()].some((value) => fold(value) === fold(query.text));
  return wasRedirected && !isHome && !isResultsPath(pathname) && !repeatsQuery;
}

/** The place of a card with no look-alike, if it stands where results do, or names the query as plainly as one. */
function placeOfLone({ fields, titleElement, elements }: Finding, { query, places }: Expectation): string | undefined {
  const isNamed = query.matches(fields.title ?? '');
  const isOffer = Boolean(fields.price) && (fields.link !== null || elements[0]?.tag === 'tr');
  const boxes = ancestorsOf(titleElement).slice(0, -2).map(placeOf);
  const known = boxes.find((place) => places.includes(place));
  if (known) return isNamed || isOffer ? known : undefined;
  // Some shops lay one result out differently, inside the box that otherwise holds the list.
  const own = placeOf(elements[0] as PageElement);
  const beside = boxes.map((box) => places.find((place) => place.startsWith(`${box} `))).find(Boolean);
  return isNamed && isOffer ? (places.length === 0 ? own : beside) : undefined;
}

/** A page's products as `shelf` reads them, and of those that it dropped the ones that a search makes likely. */
export function resultsOn(visited: Visited, terms: Terms, expectation: Expectation | undefined): Result[] {
  const findings = analyse(visited.page, terms).filter(({ fields }) => fields.title);
  const placed = (finding: Finding) => ({
    finding,
    place: finding.fields.main ? OWN_PAGE : placeOf(finding.elements[0] as PageElement),
  });
  if (!expectation) return findings.filter(({ kept }) => kept).map(placed);

  const { query } = expectation;
  const offered = findings.filter(({ fields }) => !isEcho(fields.title ?? '', query, terms));
  const listed = offered.filter(({ kept, fields }) => kept && !fields.main);
  const main = offered.find(({ fields }) => fields.main && query.matches(fields.title ?? ''));
  // The heading of a category stands over cards that have its words and more.
  const isHeading = (title: string) =>
    tokensOf(title).length === query.words.length &&
    offered.some(({ fields }) => fields.title !== title && fields.link && query.matches(fields.title ?? ''));
  const isOwn = main && (main.kept || (main.fields.price !== null && !isHeading(main.fields.title ?? '')));
  const own = isOwn && wasSentOn(visited, query) ? main : offered.find(({ kept, fields }) => kept && fields.main);
  const isOther = ({ fields, elements }: Finding) =>
    !own ||
    (fields.title !== own.fields.title &&
      !elements.some((element) => contains(element, own.titleElement ?? (own.elements[0] as PageElement))));
  const lone = offered.flatMap((finding) => {
    const place = finding.isAlone && !finding.kept && isOther(finding) ? placeOfLone(finding, expectation) : undefined;
    return place === undefined ? [] : { finding, place };
  });
  return [...[...(own ? [own] : []), ...listed.filter(isOther)].map(placed), ...lone];
}
