import { featuresOf } from '../../../learn/choice/features.ts';
import {
  FEW,
  Hint,
  hasCart,
  isForum,
  isProse,
  Link,
  Role,
  SAMPLE,
  SEVERAL,
  SHORT_TEXT,
  SMALL_CARD,
  TITLE_TEXT,
} from '../../../page/view/index.ts';
import { most, share } from '../../../support/collections.ts';
import { isCalledPrice, isClear, isRestricted, isWordy, type Mention } from '../amounts/mention.ts';
import type { Card } from '../lists/card.ts';
import { VERY_LIKE } from '../lists/likeness.ts';
import { hasPhoto, hasTwoLinks, isComplete, isLinkedTwice, type Regions } from '../lists/region.ts';
import { type Name, STRONG_NAME } from '../names/names.ts';
import { NAMING_ATTRIBUTE } from './name.ts';
import table from './table.json' with { type: 'json' };

/** A card with its title and prices chosen. */
export interface Entry {
  card: Card;
  title: Name | undefined;
  price: Mention | undefined;
  old: Mention | undefined;
}

export interface ListTraits {
  regions: Regions;
  /** Some of its cards. */
  sample: readonly Entry[];
  length: number;
  /** The share of its look-alike siblings that have a price. Few headlines do, and nearly all products. */
  pricedShare: number;
  /** Of a card that is like no other: whether its siblings are a list of products. */
  isBesideList: boolean;
}

const ROUND = 500;
/** A share's or a coin's change since yesterday. */
const TICKER = /^\(?[+−▲▼-] ?\d+[.,]\d+ ?%/;

const each =
  (test: (entry: Entry, regions: Regions) => unknown) =>
  ({ sample, regions }: ListTraits) =>
    share(sample, (entry) => test(entry, regions));
const mostly = (test: (entry: Entry, regions: Regions) => unknown) => (list: ListTraits) =>
  most(list.sample, (entry) => test(entry, list.regions));
const hasClearPrice = ({ price }: Entry) => price !== undefined && isClear(price);
const areClear = (list: ListTraits) => each(hasClearPrice)(list) >= 1 / FEW;
const isTile = ({ card, title, old }: Entry) =>
  title && title.text.length < SHORT_TEXT && card.region.tokens.length < SEVERAL && !old;
const linkOf = ({ card, title }: Entry) => title?.first.href ?? card.region.photos[0]?.href ?? '';
const hintsOf = ({ card, title }: Entry, levels = 0) => (title ? card.hintsFrom(title.first, levels) : 0);

/** Whether a card's only amount is part of its title, as a headline's or a banner's is. */
export const isPricedInTitle = ({ card: { region }, title }: Entry) =>
  region.mentions.length > 0 && region.mentions.every(({ first, label }) => first === title?.first && !label.lead);

/** Is this a list of products? */
export const LIST = featuresOf<ListTraits>()(table.list, {
  anyList: () => true,
  clearPrices: areClear,
  calledPrices: each(({ price }) => price && isCalledPrice(price)),
  pictured: each(({ card }) => hasPhoto(card.region)),
  picturedPrices: mostly((entry) => hasClearPrice(entry) && hasPhoto(entry.card.region)),
  plainRows: mostly(
    (entry) =>
      hasClearPrice(entry) && entry.card.region.tokens.length <= FEW && /\D \D+ \D/.test(entry.title?.text ?? ''),
  ),
  linkedCards: each(({ card }) => card.region.tokens.some(({ href }) => href)),
  linkedTwice: each(({ card }) => isLinkedTwice(card.region)),
  titled: each(({ title }) => title && title.score >= STRONG_NAME),
  several: ({ length }) => length > FEW,
  long: ({ length, sample }) =>
    length > SEVERAL + 1 && most(sample, ({ title }) => title && title.text.length >= SEVERAL),
  reduced: ({ sample }) => sample.some(({ old, price }) => old && price && price.kind !== 'guess'),
  buyButtons: mostly(({ card }) => card.says('buy')),
  otherButtons: mostly(({ card }) => card.says('action')),
  productClass: each((entry) => hintsOf(entry) & Hint.product),
  productLinks: each((entry) => Link.product.test(linkOf(entry))),
  priceTable: mostly(
    ({ title, price }, { reading: { headers } }) =>
      title &&
      price &&
      NAMING_ATTRIBUTE.test(headers.over(title.element)?.attribute ?? '') &&
      price.label.said & Role.price,
  ),
  statedItems: ({ sample: [entry] }) => entry?.card.item,
  namedLines: each(({ price }) => price?.label.lead),
  roundNumbers: mostly(({ price }) => price?.kind === 'guess' && (price.value as number) % ROUND === 0),
  guesses: mostly(({ price }) => price?.kind === 'guess'),
  standIns: each(({ price }) => price?.value === null),
  standInCards: each(({ price, card }) => price?.value === null && isLinkedTwice(card.region)),
  otherLabels: mostly(
    ({ price, title }) =>
      price?.label.captioned && !isCalledPrice(price) && title?.last.index !== price.first.index - 1,
  ),
  noShop: (list) => !mostly(({ price }) => price && isCalledPrice(price))(list) && !hasCart(list.regions.reading),
  unpriced: each(({ price }) => !price),
  restricted: mostly(({ price }) => price && isRestricted(price)),
  plans: mostly(
    ({ card, title, price }) =>
      price &&
      price.label.said & (Role.period | Role.instalment) &&
      title?.traits.tag === 'heading' &&
      card.region.tokens.length > FEW,
  ),
  wordyPrices: each(({ price }) => price && isWordy(price)),
  pricedTitles: mostly(isPricedInTitle),
  fewPriced: (list) =>
    list.pricedShare < VERY_LIKE &&
    !areClear(list) &&
    !mostly(({ price }) => price && isCalledPrice(price) && !isWordy(price))(list),
  nameless: mostly(({ title }) => !title),
  oneName: ({ sample }) =>
    !most(sample, (entry) => hasClearPrice(entry) && isComplete(entry.card.region)) &&
    sample.length > 1 &&
    sample.every(({ title }) => title?.text === sample[0]?.title?.text),
  menu: mostly(
    ({ card: { region } }) =>
      region.names.length > SAMPLE &&
      new Set(region.names.map(({ first }) => first.href)).size > SAMPLE &&
      !isLinkedTwice(region),
  ),
  rates: mostly(
    ({
      card: {
        region: { tokens },
      },
      old,
    }) => !old && tokens.length < SAMPLE && tokens.some(({ text }) => TICKER.test(text)),
  ),
  variants: mostly(
    (entry) =>
      isTile(entry) && !hasTwoLinks(entry.card.region) && hintsOf(entry, 2) & Hint.option && !entry.card.says('buy'),
  ),
  categories: mostly((entry) => isTile(entry) && Link.category.test(linkOf(entry))),
  postWords: mostly(
    ({ card, old, price }) => !(old && price && isCalledPrice(price)) && card.says('notProduct') && !card.says('buy'),
  ),
  postClass: mostly((entry) => (hintsOf(entry, 2) & (Hint.post | Hint.product)) === Hint.post),
  postLinks: mostly((entry) => Link.post.test(linkOf(entry)) && !Link.product.test(linkOf(entry))),
  forumPage: ({ regions }) => isForum(regions.reading),
  prosePage: (list) => !mostly(({ card }) => hasPhoto(card.region))(list) && isProse(list.regions.reading),
  shortNames: mostly(({ title }) => title && title.text.length < FEW),
  paragraphs: each(
    ({ card }) => !hasPhoto(card.region) && card.region.names.some(({ text }) => text.length * 2 > TITLE_TEXT),
  ),
  inFurniture: mostly((entry) => hintsOf(entry, SEVERAL) & Hint.furniture),
  alone: ({ length }) => length === 1,
  aloneUnlinked: ({ length, sample: [entry], isBesideList }) =>
    length === 1 && !isBesideList && entry?.title?.first.href === undefined,
  aloneBanner: ({ length, sample: [entry] }) => length === 1 && entry && !hasTwoLinks(entry.card.region),
  aloneUnpriced: ({ length, sample: [entry], isBesideList }) =>
    length === 1 && !(entry && (hasClearPrice(entry) || (isBesideList && entry.price && isCalledPrice(entry.price)))),
  aloneAndLarge: ({ length, sample: [entry] }) => length === 1 && (entry?.card.region.tokens.length ?? 0) > SMALL_CARD,
  besideList: ({ isBesideList }) => isBesideList,
});
