import type { Item, Link, Product, Slots } from './design.ts';
import { type Fragment, type Html, html, joined } from './html.ts';

/** 1250000 as "1.250.000". */
export function grouped(amount: number, separator = '.'): string {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, separator);
}

/** A price as a shop writes it, or the words that stand in for one. */
export function priceText(amount: number | null, unit: string, separator = '.', standIn = 'Liên hệ'): string {
  return amount === null ? standIn : grouped(amount, separator) + unit;
}

export function percentOff({ price, oldPrice }: Product): number {
  return price && oldPrice ? Math.round(100 - (100 * price) / oldPrice) : 0;
}

export function stockText({ inStock }: Product): string {
  return inStock ? 'Còn hàng' : 'Hết hàng';
}

export function rowsOf<T>(items: readonly T[], width: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / width) }, (_, row) =>
    items.slice(row * width, (row + 1) * width),
  );
}

/** The empty cells that fill out a short last row. */
export function padding(row: readonly unknown[], width: number, cell: Html): Html[] {
  return Array.from({ length: width - row.length }, () => cell);
}

export function sections(items: readonly Item[], key: 'department' | 'maker' = 'department'): [string, Item[]][] {
  const names = new Set(items.map((item) => item[key]));
  return [...names].map((name) => [name, items.filter((item) => item[key] === name)]);
}

export function anchor({ text, href }: Link): Html {
  return html`<a href="${href}">${text}</a>`;
}

export function listItems(links: readonly Link[]): Html[] {
  return links.map((link) => html`<li>${anchor(link)}</li>`);
}

export function pager({ paging = [] }: Slots, separator: Fragment = ' '): Fragment {
  const links = paging.map(({ text, href }) => (href ? anchor({ text, href }) : html`<b>${text}</b>`));
  return joined(links, separator);
}

/** Lower-case ASCII words joined by hyphens. */
export function slugOf(text: string): string {
  const plain = text.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '').replaceAll('đ', 'd');
  return (plain.match(/[a-z\d]+/g) ?? []).join('-');
}

export function fillPath(pattern: string, id: number, text: string): string {
  return pattern.replace('{id}', String(id)).replace('{slug}', slugOf(text).split('-').slice(0, 9).join('-'));
}
