import { describe, expect, test } from 'vitest';
import {
  cards,
  find,
  layout,
  learnt,
  plainShop,
  quickAgent,
  STOCK,
  smallShop,
  stockedShop,
} from '../testing/small-shop.ts';
import { correctedByPage } from './product-page.ts';

const JUICER = 'Whirl Juicer J9';

/** An agent with a shop for each version of the juicer. */
async function selling(...versions) {
  const quick = quickAgent();
  const shops = await Promise.all(versions.map((version) => stockedShop({ [JUICER]: version })));
  for (const [place, { url }] of shops.entries()) await quick.agent.addShop(url, versions[place].settings);
  return { ...quick, shops };
}

describe("the winner's page", () => {
  test('is read until a winner stands, and no further', async () => {
    const { offers, shops } = await selling(
      { price: 100, isSoldOut: true },
      { price: 105, onPage: { price: 125 } },
      { price: 110 },
      { price: 115 },
    );
    expect(await offers('juicer')).toMatchObject([
      { price: 110, cheapest: true, confirmed: true },
      { price: 115, cheapest: false, confirmed: false },
      { price: 125, cheapest: false, confirmed: true },
      { price: 100, cheapest: false, availability: 'out_of_stock' },
    ]);
    expect(shops.map(({ seen }) => seen.includes('GET /p/9'))).toEqual([true, true, true, false]);
  });

  test('gives the one price that is stored', async () => {
    const { agent } = await selling({ price: 105, onPage: { price: 125 } });
    for (const _ of [1, 2]) await agent.compare('juicer');
    expect(agent.history()).toMatchObject([{ price: 125 }]);
  });

  test('is not believed where it shows another product', async () => {
    const { offers } = await selling({ price: 105, onPage: { title: 'Crisp Fryer F300', price: 70 } });
    expect(await offers('juicer')).toMatchObject([{ price: 105, confirmed: false }]);
  });

  const card = { title: JUICER, price: 100, currency: 'USD', confidence: 0.95, vat_extra: false, vat_percent: null };
  const extra = { vat_extra: true, vat_percent: 20 };
  test.each([
    [
      'clears a doubtful card',
      { confidence: 0.2, title: 'Sale' },
      { price: 90 },
      { title: JUICER, price: 90, confidence: 0.95 },
    ],
    ['completes a cut title', { title: 'Whirl Jui…' }, {}, { title: JUICER }],
    ["leaves the card's tax where it names none", extra, {}, extra],
    ['gives the price with tax', extra, { price: 120 }, { price: 120, vat_extra: false }],
  ])('%s', (_, onCard, onPage, expected) =>
    expect(correctedByPage({ ...card, ...onCard }, { ...card, ...onPage })).toMatchObject(expected),
  );

  test('that is as doubtful as the card settles nothing', () =>
    expect(correctedByPage({ ...card, confidence: 0.2 }, { ...card, confidence: 0.3 })).toBeUndefined());
});

describe('what the user states of a shop', () => {
  test.each([
    ['$100.00', { vat: 20 }, { vat_extra: true, vat_percent: 20 }],
    ['$100.00 + VAT', { vat: 20 }, { vat_extra: true, vat_percent: 20 }],
    ['$100.00 + 7% VAT', { vat: 20 }, { vat_extra: true, vat_percent: 7 }],
    ['$100.00 incl. VAT', { vat: 20 }, { vat_extra: false, vat_percent: null }],
    ['$100.00', { currency: 'cad' }, { currency: 'CAD' }],
    ['100.00 USD', { currency: 'CAD' }, { currency: 'USD' }],
    ['€100.00', { currency: 'CAD' }, { currency: 'EUR' }],
  ])('%s with %j', async (price, settings, expected) => {
    const { offers } = await selling({ price, settings });
    expect(await offers('juicer')).toMatchObject([{ price: 100, ...expected }]);
  });

  test('decides the winner, and outlasts learning the shop again', async () => {
    const { agent, offers, shops } = await selling({ price: 100, settings: { vat: 20 } }, { price: 110 });
    await agent.addShop(shops[0].url);
    expect(await offers('juicer')).toMatchObject([{ price: 110, cheapest: true }, { price: 100 }]);
    await agent.addShop(shops[0].url, { vat: 0 });
    expect(await offers('juicer')).toMatchObject([{ price: 100, cheapest: true }, { price: 110 }]);
  });
});

describe('merging and splitting by hand', () => {
  const groups = async (agent) =>
    (await agent.compare('whirl')).products
      .filter(({ title }) => !title.includes('Blender'))
      .map(({ offers }) => offers.map(({ price }) => price));

  test('a merge outlasts searches and new titles, and takes in new offers of either wording', async () => {
    const { agent, offers, shops } = await selling({ price: 100 }, { title: 'Whirl citrus press X1', price: 110 });
    const [first, second] = (await offers('whirl')).filter(({ price }) => price >= 100);
    expect(agent.merge([second.product, first.product])).toBe(second.product);
    shops[0].stock[9].title = 'Whirl summer special';
    await agent.addShop((await stockedShop({ [JUICER]: { title: 'WHIRL X1 citrus press', price: 105 } })).url);
    expect(await groups(agent)).toEqual([[100, 105, 110]]);
    expect(agent.history({ product: first.product })).toEqual(agent.history({ product: second.product }));
    agent.removeShop(shops[1].url, { purge: true });
    expect(await groups(agent)).toEqual([[100, 105]]);
  });

  test('a split outlasts searches, keeps its history, and can be merged back', async () => {
    const { agent, offers } = await selling({ price: 100 }, { price: 110 }, { price: 120 });
    const [{ offer, product }] = await offers('juicer');
    const apart = agent.split([offer]);
    expect(await groups(agent)).toEqual([[100], [110, 120]]);
    expect(agent.history({ product: apart })).toMatchObject([{ offer, price: 100 }]);
    expect(() => agent.split([offer, 999])).toThrow('there is no offer 999');
    expect(() => agent.merge([product, 999])).toThrow('there is no product 999');
    agent.merge([product, apart]);
    expect(await groups(agent)).toEqual([[100, 110, 120]]);
  });
});

describe('a running comparison', () => {
  async function withSlowShop() {
    let isSlow = false;
    const quick = await learnt();
    const slow = await smallShop((asked) => (isSlow ? new Promise(() => {}) : plainShop(asked)));
    await quick.agent.addShop(slow.url);
    isSlow = true;
    return quick;
  }

  test("gives one shop's offers while another is silent, and stores nothing once stopped", async () => {
    const { agent } = await withSlowShop();
    const stop = new AbortController();
    const seen = [];
    const onProgress = ({ stage, offers }, soFar) => {
      seen.push([stage, offers.length, soFar().products.length]);
      if (stage === 'answered') stop.abort(new Error('enough'));
    };
    await expect(agent.compare('toaster', { signal: stop.signal, onProgress })).rejects.toThrow('enough');
    expect(seen.slice(0, 4)).toEqual([
      ['searching', 0, 0],
      ['searching', 0, 0],
      ['searching', 2, 2],
      ['answered', 2, 2],
    ]);
    expect(agent.history()).toEqual([]);
  });

  test('says whether it was cut short', async () => {
    const { agent } = await learnt((asked) => {
      const page = Number(asked.fields.get('page') ?? 1);
      const hits = find(asked.q, STOCK);
      if (asked.path !== '/search' || hits.length < 4) return plainShop(asked);
      return layout(
        cards(hits.slice(page * 3 - 3, page * 3)) + (page === 1 ? `<a href="?q=${asked.q}&page=2">Next</a>` : ''),
      );
    });
    expect((await agent.compare('kettle', { pages: 1 })).incomplete).toContain('more results than the 1 page');
    expect((await agent.compare('kettle')).incomplete).toBeNull();
  });
});

test.each([
  ['compare', [42], 'compare: the query must be a string, not 42'],
  ['compare', ['kettle', { pages: '3' }], 'pages must be a whole number from 1, not "3"'],
  ['compare', ['kettle', { page: 3 }], 'there is no option "page"'],
  ['history', ['kettle'], 'the options must be an object such as { query, product }, not "kettle"'],
  ['history', [{ product: '1' }], 'product must be a whole number'],
  ['addShop', [], 'the address must be a string, not undefined'],
  ['addShop', ['shop.test', { vat: -1 }], 'vat must be a percent'],
  ['addShop', ['shop.test', { currency: 'euro' }], '"euro" is not a currency code'],
  ['removeShop', [1], 'must be a string'],
  ['merge', [1, 2], 'the products must be an array'],
  ['merge', [[1, 1]], 'two or more different products'],
  ['split', [[]], 'name an offer'],
  ['watch', ['shop.test', { below: Number.NaN }], 'below must be a number above 0, not NaN'],
  ['watchQuery', [null], 'the query must be a string, not null'],
  ['unwatch', [{}], 'its number, address or query, not an object'],
  ['check', [{ signal: true }], 'signal must be an AbortSignal'],
  ['crawl', ['shop.test', { onProduct: 1 }], 'onProduct must be a function'],
  ['addTerms', ['maker', 'made by'], 'the terms must be an array'],
])('%s(%j) is refused', async (method, args, message) => {
  const { agent } = quickAgent();
  await expect(async () => agent[method](...args)).rejects.toThrow(message);
});
