import { cached } from '../../support/collections.ts';
import { COUNTRIES, CURRENCIES } from './currencies.ts';

/** What a page says of where it is from. */
export interface LocaleClues {
  /** A BCP 47 tag. */
  tag?: string | undefined;
  /** Currency codes and country codes that the page states, the surest first. */
  stated?: readonly (string | undefined)[];
  /** The same, but weaker and dearer to find. They are asked for only when a mark stays ambiguous. */
  hinted?: () => readonly (string | undefined)[];
  /** The page's text, in which a country may be named. */
  text?: string;
}

const LARGE_ECONOMIES = 45;

function currenciesOf(clues: readonly (string | undefined)[]): string[] {
  return clues.flatMap((clue = '') => {
    const code = clue.toUpperCase();
    return /^[A-Z]{3}$/.test(code) ? code : (COUNTRIES.get(code)?.currencies ?? []);
  });
}

interface Tag {
  locale: Intl.Locale;
  language: string;
  region: string | undefined;
  likelyRegion: string | undefined;
}

/** Pages share a few tags, and each is slow to read. A longer one is read anew, which keeps this small. */
const COMMON_TAG = /^[a-z]{2}(?:[-_][A-Z]{2})?$/;
const tags = new Map<string, Tag | null>();

function parseTag(tag: string): Tag | null {
  try {
    const locale = new Intl.Locale(tag.trim().replaceAll('_', '-'));
    const { language, region } = locale;
    return { locale, language, region, likelyRegion: language === 'en' ? region : locale.maximize().region };
  } catch {
    return null;
  }
}

/** Decides between the meanings of a mark such as `$` or `kr`, and gives a currency where there is no mark. */
export class Locale {
  readonly language: string;
  /** The currencies that are at home here, the surest first. */
  readonly currencies: readonly string[];
  private readonly stated: readonly string[];
  private readonly tag: Tag | null;
  private readonly clues: LocaleClues;

  constructor(clues: LocaleClues = {}) {
    this.clues = clues;
    const { tag } = clues;
    this.tag = tag ? (COMMON_TAG.test(tag) ? cached(tags, tag, parseTag) : parseTag(tag)) : null;
    this.language = this.tag?.language ?? 'en';
    const region = this.tag?.region;
    // Themes the world over say "en" or "en-US".
    this.stated = currenciesOf([...(clues.stated ?? []), region === 'US' ? undefined : region]);
    this.currencies = [...this.stated, ...currenciesOf([this.tag?.likelyRegion])];
  }

  get writesDecimalPoint(): boolean {
    return !this.tag || !new Intl.NumberFormat(this.tag.locale, { numberingSystem: 'latn' }).format(0.5).includes(',');
  }

  /** Of the currencies that a mark may stand for, the page's. `written` are those that other marks on it name. */
  choose(codes: readonly string[], written: readonly string[], hasPoint: boolean): string {
    const among = (clues: readonly string[]) => clues.find((code) => codes.includes(code));
    const likely = this.language === 'en' ? undefined : among(this.currencies);
    const sure = codes.length === 1 ? codes[0] : (among(this.stated) ?? among(written) ?? likely);
    return (
      sure ??
      among(currenciesOf(this.clues.hinted?.() ?? [])) ??
      this.named(codes) ??
      this.spoken(codes, hasPoint) ??
      (codes[0] as string)
    );
  }

  /** The currency of the largest economy that speaks the page's language and writes numbers as it does. */
  private spoken(codes: readonly string[], hasPoint: boolean): string | undefined {
    if (this.language === 'en') return undefined;
    return [...COUNTRIES.values()]
      .slice(0, LARGE_ECONOMIES)
      .flatMap(({ currencies, languages }) => (languages.includes(this.language) ? currencies : []))
      .filter((code) => codes.includes(code) && code !== 'USD')
      .sort((a, b) => Number(CURRENCIES.get(b)?.point === hasPoint) - Number(CURRENCIES.get(a)?.point === hasPoint))[0];
  }

  /** The currency of the country that the page names most, of those that speak its language. */
  private named(codes: readonly string[]): string | undefined {
    // English pages list the countries that they deliver to.
    if (!this.clues.text || (this.language === 'en' && codes.includes('USD'))) return undefined;
    const names = new Intl.DisplayNames([this.language, 'en'], { type: 'region' });
    let best: [code: string | undefined, count: number] = [undefined, 0];
    for (const [country, { currencies, languages }] of COUNTRIES) {
      const code = languages.includes(this.language) ? currencies.find((own) => codes.includes(own)) : undefined;
      const count = code ? this.clues.text.split(names.of(country) as string).length - 1 : 0;
      if (count > best[1]) best = [code, count];
    }
    return best[0];
  }
}
