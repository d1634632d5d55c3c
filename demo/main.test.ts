import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { PACKAGE_ROOT } from '../src/support/version.ts';
import { scratch } from '../src/testing/cli.ts';
import { LINEUP } from './lineup.ts';

it("compares the shops' prices in a scratch database, and exits when not in a terminal", async () => {
  const usersOwn = join(scratch(), 'mine.db');
  const { stdout } = await promisify(execFile)(process.execPath, ['--import', 'tsx', 'demo/main.ts'], {
    cwd: PACKAGE_ROOT,
    env: { ...process.env, SHELFSCAN_DB: usersOwn },
  });
  const stocked = LINEUP.flatMap(({ stock }) => stock).filter(({ key, price }) => key.includes('iPhone 15') && price);
  expect(stocked.length).toBeGreaterThan(20);
  for (const { price } of stocked) expect(stdout).toContain(price.toLocaleString('en'));
  expect(stdout).toContain('forms that the shops received: 0.');
  expect([usersOwn, /--db "?(.+\.db)/.exec(stdout)[1]].filter(existsSync)).toEqual([]);
});
