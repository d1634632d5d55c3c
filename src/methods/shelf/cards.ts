import { squash } from '../../support/text.ts';
import { choosePrice, type Pricing } from './choose-price.ts';
import { Doubt } from './labels.ts';
import { slotOf } from './likeness.ts';
import { isCalledPrice } from './mention.ts';
import type { Name } from './names.ts';
import { captionOf } from './pictures.ts';
import { most, type Region, type Regions } from './region.ts';
import { chooseTitles } from './titles.ts';

/** A region with its title and price chosen. */
export interface Card extends Pricing {
  region: Region;
  title: Name | undefined;
}

/** A card with no text but its price is named by its picture's caption. */
function captionName({ photos: [photo] }: Region): Name | undefined {
  const text =
    photo?.href === undefined
      ? undefined
      : (captionOf(photo.element) ?? (photo.token.link && captionOf(photo.token.link)));
  if (!photo || !text) return undefined;
  return {
    text: squash(text),
    first: photo.token,
    last: photo.token,
    key: text,
    element: photo.element,
    score: 0,
  };
}

/** A doubtful amount where no card of its list has a clear price is something else, and no amount is better. */
function withoutStrays(cards: Card[]): Card[] {
  const isStray = ({ price }: Card) => price?.value && price.doubt >= Doubt.real && !isCalledPrice(price);
  if (!cards.some(isStray) || !most(cards, ({ price }) => price && price.doubt < Doubt.real)) return cards;
  const slot = ({ price, region }: Card) => price && slotOf(price.first.element, region);
  const slots = new Set(cards.filter((card) => !isStray(card)).map(slot));
  return cards.map((card) =>
    isStray(card) && !slots.has(slot(card)) ? { ...card, price: undefined, old: undefined } : card,
  );
}

export function readCards({ reading }: Regions, list: readonly Region[]): Card[] {
  const asList = reading.steps.slots && list.length > 1;
  const titles = asList ? chooseTitles(list) : list.map(({ name }) => name);
  const cards = list.map((region, place): Card => {
    const { price, old } = choosePrice(reading, region);
    return { region, title: titles[place] ?? captionName(region), price, old };
  });
  return asList ? withoutStrays(cards) : cards;
}
