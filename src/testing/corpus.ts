import { join } from 'node:path';
import { scratch } from './cli.ts';

export const card = (title: string, price = '100.000đ') =>
  `<li><div><a href="p"><img src="p.jpg"></a><h3><a href="p">${title}</a></h3><p>${price}</p></div></li>`;

export const listPage = (titles: string[]) => `<ul>${titles.map((title) => card(title)).join('')}</ul>`;

export const cardPath = (position: number) => `/html[1]/body[1]/ul[1]/li[${position}]`;

const quote = (text: string) => `"${text.replaceAll('"', '""')}"`;

/** A corpus with a list of cards for each site. `files` add to it or replace parts of it. */
export function tinyCorpus(
  sites: Record<string, string[]> = { 'a.example': ['Ấm', 'Bếp'] },
  files: Record<string, string> = {},
  name = 'tiny',
) {
  const entries = Object.entries(sites);
  const labels = entries.flatMap(([site, titles]) =>
    titles.map(
      (title, i) =>
        `${site},home,${cardPath(i + 1)},${cardPath(i + 1)}/div/h3,${cardPath(i + 1)}/div/p,${quote(title)},100000\n`,
    ),
  );
  const root = scratch({
    ...Object.fromEntries(
      entries.map(([site, titles]) => [
        `datasets/${name}/${site}/home.html`,
        listPage(titles.map((title) => title.replaceAll('&', '&amp;').replaceAll('<', '&lt;'))),
      ]),
    ),
    [`labels/${name}/pages.csv`]: `site,page\n${entries.map(([site]) => `${site},home\n`).join('')}`,
    [`labels/${name}/products.csv`]: `site,page,xpath,title_xpath,price_xpath,title,price\n${labels.join('')}`,
    ...files,
  });
  return { root, corpus: join(root, 'datasets', name) };
}
