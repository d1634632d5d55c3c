import { parse } from 'node:path';
import { labelsRecords, type Pool, pageName } from '../corpus/corpus.ts';
import { FIELD_NAMES, type ProductFields } from '../methods/method.ts';
import { shortHash } from '../methods/parameters.ts';
import { resolveXPath } from '../page/xpath.ts';
import { at, InputError } from '../support/errors.ts';
import { readText } from '../support/files.ts';
import { plural } from '../support/text.ts';
import type { Contender } from './contender.ts';

interface Line {
  source: string;
  xpath: string | undefined;
  fields?: Partial<ProductFields>;
}

function parseLine(line: string): Line {
  const json = at('not valid JSON (the file needs one object a line)', () => JSON.parse(line));
  if (typeof json?.source !== 'string') throw new InputError('"source" is missing, or is not text');
  if (typeof (json.xpath ?? '') !== 'string') throw new InputError('"xpath" must be text or null');
  const given = FIELD_NAMES.filter((name) => json[name] != null);
  for (const name of given) {
    const isAmount = name === 'price' || name === 'old_price';
    if (typeof json[name] !== (isAmount ? 'number' : 'string')) {
      throw new InputError(
        `"${name}" must be ${isAmount ? 'a number' : 'text'} or null, not ${JSON.stringify(json[name])}`,
      );
    }
  }
  const fields = given.length > 0 ? Object.fromEntries(given.map((name) => [name, json[name]])) : undefined;
  // A blank XPath beside fields is a way of giving none.
  const xpath = json.xpath?.trim() === '' && fields ? undefined : (json.xpath ?? undefined);
  if (xpath === undefined && !FIELD_NAMES.some((name) => name in json))
    throw new InputError('a prediction needs "xpath", or else "title"');
  return { source: json.source, xpath, fields };
}

/**
 * Finds a page's index by the ending of a source, whole folder names only. A page of the corpora that is not scored,
 * being missing or left out by `where`, has none.
 */
function pageFinder({ name, folders, pages }: Pool): (source: string) => number | undefined {
  const scored = new Map(pages.map((page) => [`${page.folder.name}/${pageName(page)}`, page.index]));
  const byEnding = new Map<string, string[]>();
  for (const { name, listed, missing } of folders) {
    for (const page of [...listed, ...missing]) {
      const full = `${name}/${page}`;
      byEnding.set(full.normalize(), [full]).set(page, [...(byEnding.get(page) ?? []), full]);
    }
  }
  return (source) => {
    const parts = source.normalize().split(/[\\/]+/);
    for (let start = 0; start < parts.length - 1; start++) {
      const [page, other] = byEnding.get(parts.slice(start).join('/')) ?? [];
      if (other) throw new InputError(`"${source}" could be ${page} or ${other}; put its corpus in front`);
      if (page) return scored.get(page);
    }
    throw new InputError(`"${source}" is no page of ${name}; a source must end in <site>/<page>.html`);
  };
}

/** An outside extractor's output, to be scored like a method. */
export function loadPredictions(path: string, corpus: Pool, name = parse(path).name): Contender {
  const text = readText(path);
  const findPage = pageFinder(corpus);
  const byPage = corpus.pages.map((): Line[] => []);
  text.split(/\r\n?|\n/).forEach((written, index) => {
    if (written.trim() === '') return;
    at(`${path}, line ${index + 1}`, () => {
      const line = parseLine(written);
      byPage[findPage(line.source) ?? -1]?.push(line);
    });
  });
  const lines = byPage.flat();
  const unplaced = lines.filter(({ xpath }) => xpath === undefined).length;
  if (unplaced > 0 && !lines.some(({ fields }) => fields?.title))
    throw new InputError(`${path}: predictions without an "xpath" are matched by their "title", and none has one`);
  if (unplaced > 0 && !labelsRecords(corpus) && corpus.pages.some(({ products }) => products > 0))
    throw new InputError(
      `${path}: predictions without an XPath need labels with title and price, which ${corpus.name} lacks`,
    );
  return {
    name,
    signature: `${parse(path).base}#${shortHash(text)}`,
    notes:
      unplaced > 0
        ? [`${name}: ${plural(unplaced, 'prediction')} had no XPath, and matching by text gives record scores only.`]
        : [],
    lacksRegions: unplaced > 0,
    candidates: (page, { index }) =>
      (byPage[index] ?? []).map(({ xpath, fields }) =>
        xpath !== undefined
          ? { elements: resolveXPath(page, xpath) ?? [], kept: true, reason: xpath, fields }
          : { elements: [], kept: true, reason: '', fields: fields ?? {}, byText: true },
      ),
  };
}
