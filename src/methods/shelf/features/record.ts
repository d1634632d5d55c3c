import { featuresOf } from '../../../learn/choice/features.ts';
import { FEW, Hint, Role, SHORT_TEXT } from '../../../page/view/index.ts';
import { isSameAmount, type Sum } from '../amounts/card-amounts.ts';
import { isClear, isRestricted } from '../amounts/mention.ts';
import { STRONG_NAME } from '../names/names.ts';
import type { Entry } from './list.ts';
import table from './table.json' with { type: 'json' };

const EXPLAINED = Role.oldPrice | Role.regular | Role.meansOfPayment;

/** Are this card's title and price right, beyond what the choice among its parts shows? */
export const RECORD = featuresOf<Entry>()(table.record, {
  anyRecord: () => true,
  secondAmount: ({ price, card: { amounts } }) =>
    amounts.open.some(
      (sum) =>
        sum.value !== price?.value &&
        !(amounts.rolesOf(sum) & EXPLAINED) &&
        !(price?.value && amounts.isPercentOff(sum, price as Sum)),
    ),
  doubtfulPrice: ({ price }) => price?.value && (!isClear(price) || isRestricted(price)),
  markless: ({ price }) => price?.value && !price.currency,
  unreadPrice: ({ price, card }) => !price?.value && card.amounts.sums.length > 0,
  contradicted: ({ price, card }) =>
    price?.value &&
    card.item?.offers.every((offer) => offer.price && !isSameAmount(offer.price, price.value as number)),
  weakTitle: ({ title }) => (title?.score ?? 0) < STRONG_NAME,
  shortTitle: ({ title, card }) =>
    title &&
    title.text.length < SHORT_TEXT &&
    title.text.split(' ').length < FEW &&
    card.region.names.some(({ text, traits }) => text.length > SHORT_TEXT && !(traits.nearest & Hint.aside)),
  fieldsInTitle: ({ price }) => price?.label.lead,
});
