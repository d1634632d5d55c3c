import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { PACKAGE_ROOT } from '../../support/version.ts';
import { scratch, shelfscan } from '../../testing/cli.ts';
import { tinyCorpus } from '../../testing/corpus.ts';

// It fails on some pages, and leaves a file for each kind of work that a worker did.
const METHOD = `
import { writeFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';
const note = (work: string) => isMainThread || writeFileSync(work, '');
export default {
  name: 'mine', description: '',
  parameters: { model: { type: 'file', default: 'none', description: '', presets: { none: { least: 0 } }, load: (json) => json,
    trainer: {
      examples: ({ labels }) => (note('examples'), labels.map(({ elements }) => elements[0].end - elements[0].index)),
      learn: (sizes) => (note('learn'), { least: sizes.length % 9 }),
      format: JSON.stringify,
    } } },
  select(page, { model }) {
    note('select');
    if (page.elements.length % 5 === 0) throw new Error('unlucky');
    return page.elements.filter(({ tag }) => tag === 'li').map((li) => ({ elements: [li], kept: li.end - li.index > model.least, reason: '' }));
  },
};`;

const EXPERIMENT = {
  corpus: 'thesis-24',
  methods: [
    'pdu',
    { predictions: 'theirs.jsonl' },
    { method: './mine.ts', train: {} },
    { method: 'simhash', grid: { n: '2,5' }, train: { candidates: 'simhash:traversal=deepest' } },
  ],
  sweeps: [{ method: 'peweb', grid: { filter: ['rules', 'tree.json'], DTh: '2,3' } }],
  folds: 3,
};

it('gives the same report and messages on several threads as on one', async () => {
  const sources = [
    'tiachop.example/dien-thoai.html',
    'giadungtoam.example/home.html',
    'bachhacplaza.example/home.html',
  ];
  const theirs = await shelfscan([
    'extract',
    '--format',
    'jsonl',
    ...sources.map((name) => `datasets/thesis-24/${name}`),
  ]);
  const runOn = async (jobs: string) => {
    const cwd = scratch({
      'mine.ts': METHOD,
      'e.json': JSON.stringify(EXPERIMENT),
      'theirs.jsonl': theirs.stdout,
      'tree.json': readFileSync(join(PACKAGE_ROOT, 'src/methods/regions/thesis-tree.json')),
    });
    const output = await shelfscan(['run', 'e.json', '--jobs', jobs], { cwd });
    const folder = join(cwd, 'reports/thesis-24/e');
    const names = readdirSync(folder).filter((name) => name !== 'timings.json');
    const files = Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
    return { output, files, inWorkers: ['examples', 'learn', 'select'].filter((work) => existsSync(join(cwd, work))) };
  };
  const [one, three] = [await runOn('1'), await runOn('3')];
  expect([one.inWorkers, three.inWorkers]).toEqual([[], ['examples', 'learn', 'select']]);
  expect(one.output.stderr).toContain('unlucky');
  expect(three.output).toEqual(one.output);
  expect(three.files).toEqual(one.files);
});

it('stops at the same first fault on several threads', async () => {
  const rows = [...'abcdef'].map((site) => `${site},home,/html/body/${site < 'c' ? 'ul' : 'ol'}\n`);
  const sites = Object.fromEntries([...'abcdef'].map((site) => [site, ['Ấm']]));
  const { corpus } = tinyCorpus(sites, { 'labels/tiny/products.csv': `site,page,xpath\n${rows.join('')}` });
  const one = await shelfscan(['evaluate', '--corpus', corpus, '--jobs', '1']);
  expect(one).toMatchObject({ status: 2, stderr: expect.stringContaining('row 4') });
  expect(await shelfscan(['evaluate', '--corpus', corpus, '--jobs', '2'])).toEqual(one);
});
