import { choosePrice, type Pricing } from './choose-price.ts';
import { captionOf, type Name } from './names.ts';
import type { Region, Regions } from './region.ts';
import { chooseTitles } from './titles.ts';

/** A region with its title and price chosen. */
export interface Card extends Pricing {
  region: Region;
  title: Name | undefined;
}

/** A card with no text but its price is named by its picture's caption. */
function captionName({ photos: [photo] }: Region): Name | undefined {
  const text =
    photo?.href === undefined ? undefined : (captionOf(photo.element) ?? (photo.link && captionOf(photo.link)));
  if (!photo || !text) return undefined;
  return { text: text.normalize().replace(/\s+/g, ' '), first: photo, last: photo, element: photo.element, score: 0 };
}

export function readCards({ reading }: Regions, list: readonly Region[]): Card[] {
  const titles = reading.steps.slots && list.length > 1 ? chooseTitles(list) : list.map(({ name }) => name);
  return list.map((region, place) => ({
    region,
    title: titles[place] ?? captionName(region),
    ...choosePrice(reading, region),
  }));
}
