import { spawnSync } from 'node:child_process';
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { PACKAGE_ROOT } from '../support/version.ts';
import { writeWhole } from '../support/write.ts';
import { CLI, scratch } from '../testing/cli.ts';
import { shopPage } from '../testing/labelling.ts';

const CORPUS = join(PACKAGE_ROOT, 'datasets/thesis-24');

/** Runs a command where no file may grow past one block, as on a nearly full disk. */
function onFullDisk(command: string, cwd: string) {
  const script = `trap '' XFSZ; ulimit -f 1; exec "$0" "$1" ${command}`;
  return spawnSync('sh', ['-c', script, process.execPath, CLI, CORPUS], { cwd, encoding: 'utf8' });
}

describe.skipIf(process.platform === 'win32')('a write that comes up short', () => {
  test.each(['extract a.html --format jsonl', 'methods', '--help'])('fails `%s > FILE`', (command) => {
    const { status, stderr } = onFullDisk(`${command} > out`, scratch({ 'a.html': shopPage(20) }));
    expect([status, stderr]).toEqual([2, 'shelfscan: standard output: file too large\n']);
  });

  test('keeps the old model', { timeout: 60_000 }, () => {
    const cwd = scratch({ 'model.json': 'old' });
    const { status, stderr } = onFullDisk('train --corpus "$2" --out model.json', cwd);
    expect([status, stderr]).toEqual([2, expect.stringContaining('model.json: file too large')]);
    expect([readdirSync(cwd), readFileSync(join(cwd, 'model.json'), 'utf8')]).toEqual([['model.json'], 'old']);
  });

  test.each([
    ['page', shopPage(20)],
    ['labels', '<li>Glass teapot $5</li>'.repeat(15)],
  ])('lists no page whose %s could not be saved', (_, page) => {
    const cwd = scratch({ 'a.html': page });
    const { status, stderr } = onFullDisk('corpus add datasets/mine a.html --site shop --selector li', cwd);
    expect([status > 0, stderr]).toEqual([true, expect.stringMatching(/mine.*: file too large/)]);
    expect(readdirSync(join(cwd, 'labels/mine'))).toEqual([]);
  });

  test('a file that is replaced keeps its mode, and a link to it stays one', () => {
    const folder = scratch({ file: 'old' });
    const [file, link] = [join(folder, 'file'), join(folder, 'link')];
    chmodSync(file, 0o600);
    symlinkSync(file, link);
    writeWhole(link, 'new');
    expect([readFileSync(file, 'utf8'), statSync(file).mode & 0o777, lstatSync(link).isSymbolicLink()]).toEqual([
      'new',
      0o600,
      true,
    ]);
  });
});
