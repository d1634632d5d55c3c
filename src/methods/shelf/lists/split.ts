import type { PageElement } from '../../../page/tree.ts';
import { FEW, HUGE_CARD, kindOf, LARGE_CARD, SAMPLE } from '../../../page/view/index.ts';
import { most } from '../../../support/collections.ts';
import { readColumns } from './columns.ts';
import { areAlike } from './likeness.ts';
import { headOfNest, looseFirst } from './nests.ts';
import { hasPhoto, hasStrongName, isComplete, type Region, type Regions } from './region.ts';
import { Holds, ownsOptions, relation } from './relation.ts';
import { readRuns } from './runs.ts';

/** Cuts a page into regions that each hold at most one product, working up from its prices. */
class Splitter {
  readonly found: Region[] = [];
  /** The members of lists that may yet prove to be the sizes or sellers of one product. */
  private readonly options = new Set<Region>();
  private readonly regions: Regions;

  constructor(regions: Regions) {
    this.regions = regions;
  }

  /** Adds the regions of an element that holds several. One that holds a single product is left to its parent. */
  visit(element: PageElement, maxTokens = LARGE_CARD): Holds {
    const { prices, reading } = this.regions;
    // One price among a few words holds no list.
    if (prices.count(element) === 1 && reading.stream.size(element) <= FEW + 1) return Holds.one;
    const mark = this.found.length;
    const parts = reading.stream.partsOf(element);
    const singles: PageElement[] = [];
    const lists: PageElement[] = [];
    let holds: Holds = Holds.one;
    for (let place = 0; place < parts.length; place++) {
      const part = parts[place] as PageElement;
      if (!prices.isIn(part)) continue;
      const isRepeated =
        reading.stream.size(part) > maxTokens && this.isRepeated(part, parts[place - 1] ?? parts[place + 1]);
      const inner = this.visit(part, isRepeated ? HUGE_CARD : maxTokens);
      if (inner === Holds.one) singles.push(part);
      else if (inner === Holds.list) lists.push(part);
      if (inner > holds) holds = inner;
    }

    const isLarge = reading.stream.size(element) > maxTokens;
    if (parts.length > 1 && prices.count(element) > 1) {
      const spread = this.readSpread(element, parts, singles, lists);
      if (spread) return Math.max(this.replace(mark, singles, spread), holds) as Holds;
      holds = Math.max(holds, this.compare(singles)) as Holds;
      const first = holds !== Holds.one && reading.steps.runs ? looseFirst(this.regions, parts) : undefined;
      if (first) return Math.max(this.replace(mark, singles, [first]), holds) as Holds;
    }
    const mayHaveTwin = holds !== Holds.list && singles.length < parts.length && singles.length <= FEW;
    if (mayHaveTwin && singles.some((single) => this.hasUnpricedTwin(single, parts))) holds = Holds.list;

    if (holds === Holds.options && !isLarge && this.ownsOptions(element, mark, singles)) {
      this.found.length = mark;
      return Holds.one;
    }
    if (holds === Holds.one && !isLarge) return holds;
    for (const single of singles) this.found.push(this.regions.of(single));
    return holds === Holds.one ? Holds.options : holds;
  }

  /** A card with a long table in its tooltip may be larger than others, if its neighbour is of its kind. */
  private isRepeated(part: PageElement, neighbour: PageElement | undefined): boolean {
    const { prices } = this.regions;
    return (
      neighbour !== undefined &&
      prices.isIn(neighbour) &&
      prices.count(part) <= SAMPLE &&
      kindOf(neighbour) === kindOf(part)
    );
  }

  /** The products among an element's children that take several children each. */
  private readSpread(element: PageElement, parts: PageElement[], singles: PageElement[], lists: PageElement[]) {
    const { regions } = this;
    const { runs, columns } = regions.reading.steps;
    const head = runs ? headOfNest(regions, element, parts) : undefined;
    if (head) return [head];
    // Beside whole lists, a few loose prices are a page's odds and ends.
    if (lists.length > 0 && singles.length <= FEW) return undefined;
    const grid = columns && lists.length === 0 ? readColumns(regions, parts) : undefined;
    return grid ?? (runs ? readRuns(regions, element, parts, singles, new Set(lists)) : undefined);
  }

  /** Puts regions of several elements in place of whatever was found inside them. */
  private replace(mark: number, singles: readonly PageElement[], spread: Region[]): Holds {
    const taken = new Set(spread.flatMap(({ tokens }) => tokens));
    const inside = this.found.splice(mark).concat(singles.map((single) => this.regions.of(single)));
    const others = inside.filter(({ tokens }) => !tokens.some((token) => taken.has(token)));
    for (const region of others.concat(spread)) this.found.push(region);
    const isFirm = most(spread, hasPhoto) || this.found.length - mark > SAMPLE;
    if (!isFirm) for (const region of spread) this.options.add(region);
    return isFirm ? Holds.list : Holds.options;
  }

  /** Whether siblings with prices are different products or parts of one. */
  private compare(singles: readonly PageElement[]): Holds {
    const { stream } = this.regions.reading;
    const named = singles.filter((single) => stream.size(single) > 1 || this.regions.of(single).name);
    if (named.length < 2) return Holds.one;
    const cards = named.map((single) => this.regions.of(single)).filter((card) => card.name || hasPhoto(card));
    // Two hidden colours of one product are no list, though they are alike.
    const companions = new Set<Region>();
    let holds: Holds = Holds.one;
    for (const [place, card] of cards.entries()) {
      for (const earlier of cards.slice(Math.max(place - FEW, 0), place)) {
        if (companions.has(earlier)) continue;
        const verdict = relation(this.regions, earlier, card, cards.length === 2);
        if (verdict === Holds.list) return verdict;
        if (verdict === Holds.options) {
          holds = verdict;
          this.options.add(earlier).add(card);
        } else if (isComplete(earlier) && isComplete(card)) companions.add(card);
      }
    }
    return holds;
  }

  /** A card whose neighbours show no price is still one card of a list. */
  private hasUnpricedTwin(single: PageElement, parts: readonly PageElement[]): boolean {
    const { stream } = this.regions.reading;
    if (stream.size(single) < FEW) return false;
    const place = parts.indexOf(single);
    return [parts[place - 1], parts[place + 1]].some((twin) => {
      if (
        twin?.tag !== single.tag ||
        this.regions.prices.isIn(twin) ||
        stream.size(twin) < 2 ||
        stream.size(twin) > LARGE_CARD
      )
        return false;
      if (kindOf(twin) !== kindOf(single)) return false;
      const [ours, theirs] = [this.regions.of(single), this.regions.of(twin)];
      const areCards = hasStrongName(ours) && hasStrongName(theirs) && hasPhoto(theirs);
      return areCards && ours.name?.text !== theirs.name?.text && areAlike(ours, theirs);
    });
  }

  private ownsOptions(element: PageElement, mark: number, singles: readonly PageElement[]): boolean {
    if (this.found.length - mark > SAMPLE) return false;
    const inside = this.found.slice(mark).concat(singles.map((single) => this.regions.of(single)));
    const options = inside.filter((region) => this.options.has(region));
    return options.length <= SAMPLE && ownsOptions(this.regions, this.regions.of(element), options);
  }
}

/** The regions of a page that hold a price and may be products. They never overlap. */
export function splitPage(regions: Regions): Region[] {
  const { body } = regions.reading.page;
  const splitter = new Splitter(regions);
  if (regions.prices.isIn(body) && splitter.visit(body) === Holds.one) splitter.found.push(regions.of(body));
  return splitter.found.sort((a, b) => (a.tokens[0]?.index ?? 0) - (b.tokens[0]?.index ?? 0));
}
