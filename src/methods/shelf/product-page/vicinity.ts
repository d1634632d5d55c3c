import {
  contains,
  elementsTagged,
  isElement,
  NON_CONTENT_TAGS,
  oncePerPage,
  type Page,
  type PageElement,
  textOf,
} from '../../../page/tree.ts';
import { FEW, Hint, LARGE_CARD, SEVERAL, type Token } from '../../../page/view/index.ts';
import { countBefore, most } from '../../../support/collections.ts';
import type { DecidedCard, DecidedList } from '../decide/lists.ts';
import { Card } from '../lists/card.ts';
import { hasPhoto, type Regions } from '../lists/region.ts';
import type { Name } from '../names/names.ts';
import type { Reading } from '../steps.ts';

const ASIDE = Hint.furniture | Hint.related | Hint.popup;

interface Content {
  tokens: Token[];
  elements: PageElement[];
}

export const mainHeadingsOf = oncePerPage((page: Page) => elementsTagged(page, 'h1').slice(0, SEVERAL));

const isUnlinked = ({ stream }: Reading, heading: PageElement) => stream.tokensOf(heading).every(({ href }) => !href);
const holds = ({ card }: DecidedCard, heading: PageElement) =>
  card.region.elements.some((element) => contains(element, heading));

/** Whether a card holds a main heading that leads nowhere, as only the page's own product does. */
const hasOwnHeading = (reading: Reading, entry: DecidedCard) =>
  mainHeadingsOf(reading.page).some((heading) => holds(entry, heading) && isUnlinked(reading, heading));

/** A card that is like no other may be the page's own product, unless it leads elsewhere under another name. */
function mayBeOwn({ page }: Reading, entry: DecidedCard): boolean {
  const { title } = entry;
  if (title?.first.href === undefined) return true;
  return mainHeadingsOf(page).some((heading) => holds(entry, heading) || textOf(heading) === title.text);
}

/** Whether a list is of other products than the page's. Its own box and a copy may pass for one, and so may its sizes. */
function listsOthers(reading: Reading, { cards, isKept }: DecidedList): boolean {
  if (!isKept || cards.length > SEVERAL) return isKept;
  if (!most(cards, ({ card }) => hasPhoto(card.region) || card.region.name?.first.href)) return false;
  const isOwn = cards.length === 1 ? mayBeOwn : hasOwnHeading;
  return cards.length > FEW || !cards.some((entry) => isOwn(reading, entry));
}

/** A page's own content: what is left without its lists of products, its menus and its pop-ups. */
export class Vicinity {
  private readonly regions: Regions;
  private readonly lists: (DecidedList | undefined)[];
  /** How many tokens its lists take. */
  readonly listed: number = 0;
  private gathered: Content | undefined;

  constructor(regions: Regions, lists: readonly DecidedList[]) {
    this.regions = regions;
    this.lists = new Array(regions.reading.stream.tokens.length);
    for (const list of lists.filter((each) => listsOthers(regions.reading, each))) {
      const own = list.cards.filter((entry) => hasOwnHeading(regions.reading, entry));
      for (const entry of list.cards) {
        if (own.length === 1 && own[0] === entry) continue;
        for (const { index } of entry.card.region.tokens) this.lists[index] = list;
        this.listed += entry.card.region.tokens.length;
      }
    }
  }

  private get content(): Content {
    this.gathered ??= this.gather(this.regions.reading.page.body, { tokens: [], elements: [] });
    return this.gathered;
  }

  /** The share of the content that its lists take. */
  get listedShare(): number {
    return this.listed / (this.listed + this.content.tokens.length || 1);
  }

  listAt({ index }: Token): DecidedList | undefined {
    return this.lists[index];
  }

  /** How many tokens of the page's own content come before a place in its stream. */
  rankOf(index: number): number {
    return countBefore(this.content.tokens, (token) => token.index < index);
  }

  /** The content from `before` tokens before a title to `after` tokens after it, as one card. */
  around({ first }: Pick<Name, 'first'>, before: number, after: number): Card {
    const { stream } = this.regions.reading;
    const tokens = this.content.tokens.slice(
      Math.max(this.rankOf(first.index) - before, 0),
      this.rankOf(first.index) + after,
    );
    const [start, end] = [tokens[0]?.index ?? 0, tokens.at(-1)?.index ?? 0];
    const elements = this.content.elements.filter(
      (element) => stream.start(element) >= start && stream.start(element) <= end + 1,
    );
    return new Card(this.regions, {
      elements,
      tokens,
      mentions: [],
      names: [],
      name: undefined,
      photos: [],
      shape: undefined,
    });
  }

  private gather(parent: PageElement, content: Content): Content {
    const { stream, markup } = this.regions.reading;
    let next = stream.start(parent);
    const takeUpTo = (end: number) => {
      for (; next < end; next++) if (!this.lists[next]) content.tokens.push(stream.tokens[next] as Token);
    };
    for (const child of parent.children) {
      if (!isElement(child)) continue;
      const start = stream.start(child);
      const end = stream.end(child);
      takeUpTo(start);
      const isCard = this.lists[start] !== undefined && this.lists[end - 1] !== undefined && end - start <= LARGE_CARD;
      if (NON_CONTENT_TAGS.has(child.tag) || isCard || (markup.hints(child) & ASIDE && !this.isContent(child)))
        next = Math.max(next, end);
      else if (end - start <= FEW) content.elements.push(child);
      else {
        this.gather(child, content);
        next = end;
      }
    }
    takeUpTo(stream.end(parent));
    return content;
  }

  /** A class such as `has-sidebar` or `product-header` may stand on the content itself. */
  private isContent(element: PageElement): boolean {
    const { stream, markup, page } = this.regions.reading;
    const hints = markup.hints(element);
    if (
      stream.size(element) * 2 > stream.tokens.length ||
      (hints & (Hint.price | Hint.product | Hint.buy) && !(hints & Hint.related))
    )
      return true;
    return (
      !(hints & Hint.related) &&
      mainHeadingsOf(page).some(
        (heading) =>
          contains(element, heading) && stream.size(heading) > 0 && isUnlinked(this.regions.reading, heading),
      )
    );
  }
}
