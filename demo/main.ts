import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { PACKAGE_ROOT } from '../src/support/version.ts';
import { LINEUP } from './lineup.ts';
import { startShop } from './shop.ts';

const CLI = join(PACKAGE_ROOT, 'dist/cli/main.js');
const QUERY = 'iphone 15';

if (!existsSync(CLI)) {
  console.error('The demo runs the built command: run `npm run build` first.');
  process.exit(2);
}

const folder = mkdtempSync(join(tmpdir(), 'shelfscan-demo-'));
const database = join(folder, 'prices.db');
const stopping = new AbortController();
process.on('exit', () => {
  stopping.abort();
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
});
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit());

/** As the user would type it, from the folder in which they called npm. */
function commandLine(...args: string[]): string {
  const words = ['node', relative(process.env.INIT_CWD ?? '.', CLI), ...args, '--db', database];
  return words.map((word) => (/^[\w./:\\-]+$/.test(word) ? word : `"${word}"`)).join(' ');
}

/** Shows and runs the real command. Its failure is the demo's too. */
async function shelfscan(...args: string[]): Promise<void> {
  console.log(`\n$ ${commandLine(...args)}`);
  const child = spawn(process.execPath, [CLI, ...args, '--db', database], {
    stdio: 'inherit',
    signal: stopping.signal,
  });
  const [status] = await once(child, 'close');
  if (status !== 0) process.exitCode = 1;
}

const shops = await Promise.all(
  LINEUP.map(async ({ about, ...settings }) => ({ about, shop: await startShop(settings) })),
);
console.log(`${shops.length} invented shops are open on this machine, with invented prices:\n`);
for (const { about, shop } of shops) console.log(`  ${shop.url}  ${shop.name.padEnd(20)}${about}`);

console.log('\nLearning each from its address alone, with the usual polite delay between requests…');
await shelfscan('shop', 'add', ...shops.map(({ shop }) => shop.url));
await shelfscan('shop', 'compare', QUERY);

const decoys = shops.flatMap(({ shop }) => shop.decoysSubmitted).length;
console.log(`\nLogin, newsletter, contact and cart forms that the shops received: ${decoys}.`);
if (decoys > 0) process.exitCode = 1;

if (process.stdout.isTTY) {
  console.log(`
The shops stay open. Visit them in a browser, or try these in another terminal:

  ${commandLine('shop', 'compare', 'seagate')}
  ${commandLine('shop', 'compare', 'đồng hồ casio')}
  ${commandLine('shop', 'list')}
  ${commandLine('serve')}

Ctrl+C closes the shops and deletes the demo's database.`);
} else {
  await Promise.all(shops.map(({ shop }) => shop.close()));
}
