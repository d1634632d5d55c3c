import { fold } from '../../../language/terms.ts';
import { type Decision, decide, type Weights } from '../../../learn/choice/decide.ts';
import { type Item, metadataOf } from '../../../page/structured/index.ts';
import { elementsTagged, type PageElement, textOf } from '../../../page/tree.ts';
import {
  comparable,
  FEW,
  Hint,
  MANY,
  SAMPLE,
  SEVERAL,
  SHORT_TEXT,
  SMALL_CARD,
  TITLE_TEXT,
  type Token,
} from '../../../page/view/index.ts';
import { share } from '../../../support/collections.ts';
import { type Heading, PAGE_TITLE } from '../features/product-page.ts';
import type { Regions } from '../lists/region.ts';
import { isHeading, needsSpace } from '../names/phrases.ts';
import type { Reading } from '../steps.ts';
import { mainHeadingsOf, type Vicinity } from './vicinity.ts';

const wordSet = (text = '') =>
  new Set(fold(text.slice(0, TITLE_TEXT)).match(/[\u0e00-\u0eff\u3040-\u9fff]|[^\s!-/:-@[-`{-~®™–—’]+/g));
const shareIn = (words: ReadonlySet<string>, others: ReadonlySet<string>) =>
  share([...words], (word) => others.has(word));

/** How far two names agree, from 0 to 1. One may leave the other's brand or colour out. */
export function agreement(a: string | undefined, b: string | undefined): number {
  const [first, second] = [wordSet(a), wordSet(b)];
  const [one, other] = [shareIn(first, second), shareIn(second, first)];
  return (Math.max(one, other) * 2 + Math.min(one, other)) / FEW;
}

/** An element's text as it is shown, without the badges at its ends. */
function shownTokens({ stream, markup }: Reading, element: PageElement): Token[] {
  const texts = stream.tokensOf(element).filter(({ text }) => text !== '');
  const shown = texts.filter(
    (token) => !(markup.between(token.element, element) & (Hint.hidden | Hint.spoken | Hint.badge | Hint.price)),
  );
  return shown.length > 0 ? shown : texts;
}

/** The main headings, and the elements of the texts that a page's titles or its stated names repeat. */
function titleElements(
  { page, stream }: Reading,
  vicinity: Vicinity,
  names: readonly (string | undefined)[],
): Set<PageElement> {
  const known = names.map((text) => comparable(text ?? ''));
  const longest = Math.max(...known.map(({ length }) => length));
  const elements = new Set(mainHeadingsOf(page));
  for (const token of stream.tokens) {
    const { text, element } = token;
    if (elements.size >= SAMPLE) break;
    if (text.length < SEVERAL || text.length > longest * 2 || text.length * SEVERAL < longest || vicinity.listAt(token))
      continue;
    const lower = text.toLowerCase();
    const repeats = (name: string) =>
      name.includes(lower) || (name.length > SHORT_TEXT && lower.startsWith(name.slice(0, SHORT_TEXT)));
    if (known.some(repeats))
      elements.add(
        [element, element.parent, element.parent?.parent].find((outer) => outer && isHeading(outer)) ?? element,
      );
  }
  return elements;
}

/** Decides which text would name the page's own product: a main heading, or a text that the page's title repeats. */
export function decidePageTitle(
  { reading, prices }: Regions,
  vicinity: Vicinity,
  items: readonly Item[],
  weights: Weights,
): Decision<Heading> {
  const { page, stream, markup } = reading;
  const [titleElement] = elementsTagged(page, 'title');
  const titles = [titleElement && textOf(titleElement), metadataOf(page).get('og:title')];
  const elements = titleElements(reading, vicinity, [...titles, ...items.map(({ name }) => name)]);
  const pageWords = titles.map(wordSet);
  const headings = [...elements]
    .sort((a, b) => a.index - b.index)
    .flatMap((element, rank): Heading[] => {
      const tokens = stream.size(element) <= SAMPLE ? shownTokens(reading, element) : [];
      const [first, last] = [tokens[0], tokens.at(-1)];
      if (!first || !last) return [];
      const text = tokens
        .map((token, place) =>
          place > 0 && needsSpace(tokens[place - 1] as Token, token) ? ` ${token.text}` : token.text,
        )
        .join('');
      const words = wordSet(text);
      let outer = element.parent;
      for (let level = 0; level < FEW && outer && stream.size(outer) < SMALL_CARD; level++) outer = outer.parent;
      const nearby = prices.likely.between(
        Math.max(first.index - SEVERAL, 0),
        Math.min(last.index + MANY * 2, stream.tokens.length),
      );
      return [
        {
          text,
          element,
          first,
          last,
          rank,
          hints: markup.between(last.element, element.parent?.parent ?? null),
          outerHints:
            markup.between(element, outer) & ~(element.tag === 'h1' && nearby.length > 0 ? Hint.furniture : 0),
          isListed: vicinity.listAt(first) !== undefined,
          isOverMenu:
            new Set(stream.tokens.slice(last.index, last.index + MANY).map(({ href }) => href)).size > SEVERAL,
          hasPriceNear: nearby.some((mention) => !vicinity.listAt(mention.first)),
          inPageTitle: Math.max(...pageWords.map((title) => shareIn(words, title))),
          ofPageTitle: Math.max(...pageWords.map((title) => shareIn(title, words))),
          stated: Math.max(0, ...items.map(({ name }) => agreement(text, name))),
        },
      ];
    });
  return decide(
    headings,
    headings.map((heading) => PAGE_TITLE.evidence(heading)),
    weights,
  );
}
