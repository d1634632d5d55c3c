import type { PageElement } from '../../../page/tree.ts';
import { FEW, kindOf, SMALL_CARD } from '../../../page/view/index.ts';
import { areAlike } from './likeness.ts';
import { hasStrongName, type Region, type Regions } from './region.ts';

function nestedPart({ prices }: Regions, element: PageElement, parts: readonly PageElement[]): PageElement | undefined {
  const last = parts.at(-1);
  return last?.tag === element.tag && prices.isIn(last) && kindOf(last) === kindOf(element) ? last : undefined;
}

/** What an element holds before the element nested in it, if that may be one product. */
function headOf(regions: Regions, element: PageElement, parts: readonly PageElement[]): Region | undefined {
  const { stream } = regions.reading;
  const nested = nestedPart(regions, element, parts);
  const span = [stream.start(element), nested ? stream.start(nested) : stream.end(element)] as const;
  const own = nested ? parts.slice(0, -1) : parts;
  if (own.length < 2 || span[1] - span[0] > SMALL_CARD || regions.prices.likely.count(...span) === 0) return undefined;
  if (own.some((part) => regions.prices.count(part) > FEW)) return undefined;
  const head = regions.spanning(own, span);
  return hasStrongName(head) && head.name?.first.href !== undefined ? head : undefined;
}

/** A card whose wrapper was never closed holds all the cards after it. This gives the card alone. */
export function headOfNest(regions: Regions, element: PageElement, parts: readonly PageElement[]): Region | undefined {
  const nested = nestedPart(regions, element, parts);
  const head = nested && headOf(regions, element, parts);
  const next = head && headOf(regions, nested, regions.reading.stream.partsOf(nested));
  return next && next.name?.first.href !== head.name?.first.href && areAlike(head, next) ? head : undefined;
}

/** Where `<p>` divides products instead of holding them, the first lies loose before the others. This gives it. */
export function looseFirst(regions: Regions, parts: readonly PageElement[]): Region | undefined {
  const { stream } = regions.reading;
  const place = parts.findIndex((part) => part.tag === 'p' && regions.prices.isIn(part));
  const next = parts[place];
  if (!next || place < 1 || parts[place + 1]?.tag !== 'p' || stream.size(next) > SMALL_CARD) return undefined;
  // It is as long as the second, and whatever comes before that is a heading.
  const own = parts.slice(0, place).filter((part) => stream.start(part) >= stream.start(next) - stream.size(next) - 2);
  const span = own[0] && ([stream.start(own[0]), stream.start(next)] as const);
  if (!span || own.some(({ tag }) => tag === 'p') || regions.prices.likely.count(...span) === 0) return undefined;
  const first = regions.spanning(own, span);
  return hasStrongName(first) && areAlike(first, regions.of(next)) ? first : undefined;
}
