import { Locale } from '../../language/money.ts';
import markup from '../../language/words/markup.json' with { type: 'json' };
import { metadataOf, structuredDataOf } from '../structured/index.ts';
import { attribute, isText, type Page, type PageElement } from '../tree.ts';
import { LABEL_TEXT } from './scales.ts';

const SCRIPTED_CURRENCY = /currency\w{0,4}\\?["']?\s?[:=]\s?(?:\{"active":)?\\?["']([A-Z]{3})\\?["']/i;
const LINKED_COUNTRY = /^(?:https?:)?\/\/[^/]+\.com?\.([a-z]{2})\//;
const LOCALE_IN_PATH = /^\/(?:[a-z]{2}[-_/]([a-z]{2})|([a-z]{2}))(?:\/|$)/i;

export function declaredLanguage(page: Page): string {
  const declared = attribute(page.root, 'lang') || attribute(page.root, 'xml:lang');
  return (declared || (metadataOf(page).get('og:locale') ?? metadataOf(page).get('content-language') ?? '')).trim();
}

/** The page's own address, or else the one that it states. */
export function addressOf(page: Page): URL | undefined {
  const stated = [page.url, metadataOf(page).get('canonical'), metadataOf(page).get('og:url')];
  return stated.map((address) => URL.parse(address ?? '')).find((url) => url?.hostname.includes('.')) ?? undefined;
}

/** Domains such as .co and .tv are sold the world over, and name a country only as in .com.co. */
function countryOf(host = ''): string | undefined {
  const [top = '', second] = host.split('.').reverse();
  return top.length === 2 && (second === 'com' || !markup.genericDomains.includes(top)) ? top : undefined;
}

/** Weaker clues: a shop program's setting, and a country in its own address or in its pictures'. */
function hintsOf(page: Page, address: URL | undefined, language: string): (string | undefined)[] {
  const clues: (string | undefined)[] = [];
  for (const element of page.elements) {
    const [source] = element.tag === 'script' ? element.children : [];
    const code =
      source && isText(source) ? SCRIPTED_CURRENCY.exec(source.text)?.[1] : attribute(element, 'data-currency');
    if (code && clues.push(code)) break;
  }
  const [, region, bare] = LOCALE_IN_PATH.exec(address?.pathname ?? '') ?? [];
  const inAddress = [region, bare, address?.hostname.split('.')[0]].filter(
    (clue) => clue?.length === 2 && !language.startsWith(clue),
  );
  const linkedCountry = (element: PageElement) =>
    LINKED_COUNTRY.exec(attribute(element, 'src')?.slice(0, LABEL_TEXT) ?? '')?.[1];
  const linked = page.elements.find(linkedCountry);
  const generic = language.startsWith('en') ? undefined : address?.hostname.split('.').at(-1);
  return [
    ...clues,
    ...inAddress,
    linked && linkedCountry(linked),
    generic?.length === 2 ? generic : undefined,
    metadataOf(page).get('og:locale')?.split('_')[1],
  ];
}

/** Where a page is from, by its markup, its domain and its language. */
export function localeOf(page: Page, tag: string, text: string): Locale {
  const offered = structuredDataOf(page)
    .items.flatMap(({ offers }) => offers)
    .find(({ currency }) => currency)?.currency;
  const metadata = metadataOf(page);
  const address = addressOf(page);
  const declared = ['pricecurrency', 'product:price:currency', 'og:price:currency'].map((key) => metadata.get(key));
  return new Locale({
    tag,
    text,
    stated: [offered, ...declared, countryOf(address?.hostname)],
    hinted: () => hintsOf(page, address, tag),
  });
}
