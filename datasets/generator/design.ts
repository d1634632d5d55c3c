import type { DepartmentName } from './departments.ts';
import type { Fragment, Html } from './html.ts';

export interface Product {
  id: number;
  title: string;
  maker: string;
  /** The heading under which a shop lists it. */
  department: string;
  /** Null where the shop says "Liên hệ" or the like. */
  price: number | null;
  oldPrice?: number | undefined;
  hasPicture: boolean;
  isNew: boolean;
  inStock: boolean;
  /** Whether the price is before VAT. */
  vatExtra: boolean;
  warrantyMonths: number;
  specs: readonly string[];
  gift?: string | undefined;
}

/**
 * One showing of a product. A design writes each `$` mark as an attribute of the element that it names: `$card` on one
 * or more, the others on one. Marks become labels and never reach the page.
 */
export interface Item extends Product {
  link: string;
  image: string | undefined;
  $card: Html;
  $title: Html;
  $price: Html;
  $old: Html;
}

export interface Link {
  text: string;
  href: string;
}

export interface Article extends Link {
  date: string;
  image: string;
  summary: string;
}

/** What a shop shows around its products. The words are shared; each design has its own markup for them. */
export interface Surroundings {
  name: string;
  site: string;
  address: string;
  phone: string;
  menu: Link[];
  policies: Link[];
  categories: (Link & { makers: Link[] })[];
  priceBands: Link[];
  news: Article[];
  banners: (Link & { image: string })[];
  staff: { role: string; name: string; phone: string; nick: string }[];
  visitors: number;
}

/** The parts of a page that a running shop fills in. */
export interface Slots {
  heading: string;
  /** Replaces the design's own search form. */
  search?: Fragment;
  /** Shown above the main list. */
  message?: Fragment;
  /** Links to the list's other pages. The current one has no `href`. */
  paging?: readonly { text: string; href?: string | undefined }[];
  /** Shown at the foot of the page, outside any form. */
  footer?: Fragment;
  /** For a design that is one ASP.NET form: where it posts to, and its hidden fields. */
  postBack?: { action: string; fields: Fragment } | undefined;
}

export interface Content extends Slots {
  shop: Surroundings;
  products: readonly Item[];
  /** For a sidebar, carousel or menu. */
  featured: readonly Item[];
  /** For cart rows and a detail page's own product. Their `$card` marks a region to ignore. */
  unlisted: readonly Item[];
}

export interface PagePlan {
  name: string;
  path: string;
  heading: string;
  products: number;
  featured?: number;
  unlisted?: number;
  /** How many pages the list claims to have. */
  pageCount?: number;
  kind?: 'listing' | 'detail';
}

export interface Design {
  site: string;
  name: string;
  year: number;
  /** For the `layout` column of pages.csv. */
  layout: string;
  charset?: 'windows-1258';
  currency?: 'USD';
  /** Whether the whole page is one ASP.NET form. */
  isOneForm?: boolean;
  departments: readonly DepartmentName[];
  /** "Nokia C3-00", "Điện thoại Nokia C3-00", or that with its specifications in brackets. */
  titles: 'short' | 'full' | 'detailed';
  /** Addresses, with `{id}` and `{slug}` to fill in. */
  paths: { product: string; page: string; picture: string };
  pages: readonly PagePlan[];
  render(content: Content): Html;
}
