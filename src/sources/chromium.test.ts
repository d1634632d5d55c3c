import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../testing/cli.ts';
import { findChromium, usesSandbox } from './chromium.ts';

test('finds a browser on PATH, unless the variable names another', () => {
  const PATH = scratch({ chromium: 'not executable', 'google-chrome': '', mine: '' });
  for (const name of ['google-chrome', 'mine']) chmodSync(join(PATH, name), 0o755);
  expect(findChromium({ PATH })).toBe(join(PATH, 'google-chrome'));
  expect(findChromium({ PATH, SHELFSCAN_CHROMIUM: join(PATH, 'mine') })).toBe(join(PATH, 'mine'));
  expect(() => findChromium({ PATH, SHELFSCAN_CHROMIUM: PATH })).toThrow('apt install chromium');
});

test('the sandbox is off only where the user says so', () => {
  expect(usesSandbox({}, 1000)).toBe(true);
  for (const env of [{}, { SHELFSCAN_NO_SANDBOX: '0' }])
    expect(() => usesSandbox(env, 0)).toThrow(/as root.*SHELFSCAN_NO_SANDBOX=1/);
  for (const user of [0, 1000]) expect(usesSandbox({ SHELFSCAN_NO_SANDBOX: '1' }, user)).toBe(false);
});
