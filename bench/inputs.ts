import { appendFileSync, mkdirSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { CorpusPage } from '../src/corpus/corpus.ts';
import { loadCorpus } from '../src/corpus/read.ts';
import { formatCsv } from '../src/support/csv.ts';

/** Sibling cards that differ as real ones do, by badges and old prices. */
export function cardsPage(count: number): string {
  const card = (_: unknown, i: number) =>
    `<li>${i % 7 ? '' : '<em>Mới</em>'}<a href="/p/${i}"><img src="/${i}.jpg"></a><h3><a href="/p/${i}">Nồi cơm điện NC-${i}</a></h3>` +
    `<p>${100 + (i % 700)}.000đ${i % 3 ? '' : ' <del>990.000đ</del>'}</p></li>`;
  return `<!doctype html><meta charset="utf-8"><ul>${Array.from({ length: count }, card).join('\n')}</ul>`;
}

/** The median page by size, and the largest. */
export function typicalAndLargest(pages: readonly string[]): [string, string] {
  const sorted = pages.toSorted((a, b) => statSync(a).size - statSync(b).size);
  return [sorted[sorted.length >> 1] as string, sorted.at(-1) as string];
}

/** A corpus of `size` pages, each its own site, made by linking to the pages of another in turn. */
export async function repeatedCorpus(source: string, size: number, scratch: string): Promise<string> {
  const { pages } = await loadCorpus(source);
  const [directory, labels] = ['datasets', 'labels'].map((folder) => join(scratch, folder, `pages-${size}`)) as [
    string,
    string,
  ];
  mkdirSync(labels, { recursive: true });
  const add = (file: string, rows: Parameters<typeof formatCsv>[0]) =>
    appendFileSync(join(labels, file), formatCsv(rows));
  writeFileSync(join(labels, 'pages.csv'), 'site,page\n');
  writeFileSync(
    join(labels, 'products.csv'),
    'site,page,xpath,title_xpath,price_xpath,title,price,old_price,currency,link,image\n',
  );
  for (let i = 0; i < size; i++) {
    const page = pages[i % pages.length] as CorpusPage;
    const site = `site-${i}`;
    mkdirSync(join(directory, site), { recursive: true });
    symlinkSync(resolve(page.path), join(directory, site, 'page.html'));
    add('pages.csv', [[site, 'page']]);
    add(
      'products.csv',
      page
        .labels()
        .map(({ xpath, titleXpath, priceXpath, fields }) => [
          site,
          'page',
          xpath,
          titleXpath,
          priceXpath,
          ...Object.values(fields),
        ]),
    );
  }
  return directory;
}
