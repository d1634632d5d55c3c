import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { caveats } from '../evaluate/caveats.ts';
import { loadPredictions } from '../evaluate/predictions.ts';
import { scoreCorpus } from '../evaluate/score.ts';
import { corpusSignature } from '../evaluate/signature.ts';
import { methodSystem } from '../evaluate/system.ts';
import { loadExtractor } from '../methods/registry.ts';
import { scratch, shelfscan } from '../testing/cli.ts';
import { cardPath, tinyCorpus } from '../testing/corpus.ts';
import { openPool } from './pool.ts';

const offline = (name) => Promise.reject(new Error(`asked for ${name}`));
const open = (corpus, where?) => openPool({ corpus, where }, offline);
const twoCorpora = () => [
  tinyCorpus(
    { a: ['x'], b: ['x', 'y'] },
    { 'labels/one/pages.csv': 'site,page,Split\na,home,dev\nb,home,test\n' },
    'one',
  ).corpus,
  tinyCorpus(
    { b: ['z'], c: ['w'] },
    { 'labels/two/pages.csv': 'site,page,split,year\nb,home,test,2020\nc,home,dev,2021\n' },
    'two',
  ).corpus,
];
const namesOf = ({ pages }) => pages.map(({ folder, site }) => `${folder.name}/${site}`);

describe('a pool', () => {
  it('keeps a site that is in two corpora as one site', async () => {
    const pool = await open(twoCorpora());
    expect([pool.name, [...pool.sites.keys()]]).toEqual(['one + two', ['a', 'b', 'c']]);
    const [scores] = await scoreCorpus(pool, [methodSystem(await loadExtractor('plain'))]);
    expect(scores.bySite('correct').map(({ correct }) => correct)).toEqual([1, 3, 1]);
  });

  it.each([
    [{ SPLIT: 'dev' }, ['one/a', 'two/c'], '|where:split=dev'],
    [{ split: ['test', 'dev'], year: 2020 }, ['two/b'], '|where:split=dev/test|where:year=2020'],
    [{ corpus: 'one' }, ['one/a', 'one/b'], '|where:corpus=one'],
  ])('keeps the pages with %j', async (where, names, signed) => {
    const pool = await open(twoCorpora(), where);
    expect(namesOf(pool)).toEqual(names);
    expect(corpusSignature(pool)).toMatch(/corpus:one#.*corpus:two#/);
    expect(corpusSignature(pool).endsWith(signed)).toBe(true);
  });

  it.each([
    [{ spilt: 'dev' }, 'no column named spilt'],
    [{ split: 'Dev' }, 'no page has split=Dev; the values are dev, test'],
    [{ split: 'dev', year: '2020' }, 'no page has split=dev and year=2020'],
  ])('refuses %j', async (where, message) => {
    await expect(open(twoCorpora(), where)).rejects.toThrow(message);
  });

  it('counts no page twice', async () => {
    await expect(open([tinyCorpus().corpus, tinyCorpus(undefined, {}, 'copy').corpus])).rejects.toThrow(
      'would count twice',
    );
  });

  it('passes over predictions for the pages that it leaves out, and asks which corpus a shared name means', async () => {
    const file = (...sources) =>
      join(scratch({ p: sources.map((source) => JSON.stringify({ source, xpath: cardPath(1) })).join('\n') }), 'p');
    const pool = await open(twoCorpora(), { split: 'test' });
    const [scores] = await scoreCorpus(pool, [loadPredictions(file('a/home.html', 'x/two/b/home.html'), pool)]);
    expect(pool.pages.map((page) => scores.total([page]).found)).toEqual([0, 1]);
    expect(() => loadPredictions(file('b/home.html'), pool)).toThrow('could be one/b/home.html or two/b/home.html');
  });
});

it('gets a published corpus by its name, unless a folder has that name', async () => {
  await expect(open(['vn-shops'])).rejects.toThrow('asked for vn-shops');
  await expect(open(['vn-shop'])).rejects.toThrow('none of thesis-24, vn-shops');
  const { root } = tinyCorpus(undefined, {}, 'vn-shops');
  expect((await openPool({ corpus: ['vn-shops'] }, offline, join(root, 'datasets'))).pages).toHaveLength(1);
});

it.each([
  ['vn-shops', 'model-labelled'],
  ['no-shops', 'Murrough Foley'],
])('credits the labels of %s under any name', async (name, credit) => {
  const [sha256] = readFileSync(`corpora/${name}/pages.csv`, 'utf8').match(/\b[\da-f]{64}\b/);
  const { corpus } = tinyCorpus(undefined, { 'labels/tiny/pages.csv': `site,page,sha256\na.example,home,${sha256}\n` });
  expect(caveats(await open([corpus]), []).join()).toContain(credit);
});

it('marks a copy of a training page under any names, and no other page under the same corpus name', async () => {
  const copy = tinyCorpus({ renamed: [] });
  cpSync('datasets/thesis-24/tiachop.example/dien-thoai.html', join(copy.corpus, 'renamed/home.html'));
  const namesake = tinyCorpus(undefined, {}, 'thesis-24');
  const systems = await Promise.all(
    ['shelf', 'peweb', 'plain'].map(async (name) => methodSystem(await loadExtractor(name))),
  );
  const marks = async ({ corpus }) =>
    (await scoreCorpus(await open([corpus]), systems)).map((scores) => scores.isOnTrainingData);
  expect([await marks(copy), await marks(namesake)]).toEqual([
    [true, true, false],
    [false, false, false],
  ]);
});

it.each([
  ['evaluate', '--format csv'],
  ['evaluate', '--format csv --baseline peweb'],
  ['evaluate', '--format latex'],
  ['sweep', '--grid h=3 --format csv'],
  ['run', 'comparison'],
])('%s %s says that a corpus is incomplete', async (command, args) => {
  const { root, corpus } = tinyCorpus(undefined, {
    'labels/tiny/missing.csv': 'site,page,source,reason\nb,home,x,gone\n',
  });
  const { stdout } = await shelfscan([command, ...args.split(' '), '--corpus', corpus], { cwd: root });
  expect(stdout).toContain('incomplete:1/2');
});
