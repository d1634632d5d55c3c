import { featuresOf } from '../../../learn/choice/features.ts';
import type { Availability } from '../../../page/structured/index.ts';
import { attribute, contains, type PageElement } from '../../../page/tree.ts';
import { Hint, type Token } from '../../../page/view/index.ts';
import type { Card } from '../lists/card.ts';
import table from './table.json' with { type: 'json' };

/** What a card, or the part of a page around its own product, shows of whether it can be bought. */
export interface StockSigns {
  /** The shown texts and pictures that say so, by their kind. */
  soldOut: readonly Token[];
  inStock: boolean;
  preorder: boolean;
  card: Card;
  /** The hints of the elements that hold the whole product. */
  hints: number;
  stated: Availability | undefined;
  /** Whether each of `soldOut` is among other words, and whether it is one of a theme's badges. */
  isLoose: boolean;
  isTemplate: boolean;
  isOnEveryCard: boolean;
  hasPrice: boolean;
}

const isDisabled = (button: PageElement) =>
  attribute(button, 'disabled') !== undefined ||
  attribute(button, 'aria-disabled') === 'true' ||
  /(?:^| )disabled(?: |$)/.test(attribute(button, 'class') ?? '');
const isOnButton = ({ element }: Token) => [element, element.parent].some((holder) => holder?.tag === 'button');

/** Is this product sold out? */
export const STOCK = featuresOf<StockSigns>()(table.stock, {
  anyStock: () => true,
  soldOutWords: ({ soldOut }) => soldOut.length,
  soldOutOnAll: ({ isOnEveryCard, hasPrice, soldOut }) => isOnEveryCard && hasPrice && !soldOut.some(isOnButton),
  soldOutLoosely: ({ isLoose }) => isLoose,
  soldOutBadges: ({ isTemplate, hints }) => isTemplate && !(hints & Hint.soldOut),
  soldOutButton: ({ soldOut }) => soldOut.some(isOnButton),
  soldOutBesideBuy: ({ soldOut, card }) =>
    soldOut.length > 0 &&
    soldOut.every(isOnButton) &&
    card
      .controls('buy')
      .some((button) => !isDisabled(button) && !soldOut.some(({ element }) => contains(button, element))),
  soldOutOption: ({ soldOut, card }) =>
    soldOut.length > 0 && soldOut.every(({ element }) => card.regions.reading.markup.around(element) & Hint.option),
  soldOutClass: ({ hints }) => hints & Hint.soldOut,
  statedSoldOut: ({ stated }) => stated === 'out_of_stock',
  statedInStock: ({ stated }) => stated === 'in_stock',
  inStockWords: ({ inStock, preorder }) => inStock || preorder,
  canBuy: ({ card }) => !card.controls('buy').every(isDisabled),
  buyDisabled: ({ card }) => card.says('buy') && card.controls('buy').every(isDisabled),
  noPrice: ({ hasPrice }) => !hasPrice,
});
