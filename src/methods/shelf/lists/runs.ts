import type { PageElement } from '../../../page/tree.ts';
import { FEW, SAMPLE, SMALL_CARD } from '../../../page/view/index.ts';
import { most } from '../../../support/collections.ts';
import { hasPhoto, hasStrongName, isComplete, type Region, type Regions } from './region.ts';
import { RunCutter, worth } from './run-cutter.ts';

/** How much better a run must be than its best part alone. */
const CLEAR_GAIN = 0.75;

/** Whether two children with prices have a few without between them, as two runs must. Most cards fail this quickly. */
function areParted({ prices, reading: { stream } }: Regions, parts: readonly PageElement[]): boolean {
  let last: PageElement | undefined;
  for (const part of parts) {
    if (!prices.isIn(part)) continue;
    const gap = last ? stream.start(part) - stream.end(last) : 0;
    if (gap > 0 && gap + stream.size(part) <= SMALL_CARD) return true;
    last = part;
  }
  return false;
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
  if (!hasLoosePrices && (priced.length < 2 || parts.length <= FEW)) return undefined;
  if (!hasLoosePrices && !areParted(regions, parts)) return undefined;
  const sample = singles.slice(0, SAMPLE);
  if (
    reading.stream.size(parent) <= FEW ||
    (singles.length > 1 && most(sample, (single) => isComplete(regions.of(single))))
  ) {
    return undefined;
  }

  const runs = new RunCutter(regions, parent, parts)
    .cut(lists)
    .filter(({ elements }) => !elements.some((part) => lists.has(part)));
  const listed = [...lists].reduce((count, list) => count + prices.count(list), 0);
  const covered = runs.reduce((count, run) => count + run.mentions.length, 0);
  if (runs.length < 2 || covered * 2 <= prices.count(parent) - listed) return undefined;
  const isBetter = (run: Region) =>
    run.elements.every((part) => !prices.isIn(part) || worth(regions.of(part)) + CLEAR_GAIN <= worth(run));
  const areNamed = most(runs, (run) => hasStrongName(run) || hasPhoto(run));
  const areDistinct = new Set(runs.map((run) => run.name?.text)).size > 1 || most(runs, isComplete);
  return most(runs, isBetter) && areDistinct && (areNamed || runs.length > FEW) ? runs : undefined;
}
