import { type Cell, formatCsv } from '../../src/support/csv.ts';
import type { Design, PagePlan, Slots } from './design.ts';
import { seeded } from './random.ts';
import { renderPage } from './render.ts';
import { DESIGNS } from './shops/index.ts';
import { inventStock } from './stock.ts';

export const CORPUS = 'thesis-24';

function pagingOf({ path, pageCount }: PagePlan): Slots['paging'] {
  if (!pageCount) return [];
  const href = (page: number) => `${path}${path.includes('?') ? '&' : '?'}page=${page}`;
  const others = Array.from({ length: pageCount - 1 }, (_, index) => ({ text: `${index + 2}`, href: href(index + 2) }));
  return [{ text: '1' }, ...others, { text: 'Tiếp »', href: href(2) }];
}

function generatePage(design: Design, plan: PagePlan) {
  const random = seeded(`${design.site}/${plan.name}`);
  const stock = inventStock(design, plan.products + (plan.unlisted ?? 0), random);
  const priced = stock.filter(({ price }) => price !== null);
  const unlisted = random.sample(priced, plan.unlisted ?? 0);
  return renderPage(design, {
    heading: plan.heading,
    paging: pagingOf(plan),
    products: stock.filter((product) => !unlisted.includes(product)),
    featured: random.sample(stock, plan.featured ?? 0),
    unlisted,
  });
}

/** Every file of the corpus, by its path in the repository. */
export function generateCorpus(): Map<string, Buffer> {
  const files = new Map<string, Buffer>();
  const pages: Cell[][] = ['site,page,kind,language,year,url,source,layout'.split(',')];
  const products: Cell[][] = [
    'site,page,xpath,title_xpath,price_xpath,title,price,old_price,currency,link,image'.split(','),
  ];
  const ignore: Cell[][] = [['site', 'page', 'xpath']];
  for (const design of DESIGNS) {
    for (const plan of design.pages) {
      const key = [design.site, plan.name];
      const { bytes, label } = generatePage(design, plan);
      const { labels, ignored } = label();
      const url = `${design.year > 2015 ? 'https' : 'http'}://${design.site}${plan.path}`;
      files.set(`datasets/${CORPUS}/${design.site}/${plan.name}.html`, bytes);
      pages.push([...key, plan.kind ?? 'listing', 'vi', design.year, url, 'synthetic', design.layout]);
      for (const { xpath, titleXpath, priceXpath, title, price, oldPrice, link, image } of labels) {
        const currency = price === null ? undefined : (design.currency ?? 'VND');
        products.push([...key, xpath, titleXpath, priceXpath, title, price, oldPrice, currency, link, image]);
      }
      ignore.push(...ignored.map((xpath) => [...key, xpath]));
    }
  }
  for (const [name, rows] of Object.entries({ pages, products, ignore })) {
    files.set(`labels/${CORPUS}/${name}.csv`, Buffer.from(formatCsv(rows)));
  }
  return files;
}
