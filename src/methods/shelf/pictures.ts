import { attribute, type PageElement } from '../../page/tree.ts';
import { tidy } from './tokens.ts';

const LAZY_SOURCE =
  /lazy|defer|^(?:data-|_)?(?:original|original-src|echo|bg|background|background-image|img|image|url|thumb)$|^(?:data-|_)[a-z]{0,2}src$|^src2$/;
const SOURCE_SET = /^(?:data-)?(?:lazy-)?(?:src|bg)set$/;
const PLACEHOLDER =
  /^data:|^about:|(?:^|[/_.-])(?:blank|spacer|pixel|clear|trans|transparent|loading|loader|lazy|lazyload|placeholder|1x1)[^/]{0,12}\.(?:gif|png|svg)/i;
const DECORATION =
  /(?:^|[^a-z])(?:icons?|ico|logo|stars?|rating|btn|buttons?|buy|cart|badge|label|sticker|flag|sprite|arrow|bullet|new|hot|sale|spacer|pixel|blank|clear|trans|line|dot|bg|frame)(?![a-z])/i;
const DECORATION_FOLDER = /^(?:icons?|buttons?|flags?|stars?|smilies)$/i;
const PHOTO_FORMAT = /\.(?:jpe?g|webp|avif)\b/i;
const MIN_SIDE = 33;
/** A caption this long names a product, not an icon. */
const MIN_CAPTION = 14;
const MAX_ADDRESS = 500;
const MAX_COMPARED = 300;

const firstOfSet = (set: string) => /^\s*(\S+)/.exec(set)?.[1]?.replace(/,$/, '');

/** The address of a picture as written, looking behind lazy loading. */
export function sourceOf(picture: PageElement): string | undefined {
  let [plain, lazy, set]: (string | undefined)[] = [];
  for (const { name, value } of picture.attributes) {
    if (name === 'src') plain = value.trim();
    else if (name === 'style') plain ??= /url\(\s*['"]?([^'")]+)/.exec(value)?.[1];
    else if (name.length < 4 || value === '' || value.startsWith('data:')) continue;
    else if (SOURCE_SET.test(name)) set ??= firstOfSet(value);
    else if (LAZY_SOURCE.test(name) && /[./]/.test(value) && (!lazy || name === 'data-src')) lazy = value.trim();
  }
  if (lazy) return /^url\(\s*['"]?([^'")]+)/.exec(lazy)?.[1] ?? lazy;
  if (plain && !PLACEHOLDER.test(plain.slice(0, 300))) return plain;
  const source = picture.parent?.tag === 'picture' ? picture.parent.children.find(({ tag }) => tag === 'source') : null;
  // A long inline picture is a real one; a short one is a placeholder.
  return set ?? (source ? sourceOf(source as PageElement) : plain && plain.length > 2000 ? plain : undefined);
}

const isSmall = (side = '') => /^[1-9]\d?(?:px)?$/.test(side) && Number.parseInt(side, 10) < MIN_SIDE;

/** Whether a picture may show a product, and is no icon, button or spacer. One that has not loaded yet may. */
export function isPhoto(picture: PageElement): boolean {
  const source = sourceOf(picture)?.slice(0, MAX_ADDRESS);
  const shown = attribute(picture, 'src');
  const caption = attribute(picture, 'alt') ?? '';
  // A lazy picture may have its placeholder's size.
  const isLazy = source !== undefined && source !== shown?.trim() && attribute(picture, 'width') === '1';
  if (!isLazy && (isSmall(attribute(picture, 'width')) || isSmall(attribute(picture, 'height')))) return false;
  if (source === undefined)
    return !/spacer|clear|trans|pixel/i.test(shown?.slice(-40) ?? '') || caption.length >= MIN_CAPTION;
  if (PHOTO_FORMAT.test(source)) return true;
  const [file = '', folder = ''] = source.replace(/\?.*/s, '').split('/').reverse();
  if (caption.length >= MIN_CAPTION)
    return !DECORATION.test(file) || (!file.endsWith('.gif') && !/badge|icon|logo/i.test(file));
  return !DECORATION.test(file) && !DECORATION.test(caption) && !DECORATION_FOLDER.test(folder);
}

export const captionOf = (element: PageElement) =>
  attribute(element, 'alt')?.trim() || attribute(element, 'title')?.trim();

/** A caption or a title in the form in which the two are compared. */
export const comparable = (text: string) => tidy(text.slice(0, MAX_COMPARED)).normalize().toLowerCase();
