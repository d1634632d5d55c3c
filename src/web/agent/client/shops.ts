import { api } from '../../client/api.ts';
import { attempt, byId, fill, h, notify } from '../../client/dom.ts';
import type { ShopsView } from '../views.ts';
import { counted, onSubmit, outsideLink, table, withStatus } from './parts.ts';

type Shop = ShopsView[number];

const PATH = '/api/agent/shops';

function learn(settings: { url: string } & Record<string, unknown>, done?: () => void): Promise<void> {
  return withStatus(`Learning ${settings.url}, with a pause between requests…`, async () => {
    const { name } = await api<{ name: string }>(PATH, settings);
    done?.();
    await showShops();
    return `Learnt ${name}.`;
  });
}

async function remove({ name, offers, removed: purge }: Shop): Promise<void> {
  const history = `the price history of ${counted(offers, 'offer')}`;
  if (purge && !confirm(`Delete ${name} and ${history}? This cannot be undone.`)) return;
  await api(PATH, { name, purge }, 'DELETE');
  notify(`Removed ${name}.${purge || offers === 0 ? '' : ` It keeps ${history}.`}`);
  await showShops();
}

function rowOf(shop: Shop) {
  const { url, searchUrl, render, ignoreRobots, removed } = shop;
  const badge = (text: string, kind = '') => h('span', { class: `badge ${kind}` }, text);
  const again = () => learn({ url, searchUrl, render, ignoreRobots });
  return [
    h(
      'div',
      { class: 'row' },
      outsideLink(url, shop.name),
      removed && badge('removed', 'bad'),
      render && badge('rendered'),
      ignoreRobots && badge('ignores robots.txt', 'warn'),
    ),
    h('code', { class: 'muted' }, shop.search),
    shop.offers.toLocaleString('en'),
    shop.learnt,
    h(
      'div',
      { class: 'actions' },
      h('button', { type: 'button', onclick: again }, removed ? 'Add again' : 'Learn again'),
      h('button', { type: 'button', onclick: () => remove(shop) }, removed ? 'Delete history' : 'Remove'),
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
  return learn({ url: text('url') ?? '', searchUrl: text('searchUrl'), probe: text('probe'), ...switches }, () =>
    form.reset(),
  );
});
attempt(showShops);
