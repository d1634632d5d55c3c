import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { labelBySelectors, parseSelector } from '../corpus/labelling/selectors.ts';
import { NO_MARKS } from '../corpus/marks.ts';
import { loadCorpus } from '../corpus/read.ts';
import type { PageToSave } from '../corpus/write.ts';
import { parsePage } from '../page/parse.ts';
import { Corpora } from '../web/inspector/corpora.ts';
import { Methods } from '../web/inspector/methods.ts';
import { inspectorRoutes } from '../web/inspector/routes.ts';
import { startServer } from '../web/server.ts';
import { scratch } from './cli.ts';

/** Product `i`, counted from 1, is "Ấm đun nước mẫu i" and costs i × 10,000 đồng. */
export const card = (i: number) =>
  `<li class="item" id="p${i}"><a href="/p/${i}"><img src="/img/${i}.png"></a>` +
  `<div><h3><a href="/p/${i}">Ấm đun nước mẫu ${i}</a></h3><p class="maker">Hãng số ${i}</p>` +
  `<del>${i}5.000đ</del> <span class="price">${i}0.000đ</span></div></li>`;

export const cards = (count: number) => Array.from({ length: count }, (_, i) => card(i + 1)).join('');

export const shopPage = (count: number, more = '') =>
  '<!doctype html><meta charset="utf-8"><title>Shop</title><style>.item{float:left;width:180px;list-style:none}</style>' +
  `<nav><a href="/">Trang chủ</a> <a href="/about">Giới thiệu</a></nav><ul>${cards(count)}</ul>${more}`;

/** A page of three products, of which `selector` labels some. */
export function pageToSave(selector = '.item', changes: Partial<PageToSave> = {}): PageToSave {
  const bytes = Buffer.from(shopPage(3));
  const tree = parsePage(bytes);
  const products = labelBySelectors(tree, { card: parseSelector(selector) });
  return {
    site: 'shop',
    page: 'home',
    bytes,
    tree,
    columns: {},
    base: NO_MARKS,
    marks: { products, ignored: [] },
    ...changes,
  };
}

/** A corpus named `mine`, whose one page has three cards and labels at these paths under `body`. */
export const corpusOf = (products: string[]) => ({
  'datasets/mine/shop/home.html': shopPage(3, '<p>Tin tức</p>'),
  'labels/mine/pages.csv': 'site,page\nshop,home\n',
  'labels/mine/products.csv': `site,page,xpath,title\n${products.map((xpath) => `shop,home,/html/body/${xpath},\n`).join('')}`,
});

export async function labelsIn(directory: string) {
  return (await loadCorpus(directory)).pages.flatMap((page) => page.labels());
}

/** An inspector for one test, on a scratch folder whose `datasets` it may write in. */
export async function startInspector(files: Record<string, string> = {}, bundled = false) {
  const root = scratch(files);
  const start = async (port: number) =>
    startServer(
      [inspectorRoutes(new Corpora({ datasets: join(root, 'datasets'), bundled }), await Methods.load())],
      port,
    );
  let server = await start(0);
  onTestFinished(() => server.close());
  const { url, origin } = server;
  /** Gives the new server's address. */
  const restart = async () => {
    server.close();
    server = await start(Number(new URL(url).port));
    return server.url;
  };
  const request = (path: string, init: RequestInit = {}) =>
    fetch(origin + path, { ...init, headers: { authorization: `token ${server.token}` } });
  const post = async (path: string, body: unknown) => {
    const response = await request(path, {
      method: 'POST',
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    return { status: response.status, body: await response.json() };
  };
  return { root, url, origin, request, post, restart };
}
