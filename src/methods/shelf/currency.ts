import { attribute, type Page } from '../../page/tree.ts';
import type { Mention } from './mention.ts';
import type { Regions } from './region.ts';

/** The countries that go without saying for a language, where a mark such as "kr" or "¥" needs one. */
const HOME_COUNTRIES: Readonly<Record<string, string>> = {
  vi: 'VN',
  zh: 'CN',
  ja: 'JP',
  sv: 'SE',
  da: 'DK',
  nb: 'NO',
  no: 'NO',
  nn: 'NO',
  is: 'IS',
  be: 'BY',
  ur: 'PK',
};

function declaredCurrency({ elements }: Page): string | undefined {
  for (const element of elements) {
    if (element.tag !== 'meta') continue;
    const property = attribute(element, 'itemprop') ?? attribute(element, 'property') ?? '';
    if (/^priceCurrency$|:price:currency$/.test(property)) return attribute(element, 'content')?.toUpperCase();
  }
  return undefined;
}

/** What a page says of its money, surest first: whole codes, or the country codes that they start with. */
function cluesOf({ reading, prices }: Regions): string[] {
  const { page, stream } = reading;
  const [language = '', region] = (attribute(page.root, 'lang') ?? attribute(page.root, 'xml:lang') ?? '').split(
    /[-_]/,
  );
  const domain = URL.parse(page.url ?? '')
    ?.hostname.split('.')
    .at(-1);
  const sample = stream.tokens
    .slice(0, 300)
    .map(({ text }) => text.slice(0, 50))
    .join('');
  const script = /[\u3040-\u30ff]/.test(sample)
    ? 'JP'
    : /[\u4e00-\u9fff]/.test(sample)
      ? 'CN'
      : /[ạảấầậắếềệịọốộớờợụủứự]/.test(sample)
        ? 'VN'
        : undefined;
  const unambiguous = prices.all.find(({ currencies }) => currencies.length === 1)?.currencies[0];
  // ".co" is seldom Colombian.
  const country = domain?.length === 2 && domain !== 'co' ? domain : undefined;
  const clues = [declaredCurrency(page), country, region, HOME_COUNTRIES[language.toLowerCase()], script, unambiguous];
  return clues.flatMap((clue) => (clue && /^[a-z]{2,3}$/i.test(clue) ? clue.toUpperCase() : []));
}

/** Gives the ISO 4217 code of a page's amounts. The page decides between the meanings of "$", and for a missing mark. */
export function currencyReader(regions: Regions): (mention: Mention) => string | null {
  let clues: string[] | undefined;
  const usual = regions.prices.all.find(({ currencies, value, doubt }) => currencies.length > 0 && value && !doubt);
  return ({ currencies }) => {
    const marked = currencies.length > 0 ? currencies : usual?.currencies;
    if (marked?.length === 1) return marked[0] as string;
    clues ??= cluesOf(regions);
    for (const clue of clues) {
      const code = (marked ?? (clue.length === 3 ? [clue] : ['VND'])).find((candidate) => candidate.startsWith(clue));
      if (code) return code;
    }
    return marked?.[0] ?? null;
  };
}
