import { attribute, type PageElement } from '../../page/tree.ts';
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
const PLACEHOLDER =
  /(?:^|[/_.-])(?:blank|spacer|pixel|clear|trans|transparent|loading|loader|lazy|lazyload|placeholder|1x1)[^/]{0,12}\.(?:gif|png|svg)/i;
const SPACER = /spacer|clear|trans|pixel/i;
const DECORATION =
  /(?:^|[^a-z])(?:icons?|ico|logo|stars?|rating|btn|buttons?|buy|cart|badge|label|sticker|flag|sprite|arrow|bullet|new|hot|sale|spacer|pixel|blank|clear|trans|line|dot|bg|frame)(?![a-z])/i;
const DECORATION_FOLDER = /^(?:icons?|buttons?|flags?|stars?|smilies)$/i;
const PHOTO_FORMAT = /\.(?:jpe?g|webp|avif)\b/i;
const MIN_SIDE = 33;
/** A caption this long names a product, not an icon. */
const MIN_CAPTION = 14;
/** An inline picture shorter than this is a placeholder. */
const MIN_INLINE = 2000;
const MAX_ADDRESS = 500;
const MAX_COMPARED = 300;

export const captionOf = (element: PageElement) =>
  attribute(element, 'alt')?.trim() || attribute(element, 'title')?.trim();

/** A caption or a title in the form in which the two are compared. */
export const comparable = (text: string) => tidy(text.slice(0, MAX_COMPARED)).normalize().toLowerCase();

const isInline = (address: string) => address.startsWith('data:') || address.startsWith('about:');
const isSmall = (side = '') =>
  side.length < 5 && /^[1-9]\d?(?:px)?$/.test(side) && Number.parseInt(side, 10) < MIN_SIDE;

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
  if (plain && !isInline(plain) && (PHOTO_FORMAT.test(plain) || !PLACEHOLDER.test(plain.slice(0, MAX_ADDRESS))))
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
  const isNamed = caption.length >= MIN_CAPTION;
  if (source === undefined) return !isNamed && SPACER.test(attribute(picture, 'src')?.slice(-40) ?? '');
  if (PHOTO_FORMAT.test(source)) return false;
  const [file = '', folder = ''] = source.slice(0, MAX_ADDRESS).replace(/\?.*/s, '').split('/').reverse();
  if (isNamed) return DECORATION.test(file) && /\.gif$|badge|icon|logo/i.test(file);
  return DECORATION.test(file) || DECORATION.test(caption) || DECORATION_FOLDER.test(folder);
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
