import { absoluteUrl } from '../../page/links.ts';
import {
  comparable,
  FEW,
  Hint,
  Link,
  type Photo,
  readPhoto,
  SEVERAL,
  SHORT_TEXT,
  type Token,
} from '../../page/view/index.ts';
import type { ProductFields } from '../method.ts';
import type { Entry } from './features/list.ts';
import type { Regions } from './lists/region.ts';
import { STRONG_NAME } from './names/names.ts';

const NUMBERED = /^(\d{1,4})[.)] (?=\S)/;

const isPage = ({ href }: Token | Photo) => href !== undefined && !Link.action.test(href);

function linkOf({
  card: {
    region: { photos, tokens, names },
  },
  title,
}: Entry): string | undefined {
  // A brand's or an author's name leads to its own page. "Details" and a link around the picture lead to the product's.
  const isDetail = (token: Token) =>
    token.text !== title?.text && names.some(({ first, score }) => first === token && score < STRONG_NAME);
  return title?.first.href ?? (photos.find(isPage) ?? tokens.find((token) => isPage(token) && !isDetail(token)))?.href;
}

function imageOf(
  { reading: { markup, stream } }: Regions,
  { card: { region }, title }: Entry,
  link: string | undefined,
): string | undefined {
  if (region.photos.length === 0 && link !== undefined) {
    // A picture that spans a grid's rows lies outside the card, and is known by its link.
    const at = region.tokens[0]?.index ?? 0;
    const picture = stream.tokens
      .slice(Math.max(at - FEW, 0), at)
      .find(({ kind, href }) => kind === 'picture' && href === link);
    return picture && readPhoto(picture)?.source;
  }
  if (region.photos.length < 2) return region.photos[0]?.source;
  const name = comparable(title?.text.slice(0, SHORT_TEXT) ?? '');
  const merit = ({ element, href, source = '', caption }: Photo) => {
    const hints = markup.hints(element);
    const isAside =
      (hints | markup.hints(element.parent ?? element)) & (Hint.badge | Hint.aside | Hint.brand | Hint.hidden);
    return (
      (href === link ? 2 : 0) +
      Number(caption.includes(name)) -
      (isAside ? 2 : 0) -
      (hints & Hint.second ? 2 : 0) -
      Number(/\.gif|\.svg/.test(source))
    );
  };
  const photos = region.photos.slice(0, SEVERAL).filter(({ source }) => source !== undefined);
  return photos.reduce<Photo | undefined>((best, next) => (best && merit(best) >= merit(next) ? best : next), undefined)
    ?.source;
}

/** Whether a list's titles start with "1. ", "2. " and so on. */
export function isNumbered(list: readonly Entry[]): boolean {
  const numbers = list.map(({ title }) => Number(NUMBERED.exec(title?.text ?? '')?.[1]));
  return numbers.filter((number, place) => number === (numbers[place - 1] as number) + 1).length * 2 >= list.length;
}

export function fieldsOf(entry: Entry, hasNumber: boolean): ProductFields {
  const {
    title,
    price,
    old,
    card: { regions },
  } = entry;
  const absolute = (address?: string) => (address === undefined ? null : absoluteUrl(regions.reading.page, address));
  const link = linkOf(entry);
  const name = (price?.first === title?.first && price?.label.lead) || title?.text;
  const sum = price?.value ? price : old;
  return {
    title: (hasNumber ? name?.replace(NUMBERED, '') : name) ?? null,
    price: price?.value ?? null,
    old_price: old?.value ?? null,
    currency: sum ? (sum.currency ?? old?.currency ?? regions.prices.currency) : null,
    link: absolute(link),
    image: absolute(imageOf(regions, entry, link)),
  };
}
