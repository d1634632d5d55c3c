import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { cardsPage, typicalAndLargest } from '../inputs.ts';
import { bestTimes, CLI, columns, type Suite } from '../measure.ts';

export const server: Suite = async ({ pages, scratch }) => {
  const child = spawn(process.execPath, [CLI, 'serve', '--port', '0'], {
    cwd: scratch,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  try {
    const address = new URL(String((await once(child.stdout, 'data'))[0]).trim());
    const authorization = `token ${address.searchParams.get('token')}`;
    const post = async (path: string, body: string | Uint8Array<ArrayBuffer>) => {
      const response = await fetch(new URL(`/api/${path}`, address), {
        method: 'POST',
        body,
        headers: { authorization, 'content-type': 'application/json' },
      });
      if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
      return response.json();
    };
    const [typical, largest] = typicalAndLargest(pages).map((path) => readFileSync(path));
    const rows = [];
    for (const [page, bytes] of Object.entries({
      median: typical,
      largest,
      '5,000 cards': Buffer.from(cardsPage(5000)),
    })) {
      let [id, n, element] = ['', 0, 0];
      const jobs = {
        open: async () => ({ id } = await post('open/file', new Uint8Array(bytes ?? []))),
        view: () => post(`pages/${id}/view`, JSON.stringify({ assets: false })),
        shelf: () => post(`pages/${id}/run`, JSON.stringify({ method: 'shelf', settings: {} })),
        suggest: async () => {
          const { products } = await post(`pages/${id}/suggest`, JSON.stringify({ method: 'shelf', settings: {} }));
          element = products[0]?.elements[0] ?? 0;
        },
        'look-alikes': () => post(`pages/${id}/look-alikes`, JSON.stringify({ element })),
        slider: () =>
          post(`pages/${id}/run`, JSON.stringify({ method: 'simhash', settings: { n: ++n, traversal: 'deepest' } })),
      };
      rows.push({ page, ...Object.fromEntries(await bestTimes(jobs, 5)) });
    }
    return {
      title: "The inspector's requests in ms, best of 5",
      columns: columns(
        'page',
        ['open', 0],
        ['view', 0],
        ['shelf', 0],
        ['suggest', 0],
        ['look-alikes', 0],
        ['slider', 0],
      ),
      rows,
    };
  } finally {
    child.kill();
  }
};
