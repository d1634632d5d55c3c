import { existsSync, readdirSync } from 'node:fs';
import { join, sep } from 'node:path';
import { describeError } from '../support/errors.ts';
import { type Corpus, currencyCode, type OnFault, pageName } from './corpus.ts';
import { type LabelledPage, readCorpusPage, resolveLabels } from './open.ts';
import { loadCorpus } from './read.ts';
import { SEVERAL, touches, touchIndex } from './touch.ts';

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
    if (fields.price !== null && fields.price <= 0)
      fault(`the price is ${fields.price}; leave it blank where there is no amount`);
  }
}

/** What does not stop a corpus from being scored, but may not be what its maker meant. */
function notesOn({ page, labels }: LabelledPage, path: string, file: string): string[] {
  return [
    ...page.warnings.map(({ message }) => `${path}: ${message}`),
    ...labels
      .filter(({ fields }) => !/^([A-Z]{3})?$/.test(currencyCode(fields.currency)))
      .map(
        ({ row, fields }) =>
          `${file}, row ${row}: the currency "${fields.currency}" is no three-letter code, such as VND`,
      ),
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
      notes.push(...notesOn(labelled, entry.path, corpus.files.products));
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
