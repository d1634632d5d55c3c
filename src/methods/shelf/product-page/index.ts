import { answerOf, type Decision, decideWhether } from '../../../learn/choice/decide.ts';
import { absoluteUrl } from '../../../page/links.ts';
import { bestOffer, type Item, metadataOf, structuredDataOf } from '../../../page/structured/index.ts';
import { contains, type PageElement } from '../../../page/tree.ts';
import {
  addressOf,
  FEW,
  HUGE_CARD,
  LARGE_CARD,
  Link,
  MANY,
  readPhoto,
  SAMPLE,
  SEVERAL,
  SMALL_CARD,
  type Token,
} from '../../../page/view/index.ts';
import type { ProductDetails, ProductFields } from '../../method.ts';
import { isSameAmount } from '../amounts/card-amounts.ts';
import type { Mention } from '../amounts/mention.ts';
import type { DecidedList } from '../decide/lists.ts';
import { decideOldPrice } from '../decide/prices.ts';
import { codesOf, idIn } from '../details/codes.ts';
import { decideStock, stockSignsOf } from '../details/stock.ts';
import type { ShelfModel } from '../features/index.ts';
import { type Heading, PAGE } from '../features/product-page.ts';
import type { Card } from '../lists/card.ts';
import type { Regions } from '../lists/region.ts';
import { addressKey } from '../lists/statements.ts';
import type { Reading } from '../steps.ts';
import { decidePagePrice, type PagePrice } from './price.ts';
import { agreement, decidePageTitle } from './title.ts';
import { Vicinity } from './vicinity.ts';

/** The product that a page would be about, with the decisions that chose it. */
export interface MainProduct {
  elements: PageElement[];
  fields: ProductFields & Pick<ProductDetails, 'availability' | 'sku' | 'brand' | 'gtin'>;
  /** What stands near its title. */
  card: Card | undefined;
  decisions: {
    page: Decision<boolean>;
    pageTitle: Decision<Heading>;
    pagePrice: Decision<PagePrice>;
    stock?: Decision<boolean> | undefined;
  };
}

/** The stated items of one name as one, since each source may know a part of it. */
function merged(items: readonly Item[], name: string | undefined): Item | undefined {
  const named = items.filter((item) => !name || agreement(item.name, name) * 2 > 1);
  const [first, ...rest] =
    named.length > 0 ? named : items.filter((item) => item.name === items[0]?.name || !item.name);
  const known = (item: Item) =>
    Object.fromEntries(
      Object.entries(item).filter(
        ([key, value]) => value && (key !== 'offers' || item.offers.some(({ price }) => price)),
      ),
    );
  return (
    first &&
    Object.assign({}, ...rest.reverse(), ...rest.map(known), { element: first.element }, known(first), {
      offers:
        [first, ...rest.reverse()].find(({ offers }) => offers.some(({ price }) => price))?.offers ?? first.offers,
    })
  );
}

/** The smallest box that holds the title and the price, unless that holds a listed product too. */
function elementsOf(
  { stream }: Reading,
  vicinity: Vicinity,
  title: Heading,
  price: Mention | undefined,
): PageElement[] {
  if (!price || contains(title.element, price.first.element)) return [title.element];
  const box = stream.around(...([title.first, price.last].sort((a, b) => a.index - b.index) as [Token, Token]));
  if (!stream.tokensOf(box).some((token) => vicinity.listAt(token))) return [box];
  const own = stream.around(price.first, price.last);
  return contains(own, title.element) ? [title.element] : [title.element, own].sort((a, b) => a.index - b.index);
}

/** Decides whether a page is about one product, and reads that product from what the page shows and what it states. */
export function decideMainProduct(
  regions: Regions,
  lists: readonly DecidedList[],
  model: ShelfModel,
): MainProduct | undefined {
  const { reading, prices } = regions;
  const { page } = reading;
  const address = addressOf(page);
  const isOwn = ({ isListed, url, name }: Item) =>
    !isListed ||
    (name &&
      url &&
      address &&
      addressKey(page, url) === addressKey(page, address.href) &&
      !Link.home.test(address.href));
  const items = structuredDataOf(page).items.filter(isOwn).slice(0, SEVERAL);
  const vicinity = new Vicinity(regions, lists);
  const pageTitle = decidePageTitle(regions, vicinity, items, model.pageTitle);
  const heading = pageTitle.answers[pageTitle.best];
  const item = merged(items, heading?.text);
  // A script-built page may show its shop's name and nothing of the product.
  const title = heading && (heading.stated > 0 || heading.hasPriceNear || !item?.name) ? heading : undefined;
  const name = title?.text ?? item?.name;
  const longestList = lists.reduce((longest, { cards, isKept }) => Math.max(longest, isKept ? cards.length : 0), 0);
  // Most listings are plain at a glance, which spares them the rest.
  const isListing =
    !item &&
    !title?.hasPriceNear &&
    longestList > SEVERAL &&
    vicinity.listed * (FEW + 1) > reading.stream.tokens.length;
  if (name === undefined || isListing) return undefined;

  const near = title && vicinity.around(title, MANY, SMALL_CARD + MANY);
  // Markup whose name has no word of the title is about another product.
  const priced = item?.name && title?.stated === 0 ? undefined : item;
  const pagePrice = decidePagePrice(
    regions,
    vicinity,
    title,
    near,
    priced?.offers ?? [],
    priced && bestOffer(priced),
    model.pagePrice,
  );
  const { value, shown } = answerOf(pagePrice);
  const mention = shown?.amount.mention;
  const offers = item?.offers.filter(({ price }) => value && isSameAmount(price, value)) ?? [];
  const offer =
    offers.find(({ url }) => url && address?.search && url.endsWith(address.search)) ??
    (item && bestOffer({ ...item, offers: offers.length > 0 ? offers : item.offers }));
  const stated = offer?.availability ?? items.flatMap((other) => bestOffer(other)?.availability ?? [])[0];
  const signs = title && stockSignsOf(vicinity.around(title, SAMPLE, SMALL_CARD), title, value !== null, stated);
  const at = title?.last.index ?? 0;
  const next = reading.stream.tokens
    .slice(at, at + HUGE_CARD)
    .find((token) => (vicinity.listAt(token)?.cards.length ?? 0) > FEW);
  const toList = next ? vicinity.rankOf(next.index) - vicinity.rankOf(at) : Infinity;
  const upTo = Math.min(
    next?.index ?? Infinity,
    mention && mention.first.index > at && !shown?.amount.isListed ? mention.first.index + SAMPLE : Infinity,
    at + LARGE_CARD,
  );
  const isSorted = reading.stream.tokens
    .slice(at, upTo)
    .some(({ text }) => reading.kindsOfButton(text).includes('listing'));
  const traits = {
    isSorted,
    page,
    address,
    title,
    price: shown?.amount,
    item,
    near,
    stock: signs,
    toList,
    longestList,
    listedShare: vicinity.listedShare,
  };
  const isProductPage = decideWhether(PAGE.evidence(traits), model.page);

  const stock = signs && decideStock(signs, signs.card.says('buy'), model.stock);
  const old = shown?.box.sums[answerOf(decideOldPrice([[shown.box, mention]], model.oldPrice))];
  const whole = title && answerOf(isProductPage) ? vicinity.around(title, MANY, LARGE_CARD * 2) : undefined;
  const image =
    item?.image ??
    metadataOf(page).get('og:image') ??
    near?.region.tokens.flatMap((token) => (token.kind === 'picture' && readPhoto(token)?.source) || [])[0];
  const fields = {
    title: name,
    price: value,
    old_price: old?.value ?? (value && (offer?.oldPrice ?? 0) > value ? (offer?.oldPrice as number) : null),
    currency: value === null ? null : (mention?.currency ?? offer?.currency ?? prices.currency),
    link: address?.href ?? null,
    image: image ? absoluteUrl(page, image) : null,
    availability: stock?.availability ?? stated ?? null,
    ...codesOf(whole && near, whole, item, offer, name, idIn(address)),
  };
  const elements = title
    ? elementsOf(reading, vicinity, title, mention)
    : [item && item.source !== 'open-graph' ? item.element : (page.elements[1] as PageElement)];
  return {
    elements,
    fields,
    card: near,
    decisions: { page: isProductPage, pageTitle, pagePrice, stock: stock?.decision },
  };
}
