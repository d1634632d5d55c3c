/** What a title measures. `pack` is how many are sold together, and `part` a book's volume. */
export type Dimension = 'data' | 'mass' | 'liquid' | 'length' | 'inch' | 'pack' | 'part' | 'size' | (string & {});

export interface Amount {
  readonly dimension: Dimension;
  /** In the dimension's base unit. */
  readonly value: number;
  /** The number as written, which another title may give without its unit. */
  readonly written: string;
}

const UNIT_LIST: [spellings: string, dimension: Dimension, factor: number][] = [
  ['tb', 'data', 1000],
  ['gb go', 'data', 1],
  ['mb', 'data', 0.001],
  ['kg kilo', 'mass', 1000],
  ['g gr gram grams gam', 'mass', 1],
  ['mg', 'mass', 0.001],
  ['lb lbs', 'mass', 453.6],
  ['oz', 'ounce', 1],
  ['l lit litre litres liter liters', 'liquid', 1000],
  ['cl', 'liquid', 10],
  ['ml', 'liquid', 1],
  ['m met', 'length', 1000],
  ['cm', 'length', 10],
  ['mm', 'length', 1],
  ['inch inches inc in', 'inch', 1],
  ['kw', 'power', 1000],
  ['w watt', 'power', 1],
  ['hp', 'horsepower', 1],
  ['btu', 'cooling', 1],
  ['mah', 'charge', 1],
  ['ghz', 'clock', 1000],
  ['mhz', 'clock', 1],
  ['hz', 'refresh', 1],
  ['mp megapixel megapixels', 'pixels', 1],
  ['mieng vien to tablets capsules sheets count ct', 'content', 1],
];
const UNITS = new Map(
  UNIT_LIST.flatMap(([spellings, ...unit]) => spellings.split(' ').map((spelling) => [spelling, unit] as const)),
);

const START = String.raw`(?<![\p{L}\d]|\d[.,])`;
const END = String.raw`(?![\p{L}\d])`;
const NUMBER = String.raw`\d{1,6}(?:[.,]\d{1,3})?`;
const CONTAINER = 'hop|chai|lon|goi|tui|bich|hu|cai|chiec|doi|cuon|cay|tuyp|bottles|cans|pairs|rolls|pcs|pieces';
const pattern = (source: string) => new RegExp(`${START}(?:${source})${END}`, 'gu');

// Elsewhere these words are other words without their accents: `gói` is a packet and `gối` a pillow.
const HOLDER = '(?:hop|chai|lon|goi|tui|bich|hu|tuyp|ban)';
const MEASURE = pattern(`(?:(?<!(?:^| )\\d{1,3} )${HOLDER} )?(${NUMBER})([ -]?)(${[...UNITS.keys()].join('|')})(?!/s)`);
const PACK = pattern(
  String.raw`(?:(?:pack|set|box|case|lot) of|combo|thung|loc|set|bo(?= \d+ (?:${CONTAINER}))) (\d{1,3})(?: (?:${CONTAINER}))?` +
    String.raw`|(\d{1,3})[ -]?(?:pack|pk)|(\d{1,3}) ?(?:${CONTAINER})|(twin|dual|double)[ -]pack`,
);
const TIMES = pattern(
  String.raw`(\d{1,2}) ?x ?(?=${NUMBER} ?(?:ml|l|g|kg)${END})(\S+)|(${NUMBER} ?(?:ml|l|g|kg)) ?x ?(\d{1,2})(?: (?:${CONTAINER}))?`,
);
const MODULES = pattern(String.raw`(\d) ?x ?(\d{1,3}) ?g[bo]`);
const PART = pattern(String.raw`(?:tap|quyen|phan|volume|vol|book|part)\.? ?(\d{1,3})`);
const SIZE = pattern('(?:size|sz):? ?(x{0,3}[sl]|m|[2-5]xl|nb)');
const GARMENT_SIZES = 'nb xxxs xxs xs s m l xl xxl xxxl 2xl 3xl 4xl 5xl'.split(' ');
const IS_MEMORY = /\b(ram|ddr\d?|memory|kit)\b|dimm/;
const STORES_DATA =
  /\b(ssd|hdd|ram|rom|usb|ddr\d|the nho|o cung|iphone|ipad|macbook|laptop|galaxy|redmi|gtx|rtx)\b|\dgb\b/;

/** `10.000` and `10,000` are ten thousand, except in units so large that they can only be fractions. */
function numberOf(written: string, factor: number): number {
  const isGrouped = /^[1-9]\d*[.,]\d{3}$/.test(written) && factor <= 1;
  return Number(isGrouped ? written.replace(/[.,]/, '') : written.replace(',', '.'));
}

/** Spells out the short ways of writing amounts. */
function expand(text: string): string {
  return text
    .replace(/(?<![\d.])(\d{1,2})(?:gb?)? ?[/+] ?(32|64|128|256|512)(?: ?gb?)?(?![\p{L}\d])/gu, '$1gb $2gb')
    .replace(/(?<![\p{L}\d.])(\d{1,2}) ?[/+] ?([12] ?tb)/gu, '$1gb $2')
    .replace(/(?<![\p{L}\d])(\d)(kg|m)(\d)(?![\p{L}\d])/gu, '$1.$3$2')
    .replace(/(?<![\p{L}\d.-])(\d{1,2}(?:[.,]\d)?)(?:"|''|”|′′)/gu, (all, number, place, whole: string) =>
      // After an odd number of quotation marks, this one closes a quotation.
      whole.slice(0, place).split(/(?<!\d)"|“/).length % 2 === 0 ? all : `${number}inch `,
    )
    .replace(/(?<=\b(?:tap|quyen|phan|volume|vol|part)\.? )i\b/g, '1')
    .replace(/(?<=\b(?:tap|quyen|phan|volume|vol|part)\.? )i{2,3}\b/g, (numeral) => String(numeral.length));
}

/** Takes the amounts out of a folded title. */
export function takeAmounts(title: string): { amounts: Amount[]; rest: string } {
  const amounts: Amount[] = [];
  const take = (dimension: Dimension, value: number, written = '') => {
    if (dimension !== 'pack' || value > 1) amounts.push({ dimension, value: Number(value.toPrecision(6)), written });
    return ' ';
  };
  const storesData = STORES_DATA.test(title);
  const rest = expand(title)
    .replace(MODULES, (all, count, size) =>
      IS_MEMORY.test(title) ? `${take('modules', Number(count))}${count * size}gb` : all,
    )
    .replace(TIMES, (all, count, each, eachFirst, countLast) =>
      storesData ? all : `${each ?? eachFirst}${take('pack', Number(count ?? countLast))}`,
    )
    .replace(MEASURE, (all, written: string, gap: string, unit: string, place: number, whole: string) => {
      const after = whole.slice(place + all.length);
      if (unit === 'g' && /^[2-5]$/.test(written) && !/\b(son|kem|lip)/.test(title)) return all;
      if ((unit === 'in' && /^[ -]?\d(?!\d)/.test(after)) || (gap && /^(to|go)$/.test(unit) && written.length > 3))
        return all;
      if (unit === 'hp' && !/^\d([.,]\d)?$/.test(written)) return all;
      const [dimension, factor] = UNITS.get(unit === 'g' && storesData ? 'gb' : unit) as [Dimension, number];
      const number = numberOf(written, factor);
      const value = unit === 'mb' && number % 1024 === 0 ? number / 1024 : number * factor;
      // Shops write both 1024GB and 1000GB for 1TB.
      return take(dimension, dimension === 'data' && value % 1024 === 0 ? (value / 1024) * 1000 : value, written);
    })
    .replace(PACK, (_, first, second, third) => take('pack', Number(first ?? second ?? third ?? 2)))
    .replace(PART, (_, number) => take('part', Number(number), String(Number(number))))
    .replace(SIZE, (_, size) => take('size', GARMENT_SIZES.indexOf(size), size));
  return { amounts, rest };
}
