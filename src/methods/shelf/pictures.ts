import { attribute, type PageElement } from '../../page/tree.ts';

const LAZY_SOURCE =
  /^(?:data-)?(?:lazy|lazy-?src|lazy-?load|original|original-src|echo|ks-lazyload|bg|background|background-image|img|image|url|flickity-lazyload|cfsrc|src2)$|^data-src$/;
const SOURCE_SET = /^(?:data-)?(?:lazy-)?(?:src|bg)set$/;
const PLACEHOLDER =
  /^data:|^about:|(?:^|[/_.-])(?:blank|spacer|pixel|clear|trans|transparent|loading|loader|lazy|lazyload|placeholder|1x1)[^/]{0,12}\.(?:gif|png|svg)/i;
const DECORATION =
  /(?:^|[^a-z])(?:icons?|ico|logo|stars?|rating|btn|buttons?|buy|cart|badge|label|sticker|flag|sprite|arrow|bullet|new|hot|sale|spacer|pixel|blank|clear|trans|line|dot|bg|frame)(?![a-z])/i;
const PHOTO_FORMAT = /\.(?:jpe?g|webp|avif)\b/i;
const MIN_SIDE = 33;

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

/** Whether a picture may show a product, and is no icon, button or spacer. One that has not loaded yet may. */
export function isPhoto(picture: PageElement): boolean {
  const source = sourceOf(picture);
  if (source !== undefined && PHOTO_FORMAT.test(source.slice(0, 500)) && source !== attribute(picture, 'src'))
    return true;
  const isSmall = (side: string) => /^(?:[1-9]\d?)(?:px)?$/.test(side) && Number.parseInt(side, 10) < MIN_SIDE;
  if (isSmall(attribute(picture, 'width') ?? '') || isSmall(attribute(picture, 'height') ?? '')) return false;
  if (source === undefined) return !/spacer|clear|trans|pixel/i.test(attribute(picture, 'src')?.slice(-40) ?? '');
  const file = source.slice(0, 500).replace(/\?.*/s, '').split('/').slice(-2).join('/');
  return PHOTO_FORMAT.test(file) || (!(file.endsWith('.svg') && file.length < 12) && !DECORATION.test(file));
}
