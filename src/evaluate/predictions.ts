import { parse } from 'node:path';
import { labelsRecords, type Pool, pageName } from '../corpus/corpus.ts';
import { availabilityNamed } from '../corpus/label-rows.ts';
import { AVAILABILITIES, FIELD_NAMES } from '../methods/method.ts';
import { shortHash } from '../methods/parameters.ts';
import type { Page } from '../page/tree.ts';
import { resolveXPath } from '../page/xpath.ts';
import { at, InputError } from '../support/errors.ts';
import { readText } from '../support/files.ts';
import { plural } from '../support/text.ts';
import type { Prediction, PredictionLine, System } from './system.ts';

interface Line extends PredictionLine {
  source: string;
}

/** What a field must be, and a reader that gives undefined for anything else. */
type Reader = [expected: string, read: (value: unknown) => unknown];

const only = (type: string) => (value: unknown) => (typeof value === type ? value : undefined);
const TEXT: Reader = ['text', only('string')];
const AMOUNT: Reader = ['a number', only('number')];
const CODE: Reader = ['text', (value) => (Number.isSafeInteger(value) ? String(value) : only('string')(value))];
const READERS: Record<Exclude<keyof NonNullable<Line['fields']>, 'list'>, Reader> = {
  title: TEXT,
  price: AMOUNT,
  old_price: AMOUNT,
  currency: TEXT,
  link: TEXT,
  image: TEXT,
  main: ['true, false', only('boolean')],
  availability: [AVAILABILITIES.join(', '), (value) => availabilityNamed(String(value))],
  sku: CODE,
  brand: TEXT,
  gtin: CODE,
  confidence: [
    'a number from 0 to 1',
    (value) => (typeof value === 'number' && value >= 0 && value <= 1 ? value : undefined),
  ],
};

function fieldsIn(json: Record<string, unknown>): Line['fields'] {
  const given = Object.entries(READERS).flatMap(([name, [expected, read]]) => {
    if (json[name] == null) return [];
    const value = read(json[name]);
    if (value === undefined)
      throw new InputError(`"${name}" must be ${expected} or null, not ${JSON.stringify(json[name])}`);
    // `extract` writes `main: false` for methods that give no fields too.
    return value === false ? [] : [[name, value]];
  });
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}

/** A main product is judged by its fields, and so needs no region. */
const isUnplaced = ({ xpath, fields }: Line) => xpath === undefined && !fields?.main;

function parseLine(line: string): Line {
  const json = at('not valid JSON (the file needs one object a line)', () => JSON.parse(line));
  if (typeof json?.source !== 'string') throw new InputError('"source" is missing, or is not text');
  if (typeof (json.xpath ?? '') !== 'string') throw new InputError('"xpath" must be text or null');
  const fields = fieldsIn(json);
  // A blank XPath beside fields is a way of giving none.
  const xpath = json.xpath?.trim() === '' && fields ? undefined : (json.xpath ?? undefined);
  if (xpath === undefined && !fields?.main && !FIELD_NAMES.some((name) => name in json))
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
export function loadPredictions(path: string, corpus: Pool, name = parse(path).name): System {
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
  const lines = corpus.pages.flatMap(({ index, folder }) => (folder.hasListLabels ? (byPage[index] ?? []) : []));
  const unplaced = lines.filter(isUnplaced).length;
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
    answerTo: ({ index }) => byPage[index] ?? [],
  };
}

export function predictionsIn(page: Page, lines: readonly PredictionLine[]): Prediction[] {
  return lines.map(({ xpath, fields }) =>
    xpath !== undefined
      ? { elements: resolveXPath(page, xpath) ?? [], kept: true, reason: xpath, fields }
      : { elements: [], kept: true, reason: '', fields: fields ?? {}, byText: !fields?.main },
  );
}
