import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratch, shelfscan } from '../testing/cli.ts';
import { tinyCorpus } from '../testing/corpus.ts';
import { replaceReport } from './report-folder.ts';

const report = (files) => new Map(Object.entries(files));
const contentOf = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isFile() && entry.name !== '.report-files')
      .map(({ name }) => [name, readFileSync(join(folder, name), 'utf8')]),
  );

it('leaves the files of one run only, whether a rerun works or fails', async () => {
  const { root } = tinyCorpus();
  const folder = join(root, 'reports/tiny/e');
  const run = (settings) => {
    writeFileSync(
      join(root, 'e.json'),
      JSON.stringify({ corpus: 'datasets/tiny', methods: ['simhash:h=9'], ...settings }),
    );
    return shelfscan(['run', 'e.json'], { cwd: root });
  };
  await run({});
  expect(existsSync(join(folder, 'errors.csv'))).toBe(true);
  await run({ errors: [] });
  expect(existsSync(join(folder, 'errors.csv'))).toBe(false);

  rmSync(join(folder, 'tables.tex'));
  mkdirSync(join(folder, 'tables.tex'));
  const before = contentOf(folder);
  expect(await run({ title: 'Another' })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('tables.tex is in the way'),
  });
  expect(contentOf(folder)).toEqual(before);
  expect(readdirSync(join(root, 'reports/tiny'))).toEqual(['e']);
});

it("keeps the user's files, also in a folder with no list of a report's own", async () => {
  const mine = { 'notes.txt': 'mine', 'model-1-copy.json': 'mine' };
  const folder = scratch({ ...mine, 'paper/main.tex': 'mine', 'errors.csv': 'old', 'model-1-a.json': 'old' });
  await replaceReport(folder, report({ 'model-1-a.json': 'first', 'fields.csv': 'first' }));
  expect(contentOf(folder)).toEqual({ ...mine, 'model-1-a.json': 'first', 'fields.csv': 'first' });
  await replaceReport(folder, report({ 'report.md': 'second' }));
  expect(contentOf(folder)).toEqual({ ...mine, 'report.md': 'second' });
  expect(contentOf(join(folder, 'paper'))).toEqual({ 'main.tex': 'mine' });
  await expect(replaceReport(folder, report({ 'notes.txt': 'third' }))).rejects.toThrow('notes.txt is in the way');
});

it('changes nothing when a file cannot be written', async () => {
  const root = scratch({ 'e/report.md': 'old' });
  await expect(replaceReport(join(root, 'e'), report({ 'report.md': 'new', ['x'.repeat(300)]: '' }))).rejects.toThrow(
    'too long',
  );
  expect([readdirSync(root), contentOf(join(root, 'e'))]).toEqual([['e'], { 'report.md': 'old' }]);
});

it.each([false, true])('recovers from a kill in mid-swap (the new folder in place: %s)', async (isInPlace) => {
  const root = scratch({
    '.e.previous/report.md': 'old',
    '.e.previous/notes.txt': 'mine',
    '.e.staged/report.md': 'killed',
  });
  if (isInPlace) renameSync(join(root, '.e.staged'), join(root, 'e'));
  await replaceReport(join(root, 'e'), report({ 'report.md': 'new' }));
  expect([readdirSync(root), contentOf(join(root, 'e'))]).toEqual([['e'], { 'report.md': 'new', 'notes.txt': 'mine' }]);
});

it('writes through a link to the folder', async () => {
  const root = scratch({ 'elsewhere/report.md': 'old' });
  symlinkSync(join(root, 'elsewhere'), join(root, 'e'));
  await replaceReport(join(root, 'e'), report({ 'report.md': 'new' }));
  expect(contentOf(join(root, 'elsewhere'))).toEqual({ 'report.md': 'new' });
});
