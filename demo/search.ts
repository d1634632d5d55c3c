import { parse } from 'node:querystring';
import iconv from 'iconv-lite';
import type { Product } from '../datasets/generator/design.ts';
import { type Html, html } from '../datasets/generator/html.ts';
import { slugOf } from '../datasets/generator/parts.ts';
import type { Shop } from './settings.ts';

export type Fields = Record<string, string | undefined>;

export const SEARCH_PAGE = '/tim-kiem-nang-cao';
export const POST_BACK_BUTTON = 'ctl00$btnTim';

/** Reads a query string or a form's body in the shop's own charset. */
export function readFields(encoded: string, { design }: Shop): Fields {
  const decode = (part: string) => {
    const bytes = part.replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
    // A browser sends a letter that the charset lacks as a character reference.
    return iconv
      .decode(Buffer.from(bytes, 'latin1'), design.charset ?? 'utf-8')
      .replace(/&#(\d{1,5});/g, (_, code) => String.fromCodePoint(Number(code)))
      .normalize('NFC');
  };
  const entries = Object.entries(parse(encoded, '&', '=', { decodeURIComponent: decode }));
  return Object.fromEntries(entries.map(([name, value]) => [name, [value].flat().at(-1)]));
}

export function tokenName({ design }: Shop): string {
  return design.isOneForm ? '__VIEWSTATE' : '_token';
}

export function tokenField(shop: Shop, token: string): Html {
  return html`<input type="hidden" name="${tokenName(shop)}" value="${token}">`;
}

/** A list's values are numbers, as in most shops: the place of the choice, from 1. */
export function choicesOf({ stock }: Shop, key: 'maker' | 'department'): string[] {
  return [...new Set(stock.map((product) => product[key]))];
}

function list(name: string, prompt: string, choices: readonly string[]): Html {
  const options = choices.map((choice, index) => html`<option value="${index + 1}">${choice}</option>`);
  return html`<select name="${name}"><option value="0">${prompt}</option>${options}</select> `;
}

export function searchForm(shop: Shop, token: string): Html {
  const { search, design } = shop;
  const box = html`<input type="text" name="${shop.queryField}" size="14"> `;
  const lists = [
    list('nhom', 'Tất cả danh mục', choicesOf(shop, 'department')),
    list('hang', 'Tất cả các hãng', choicesOf(shop, 'maker')),
  ];
  const range = html`Giá từ <input type="text" name="gia_tu" size="6"> đến <input type="text" name="gia_den" size="6"> `;
  const controls = search === 'box' ? box : search === 'lists' ? lists : ['Từ khóa ', box, lists, range];
  if (design.isOneForm) return html`${controls}<input type="submit" name="${POST_BACK_BUTTON}" value="Tìm kiếm">`;
  const hidden = shop.token && tokenField(shop, token);
  return html`<form action="${shop.searchPath}" method="${shop.method}">${hidden}${controls}<input type="submit" value="Tìm kiếm"></form>`;
}

export function queryOf(shop: Shop, fields: Fields): string {
  return shop.search === 'lists' ? '' : (fields[shop.queryField] ?? '').trim();
}

function wordsOf(text: string): string[] {
  return slugOf(text).match(/[a-z]+|\d+/g) ?? [];
}

/** As loose as a real shop's search: "iphone 15" also finds the Pro and the cases. */
export function findProducts(shop: Shop, fields: Fields): Product[] {
  const query = queryOf(shop, fields);
  const words = wordsOf(query);
  if (query && words.length === 0) return [];
  const maker = choicesOf(shop, 'maker')[Number(fields.hang) - 1];
  const department = choicesOf(shop, 'department')[Number(fields.nhom) - 1];
  const [low, high] = [Number(fields.gia_tu) || 0, Number(fields.gia_den) || Number.POSITIVE_INFINITY];
  return shop.stock.filter((product) => {
    const own = wordsOf(`${product.title} ${product.maker}`);
    const price = product.price ?? 0;
    return (
      words.every((word) => own.includes(word)) &&
      (!maker || product.maker === maker) &&
      (!department || product.department === department) &&
      price >= low &&
      price <= high
    );
  });
}
