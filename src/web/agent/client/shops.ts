import { api } from '../../client/api.ts';
import { attempt, byId, counted, fill, h, notify } from '../../client/dom.ts';
import type { ShopsView } from '../views.ts';
import { badge, onSubmit, outsideLink, resetIfUnchanged, table } from './parts.ts';
import { runTask } from './tasks.ts';

type Shop = ShopsView[number];

const PATH = '/api/agent/shops';

function learn(settings: { url: string } & Record<string, unknown>, done?: () => void): Promise<void> {
  return runTask(`Learning ${settings.url}, with a pause between requests…`, async (signal) => {
    const { name } = await api<{ name: string }>(PATH, settings, { signal });
    done?.();
    await showShops();
    return `Learnt ${name}.`;
  });
}

async function remove({ name, offers, removed: purge }: Shop): Promise<void> {
  const history = `the price history of ${counted(offers, 'offer')}`;
  if (purge && !confirm(`Delete ${name} and ${history}? This cannot be undone.`)) return;
  await api(PATH, { name, purge }, { method: 'DELETE' });
  notify(`Removed ${name}.${purge || offers === 0 ? '' : ` It keeps ${history}.`}`);
  await showShops();
}

function rowOf(shop: Shop) {
  const { url, searchUrl, render, ignoreRobots, removed } = shop;
  const action = (label: string, onclick: () => unknown) =>
    h('button', { type: 'button', 'aria-label': `${label}: ${shop.name}`, onclick }, label);
  const again = () => learn({ url, searchUrl, render, ignoreRobots });
  return [
    h(
      'div',
      { class: 'row' },
      outsideLink(url, shop.name),
      removed && badge('removed', 'bad'),
      shop.vat !== undefined && badge(`+ ${shop.vat}% tax`),
      shop.currency && badge(shop.currency),
      shop.charset && badge(shop.charset),
      render && badge('rendered'),
      ignoreRobots && badge('ignores robots.txt', 'warn'),
    ),
    h('code', { class: 'muted' }, shop.search),
    shop.offers.toLocaleString('en'),
    shop.learnt,
    h(
      'div',
      { class: 'actions' },
      action(removed ? 'Add again' : 'Learn again', again),
      action(removed ? 'Delete history' : 'Remove', () => remove(shop)),
    ),
  ];
}

async function showShops(): Promise<void> {
  const shops = await api<ShopsView>(PATH);
  const headings = ['Shop', 'Search', '#Offers', '#Learnt', ''];
  fill(
    byId('list'),
    shops.length > 0 ? table(headings, shops.map(rowOf), 'shops') : h('span', { class: 'muted' }, 'No shops yet.'),
  );
}

onSubmit('add', (fields, form) => {
  const text = (name: string) => String(fields.get(name)).trim() || undefined;
  const switches = { render: fields.has('render'), ignoreRobots: fields.has('ignoreRobots') };
  const texts = Object.fromEntries(['searchUrl', 'probe', 'currency', 'charset'].map((name) => [name, text(name)]));
  const vat = text('vat') && Number(text('vat'));
  return learn({ url: text('url') ?? '', ...texts, vat, ...switches }, () => resetIfUnchanged(form, fields));
});
attempt(showShops);
