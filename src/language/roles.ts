import { bits } from '../support/collections.ts';
import type { Meaning } from './terms.ts';

/** What a word or a class name can say that an amount is, as bits. An `offer` is a reduced price or the reduction. */
export const Role = bits([
  'price',
  'salePrice',
  'offer',
  'regular',
  'oldPrice',
  'from',
  'anyBuyer',
  'singleItem',
  'withTax',
  'withoutTax',
  'member',
  'coupon',
  'meansOfPayment',
  'multiBuy',
  'used',
  'otherPrice',
  'unitPrice',
  'instalment',
  'period',
  'promotion',
  'gift',
  'delivery',
  'fee',
  'limit',
  'notPrice',
  'count',
]);

/** Roles that call an amount a product's price. */
export const CALLED = Role.price | Role.salePrice | Role.regular | Role.oldPrice;
/** Amounts that go with a price, and stand for it only where a card has no other. */
export const NO_OFFER = Role.unitPrice | Role.instalment | Role.fee;
/** Prices that not every buyer pays for one item now. */
export const RESTRICTED =
  Role.member | Role.coupon | Role.multiBuy | Role.used | Role.otherPrice | Role.withoutTax | Role.period | NO_OFFER;
/** Amounts that are no price at all. */
export const NO_PRICE = Role.promotion | Role.gift | Role.delivery | Role.limit | Role.notPrice;

const ROLES = new Map<string, number>(Object.entries(Role));

export function rolesOf(meaning: Meaning | undefined): number {
  if (!meaning?.length) return 0;
  let roles = 0;
  for (const kind of meaning) roles |= ROLES.get(kind) ?? 0;
  // "Khuyến mãi" stands before a reduced price as often as before a reduction.
  return roles & Role.salePrice && roles & Role.promotion ? Role.offer : roles;
}
