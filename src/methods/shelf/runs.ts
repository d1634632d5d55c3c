import type { PageElement } from '../../page/tree.ts';
import { kindOf } from './likeness.ts';
import { STRONG_NAME } from './names.ts';
import { hasPhoto, hasStrongName, isComplete, MAX_CARD_TOKENS, most, type Region, type Regions } from './region.ts';
import { Holds, relation } from './relation.ts';

const MAX_RUN = 24;
const SAMPLE = 30;
const MIN_PLAIN_RUNS = 4;

const worth = (region: Region) => Math.min(Math.max(region.name?.score ?? -2, -2), 8) + (hasPhoto(region) ? 2 : 0);

/** Cuts siblings into products that each take several of them: a row for the title, a row for the price. */
class RunCutter {
  private readonly regions: Regions;
  private readonly parent: PageElement;
  private readonly parts: readonly PageElement[];
  private readonly signatures: string[] = [];

  constructor(regions: Regions, parent: PageElement, parts: readonly PageElement[]) {
    this.regions = regions;
    this.parent = parent;
    this.parts = parts;
  }

  /** Tries each kind of sibling up to the first price as the start of a product, on a sample of the list. */
  cut(): Region[] {
    const { prices, reading } = this.regions;
    const firstPrice = prices.between(reading.stream.start(this.parent), reading.stream.end(this.parent))[0];
    const last = this.parts.findLastIndex((part) => reading.stream.start(part) <= (firstPrice?.first.index ?? 0));
    const openers = new Set<string>();
    for (let place = Math.max(last - MAX_RUN, 0); place <= Math.min(last + 2, this.parts.length - 1); place++) {
      openers.add(this.signature(place));
    }
    let best = { opener: '', score: 0 };
    for (const opener of openers) {
      const runs = this.runsFrom(opener, Math.min(this.parts.length, last + SAMPLE * 6));
      const score = runs.reduce((sum, run) => sum + (this.isProduct(run) ? 3 + worth(run) - strayPhotos(run) : -3), 0);
      if (score > best.score) best = { opener, score };
    }
    return best.score > 0 ? this.runsFrom(best.opener, this.parts.length).filter((run) => this.isProduct(run)) : [];
  }

  private signature(place: number): string {
    const part = this.parts[place] as PageElement;
    if (this.signatures[place] === undefined) {
      const region = this.regions.reading.stream.size(part) > MAX_CARD_TOKENS ? undefined : this.regions.of(part);
      const content = region && [
        hasPhoto(region),
        region.name?.first.href && (region.name.score >= 3 ? 2 : 1),
        region.mentions.length > 0,
      ];
      // Rows of a list often alternate their class.
      this.signatures[place] =
        `${part.tag === 'tr' ? part.tag : kindOf(part)} ${content} ${region && hasStrongName(region)}`;
    }
    return this.signatures[place];
  }

  private runsFrom(opener: string, limit: number): Region[] {
    const { stream } = this.regions.reading;
    const starts: number[] = [];
    for (let place = 0; place < limit; place++) {
      if (this.signature(place) === opener) starts.push(this.withLeadingPhoto(place, starts.at(-1) ?? -1));
    }
    if (starts.length < 2) return [];
    const longest = starts.reduce((length, start, place) => Math.max(length, start - (starts[place - 1] ?? start)), 0);
    return starts.flatMap((start, place) => {
      const end = Math.min(starts[place + 1] ?? start + longest + 1, start + MAX_RUN, this.parts.length);
      const [first, next] = [this.parts[start] as PageElement, this.parts[end]];
      const span = [stream.start(first), next ? stream.start(next) : stream.end(this.parent)] as const;
      return span[1] - span[0] > MAX_CARD_TOKENS ? [] : [this.regions.over(this.parts.slice(start, end), [span])];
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
    return !named.some((part, place) => place > 0 && relation(named[place - 1] as Region, part) !== Holds.one);
  }
}

/** A picture that leads elsewhere than the title does is likely to be the next product's. */
function strayPhotos({ name, photos }: Region): number {
  const href = name?.first.href;
  return href !== undefined && photos[0]?.href !== undefined && !photos.some((photo) => photo.href === href) ? 1 : 0;
}

/** The products among an element's children, if each is spread over several and no child makes as good a card. */
export function readRuns(
  regions: Regions,
  parent: PageElement,
  parts: readonly PageElement[],
  singles: readonly PageElement[],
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
  if (priced.length === parts.length && most(sample, (single) => regions.of(single).name)) {
    if (sample.every((single) => regions.of(single).name)) return undefined;
  }

  const runs = new RunCutter(regions, parent, parts).cut();
  const covered = runs.reduce((count, run) => count + run.mentions.length, 0);
  if (runs.length < 2 || covered * 2 <= prices.count(parent)) return undefined;
  const isBetter = (run: Region) =>
    run.elements.every((part) => !prices.isIn(part) || worth(regions.of(part)) + 1 <= worth(run));
  const areNamed = most(runs, (run) => (run.name?.score ?? 0) >= STRONG_NAME || hasPhoto(run));
  const areDistinct = new Set(runs.map((run) => run.name?.text)).size > 1 || most(runs, isComplete);
  return most(runs, isBetter) && areDistinct && (areNamed || runs.length >= MIN_PLAIN_RUNS) ? runs : undefined;
}
