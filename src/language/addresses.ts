import markup from './words/markup.json' with { type: 'json' };

const { links, pictures } = markup;
const pattern = (before: string, words: readonly string[], after: string) =>
  new RegExp(`${before}(?:${words.join('|')})${after}`, 'i');

/** What the words of a link's address say of where it leads. */
export const Link = {
  /** It does something, or shows a larger picture. */
  action: pattern('\\.(?:jpe?g|png|gif|webp)$|(?:^|[^a-z])', links.action, '(?:[-_]?cart|(?![a-z-]))'),
  cart: pattern('(?:^|[^a-z])', links.cart, ''),
  listing: pattern('', links.listing, ''),
  category: pattern('/', links.category, '/[^/?]+/?$'),
  filter: pattern('[?&][\\w.[\\]%-]{0,30}', links.filter, '[\\w.[\\]%-]{0,30}='),
  product: pattern('/', links.product, '[/.-]'),
  post: pattern('/', links.post, '/'),
  sort: pattern('', links.sort, ''),
  forum: pattern('/', links.forum, '[/.]'),
  home: /^(?:(?:https?:)?\/\/[^/]+)?\.?\/?(?:(?:index|default)\.\w+)?$/i,
};

/** What the classes of a page's `body` say that it is. */
export const Body = {
  product: pattern('(?:^|[^a-z])', links.page, '(?![a-z])'),
  list: pattern('(?:^| )(?:\\w+-+){0,2}', links.list, '(?: |$|-(?:view|result|page))'),
};

/** What the words of a picture's file name or caption say that it is. */
export const Picture = {
  decoration: pattern('(?:^|[^a-z])', pictures.decoration, '(?![a-z])'),
  decorationFolder: pattern('^', pictures.decoration, '(?<=s)$'),
  placeholder: pattern('(?:^|[/_.-])', pictures.placeholder, '[^/]{0,12}\\.(?:gif|png|svg)'),
  spacer: pattern('', pictures.spacer, ''),
  mark: pattern('\\.gif$|', pictures.mark, ''),
};
