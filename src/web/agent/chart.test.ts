import { expect, test } from 'vitest';
import { priceCharts } from './chart.ts';

test('prices seen seconds apart get an axis of clock times', () => {
  const seen = { first_seen: '2026-03-01T10:14:43.500Z', last_seen: '2026-03-01T10:14:46.500Z' };
  const [{ svg }] = priceCharts([{ shop: 'a.test', offer: 1, title: 'Kettle', price: 30, currency: 'USD', ...seen }]);
  expect(svg).toMatch(/>\d\d?:[03]0</);
  expect(svg).not.toMatch(/>\.\d{3}</);
});
