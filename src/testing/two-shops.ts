import { join } from 'node:path';
import { scratch } from './cli.ts';

const SITES = ['a.example', 'b.example'];

/** A corpus of two pages, each with three products and, in a list beside them, two menu entries of the same build. */
export function twoShops(): string {
  const card = '<li><a href="/p"><img src="p.png"><b>Kettle</b></a><p>250.000 VND</p></li>';
  const entry = '<li><a href="/c"><b>Kitchen</b></a></li>';
  const page = `<!doctype html><ul>${card.repeat(3)}</ul><nav><ul>${entry.repeat(2)}</ul></nav>`;
  const products = SITES.flatMap((site) => [1, 2, 3].map((k) => `${site},list,/html[1]/body[1]/ul[1]/li[${k}]\n`));
  const folder = scratch({
    ...Object.fromEntries(SITES.map((site) => [`datasets/two/${site}/list.html`, page])),
    'labels/two/pages.csv': `site,page\n${SITES.map((site) => `${site},list\n`).join('')}`,
    'labels/two/products.csv': `site,page,xpath\n${products.join('')}`,
  });
  return join(folder, 'datasets/two');
}
