import { api } from '../../client/api.ts';
import { byId, counted, fill, h } from '../../client/dom.ts';
import type { StoredView } from '../views.ts';
import { followQuery } from './parts.ts';
import { productCard, type Regroup } from './products.ts';

let wanted = '';

const regroup: Regroup = async (action, numbers) => {
  await api(`/api/agent/${action}`, { numbers });
  await show(wanted);
};

async function show(q: string): Promise<void> {
  wanted = q;
  const { products, total } = await api<StoredView>(`/api/agent/history?${new URLSearchParams({ q })}`);
  if (q !== wanted) return;
  const rest =
    products.length < total ? `, of which these ${products.length} were seen last. Filter to see the others` : '';
  const compare = h('a', { href: `/compare${location.search}` }, 'Compare prices');
  fill(
    byId('status'),
    total > 0
      ? `${counted(total, 'product')}${rest}.`
      : h('p', {}, `Nothing is stored${q && ` for “${q}”`}. `, compare, ' first.'),
  );
  fill(byId('list'), ...products.map((product) => productCard(product, regroup)));
}

followQuery(show);
