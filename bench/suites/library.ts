import { readFileSync } from 'node:fs';
import { parse } from 'parse5';
import { METHOD_NAMES } from '../../src/methods/registry.ts';
import { cardsPage } from '../inputs.ts';
import { bestTimes, built, columns, type Suite } from '../measure.ts';

const { extractProducts, loadExtractor, parsePage } = await built<typeof import('../../src/index.ts')>('index');
const { decodePage } = await built<typeof import('../../src/page/parse.ts')>('page/parse');

export const library: Suite = async ({ pages }) => {
  const files = pages.map((path) => readFileSync(path));
  const texts = files.map((bytes) => decodePage(bytes));
  const each =
    <Input>(inputs: Input[], work: (input: Input) => unknown) =>
    () => {
      for (const input of inputs) work(input);
    };
  const jobs: Record<string, () => void> = {
    "stock parse5's parse, on decoded text": each(texts, (text) => parse(text)),
    'decoding alone': each(files, (bytes) => decodePage(bytes)),
    'our parse alone': each(texts, (text) => parsePage(text)),
    'extractProducts, bytes to records': each(files, (bytes) => extractProducts(bytes, { onWarning() {} })),
  };
  for (const name of METHOD_NAMES.slice(1)) {
    const extractor = await loadExtractor(name);
    jobs[`${name}, bytes to records`] = each(files, (bytes) => extractor.products(parsePage(bytes)));
  }
  const times = [...(await bestTimes(jobs, 9))];
  const megabytes = files.reduce((sum, { length }) => sum + length, 0) / 2 ** 20;
  return {
    title: `The library on ${files.length} pages (${megabytes.toFixed(1)} MB), one thread, best of 9`,
    columns: columns('work', ['ms', 0], ['× parse5', 2]),
    rows: times.map(([work, ms]) => ({ work, ms, '× parse5': ms / (times[0]?.[1] as number) })),
  };
};

export const cards: Suite = async () => {
  const [small, large] = [5000, 50_000].map((count) => Buffer.from(cardsPage(count))) as [Buffer, Buffer];
  const jobs: [string, (bytes: Buffer) => unknown][] = [['stock parse5', (bytes) => parse(bytes.toString())]];
  for (const spec of [...METHOD_NAMES, 'simhash:traversal=deepest']) {
    const extractor = await loadExtractor(spec);
    jobs.push([spec, (bytes) => extractor.products(parsePage(bytes))]);
  }
  const rows = [];
  for (const [method, work] of jobs) {
    // Ten small pages against one large, so that both pay for collecting as much garbage.
    const tenSmall = () => {
      for (let i = 0; i < 10; i++) work(small);
    };
    const [ten = 0, many = 0] = (await bestTimes({ tenSmall, large: () => work(large) }, 3)).values();
    rows.push({ method, '5,000, ms': ten / 10, '50,000, ms': many, ratio: (10 * many) / ten });
  }
  return {
    title: 'Ten times the sibling cards, through the library',
    columns: columns('method', ['5,000, ms', 0], ['50,000, ms', 0], ['ratio', 1]),
    rows,
  };
};
