import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { loadExperiment } from '../../experiment/load.ts';
import { jsonSchema } from '../../experiment/schema.ts';
import { parsePage } from '../../page/parse.ts';
import { attribute, textOf } from '../../page/tree.ts';
import { scratch, shelfscan } from '../../testing/cli.ts';
import { tinyCorpus } from '../../testing/corpus.ts';

const read = (...path) => readFileSync(join(...path), 'utf8');
const reportIn = (folder) =>
  Object.fromEntries(
    readdirSync(folder)
      .filter((name) => name !== 'timings.json')
      .map((name) => [name, read(folder, name)]),
  );

describe('run', () => {
  it('writes the committed reproduction again, and opens each form with the same findings', async () => {
    const cwd = scratch();
    const { stdout, stderr, status } = await shelfscan(['run'], { cwd });
    expect(status).toBe(0);
    const folder = 'reports/thesis-24/reproduction';
    for (const part of ['Table 10', 'tiachop.example', 'Best setting', 'is synthetic', join(folder, 'report.html')])
      expect(stdout).toContain(part);
    expect(stdout.split('\n').length).toBeLessThan(120);
    expect(stderr).toBe('');
    // A method's hash changes with any edit to its code, even to a comment.
    const withoutHashes = (report) => report.replace(/@[\da-f]{12}/g, '@');
    const fresh = reportIn(join(cwd, folder));
    for (const name of ['report.md', 'sites.svg', 'sweep-1-simhash.svg'])
      expect(withoutHashes(fresh[name]), 'run `npm run reports` after a change to methods or reports').toBe(
        withoutHashes(read(folder, name)),
      );

    const findings = stdout.match(/(?<=^- ).*/gm);
    expect(findings.length).toBeGreaterThan(3);
    const html = parsePage(fresh['report.html']);
    expect(html.elements.find(({ tag }) => tag === 'ul').children.map(textOf)).toEqual(findings);
    expect(fresh['report.md'].match(/(?<=^- ).*/gm)).toEqual(findings);
    const links = html.elements.filter(({ tag }) => tag === 'a').map((link) => attribute(link, 'href'));
    expect(links).toEqual(expect.arrayContaining(['table-10.tex', 'table-10.csv', 'intervals.csv']));
    expect(links.filter((link) => !link.startsWith('#') && !(link in fresh))).toEqual([]);
  });

  it('prints only the last rows of Table 10 where the sites do not fit', async () => {
    const sites = Object.fromEntries(Array.from({ length: 130 }, (_, i) => [`site-${i}`, ['Ấm', 'Bếp']]));
    const { root } = tinyCorpus(sites, { 'e.json': JSON.stringify({ corpus: 'datasets/tiny', methods: ['plain'] }) });
    const { stdout } = await shelfscan(['run', 'e.json'], { cwd: root });
    expect(stdout).toMatch(/─\ntotal +260 +260 +260 +260\nprecision +100\.0% +100\.0%\nrecall +100\.0% +100\.0%\n/);
    expect(stdout).not.toContain('site-1');
    expect(read(root, 'reports/tiny/e/report.md')).toContain('site-129');
  });

  it("keeps a page's text as text in every file", async () => {
    const titles = ['<script>alert(1)</script>', '=1+1', '50% & up|', '\u001b[31mred', '\\input{x}_$'];
    const site = '=Điện_máy<b>&|';
    const experiment = {
      title: '<i>_</i>',
      corpus: 'datasets/tiny',
      methods: ['simhash:h=9', { name: '</svg><script>', method: 'simhash' }],
    };
    const { root } = tinyCorpus({ [site]: titles }, { 'e.json': JSON.stringify(experiment) });
    const { stdout, status } = await shelfscan(['run', 'e.json'], { cwd: root });
    expect(status).toBe(0);
    const files = reportIn(join(root, 'reports/tiny/e'));

    const html = parsePage(files['report.html']);
    expect(html.elements.filter(({ tag }) => ['script', 'b', 'i', 'img', 'link'].includes(tag))).toEqual([]);
    for (const text of [site, ...titles.slice(0, 3), 'Too few sites']) expect(textOf(html.body)).toContain(text);
    expect(
      parse(files['errors.csv'])
        .flat()
        .filter((cell) => cell.startsWith('=')),
    ).toEqual([]);
    expect(files['errors.csv']).toContain("'=1+1");
    expect(files['report.md']).toContain('=Điện\\_máy\\<b\\>\\&\\|');
    expect(files['tables.tex']).toContain('=Điện\\_máy\\textless{}b\\textgreater{}\\&\\textbar{}');
    expect([stdout, ...Object.values(files)].filter((text) => text.includes('\u001b'))).toEqual([]);
    expect(Object.keys(files).filter((name) => files[name].includes('1+1'))).toEqual(['errors.csv', 'report.html']);
  });
});

describe('experiment files', () => {
  const offline = (name) => Promise.reject(new Error(`asked for ${name}`));
  const standIn = (name = 'tiny') =>
    tinyCorpus({ [name]: ['Ấm'] }, { [`labels/${name}/pages.csv`]: `site,page,split\n${name},home,test\n` }, name);

  it('ship with their current schema', () => {
    expect(JSON.parse(read('experiments/experiment.schema.json'))).toEqual(jsonSchema());
  });

  it.each(readdirSync('experiments').filter((name) => !name.includes('schema')))('%s loads', async (name) => {
    const { participants, sweeps } = await loadExperiment(`experiments/${name}`, offline, {
      corpus: [standIn().corpus, standIn('other').corpus],
    });
    expect(participants.length + sweeps.length).toBeGreaterThan(0);
  });

  it('switch off every step of shelf in the ablation', async () => {
    const { participants } = await loadExperiment('ablation', offline);
    const steps = Object.entries(participants[0].extractor.method.parameters).filter(
      ([, { type }]) => type === 'boolean',
    );
    expect(participants.slice(1).map(({ extractor }) => extractor.name)).toEqual(
      steps.map(([name]) => `shelf:${name}=false`),
    );
  });

  it.each([
    [{ metods: [] }, 'Unrecognized key: "metods"'],
    [{}, 'no methods and no sweeps'],
    [{ methods: [{ method: 'simhash', grids: {} }] }, 'methods.0: Unrecognized key: "grids"'],
    [{ methods: [{ name: 'x' }] }, 'give either method'],
    [{ methods: ['simhash:m=1'] }, 'no parameter "m"'],
    [{ methods: ['simhash', 'simhash'] }, 'two entries are named "simhash"'],
    [{ methods: ['simhash'], baseline: 'peweb' }, 'baseline: no entry is named "peweb"'],
    [{ methods: ['simhash'], folds: 1 }, 'folds: Too small'],
    [{ methods: ['simhash'], groupBy: ['year'] }, 'no column named year'],
  ])('refuse %j', async (settings, message) => {
    const { root } = tinyCorpus(undefined, { 'e.json': JSON.stringify({ corpus: 'datasets/tiny', ...settings }) });
    await expect(loadExperiment(join(root, 'e.json'), offline)).rejects.toThrow(message);
  });
});

describe('the examples', () => {
  const corpus = resolve('datasets/thesis-24');
  const totals = ({ stdout }) => JSON.parse(stdout).totals[0];

  it('score a module alike inside and outside the checkout', async () => {
    const args = (path) => ['evaluate', '--corpus', corpus, '--method', `${path}:maxLength=150`, '--format', 'json'];
    const cwd = scratch({ 'mine.ts': read('examples/my-method.ts') });
    const [inside, outside] = await Promise.all([
      shelfscan(args('./examples/my-method.ts')),
      shelfscan(args('./mine.ts'), { cwd }),
    ]);
    expect(outside.stderr).toBe('');
    expect(totals(inside).records).toBeGreaterThan(100);
    expect(totals(inside).signature).toMatch(/linked-price@[\da-f]{12}:maxLength=150$/);
    expect(totals(outside)).toEqual(totals(inside));
  });

  it('run an experiment with outside predictions added', async () => {
    const cwd = scratch();
    const pages = readdirSync(corpus, { recursive: true })
      .filter((name) => name.endsWith('.html'))
      .map((name) => join(corpus, name));
    writeFileSync(
      join(cwd, 'list-items.jsonl'),
      execFileSync(process.execPath, ['examples/outside-extractor.mjs', ...pages]),
    );
    expect(
      (await shelfscan(['run', resolve('examples/my-experiment.json'), '--predictions', 'list-items.jsonl'], { cwd }))
        .status,
    ).toBe(0);
    const { totals } = JSON.parse(read(cwd, 'reports/thesis-24/my-experiment/table-10.json'));
    expect(totals.map(({ method }) => method)).toEqual(['mine', 'simhash:traversal=deepest', 'plain', 'list-items']);
    for (const { correct } of totals) expect(correct).toBeGreaterThan(100);
  });

  it.each([
    ['export const x = 1;', 2, 'exports no method'],
    ['export default {', 2, 'bad.ts'],
    [
      'export default { name: "m", description: "", parameters: { k: { type: "int" } }, select: () => [] };',
      2,
      'parameters.k.type',
    ],
    ['export default { name: "m", description: "", parameters: {}, select: () => [{ kept: true }] };', 1, '0.elements'],
    [
      'export const m = { name: "m", description: "", parameters: {}, select() { throw new Error("boom"); } };',
      1,
      'home.html: m failed: boom',
    ],
  ])('name the fault in %s', async (source, status, message) => {
    const { root, corpus } = tinyCorpus(undefined, { 'bad.ts': source });
    expect(await shelfscan(['evaluate', '--corpus', corpus, '--method', './bad.ts'], { cwd: root })).toMatchObject({
      status,
      stderr: expect.stringContaining(message),
    });
  });
});
