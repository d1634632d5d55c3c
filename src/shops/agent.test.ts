import { expect, onTestFinished, test } from 'vitest';
import { LINEUP } from '../../demo/lineup.ts';
import { startShop } from '../../demo/shop.ts';
import { quickAgent } from '../testing/small-shop.ts';
import { Query } from './query.ts';

async function open(settings) {
  const shop = await startShop(settings);
  onTestFinished(shop.close);
  return shop;
}

const stocked = (shop, text) => shop.stock.filter(({ title, maker }) => new Query(text).matches(`${title} ${maker}`));
const priced = (offers) => offers.map(({ title, price }) => `${title}: ${price}`).sort();

const settings = ['box', 'advanced', 'lists'].flatMap((search, row) =>
  ['zero', 'message', 'echo', 'empty'].map((notFound, column) => ({
    search,
    notFound,
    design: ['haidang', 'hoangyen', 'songhau'][(row + column) % 3],
    method: column % 2 ? 'post' : 'get',
    token: column === 3,
    searchPlace: row === column ? 'linked' : 'everywhere',
    pageSize: 4,
  })),
);

test.each(settings)('learns and searches $design: $search, $method, "not found" as $notFound', async (setting) => {
  const [shop, { agent, offers }] = [await open(setting), quickAgent()];
  await agent.addShop(shop.url);
  for (const query of ['iphone 15', 'nokia', 'nồi cơm điện', 'máy giặt'])
    expect(priced(await offers(query))).toEqual(priced(stocked(shop, query)));
  expect(shop.decoysSubmitted).toEqual([]);
});

test("groups the demo's offers by the product that they are", async () => {
  const [shops, { agent, offers }] = [await Promise.all(LINEUP.map(open)), quickAgent()];
  await Promise.all(shops.map(({ url }) => agent.addShop(url)));
  const found = [...(await offers('iphone')), ...(await offers('seagate'))];
  const keyOf = (offer) =>
    shops.find(({ url }) => url.includes(offer.shop)).stock.find(({ title }) => title === offer.title).key;
  const count = (values) => new Set(values).size;
  expect(count(found.map(({ product }) => product))).toBe(10);
  expect(count(found.map((offer) => `${offer.product} ${keyOf(offer)}`))).toBe(10);
  expect(count(found.map(keyOf))).toBe(10);
});

test.each([
  ['iphone 15 128gb', 'Apple IPHONE15 (128 GB)', true],
  ['dien thoai', 'Điện thoại Nokia', true],
  ['air pods', 'AirPods Pro', true],
  ['kettles', 'Hotspur Kettle', true],
  ['iphone 15', 'iPhone 150', false],
  ['15', 'Dell 1 5', false],
  ['pro', 'Projector', false],
])('the query "%s" and the title "%s"', (query, title, expected) =>
  expect(new Query(query).matches(title)).toBe(expected),
);
