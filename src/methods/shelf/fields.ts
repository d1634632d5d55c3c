import { absoluteUrl } from '../../page/links.ts';
import type { ProductFields } from '../method.ts';
import type { Card } from './cards.ts';
import { currencyReader } from './currency.ts';
import { Hint } from './hints.ts';

import { STRONG_NAME } from './name-score.ts';
import { captionOf, comparable, sourceOf } from './pictures.ts';
import type { Regions } from './region.ts';
import type { Token } from './tokens.ts';

const COMMAND = /add[-_]?to|(?:^|[^a-z])(?:cart|basket|wishlist|compare|login)(?![a-z-])|buy_now/i;

function linkOf({ region, title }: Card): string | undefined {
  const isPage = ({ href }: Token) =>
    href !== undefined && !COMMAND.test(href) && !/\.(?:jpe?g|png|gif|webp)$/i.test(href);
  const { photos, tokens, names } = region;
  // A brand's or an author's name leads to its own page. "Details" and a link around the picture lead to the product's.
  const isDetail = (token: Token) => names.some(({ first, score }) => first === token && score < STRONG_NAME);
  return title?.first.href ?? (photos.find(isPage) ?? tokens.find((token) => isPage(token) && !isDetail(token)))?.href;
}

function imageOf({ reading }: Regions, { region, title }: Card, link: string | undefined): string | undefined {
  let best: { source?: string; score: number } = { score: -Infinity };
  const name = region.photos.length > 1 ? comparable(title?.text ?? '').slice(0, 20) : undefined;
  for (const { element, href } of region.photos.slice(0, 8)) {
    const source = sourceOf(element);
    if (source === undefined) continue;
    if (name === undefined) return source;
    const hints = reading.hints.of(element) | reading.hints.of(element.parent ?? element);
    const score =
      (href === link ? 2 : 0) +
      (comparable(captionOf(element) ?? '').includes(name) ? 1 : 0) -
      (hints & (Hint.badge | Hint.aside | Hint.hidden) ? 2 : 0) -
      (reading.hints.of(element) & Hint.second ? 1.5 : 0) -
      (/\.(?:gif|svg)\b/i.test(source.slice(0, 500)) ? 1 : 0);
    if (score > best.score) best = { source, score };
  }
  return best.source;
}

/** Gives the fields of a page's cards. */
export function fieldReader(regions: Regions): (card: Card) => ProductFields {
  const currencyOf = currencyReader(regions);
  const absolute = (address?: string) => (address === undefined ? null : absoluteUrl(regions.reading.page, address));
  return (card) => {
    const { title, price, old } = card;
    const link = linkOf(card);
    const sum = price?.value ? price : old;
    return {
      title: title?.text ?? null,
      price: price?.value ?? null,
      old_price: old?.value ?? null,
      currency: sum ? currencyOf(sum) : null,
      link: absolute(link),
      image: absolute(imageOf(regions, card, link)),
    };
  };
}
