import { oncePer, type PageElement } from '../../page/tree.ts';
import { kindOf } from './likeness.ts';
import type { Mention } from './mention.ts';
import { STRONG_NAME } from './name-score.ts';
import {
  hasPhoto,
  hasStrongName,
  isComplete,
  isLinkedTwice,
  MAX_CARD_TOKENS,
  most,
  type Region,
  type Regions,
} from './region.ts';
import { Holds, relation } from './relation.ts';
import type { Token } from './tokens.ts';

const MAX_RUN = 24;
const SAMPLE = 16;
const MIN_PLAIN_RUNS = 4;

const worth = (region: Region) => Math.min(Math.max(region.name?.score ?? -2, -2), 8) + (hasPhoto(region) ? 2 : 0);

/** A later way of cutting must be clearly better, so that a product starts with its first part. */
const MARGIN = 1.02;

/** Rows of a list often alternate their class. */
const plainKind = (part: PageElement) => (part.tag === 'tr' ? part.tag : kindOf(part));

/** Ways to tell the part that opens a product from its other parts. */
const SIGNATURES: readonly ((regions: Regions, part: PageElement) => string)[] = [
  (_, part) => plainKind(part),
  ({ prices }, part) => `${plainKind(part)} ${prices.isIn(part)}`,
  ({ reading: { stream } }, part) => {
    const first = stream.tokens[stream.start(part)] as Token;
    let path = first.kind as string;
    for (let step = first.element; step !== part; step = step.parent as PageElement) path += kindOf(step);
    return path + plainKind(part);
  },
  (regions, part) => {
    if (regions.reading.stream.size(part) > MAX_CARD_TOKENS) return '';
    const region = regions.of(part);
    return `${part.tag} ${[hasPhoto(region), hasStrongName(region), region.mentions.length > 0]}`;
  },
];

/** Cuts siblings into products that each take several of them: a row for the title, a row for the price. */
class RunCutter {
  private readonly regions: Regions;
  private readonly parent: PageElement;
  private readonly parts: readonly PageElement[];

  constructor(regions: Regions, parent: PageElement, parts: readonly PageElement[]) {
    this.regions = regions;
    this.parent = parent;
    this.parts = parts;
  }

  /** Tries each kind of sibling up to the first price as the start of a product, on the first few products. */
  cut(lists: ReadonlySet<PageElement>): Region[] {
    const { prices, reading } = this.regions;
    const lastList = this.parts
      .slice(0, MAX_RUN)
      .findLast((part, place) => lists.has(part) && place * 2 < this.parts.length);
    const from = lastList ? reading.stream.end(lastList) : reading.stream.start(this.parent);
    const mentions = prices.between(from, reading.stream.end(this.parent));
    const placeOf = (mention?: Mention) =>
      mention
        ? this.parts.findLastIndex((part) => reading.stream.start(part) <= mention.first.index)
        : this.parts.length;
    const [first, last] = [placeOf(mentions[0]), placeOf(mentions[SAMPLE])];
    let best: { starts?: (part: PageElement) => boolean; score: number } = { score: 0 };
    const tried = new Set<string>();
    for (const signature of SIGNATURES) {
      const signatureOf = oncePer((part: PageElement) => signature(this.regions, part));
      for (const opener of new Set(this.parts.slice(Math.max(first - MAX_RUN, 0), first + 1).map(signatureOf))) {
        const starts = (part: PageElement) => signatureOf(part) === opener;
        const places = this.placesOf(starts, last + 1);
        if (tried.has(places.join())) continue;
        tried.add(places.join());
        const score = this.runsAt(places).reduce(
          (sum, run) => sum + (this.isProduct(run) ? meritOf(this.regions, run) : -3),
          0,
        );
        if (score > best.score * MARGIN) best = { starts, score };
      }
    }
    return best.starts ? this.runsAt(this.placesOf(best.starts, Infinity)).filter((run) => this.isProduct(run)) : [];
  }

  private placesOf(starts: (part: PageElement) => boolean, limit: number): number[] {
    const places: number[] = [];
    for (const [place, part] of this.parts.entries()) {
      if (place >= limit) break;
      if (starts(part)) places.push(this.withLeadingPhoto(place, places.at(-1) ?? -1));
    }
    return places;
  }

  private runsAt(starts: readonly number[]): Region[] {
    const { stream } = this.regions.reading;
    if (starts.length < 2) return [];
    const longest = starts.reduce((length, start, place) => Math.max(length, start - (starts[place - 1] ?? start)), 0);
    return starts.flatMap((start, place) => {
      const end = Math.min(starts[place + 1] ?? start + longest, start + MAX_RUN, this.parts.length);
      const [first, next] = [this.parts[start] as PageElement, this.parts[end]];
      const span = [stream.start(first), next ? stream.start(next) : stream.end(this.parent)] as const;
      return span[1] - span[0] > MAX_CARD_TOKENS ? [] : [this.regions.spanning(this.parts.slice(start, end), span)];
    });
  }

  /** Where some products have no picture the title opens each run, and a picture before it is known by its link. */
  private withLeadingPhoto(place: number, previous: number): number {
    const { stream } = this.regions.reading;
    const [before, part] = [this.parts[place - 1], this.parts[place] as PageElement];
    if (!before || place - 1 <= previous || stream.size(before) > 3 || stream.size(part) > MAX_CARD_TOKENS)
      return place;
    const href = this.regions.of(part).name?.first.href;
    return href !== undefined && this.regions.of(before).photos[0]?.href === href ? place - 1 : place;
  }

  private isProduct(run: Region): boolean {
    if (!run.name || run.mentions.length === 0) return false;
    const priced = run.elements.filter((part) => this.regions.prices.isIn(part)).map((part) => this.regions.of(part));
    const named = priced.filter(
      (part) => part.name && (hasStrongName(part) || !this.regions.names.recurs(part.name, 2)),
    );
    return !named.some(
      (part, place) => place > 0 && relation(this.regions, named[place - 1] as Region, part) !== Holds.one,
    );
  }
}

/** A cut in the wrong place gives a run the next product's title or picture: after its price, or leading elsewhere. */
function meritOf({ names }: Regions, run: Region): number {
  const { name, photos, mentions } = run;
  const href = name?.first.href;
  const hasStrayPhoto = href !== undefined && photos[0]?.href !== undefined && !isLinkedTwice(run);
  const isNamedFirst = (name?.first.index ?? 0) < (mentions[0]?.first.index ?? 0);
  const isLabel = name && !hasStrongName(run) && names.recurs(name, 2);
  return (isLabel ? -1 : 3) + worth(run) + (isNamedFirst ? 2 : 0) - (hasStrayPhoto ? 1 : 0);
}

/** The products among an element's children, if each is spread over several and no child makes as good a card. */
export function readRuns(
  regions: Regions,
  parent: PageElement,
  parts: readonly PageElement[],
  singles: readonly PageElement[],
  lists: ReadonlySet<PageElement>,
): Region[] | undefined {
  const { prices, reading } = regions;
  const priced = parts.filter((part) => prices.isIn(part));
  const hasLoosePrices = priced.reduce((count, part) => count + prices.count(part), 0) < prices.count(parent);
  if (!hasLoosePrices && (priced.length < 2 || parts.length < 4)) return undefined;
  const sample = singles.slice(0, SAMPLE);
  if (
    reading.stream.size(parent) < 4 ||
    (singles.length > 1 && most(sample, (single) => isComplete(regions.of(single))))
  ) {
    return undefined;
  }
  if (priced.length === parts.length && sample.every((single) => regions.of(single).name)) return undefined;

  const runs = new RunCutter(regions, parent, parts)
    .cut(lists)
    .filter(({ elements }) => !elements.some((part) => lists.has(part)));
  const listed = [...lists].reduce((count, list) => count + prices.count(list), 0);
  const covered = runs.reduce((count, run) => count + run.mentions.length, 0);
  if (runs.length < 2 || covered * 2 <= prices.count(parent) - listed) return undefined;
  const isBetter = (run: Region) =>
    run.elements.every((part) => !prices.isIn(part) || worth(regions.of(part)) + 0.75 <= worth(run));
  const areNamed = most(runs, (run) => (run.name?.score ?? 0) >= STRONG_NAME || hasPhoto(run));
  const areDistinct = new Set(runs.map((run) => run.name?.text)).size > 1 || most(runs, isComplete);
  return most(runs, isBetter) && areDistinct && (areNamed || runs.length >= MIN_PLAIN_RUNS) ? runs : undefined;
}
