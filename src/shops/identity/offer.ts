import { compact, isPartNumber } from './codes.ts';
import { type DescribedTitle, describeTitle } from './describe.ts';
import { clash, factsDiffer, modelsDiffer, offersDiffer } from './differences.ts';
import { blockingKeys, wordingOf } from './keys.ts';
import { normalise } from './normalise.ts';

/** What a page says of which product an offer is. */
export interface Identifiers {
  title: string;
  /** The shop's own id, which may or may not be the maker's part number. */
  sku?: string | null;
  brand?: string | null;
  gtin?: string | null;
}

export interface DescribedOffer {
  readonly title: DescribedTitle;
  /** The title, and the title with the brand or the part number that it lacks. */
  readonly readings: readonly DescribedTitle[];
  readonly maker: string | undefined;
  /** As 14 digits. */
  readonly gtin: string | undefined;
  readonly partNumber: string | undefined;
  readonly keys: readonly string[];
  /** The same for offers that differ only in what matching ignores. */
  readonly wording: string;
}

/** Shops undercut each other by half, but a price under a third of the rest is for a part, a deposit or a fake. */
const FAR_BELOW = 1 / 3;
/** GS1 leaves these prefixes to each shop's own use. Runs of one digit and 123456… are placeholders. */
const NOT_GLOBAL = /^0(?:0[24]|2)|^0{6}[02]|^0*(\d)\1+\d$|^0*123456789/;

export const isFarBelow = (price: number, other: number) => price < other * FAR_BELOW;

function gtinOf(text: string): string | undefined {
  const digits = text.replace(/[\s-]/g, '');
  if (!/^(?:\d{8}|\d{12,14})$/.test(digits)) return undefined;
  const gtin = digits.padStart(14, '0');
  const checksum = [...gtin].reduce((sum, digit, place) => sum + Number(digit) * (place % 2 === 0 ? 3 : 1), 0);
  return checksum % 10 === 0 && !NOT_GLOBAL.test(gtin) ? gtin : undefined;
}

export function describeOffer({ title: text, sku, brand, gtin: statedGtin }: Identifiers): DescribedOffer {
  const title = describeTitle(text);
  const says = (words: string) => compact(title.text).includes(compact(words));
  // Shop programs fill the brand with the shop's own name, so a maker in the title counts for more.
  const stated = title.brands.length === 0 && brand ? describeTitle(brand) : undefined;
  const maker = title.brands[0] ?? stated?.brands[0] ?? (compact(stated?.text ?? '') || undefined);
  const code = normalise(sku ?? '');
  const partNumber = isPartNumber(code) ? compact(code) : undefined;
  const branded = stated && !says(stated.text) ? [`${brand} ${text}`] : [];
  const numbered = partNumber && !says(code) ? [`${branded[0] ?? text} ${sku}`] : [];
  // Eight digits pass the check one time in ten, so only a longer SKU is taken for a barcode.
  const gtin = gtinOf(statedGtin ?? '') ?? (code.length >= 13 ? gtinOf(code) : undefined);
  const readings = [title, ...[...branded, ...numbered].map(describeTitle)];
  return {
    title,
    readings,
    maker,
    gtin,
    partNumber,
    keys: [...new Set([gtin ?? [], partNumber ?? [], ...readings.map(blockingKeys)].flat())],
    wording: JSON.stringify([wordingOf(title), maker, gtin, partNumber]),
  };
}

function shareMaker(a: DescribedOffer, b: DescribedOffer): boolean {
  const names = ({ maker }: DescribedOffer, other: DescribedOffer) =>
    maker !== undefined &&
    (other.title.brands.includes(maker) || compact(`${other.maker ?? ''}${other.title.text}`).includes(maker));
  return names(a, b) || names(b, a);
}

/** Whether two offers are different products whatever their titles say: by their GTINs or, failing those, their makers. */
export function areDistinct(a: DescribedOffer, b: DescribedOffer): boolean {
  if (a.gtin && b.gtin) return a.gtin !== b.gtin;
  return a.maker !== undefined && b.maker !== undefined && !shareMaker(a, b);
}

/** Whether a GTIN, or a maker and a part number, say that two offers are one product, however they are worded. */
export function shareIdentifier(a: DescribedOffer, b: DescribedOffer): boolean {
  if (a.gtin && a.gtin === b.gtin) return true;
  if (!a.partNumber || a.partNumber !== b.partNumber) return false;
  return shareMaker(a, b) && !factsDiffer(a.title, b.title) && !modelsDiffer(a.title, b.title);
}

/** Shops put a product's identifier on its used copies, packs, colours and accessories too. Only the title tells those. */
export const sellOtherThings = ({ title: a }: DescribedOffer, { title: b }: DescribedOffer) =>
  offersDiffer(a, b) || a.accessory !== b.accessory || clash(a.colours, b.colours);
