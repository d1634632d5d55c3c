import { parse } from 'node:path';
import { type Corpus, type CorpusPage, pageName } from '../corpus/corpus.ts';
import { FIELD_NAMES, type ProductFields } from '../methods/method.ts';
import { shortHash } from '../methods/parameters.ts';
import { resolveXPath } from '../page/xpath.ts';
import { at, InputError } from '../support/errors.ts';
import { readText } from '../support/files.ts';
import type { Contender } from './contender.ts';

interface Prediction {
  source: string;
  xpath: string;
  fields?: Partial<ProductFields>;
}

function parsePrediction(line: string): Prediction {
  const json = at('not valid JSON (the file needs one object a line)', () => JSON.parse(line));
  for (const key of ['source', 'xpath']) {
    if (typeof json?.[key] !== 'string') throw new InputError(`"${key}" is missing, or is not text`);
  }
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
  return { source: json.source, xpath: json.xpath, fields };
}

/** Finds a page by the ending of a source, whole folder names only. */
function pageFinder(corpus: Corpus): (source: string) => CorpusPage {
  const byName = new Map(corpus.pages.map((page) => [pageName(page), page]));
  return (source) => {
    const parts = source.normalize().split(/[\\/]+/);
    for (let start = 0; start < parts.length - 1; start++) {
      const page = byName.get(parts.slice(start).join('/'));
      if (page) return page;
    }
    throw new InputError(`"${source}" is no page of ${corpus.name}; a source must end in <site>/<page>.html`);
  };
}

/** An outside extractor's output, to be scored like a method. */
export function loadPredictions(path: string, corpus: Corpus, name = parse(path).name): Contender {
  const text = readText(path);
  const findPage = pageFinder(corpus);
  const byPage = corpus.pages.map((): Prediction[] => []);
  text.split(/\r\n?|\n/).forEach((line, index) => {
    if (line.trim() === '') return;
    at(`${path}, line ${index + 1}`, () => {
      const prediction = parsePrediction(line);
      byPage[findPage(prediction.source).index]?.push(prediction);
    });
  });
  return {
    name,
    signature: `${parse(path).base}#${shortHash(text)}`,
    notes: [],
    trainingSites: [],
    candidates: (page, { index }) =>
      (byPage[index] ?? []).map(({ xpath, fields }) => ({
        elements: resolveXPath(page, xpath) ?? [],
        kept: true,
        reason: xpath,
        fields,
      })),
  };
}
