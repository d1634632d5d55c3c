import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { CLI, scratch, shelfscan } from '../../testing/cli.ts';
import { listen } from '../../testing/servers.ts';

async function setupOf(cwd, ...args) {
  const child = spawn(process.execPath, [CLI, 'serve', '--port', '0', ...args], { cwd });
  onTestFinished(() => void child.kill());
  const url = String(await once(child.stdout, 'data')).trim();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?token=[\da-f]{48}$/);
  expect((await fetch(new URL('/api/setup', url))).status).toBe(403);
  return (await fetch(url.replace('/?', '/api/setup?'))).json();
}

test('with no arguments it offers the bundled corpus and new ones, and writes nothing yet', async () => {
  const cwd = scratch();
  expect(await setupOf(cwd)).toMatchObject({ corpora: [{ name: 'thesis-24', writable: false }], canCreate: true });
  expect(readdirSync(cwd)).toEqual([]);
});

test('offers only the corpora that are named, and the named methods first', async () => {
  const setup = await setupOf(scratch(), '--corpus', 'datasets/new', '--method', 'simhash:n=5');
  expect(setup).toMatchObject({ corpora: [{ name: 'new', writable: true }], canCreate: false });
  expect(setup.methods[0]).toMatchObject({ id: 'simhash:n=5', controls: { n: { default: 5, max: 33 } } });
});

test('says so when its port is taken', async () => {
  const { port } = await listen(() => {});
  expect(await shelfscan(['serve', '--port', String(port)])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--port'),
  });
});
