import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { PACKAGE_ROOT } from '../support/version.ts';
import { scratch, shelfscan } from '../testing/cli.ts';
import { tinyCorpus } from '../testing/corpus.ts';

it("changes a built-in method's signature with its code or data, and with nothing else", async () => {
  const root = scratch();
  for (const name of ['dist', 'package.json']) cpSync(join(PACKAGE_ROOT, name), join(root, name), { recursive: true });
  for (const name of ['node_modules', 'corpora']) symlinkSync(join(PACKAGE_ROOT, name), join(root, name));
  const args = ['evaluate', '--corpus', tinyCorpus().corpus, '--format', 'json'];
  const signaturesIn = (output) => JSON.parse(output).totals.map(({ signature }) => signature);
  const first = signaturesIn((await shelfscan(args)).stdout);
  const sameAfterEditing = (file) => {
    appendFileSync(join(root, 'dist', file), '\n');
    return signaturesIn(execFileSync(process.execPath, [join(root, 'dist/cli/main.js'), ...args])).map(
      (signature, i) => signature === first[i],
    );
  };
  expect(sameAfterEditing('report/html.js')).toEqual([true, true]);
  expect(sameAfterEditing('methods/peweb/default-rules.json')).toEqual([true, false]);
  expect(sameAfterEditing('methods/regions/search.js')).toEqual([false, false]);
});
