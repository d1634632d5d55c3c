import { Picture } from '../../language/addresses.ts';
import { composed } from '../../support/text.ts';
import { attribute, type PageElement } from '../tree.ts';
import { SHORT_TEXT, TITLE_TEXT } from './scales.ts';
import { type Token, tidy } from './tokens.ts';

/** A picture that may show a product. */
export interface Photo {
  readonly token: Token;
  readonly element: PageElement;
  /** Where the link around it leads. */
  readonly href: string | undefined;
  /** Its address as written, behind any lazy loading. Undefined if it has only a placeholder. */
  readonly source: string | undefined;
  /** In the form that `comparable` gives. */
  readonly caption: string;
}

const LAZY_SOURCE =
  /lazy|defer|^(?:data-|_)?(?:original|original-src|echo|bg|background|background-image|img|image|url|thumb)$|^(?:data-|_)[a-z]{0,2}src$|^src2$/;
const SOURCE_SET = /^(?:data-)?(?:lazy-)?(?:src|bg)set$/;
const CSS_URL = /url\(\s*['"]?([^'")]+)/;
const PHOTO_FORMAT = /\.(?:jpe?g|webp|avif)\b/i;
const MIN_SIDE = 33;
/** An inline picture shorter than this is a placeholder. */
const MIN_INLINE = 2000;

export const captionOf = (element: PageElement) =>
  attribute(element, 'alt')?.trim() || attribute(element, 'title')?.trim();

/** A caption or a title in the form in which the two are compared. */
export const comparable = (text: string) => composed(tidy(text.slice(0, TITLE_TEXT))).toLowerCase();

const isInline = (address: string) => address.startsWith('data:') || address.startsWith('about:');
const isSmall = (side = '') => /^[1-9]\d?(?:px)?$/.test(side) && Number.parseFloat(side) < MIN_SIDE;

function sourceOf(picture: PageElement): string | undefined {
  let plain: string | undefined;
  let lazy: string | undefined;
  let set: string | undefined;
  for (const { name, value } of picture.attributes) {
    if (name === 'src') plain = value.trim();
    else if (name === 'style') plain ??= CSS_URL.exec(value)?.[1];
    else if (name === 'class' || name === 'alt' || name === 'width' || name === 'height' || isInline(value)) continue;
    else if (SOURCE_SET.test(name)) set ??= /\S+/.exec(value)?.[0].replace(/,$/, '');
    else if (LAZY_SOURCE.test(name) && /[./]/.test(value) && (!lazy || name === 'data-src')) lazy = value.trim();
  }
  if (lazy) return lazy.startsWith('url(') ? CSS_URL.exec(lazy)?.[1] : lazy;
  if (plain && !isInline(plain) && (PHOTO_FORMAT.test(plain) || !Picture.placeholder.test(plain.slice(0, TITLE_TEXT))))
    return plain;
  const isWrapped = picture.tag !== 'source' && picture.parent?.tag === 'picture';
  const source = isWrapped ? picture.parent?.children.find(({ tag }) => tag === 'source') : null;
  return set ?? (source ? sourceOf(source as PageElement) : plain && plain.length > MIN_INLINE ? plain : undefined);
}

function isDecoration(picture: PageElement, source: string | undefined, caption: string): boolean {
  const width = attribute(picture, 'width');
  // A lazy picture may have its placeholder's size.
  const isLazy = width === '1' && source !== undefined && source !== attribute(picture, 'src')?.trim();
  if (!isLazy && (isSmall(width) || isSmall(attribute(picture, 'height')))) return true;
  // A long caption names a product, not an icon.
  const isNamed = caption.length * 2 > SHORT_TEXT;
  if (source === undefined) return !isNamed && Picture.spacer.test(attribute(picture, 'src')?.slice(-SHORT_TEXT) ?? '');
  if (PHOTO_FORMAT.test(source)) return false;
  const [file = '', folder = ''] = source.slice(0, TITLE_TEXT).replace(/\?.*/s, '').split('/').reverse();
  if (isNamed) return Picture.decoration.test(file) && Picture.mark.test(file);
  return Picture.decoration.test(file) || Picture.decoration.test(caption) || Picture.decorationFolder.test(folder);
}

/** Null for an icon, a button or a spacer. A picture that has not loaded yet is a photo. */
export function readPhoto(token: Token): Photo | null {
  const { element, href } = token;
  const source = sourceOf(element);
  const caption = captionOf(element) ?? '';
  return isDecoration(element, source, caption)
    ? null
    : { token, element, href, source, caption: caption && comparable(caption) };
}
