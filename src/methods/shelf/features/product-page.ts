import { featuresOf } from '../../../learn/choice/features.ts';
import { type Item, metadataOf, type StatedOffer, structuredDataOf } from '../../../page/structured/index.ts';
import { ancestorsOf, attribute, elementsIn, type Page, type PageElement } from '../../../page/tree.ts';
import {
  Body,
  FEW,
  Hint,
  hasCart,
  isForum,
  LABEL_TEXT,
  LARGE_CARD,
  Link,
  MANY,
  Role,
  readPhoto,
  SAMPLE,
  SEVERAL,
  SHORT_TEXT,
  SMALL_CARD,
  TITLE_TEXT,
  type Token,
} from '../../../page/view/index.ts';
import { share } from '../../../support/collections.ts';
import { isSameAmount } from '../amounts/card-amounts.ts';
import { isCalledPrice, isWordy, type Mention, mayBePrice } from '../amounts/mention.ts';
import type { Card } from '../lists/card.ts';
import { VERY_LIKE } from '../lists/likeness.ts';
import { isHeading } from '../names/phrases.ts';
import { MOST_TAX } from './price.ts';
import type { StockSigns } from './stock.ts';
import table from './table.json' with { type: 'json' };

/** A text that may name the product that the page is about. */
export interface Heading {
  text: string;
  element: PageElement;
  first: Token;
  last: Token;
  /** Of its own elements and their parents, and of the boxes further out. */
  hints: number;
  outerHints: number;
  isListed: boolean;
  /** Whether many links follow it at once. */
  isOverMenu: boolean;
  hasPriceNear: boolean;
  /** The shares of its words that the page's title has, of that title's words that it has, and of its and a stated name's. */
  inPageTitle: number;
  ofPageTitle: number;
  stated: number;
  /** How many such texts come before it. */
  rank: number;
}

/** Is this the name of the page's own product? */
export const PAGE_TITLE = featuresOf<Heading>()(table.pageTitle, {
  mainHeading: ({ element }) => element.tag === 'h1',
  subHeading: ({ element }) => element.tag !== 'h1' && isHeading(element),
  markedName: ({ hints }) => hints & Hint.name,
  markedProduct: ({ hints }) => hints & (Hint.product | Hint.itemprop),
  statedName: ({ stated }) => stated ** 2,
  inPageTitle: ({ inPageTitle }) => inPageTitle ** 2,
  fillsPageTitle: ({ ofPageTitle }) => ofPageTitle,
  priceFollows: ({ hasPriceNear }) => hasPriceNear,
  hiddenTitle: ({ hints, outerHints }) => (hints | outerHints) & (Hint.hidden | Hint.popup | Hint.spoken),
  inMenu: ({ outerHints }) => outerHints & Hint.furniture,
  linkedTitle: ({ last }) => last.href !== undefined,
  inCard: ({ isListed }) => isListed,
  brandTitle: ({ hints }) => hints & (Hint.brand | Hint.logo),
  shortName: ({ text }) => text.length < SAMPLE && !text.includes(' '),
  longName: ({ text }) => text.length > TITLE_TEXT,
  laterTitle: ({ rank }) => rank / SEVERAL,
});

/** An amount near the page's title. */
export interface NearbyAmount {
  mention: Mention;
  /** In tokens. Negative before the title. */
  distance: number;
  toButton: number;
  isFirst: boolean;
  isListed: boolean;
  isRepeated: boolean;
  isChosen: boolean;
  /** Whether one of the options further on has the same amount. */
  isEchoed: boolean;
  isInTitle: boolean;
  isOneOfRanges: boolean;
  isUnderOtherName: boolean;
  /** Of the boxes that hold it and not the title. */
  hints: number;
  offers: readonly StatedOffer[];
  best: StatedOffer | undefined;
}

/** Is this what the page's own product costs? The features `ROLE` and `AMOUNT` count too. */
export const PAGE_PRICE = featuresOf<NearbyAmount>()(table.pagePrice, {
  farFromTitle: ({ distance }) => Math.log(1 + Math.abs(distance) / FEW) / Math.log(LARGE_CARD / 2),
  overTitle: ({ distance }) => distance < 0,
  firstUnderTitle: ({ isFirst }) => isFirst,
  nearButton: ({ toButton }) => toButton <= MANY,
  statedPrice: ({ mention: { value }, offers }) => value && offers.some(({ price }) => isSameAmount(price, value)),
  statedBest: ({ mention: { value }, best }) => value && isSameAmount(best?.price, value),
  statedNet: ({ mention: { value, label }, best }) =>
    value &&
    best?.price &&
    (label.said | label.near) & Role.withTax &&
    value > best.price &&
    value < best.price * MOST_TAX,
  farFromStated: ({ mention: { value }, offers, best }) =>
    value &&
    best?.price &&
    (value > best.price * 2 || value * 2 < best.price) &&
    !offers.some(({ price }) => isSameAmount(price, value)),
  oneOfRanges: ({ isOneOfRanges }) => isOneOfRanges,
  repeated: ({ isRepeated }) => isRepeated,
  listedPrice: ({ isListed }) => isListed,
  relatedPrice: ({ hints }) => hints & Hint.related,
  menuPrice: ({ hints }) => hints & Hint.furniture || (hints & (Hint.cart | Hint.buy | Hint.product)) === Hint.cart,
  unseenPrice: ({ hints }) => hints & (Hint.hidden | Hint.popup),
  linkedPrice: ({ mention }) => mention.first.href !== undefined,
  optionPrice: ({ hints }) => hints & Hint.option,
  echoedOption: ({ isEchoed, hints }) => isEchoed && !(hints & (Hint.option | Hint.hidden)),
  chosenOption: ({ isChosen }) => isChosen,
  afterOtherName: ({ isUnderOtherName }) => isUnderOtherName,
});

/** The answers that no shown amount is the price: a stated one is, or there is none. */
export const UNSHOWN_PRICE = featuresOf<'stated' | 'none'>()(table.unshownPrice, {
  onlyStated: (answer) => answer === 'stated',
  noPagePrice: (answer) => answer === 'none',
});

export interface PageTraits {
  page: Page;
  address: URL | undefined;
  title: Heading | undefined;
  price: NearbyAmount | undefined;
  item: Item | undefined;
  /** What stands near the title, outside any list. */
  near: Card | undefined;
  stock: StockSigns | undefined;
  /** How many tokens of the page's own content stand between the title and a list of several products. */
  toList: number;
  /** Whether words such as "Sort by" stand between the title and the next list or price. */
  isSorted: boolean;
  longestList: number;
  listedShare: number;
}

const LIST_TYPES = ['itemlist', 'collectionpage', 'searchresultspage', 'offercatalog'];
const POST_TYPE = /article$|posting$|^qapage$|^recipe$/;

const bodyOf = ({ page }: PageTraits) => `${attribute(page.body, 'class') ?? ''} ${attribute(page.body, 'id') ?? ''}`;
const isStated = ({ item, title }: PageTraits) =>
  item && item.source !== 'open-graph' && item.offers.length > 0 && (title?.stated ?? 1) * 2 > 1;
/** Whether an amount or a stand-in reads as a price, taken alone. */
function isPlainPrice(mention: Mention): boolean {
  if (mention.kind === 'guess' || !mayBePrice(mention)) return false;
  return isCalledPrice(mention) ? mention.label.strays < 2 : mention.value !== null && !isWordy(mention);
}
const belongsElsewhere = ({ mention, isListed, isUnderOtherName, hints, distance }: NearbyAmount) =>
  mention.first.href !== undefined ||
  isListed ||
  isUnderOtherName ||
  hints & Hint.related ||
  Math.abs(distance) >= SMALL_CARD;
const isPriced = ({ price }: PageTraits) =>
  price && isPlainPrice(price.mention) && !price.isInTitle && !belongsElsewhere(price);
const hasControl = ({ page, near }: PageTraits, test: (tag: string, names: string) => boolean) =>
  elementsIn(page, near?.region.elements ?? []).some(
    (element) =>
      (element.tag === 'input' || element.tag === 'select') &&
      test(element.tag, ['name', 'id', 'class'].map((name) => attribute(element, name)).join()),
  );

/** Is this page about one product? */
export const PAGE = featuresOf<PageTraits>()(table.page, {
  anyPage: () => true,
  statedProduct: (traits) =>
    isStated(traits) && !(traits.item?.isAggregate && traits.toList < LABEL_TEXT && traits.longestList > SAMPLE),
  bareProduct: (traits) => traits.item && traits.item.source !== 'open-graph' && !isStated(traits),
  openGraph: ({ page }) => structuredDataOf(page).items.at(-1)?.source === 'open-graph',
  productBody: (traits) => Body.product.test(bodyOf(traits)),
  productAddress: ({ address }) => address && Link.product.test(address.pathname),
  headed: ({ title }) => title?.element.tag === 'h1',
  namedInTitle: ({ title }) => title && title.inPageTitle > VERY_LIKE && title.text.includes(' '),
  pricedTitle: isPriced,
  calledPagePrice: (traits) => isPriced(traits) && traits.price && isCalledPrice(traits.price.mention),
  buyButton: ({ near }) => near?.says('buy'),
  quantity: (traits) => hasControl(traits, (_, names) => /q(?:uanti)?ty/i.test(names)),
  showsCode: ({ near }) => near?.attributes.some(({ name }) => /^(?:code|partNumber|gtin|maker)$/.test(name)),
  showsStock: ({ stock }) => stock && (stock.inStock || stock.soldOut.length > 0),
  listFollows: (traits) =>
    !traits.stock?.soldOut.length &&
    !(isStated(traits) && traits.near?.says('buy')) &&
    traits.toList < (isPriced(traits) ? (traits.price?.distance ?? 0) : MANY),
  mostlyLists: (traits) => !(isStated(traits) && isPriced(traits)) && traits.listedShare ** 2,
  longList: ({ longestList }) => longestList > SAMPLE,
  productBox: ({ title }) =>
    ancestorsOf(title?.element).some(
      (box) => box.tag !== 'body' && Body.product.test(attribute(box, 'class') ?? attribute(box, 'id') ?? ''),
    ),
  described: ({ near }) =>
    near?.region.tokens.some(
      ({ text }) => text.length <= SHORT_TEXT && near.regions.reading.attributeOf(text) === 'description',
    ),
  siteHeading: ({ title, page }) =>
    title && (title.text === metadataOf(page).get('og:site_name') || (title.first.index <= FEW && title.isOverMenu)),
  manyPrices: ({ near }) =>
    near &&
    share(near.region.tokens, (token) => token.href && near.regions.prices.at(token)) * near.region.tokens.length > FEW,
  pageUnpriced: (traits) => traits.title && !isPriced(traits) && !traits.stock?.soldOut.length,
  priceAtTitle: (traits) => isPriced(traits) && Math.abs(traits.price?.distance ?? 0) <= SAMPLE,
  photoNear: ({ near }) =>
    near?.region.tokens
      .slice(0, MANY * 2)
      .some((token) => token.kind === 'picture' && (!token.href || Link.action.test(token.href)) && readPhoto(token)),
  pageNoShop: (traits) =>
    traits.near &&
    !traits.item &&
    !traits.near.says('buy') &&
    !hasCart(traits.near.regions.reading) &&
    !Body.product.test(bodyOf(traits)),
  question: ({ title }) => /[?？]$/.test(title?.text ?? ''),
  looseAmounts: ({ near }) =>
    near &&
    near.region.tokens.length > 0 &&
    new Set(near.amounts.sums.map(({ value }) => value)).size > FEW &&
    !near.amounts.sums.some(isCalledPrice),
  titleInList: ({ title }) => title?.isListed,
  statedList: (traits) => !isStated(traits) && LIST_TYPES.some((type) => structuredDataOf(traits.page).types.has(type)),
  statedPost: (traits) =>
    (traits.near && isForum(traits.near.regions.reading)) ||
    (!isStated(traits) && [...structuredDataOf(traits.page).types].some((type) => POST_TYPE.test(type))),
  listBody: (traits) => Body.list.test(bodyOf(traits)) || Link.category.test(traits.address?.pathname ?? ''),
  homePage: (traits) => traits.address && Link.home.test(traits.address.href) && !isStated(traits),
  sortControl: (traits) =>
    hasControl(traits, (tag, names) => tag === 'select' && Link.sort.test(names)) || traits.isSorted,
  searchEcho: ({ title, near }) =>
    title &&
    near?.regions.reading.wording(title.text.slice(0, LABEL_TEXT)).terms.some((meaning) => meaning.includes('search')),
});
