import type { Page, PageElement } from '../../page/tree.ts';

/** What an element's tag, style and names say of it, as bits. */
export const Hint = {
  name: 1 << 0,
  /** Text near a title that is not the title: a brand, a rating, a button. */
  aside: 1 << 1,
  badge: 1 << 2,
  price: 1 << 3,
  old: 1 << 4,
  /** Words such as "list", which mean an old price only beside "price". */
  maybeOld: 1 << 5,
  sale: 1 << 6,
  saving: 1 << 7,
  /** An instalment, a price per unit, a delivery charge. */
  extra: 1 << 8,
  struck: 1 << 9,
  hidden: 1 << 10,
  /** Written for screen readers alone. */
  spoken: 1 << 11,
  clone: 1 << 12,
  popup: 1 << 13,
  cart: 1 << 14,
  cents: 1 << 15,
  count: 1 << 16,
  product: 1 << 17,
  brand: 1 << 18,
} as const;

// Only words that many shops and shop platforms use. Each is tested on one word of a class name.
const WORDS: readonly [RegExp, number][] = [
  [
    /(?<!user|nick|sub)(?:name|title)|^(?:ten|tensp|tieude|heading|headline|titel|titre|titulo|nombre|nome)$/,
    Hint.name,
  ],
  [
    /^(?:brand|vendor|manufacturer|author|seller|merchant|category|categories|cat|cate|publisher)/,
    Hint.brand | Hint.aside,
  ],
  [
    /^(?:desc|summary|excerpt|subtitle|rating|review|swatch|promo|gift|stock|availab|btn|button|icon)|^(?:sku|code|tags?|stars?)$/,
    Hint.aside,
  ],
  [/^(?:badge|label|ribbon|sticker|flag|tag|new|hot|status)s?$/, Hint.badge],
  [
    /pric(?:e|ing)|preis|^(?:gia|giaban|giasp|amount|money|cost|prix|precio|preco|prezzo|prijs|cena|harga)$/,
    Hint.price,
  ],
  [/^old|old(?:price)?$(?<![bgsch]old)|^(?:was|compare|giacu|giagoc|rrp|msrp|listprice|wasprice|uvp)$/, Hint.old],
  [/^(?:regular|list|original|origin|before|previous|retail|market|base|normal|cu|goc)(?:price)?$/, Hint.maybeOld],
  [/^(?:special|sale|sales|current|final|now|new|actual|our|km|giakm|giamoi)(?:price)?$/, Hint.sale],
  [/^(?:save|saving|savings|saved|discount|reduction|percent|off|tietkiem)$/, Hint.saving],
  [/^(?:install?ments?|monthly|tragop|unit|ppu|shipping|delivery|tax|coupon|voucher|gift|cashback)$/, Hint.extra],
  [/^strike|^(?:through|linethrough|crossed|del|struck)$/, Hint.struck],
  [/^(?:cloned?|duplicate)$/, Hint.clone],
  [/^(?:tooltip|tip|popup|popover|modal|quickview|quickshop)s?$/, Hint.popup],
  [/^(?:mini|shopping|top|header)?(?:cart|basket|giohang)$/, Hint.cart],
  [/^(?:cents?|decimals?|fraction|pence|sup)$/, Hint.cents],
  [/^(?:count|counter|views?|sold|likes?|stats?|comments?|replies|points?|phone|hotline|date|time)$/, Hint.count],
  [/^(?:products?|prod|sanpham|goods|produkt|produit|producto|produto)/, Hint.product],
];
const HIDING_CLASS = /(?:^|\s)(?:hidden|hide|d-none)(?:\s|$)/;
const SHOWING_CLASS = /(?::|\bd-\w\w-)(?:block|flex|inline|grid)/;
const SPOKEN_CLASS = /sr-only|visually-?hidden|screen-?reader|off-?screen|a11y|\bclipped/i;
const NAMING_ATTRIBUTES = new Set(['class', 'id', 'itemprop', 'data-testid', 'data-test', 'data-price-type']);
const STRUCK_TAGS = new Set(['del', 's', 'strike']);
const KNOWN = 1 << 30;

// Pages share most of their words, so these outlive a page. The bound keeps a long crawl's memory flat.
const wordHints = new Map<string, number>();
const MAX_WORDS = 20_000;

function hintsOfWord(word: string): number {
  let hints = wordHints.get(word);
  if (hints === undefined) {
    const lower = word.toLowerCase();
    hints = WORDS.reduce((all, [pattern, hint]) => (pattern.test(lower) ? all | hint : all), 0);
    if (wordHints.size >= MAX_WORDS) wordHints.clear();
    wordHints.set(word, hints);
  }
  return hints;
}

function hintsOfNames(names: string): number {
  let hints = 0;
  for (const word of names.match(/[A-Z]?[a-z]{2,30}|[A-Z]{2,30}(?![a-z])/g) ?? []) hints |= hintsOfWord(word);
  if (hints & Hint.maybeOld && hints & Hint.price) hints |= Hint.old;
  if (HIDING_CLASS.test(names) && !SHOWING_CLASS.test(names)) hints |= Hint.hidden;
  return SPOKEN_CLASS.test(names) ? hints | Hint.spoken : hints;
}

/** Reads an element's hints when they are first asked for. */
export class Hints {
  private readonly known: Int32Array;
  private readonly byNames = new Map<string, number>();
  private readonly readsNames: boolean;

  constructor(page: Page, readsNames: boolean) {
    this.known = new Int32Array(page.elements.length);
    this.readsNames = readsNames;
  }

  of(element: PageElement): number {
    this.known[element.index] ||= this.read(element) | KNOWN;
    return this.known[element.index] as number;
  }

  /** The hints of `inner` and of its ancestors below `outer`. */
  between(inner: PageElement, outer: PageElement | null): number {
    let hints = 0;
    for (let element: PageElement | null = inner; element && element !== outer; element = element.parent) {
      hints |= this.of(element);
    }
    return hints;
  }

  private read({ tag, attributes }: PageElement): number {
    let hints = STRUCK_TAGS.has(tag) ? Hint.struck : tag === 'sup' ? Hint.cents : tag === 'ins' ? Hint.sale : 0;
    for (const { name, value } of attributes) {
      if (name === 'hidden') hints |= Hint.hidden;
      else if (name === 'style') {
        if (/line-through/i.test(value)) hints |= Hint.struck;
        if (/display: ?none|visibility: ?hidden/i.test(value)) hints |= Hint.hidden;
      } else if (this.readsNames && NAMING_ATTRIBUTES.has(name)) {
        const named = this.byNames.get(value) ?? hintsOfNames(value);
        this.byNames.set(value, named);
        hints |= named;
      }
    }
    return hints;
  }
}
