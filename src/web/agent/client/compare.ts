import { api, apiLines } from '../../client/api.ts';
import { byId, counted, fill, h } from '../../client/dom.ts';
import type { ComparisonEvent, ComparisonView, ShopsView } from '../views.ts';
import { followQuery } from './parts.ts';
import { productCard, type Regroup } from './products.ts';
import { dropTasks, runTask } from './tasks.ts';

const shopLine = (shop: string, text: string, kind: string) =>
  h('li', {}, h('b', {}, shop), ': ', h('span', { class: kind }, text));

function showProducts({ products, others }: ComparisonView, regroup?: Regroup): void {
  fill(
    byId('list'),
    ...products.map((product) => productCard(product, regroup)),
    others.length > 0 && h('h2', { class: 'muted' }, 'Also found, without every word of the query'),
    ...others.map((product) => productCard(product, regroup)),
  );
}

function showOutcome(query: string, id: string, comparison: ComparisonView): void {
  const lines = comparison.shops.flatMap(({ shop, offers, error, incomplete, notes }) => [
    error !== null && offers === 0
      ? shopLine(shop, error, 'bad')
      : shopLine(
          shop,
          `${counted(offers, 'offer')}${incomplete ? `, cut short: ${incomplete}` : ''}`,
          incomplete ? 'warn' : '',
        ),
    ...notes.map((note) => shopLine(shop, note, 'muted')),
  ]);
  const watch = h('a', { href: `/watches?${new URLSearchParams({ q: query })}` }, 'Watch this search');
  fill(byId('shops'), ...lines, h('li', {}, watch));
  showProducts(comparison, async (action, numbers) => {
    const regrouped = await api<ComparisonView | null>(`/api/agent/${action}`, { numbers, comparison: id });
    if (!regrouped) return compare(query);
    fill(byId('status'), h('p', {}, regrouped.summary));
    showOutcome(query, id, regrouped);
  });
}

function clear(): void {
  dropTasks();
  for (const id of ['shops', 'list']) fill(byId(id));
}

function compare(query: string): Promise<void> {
  clear();
  return runTask('Asking the shops…', async (signal) => {
    const unconfirmed = h('li', { class: 'warn' }, 'These offers are not all, nor confirmed, and none was stored.');
    signal.addEventListener('abort', () => fill(byId('shops'), byId('list').hasChildNodes() && unconfirmed));
    for await (const event of apiLines<ComparisonEvent>('/api/agent/compare', { query }, { signal })) {
      signal.throwIfAborted();
      if ('error' in event) throw new Error(event.error);
      if ('id' in event) {
        showOutcome(query, event.id, event.comparison);
        return event.comparison.summary;
      }
      const lines = event.progress.map(({ shop, text, isBusy, hasFailed }) =>
        shopLine(shop, text, hasFailed ? 'bad' : isBusy ? 'muted busy' : ''),
      );
      fill(byId('shops'), ...lines);
      showProducts(event.comparison);
    }
    throw new Error('The server stopped before the shops had answered.');
  });
}

followQuery(async (query, isFirst) => {
  const hasShops = (await api<ShopsView>('/api/agent/shops')).some(({ removed }) => !removed);
  clear();
  if (!hasShops)
    fill(byId('list'), h('div', { class: 'card' }, 'No shops yet. ', h('a', { href: '/shops' }, 'Add one'), ' first.'));
  else if (query && !(isFirst && byId('query').dataset.waits === 'true')) await compare(query);
});
