import type { Page, PageElement } from '../../page/tree.ts';
import { detached } from '../../support/text.ts';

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
  /** A choice of size or colour. */
  option: 1 << 19,
  /** The picture that is shown under the pointer. */
  second: 1 << 20,
  wage: 1 << 21,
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
  [
    /^(?:regular|list|original|origin|before|previous|prev|former|retail|market|base|normal|cu|goc)(?:price)?$/,
    Hint.maybeOld,
  ],
  [/^(?:special|sale|sales|current|final|now|new|actual|our|km|giakm|giamoi)(?:price)?$/, Hint.sale],
  [/^(?:discount|reduction|percent|off)$/, Hint.saving],
  [
    /^(?:install?ments?|save|saved|savings?|tietkiem|monthly|tragop|unit|ppu|shipping|delivery|tax|coupon|voucher|gifts?|quatang|cashback)$/,
    Hint.extra,
  ],
  [/^strike|^(?:through|linethrough|crossed|del|struck)$/, Hint.struck],
  [/^(?:cloned?|duplicate)$/, Hint.clone],
  [/^(?:salary|wage)$/, Hint.wage],
  [/^(?:hover|back|second|secondary|alternate|rollover)$/, Hint.second],
  [/^(?:swatch|variant|variation|option|capacity|storage|linked|version)(?:e?s)?$/, Hint.option],
  [/tooltip|^(?:tip|popup|popover|modal|quickview|quickshop)s?$/, Hint.popup],
  [/^(?:mini|shopping|top|header)?(?:cart|basket|giohang)$/, Hint.cart],
  [/^(?:cents?|decimals?|fraction|pence|sup)$/, Hint.cents],
  [/^(?:count|counter|views?|sold|likes?|stats?|comments?|replies|points?|hotline|date|time)$/, Hint.count],
  [/^(?:products?|prod|sanpham|goods|produkt|produit|producto|produto)/, Hint.product],
];
const HIDING_CLASS = /^(?:hidden|hide|d-none)$/;
const SHOWING_CLASS = /(?::|^d-\w\w-)(?:block|flex|inline|grid)/;
const SPOKEN_CLASS = /sr-only|visually-?hidden|screen-?reader|off-?screen|a11y|\bclipped/i;
const isNaming = (name: string) =>
  name === 'class' ||
  name === 'id' ||
  name === 'itemprop' ||
  name === 'data-testid' ||
  name === 'data-test' ||
  name === 'data-price-type';
const STRUCK_TAGS = new Set(['del', 's', 'strike']);
/** Shown on some screens, whatever hides it on others. */
const SHOWN = 1 << 28;
const KNOWN = 1 << 29;
const MAX_REMEMBERED = 10_000;
const MAX_NAMES_LENGTH = 300;

/** Utility classes, such as `text-brand` and `md:hidden`, name a look and not a meaning. */
const UTILITY = /^(?:text|bg|border|font|col|color)-(?!.*(?:price|through|strike|title|name))|:/;

function hintsOfWord(word: string): number {
  const lower = word.toLowerCase();
  return WORDS.reduce((all, [pattern, hint]) => (pattern.test(lower) ? all | hint : all), 0);
}

function hintsOfName(name: string): number {
  if (HIDING_CLASS.test(name)) return Hint.hidden;
  if (SHOWING_CLASS.test(name)) return SHOWN;
  if (UTILITY.test(name)) return 0;
  let [hints, previous] = [SPOKEN_CLASS.test(name) ? Hint.spoken : 0, 0];
  for (const word of name.match(/[A-Z]?[a-z]{2,30}|[A-Z]{2,30}(?![a-z])/g) ?? []) {
    const own = rememberedWord(word);
    // The last words say what an element is: `category-product-name` is a product's name, `brand-name` is not.
    if (own & Hint.name && !(previous & Hint.aside)) hints &= ~(Hint.aside | Hint.brand);
    if (own & Hint.name && !(previous & Hint.price)) hints &= ~Hint.price;
    if ((own | previous) & Hint.maybeOld && (own | previous) & Hint.price) hints |= Hint.old;
    hints |= own;
    previous = own;
  }
  return hints;
}

/** Pages share most of their class names, so these outlive a page. The bound keeps a long crawl's memory flat. */
function remembering(compute: (key: string) => number): (key: string) => number {
  const known = new Map<string, number>();
  return (key) => {
    let hints = known.get(key);
    if (hints === undefined) {
      if (known.size >= MAX_REMEMBERED) known.clear();
      hints = compute(key);
      known.set(detached(key), hints);
    }
    return hints;
  };
}

const rememberedWord = remembering(hintsOfWord);
const rememberedName = remembering(hintsOfName);

const hintsOfNames = remembering((names) => {
  let hints = 0;
  for (const name of names.split(/\s+/)) hints |= rememberedName(name);
  return hints & SHOWN ? hints & ~Hint.hidden : hints;
});

/** Reads an element's hints when they are first asked for. */
export class Hints {
  private readonly known: Int32Array;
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
    if (this.readsNames && tag.includes('-')) hints |= rememberedName(tag);
    for (const { name, value } of attributes) {
      if (name === 'hidden') hints |= Hint.hidden;
      else if (name === 'style') {
        if (/line-through/i.test(value)) hints |= Hint.struck;
        if (/display: ?none|visibility: ?hidden/i.test(value)) hints |= Hint.hidden;
      } else if (this.readsNames && isNaming(name)) {
        // An id that numbers a product says nothing, and would crowd the memory out.
        const named = name === 'id' && /\d\d/.test(value) ? 0 : hintsOfNames(value.slice(0, MAX_NAMES_LENGTH));
        // schema.org's `price` is what a buyer pays.
        hints |= name === 'itemprop' && /^(?:low)?price$/i.test(value) ? named | Hint.sale : named;
      }
    }
    return hints;
  }
}
