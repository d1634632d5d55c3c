// Writes the table of currencies and countries from CLDR: its supplemental data, and the marks that this Node's `Intl` writes.
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const { currencyData } = require('cldr-core/supplemental/currencyData.json').supplemental;
const { territoryInfo } = require('cldr-core/supplemental/territoryInfo.json').supplemental;
const locales = Intl.NumberFormat.supportedLocalesOf([
  ...require('cldr-core/availableLocales.json').availableLocales.full,
  ...require('cldr-core/defaultContent.json').defaultContent,
]);

/** Saved pages outlive a currency, so those withdrawn since this year stay. */
const SINCE = '2020';

const partsOf = (locale, currency, currencyDisplay) =>
  Object.fromEntries(
    new Intl.NumberFormat(locale, { style: 'currency', currency, currencyDisplay, minimumFractionDigits: 2 })
      .formatToParts(1)
      .map(({ type, value }) => [
        type,
        value
          .replace(/\p{Cf}/gu, '')
          .replace(/\s/g, ' ')
          .normalize(),
      ]),
  );

const countries = {};
const currencies = {};
const byEconomy = Object.keys(territoryInfo).sort((a, b) => territoryInfo[b]._gdp - territoryInfo[a]._gdp);
for (const country of byEconomy) {
  const codes = (currencyData.region[country] ?? [])
    .flatMap(Object.entries)
    .filter(([, use]) => use._tender !== 'false' && (use._to ?? SINCE) >= SINCE)
    .sort(([, a], [, b]) => Number('_to' in a) - Number('_to' in b))
    .map(([code]) => code);
  if (codes.length === 0) continue;
  const own = locales.filter((locale) => new Intl.Locale(locale).maximize().region === country);
  const languages = Object.entries(territoryInfo[country].languagePopulation ?? {})
    .filter(([, { _officialStatus }]) => /^(?:de_facto_)?official$/.test(_officialStatus))
    .sort(([, a], [, b]) => b._populationPercent - a._populationPercent)
    .map(([language]) => language.split('_')[0]);
  countries[country] = { currencies: codes, languages: [...new Set(languages)] };
  for (const code of codes) {
    const main = `${languages[0] ?? 'en'}-${country}`;
    currencies[code] ??= {
      decimals: Number((currencyData.fractions[code] ?? currencyData.fractions.DEFAULT)._digits),
      point: partsOf(`${main}-u-nu-latn`, code).decimal === '.',
      marks: [code],
      homeMarks: [],
    };
    for (const locale of ['en', ...own]) {
      for (const display of ['symbol', 'narrowSymbol']) {
        // The escudo's mark is its decimal separator.
        const { currency, decimal } = partsOf(locale, code, display);
        const mark = currency || decimal;
        // A few letters mean something else abroad.
        const list = currencies[code][/^[\p{L}\p{M}.]{1,3}$|^[a-z. ]+$/iu.test(mark) ? 'homeMarks' : 'marks'];
        if (mark !== code && !list.includes(mark)) list.push(mark);
      }
    }
  }
}

const lines = (table) => Object.entries(table).map(([key, row]) => `"${key}": ${JSON.stringify(row)}`);
writeFileSync(
  'src/language/money/cldr.json',
  `{"source": "Unicode CLDR ${process.versions.cldr}, under the Unicode License v3",
  "currencies": {\n${lines(currencies).join(',\n')}}, "countries": {\n${lines(countries).join(',\n')}}}`,
);
