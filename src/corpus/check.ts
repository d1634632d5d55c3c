import { existsSync, readdirSync } from 'node:fs';
import { join, sep } from 'node:path';
import { AVAILABILITIES, type ProductFields } from '../methods/method.ts';
import { validGtin } from '../page/structured/index.ts';
import { describeError } from '../support/errors.ts';
import { type Corpus, type CorpusPage, currencyCode, isProductPage, type OnFault, pageName } from './corpus.ts';
import { type LabelledPage, readCorpusPage, resolveLabels } from './open.ts';
import { loadCorpus } from './read.ts';
import { SEVERAL, touches, touchIndex } from './touch.ts';

function checkPrice({ price }: Pick<ProductFields, 'price'>, fault: OnFault): void {
  if (price !== null && price <= 0) fault(`the price is ${price}; leave it blank where there is no amount`);
}

/** Faults that leave a label resolvable but impossible, or unfair, to get right. */
function checkLabels({ page, labels }: LabelledPage, file: string, onFault: OnFault): void {
  const titleTouched = touchIndex(
    page,
    labels.map(({ title }) => title),
  );
  for (const label of labels) {
    const { row, elements, title, price, fields } = label;
    const fault = (message: string) => onFault(`${file}, row ${row}: ${message}`);
    if (!touches(elements, title)) fault('title_xpath lies outside the product');
    if (!touches(elements, price)) fault('price_xpath lies outside the product');
    if (titleTouched(elements) === SEVERAL) {
      const other = labels.find((candidate) => candidate !== label && touches(elements, candidate.title));
      fault(`the product overlaps the one in row ${other?.row}`);
    }
    checkPrice(fields, fault);
  }
}

function currencyDoubt({ currency }: Pick<ProductFields, 'currency'>): string | false {
  return (
    !/^([A-Z]{3})?$/.test(currencyCode(currency)) && `the currency "${currency}" is no three-letter code, such as VND`
  );
}

/** What does not stop a corpus from being scored, but may not be what its maker meant. */
function notesOn({ page, labels }: LabelledPage, entry: CorpusPage): string[] {
  const { path, main, folder } = entry;
  const inRow = (file: string, row: number, ...doubts: (string | false)[]) =>
    doubts.filter(Boolean).map((doubt) => `${file}, row ${row}: ${doubt}`);
  const unknownStock = `availability is none of ${AVAILABILITIES.join(', ')}, so it is not scored`;
  const gtin = main?.fields.gtin ?? null;
  const badGtin =
    gtin !== null && !validGtin(gtin.padStart(14, '0')) && `the check digit of the GTIN ${gtin} does not hold`;
  const lacksMain =
    main === null &&
    isProductPage(entry) &&
    'main.csv has no row for this product page, so a main product is false on it';
  return [
    ...page.warnings.map(({ message }) => `${path}: ${message}`),
    ...labels.flatMap(({ row, fields, availability }) =>
      inRow(folder.files.products, row, currencyDoubt(fields), availability === null && unknownStock),
    ),
    ...(main ? inRow(folder.files.main, main.row, currencyDoubt(main.fields), badGtin) : []),
    ...inRow(folder.files.pages, entry.row, lacksMain),
  ];
}

/** Every fault in a corpus, each with its file and row, and notes on what may be one. */
export async function checkCorpus(
  directory: string,
  labels?: string,
): Promise<{ corpus: Corpus; faults: string[]; notes: string[] }> {
  const notes: string[] = [];
  const faults: string[] = [];
  const onFault: OnFault = (message) => void faults.push(message);
  const corpus = await loadCorpus(directory, labels, onFault);
  for (const entry of corpus.pages.filter(({ path }) => existsSync(path))) {
    try {
      const labelled = resolveLabels(corpus, entry, readCorpusPage(entry), onFault);
      checkLabels(labelled, corpus.files.products, onFault);
      const { main, folder } = entry;
      if (main) checkPrice(main.fields, (message) => onFault(`${folder.files.main}, row ${main.row}: ${message}`));
      notes.push(...notesOn(labelled, entry));
    } catch (error) {
      onFault(`${corpus.files.pages}, row ${entry.row}: ${describeError(error)}`);
    }
  }
  const listed = new Set(corpus.pages.map(pageName));
  const unlisted = readdirSync(directory, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.html') && !listed.has(name.replaceAll(sep, '/').normalize()))
    .map((name) => `${join(directory, name)} is not listed in pages.csv, so it is not scored`)
    .sort();
  return { corpus, faults, notes: [...notes, ...unlisted] };
}
