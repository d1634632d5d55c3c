import { afterEach, expect, test, vi } from 'vitest';
import { retryAfter } from './retry-after.ts';

afterEach(() => vi.useRealTimers() && vi.unstubAllEnvs());

test.each(['Asia/Ho_Chi_Minh', 'America/Lima'])('every form of date is in GMT, also in %s', (zone) => {
  vi.stubEnv('TZ', zone).setSystemTime(Date.UTC(2026, 2, 1, 12));
  expect(new Date().getHours()).not.toBe(12);
  const dates = ['Sun, 01 Mar 2026 12:00:20 GMT', 'Sunday, 01-Mar-26 12:00:20 GMT', 'Sun Mar  1 12:00:20 2026'];
  expect(dates.map(retryAfter)).toEqual([20_000, 20_000, 20_000]);
});

test.each([
  ['120', 120_000],
  ['Wed, 21 Oct 2015 07:28:00 GMT', 0],
  ['soon', undefined],
  ['-1', undefined],
])('Retry-After: %s', (header, expected) => expect(retryAfter(header)).toBe(expected));
