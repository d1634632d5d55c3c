import { absoluteUrl } from '../../page/links.ts';
import type { ProductFields } from '../method.ts';
import type { Card } from './cards.ts';
import { currencyReader } from './currency.ts';
import { Hint } from './hints.ts';
import { STRONG_NAME } from './name-score.ts';
import { comparable, type Photo } from './pictures.ts';
import type { Regions } from './region.ts';
import type { Token } from './tokens.ts';

/** Links that do something, or show a larger picture. */
const NOT_A_PAGE =
  /add[-_]?to|(?:^|[^a-z])(?:cart|basket|wishlist|compare|login)(?![a-z-])|buy_now|\.(?:jpe?g|png|gif|webp)$/i;
const MAX_PHOTOS = 8;

const isPage = ({ href }: Token | Photo) => href !== undefined && !NOT_A_PAGE.test(href);

function linkOf({ region: { photos, tokens, names }, title }: Card): string | undefined {
  // A brand's or an author's name leads to its own page. "Details" and a link around the picture lead to the product's.
  const isDetail = (token: Token) => names.some(({ first, score }) => first === token && score < STRONG_NAME);
  return title?.first.href ?? (photos.find(isPage) ?? tokens.find((token) => isPage(token) && !isDetail(token)))?.href;
}

function imageOf(
  { reading: { hints } }: Regions,
  { region, title }: Card,
  link: string | undefined,
): string | undefined {
  if (region.photos.length < 2) return region.photos[0]?.source;
  const name = comparable(title?.text.slice(0, 20) ?? '');
  let [best, bestScore]: [string | undefined, number] = [undefined, -Infinity];
  for (const { element, href, source, caption } of region.photos.slice(0, MAX_PHOTOS)) {
    if (source === undefined) continue;
    const own = hints.of(element);
    const score =
      (href === link ? 2 : 0) +
      (caption.includes(name) ? 1 : 0) -
      ((own | hints.of(element.parent ?? element)) & (Hint.badge | Hint.aside | Hint.hidden) ? 2 : 0) -
      (own & Hint.second ? 1.5 : 0) -
      (source.includes('.gif') || source.includes('.svg') ? 1 : 0);
    if (score > bestScore) [best, bestScore] = [source, score];
  }
  return best;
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
