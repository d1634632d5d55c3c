import type { Design, Product } from '../datasets/generator/design.ts';
import { SHOPS } from '../datasets/generator/shops/index.ts';
import { type DesignName, stockOf } from './catalogue.ts';

export interface ShopSettings {
  /** Sets the look, the layout of results and the charset. */
  design: DesignName;
  stock: readonly Product[];
  /** A plain box, a box with lists and a price range, only lists to choose from, or no search. */
  search: 'box' | 'advanced' | 'lists' | 'none';
  /** Whether the search form is on every page, or on a page of its own that they link to. */
  searchPlace: 'everywhere' | 'linked';
  searchPath: string;
  /** The name of the search box. */
  queryField: string;
  method: 'get' | 'post';
  /** Whether a search needs a hidden field that matches the visitor's cookie. */
  token: boolean;
  /** "0 products", a message, a message that repeats the query, or nothing at all. */
  notFound: 'zero' | 'message' | 'echo' | 'empty';
  pageSize: number;
  /** How many products show beside every page, whatever the query. */
  bestSellers: number;
  /** The text of robots.txt, or null for none. */
  robots: string | null;
  /** Milliseconds before each answer. */
  delay: number;
  /** Answers everything but robots.txt with this status. */
  outage: { status: number; retryAfter?: number } | null;
}

export interface Shop extends Omit<ShopSettings, 'design'> {
  design: Design;
}

export function withDefaults({ design: name = 'saokhue', ...chosen }: Partial<ShopSettings>): Shop {
  const design = SHOPS[name];
  return {
    design,
    stock: stockOf(name),
    search: 'box',
    searchPlace: 'everywhere',
    searchPath: '/tim-kiem',
    queryField: design.isOneForm ? 'ctl00$txtTimKiem' : 'q',
    method: 'get',
    token: false,
    notFound: 'message',
    pageSize: 8,
    bestSellers: 3,
    robots: 'User-agent: *\nDisallow: /quan-tri/\n',
    delay: 0,
    outage: null,
    ...chosen,
    // An ASP.NET page always posts back, with its view state.
    ...(design.isOneForm && { method: 'post', token: true }),
  };
}
