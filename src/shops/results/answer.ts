import { fold } from '../../language/fold.ts';
import { cue, wordsOf } from '../cues.ts';
import type { Query } from '../query.ts';
import { QUERY_SLOT } from '../search/template.ts';
import type { Visited } from '../visit.ts';
import { linesOf } from './lines.ts';
import type { PlacedListing } from './read.ts';

/** One page that a shop gave for a query. */
export interface ShopAnswer {
  visited: Visited;
  query: Query;
  cards: PlacedListing[];
}

const NOT_FOUND = cue('notFound');

const saysNothing = (line: string) => /\b0 \p{L}/u.test(line) || NOT_FOUND.test(wordsOf(line));

/** What a page says around its products, with `{query}` for each echo. */
function remarksOf({ visited, query, cards }: ShopAnswer): string[] {
  const elements = new Set(cards.flatMap((card) => card.elements));
  const lines = linesOf([visited.page.body], (element) => elements.has(element));
  return lines.map((line) => fold(line.join(' ')).replaceAll(fold(query.text), QUERY_SLOT));
}

/** The line by which a shop says that it found nothing: "0 products", a message or an echo. An empty page has none. */
export function notFoundLine(found: ShopAnswer, nonsense: ShopAnswer): string | null {
  const common = new Set([...remarksOf(found), ...remarksOf({ ...found, query: nonsense.query })]);
  const own = remarksOf(nonsense).filter((line) => !common.has(line) && line.length <= 300);
  return own.find(saysNothing) ?? own.find((line) => line.includes(QUERY_SLOT)) ?? null;
}

export function saysNotFound(answer: ShopAnswer, line: string | null): boolean {
  return answer.visited.status >= 400 || (line !== null && remarksOf(answer).includes(line));
}

/** A word that no shop sells. It is new each time, so that no cache or list of popular searches learns it. */
export function nonsenseWord(): string {
  const letters = 'bcdfghjkvwxz';
  return `zq${Array.from({ length: 8 }, () => letters[Math.floor(Math.random() * letters.length)]).join('')}`;
}
