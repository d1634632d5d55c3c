import { parsePage } from '../../src/page/parse.ts';
import type { Design, Item, Product, Slots, Surroundings } from './design.ts';
import { encodePage } from './encode.ts';
import { IGNORED, marksFor, readMarks, stripMarks } from './marks.ts';
import { fillPath } from './parts.ts';
import { surroundingsOf } from './surroundings.ts';

export interface PageContent extends Slots {
  products: readonly Product[];
  featured?: readonly Product[];
  unlisted?: readonly Product[];
  shop?: Surroundings;
}

export function productPath(design: Design, { id, title }: Product): string {
  return fillPath(design.paths.product, id, title);
}

/** A page in a shop's design and encoding. Its labels are worked out on request, since a running shop needs none. */
export function renderPage(design: Design, { products, featured = [], unlisted = [], ...slots }: PageContent) {
  const show = (product: Product) => ({
    ...product,
    link: productPath(design, product),
    image: product.hasPicture ? fillPath(design.paths.picture, product.id, product.title) : undefined,
  });
  const items: Item[] = [...products, ...featured].map((product, key) => ({ ...show(product), ...marksFor(key) }));
  const marked = design.render({
    ...slots,
    shop: slots.shop ?? surroundingsOf(design),
    products: items.slice(0, products.length),
    featured: items.slice(products.length),
    unlisted: unlisted.map((product) => ({ ...show(product), ...IGNORED })),
  });
  const bytes = encodePage(`${stripMarks(marked)}\n`, design.charset);
  return { bytes, label: () => readMarks(marked, parsePage(bytes), items) };
}
