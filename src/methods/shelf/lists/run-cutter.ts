import type { PageElement } from '../../../page/tree.ts';
import { FEW, kindOf, MANY, SAMPLE, SEVERAL, SMALL_CARD, type Token } from '../../../page/view/index.ts';
import type { Mention } from '../amounts/mention.ts';
import { type Name, STRONG_NAME } from '../names/names.ts';
import { VERY_LIKE } from './likeness.ts';
import { hasPhoto, hasStrongName, isLinkedTwice, type Region, type Regions } from './region.ts';
import { Holds, relation } from './relation.ts';

/** How good a card a region makes. */
export const worth = (region: Region) =>
  Math.min(Math.max(region.name?.score ?? -2, -2), SEVERAL + 2) + (hasPhoto(region) ? 2 : 0);

/** What a cut gains by each run that is a product, and loses by each that is not. */
const RUN_WORTH = 3;
/** A later way of cutting must be clearly better, so that a product starts with its first part. */
const MARGIN = 1.02;
/** Cuts that come this near the best on the first few products are tried on all. */
const SHORT_LIST = 0.8;

/** Rows of a list often alternate their class. */
const plainKind = (part: PageElement) => (part.tag === 'tr' ? part.tag : String(kindOf(part)));

const contentOf = (regions: Regions, part: PageElement, describe: (region: Region) => unknown) =>
  regions.reading.stream.size(part) > SMALL_CARD ? '' : `${part.tag} ${describe(regions.of(part))}`;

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
  (regions, part) => contentOf(regions, part, (region) => hasStrongName(region) && region.mentions.length === 0),
  (regions, part) =>
    contentOf(regions, part, (region) => [hasPhoto(region), hasStrongName(region), region.mentions.length > 0]),
];

/** Cuts siblings into products that each take several of them: a row for the title, a row for the price. */
export class RunCutter {
  private readonly regions: Regions;
  private readonly parent: PageElement;
  private readonly parts: readonly PageElement[];

  constructor(regions: Regions, parent: PageElement, parts: readonly PageElement[]) {
    this.regions = regions;
    this.parent = parent;
    this.parts = parts;
  }

  /** Tries each kind of sibling up to the first price as the start of a product. */
  cut(lists: ReadonlySet<PageElement>): Region[] {
    const { prices, reading } = this.regions;
    const lastList = this.parts
      .slice(0, MANY)
      .findLast((part, place) => lists.has(part) && place * 2 < this.parts.length);
    const from = lastList ? reading.stream.end(lastList) : reading.stream.start(this.parent);
    const mentions = prices.likely.between(from, reading.stream.end(this.parent));
    const placeOf = (mention?: Mention) =>
      mention
        ? this.parts.findLastIndex((part) => reading.stream.start(part) <= mention.first.index)
        : this.parts.length;
    const [first, last] = [placeOf(mentions[0]), placeOf(mentions[SAMPLE])];
    const cuts = this.cutsOf(this.parts.slice(Math.max(first - MANY, 0), first + 1));
    const scores = cuts.map((starts) => this.scoreOf(this.runsAt(starts.filter((place) => place <= last))));
    const least = Math.max(1, ...scores.map((score) => score * SHORT_LIST));
    let best = { runs: [] as Region[], score: 0 };
    for (const starts of cuts.filter((_, place) => (scores[place] as number) >= least).slice(0, SEVERAL)) {
      const runs = this.runsAt(starts);
      const score = this.scoreOf(runs);
      if (score > best.score * MARGIN) best = { runs, score };
    }
    return best.runs.filter((run) => this.isProduct(run));
  }

  /** The different ways of cutting before every part that is like one of `openers`. */
  private cutsOf(openers: readonly PageElement[]): number[][] {
    const cuts = new Map<string, number[]>();
    for (const signature of SIGNATURES) {
      const places = new Map(openers.map((part) => [signature(this.regions, part), [] as number[]]));
      for (const [place, part] of this.parts.entries()) {
        const starts = places.get(signature(this.regions, part));
        starts?.push(this.withLeadingPhoto(place, starts.at(-1) ?? -1));
      }
      for (const starts of places.values()) if (starts.length > 1) cuts.set(starts.join(), starts);
    }
    return [...cuts.values()].sort(([a = 0], [b = 0]) => a - b);
  }

  private scoreOf(runs: readonly Region[]): number {
    return runs.reduce((sum, run) => sum + (this.isProduct(run) ? meritOf(this.regions, run) : -RUN_WORTH), 0);
  }

  private runsAt(starts: readonly number[]): Region[] {
    const { stream } = this.regions.reading;
    if (starts.length < 2) return [];
    const longest = starts.reduce((length, start, place) => Math.max(length, start - (starts[place - 1] ?? start)), 0);
    return starts.flatMap((start, place) => {
      const end = Math.min(starts[place + 1] ?? start + longest, start + MANY, this.parts.length);
      const [first, next] = [this.parts[start] as PageElement, this.parts[end]];
      const span = [stream.start(first), next ? stream.start(next) : stream.end(this.parent)] as const;
      return span[1] - span[0] > SMALL_CARD ? [] : [this.regions.spanning(this.parts.slice(start, end), span)];
    });
  }

  /** Where some products have no picture the title opens each run, and a picture before it is known by its link. */
  private withLeadingPhoto(place: number, previous: number): number {
    const { stream } = this.regions.reading;
    const [before, part] = [this.parts[place - 1], this.parts[place] as PageElement];
    if (!before || place - 1 <= previous || stream.size(before) > FEW || stream.size(part) > SMALL_CARD) return place;
    const href = this.regions.of(part).name?.first.href;
    return href !== undefined && this.regions.of(before).photos[0]?.href === href ? place - 1 : place;
  }

  /** Whether a part names several products of its own, so that the run's title is only their heading. */
  private isList({ mentions, names }: Region, { name: title }: Region): boolean {
    if (mentions.length < 2 || names.includes(title as Name)) return false;
    const link = title?.first.href;
    const strong = names.filter(({ score }) => score >= STRONG_NAME);
    const linked = strong.filter(
      (name) => (name.first.href ?? link) !== link && !this.regions.names.isGeneric(name, 2),
    );
    // Under a plain heading, a menu's dishes are named once each, where a product's sizes recur from card to card.
    const dishes =
      link === undefined ? names.filter((name) => name.score >= 1 && !this.regions.names.recurs(name, 2)) : [];
    return linked.length >= mentions.length || (mentions.length > 2 && dishes.length >= mentions.length * VERY_LIKE);
  }

  private isProduct(run: Region): boolean {
    if (!run.name || run.mentions.length === 0) return false;
    const priced = run.elements.filter((part) => this.regions.prices.isIn(part)).map((part) => this.regions.of(part));
    if (priced.some((part) => this.isList(part, run))) return false;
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
  return (isLabel ? -1 : RUN_WORTH) + worth(run) + (isNamedFirst ? 2 : 0) - (hasStrayPhoto ? 1 : 0);
}
