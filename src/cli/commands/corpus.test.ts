import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scratch, shelfscan } from '../../testing/cli.ts';
import { tinyCorpus } from '../../testing/corpus.ts';
import { listen } from '../../testing/servers.ts';

test('list gives every corpus with its size, credit and whether it is here', async () => {
  const { stdout } = await shelfscan(['corpus', 'list', '--format', 'json'], { cwd: scratch() });
  const { rows } = JSON.parse(stdout);
  expect(rows).toHaveLength(6);
  expect(rows[0]).toMatchObject({ name: 'vn-shops', sites: 31, pages: 33, products: 2513, here: 'no' });
  expect(rows[5].labels).toContain('Murrough Foley');
});

test('get checks every name before it makes a request', async () => {
  const { url, seen } = await listen((_, response) => response.end());
  const result = await shelfscan(['corpus', 'get', 'no-shops', '../x', '--mirror', url], { cwd: scratch() });
  expect(result).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no corpus named ../x; there are vn-shops'),
  });
  expect(seen).toEqual([]);
});

test('get names each source that a mirror lacks, and leaves nothing that could pass for a corpus', async () => {
  const { url } = await listen((_, response) => response.writeHead(404).end());
  const cwd = scratch();
  const { status, stderr } = await shelfscan(['corpus', 'get', 'no-shops', '--mirror', url], { cwd });
  expect(status).toBe(2);
  expect(stderr.match(/github:.*404 Not Found/g)).toHaveLength(24);
  expect(stderr).toContain(`no-shops could not be downloaded: ${url} gave none of its pages`);
  expect(readdirSync(cwd)).toEqual([]);
});

test('check says that a corpus is incomplete', async () => {
  const { corpus } = tinyCorpus(undefined, {
    'labels/tiny/missing.csv': 'site,page,source,reason\nb.example,home,s,r\n',
  });
  expect((await shelfscan(['corpus', 'check', corpus])).stdout).toContain('incomplete: 1 page missing');
});
