import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../testing/cli.ts';
import { findChromium } from './chromium.ts';

test('finds a browser on PATH, unless the variable names another', () => {
  const PATH = scratch({ chromium: 'not executable', 'google-chrome': '', mine: '' });
  for (const name of ['google-chrome', 'mine']) chmodSync(join(PATH, name), 0o755);
  expect(findChromium({ PATH })).toBe(join(PATH, 'google-chrome'));
  expect(findChromium({ PATH, SHELFSCAN_CHROMIUM: join(PATH, 'mine') })).toBe(join(PATH, 'mine'));
  expect(() => findChromium({ PATH, SHELFSCAN_CHROMIUM: PATH })).toThrow('apt install chromium');
});
