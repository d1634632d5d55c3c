// Installs the package outside the checkout, from its tarball and from a git URL (which takes HEAD), and uses it.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
const snapshot = (folder) =>
  readdirSync(folder, { recursive: true }).map((name) => `${name} ${statSync(join(folder, name)).mtimeMs}`);

const card = (name) =>
  `<li><a href="/${name}"><img src="${name}.jpg"></a><h3><a href="/${name}">Ấm đun nước ${name}</a></h3><b>150.000đ</b></li>`;
const PAGE = `<ul>${['A1', 'B2', 'C3'].map(card).join('')}</ul>`;
const CONSUMER = `
import { extractProducts, isSearchForm, type Product, sameProduct } from 'shelfscan';
const products: Product[] = extractProducts(${JSON.stringify(PAGE)});
// @ts-expect-error A price is a number or null, so the types must have been found.
const price: string = products[0].price;
console.log(price, sameProduct('Tivi Sony KD-43X75K', 'tivi sony kd-43x75k'), isSearchForm('<form><input type=search name=q></form>'));
`;

const LIMITS = { packages: 100, megabytes: 80 };

/** Counts this package too. The size is that of `du --apparent-size`, in millions of bytes. */
function checkWeight(folder) {
  const modules = join(folder, 'node_modules');
  const packages = Object.keys(JSON.parse(readFileSync(join(modules, '.package-lock.json'), 'utf8')).packages).length;
  const bytes = readdirSync(modules, { recursive: true }).reduce(
    (sum, name) => sum + lstatSync(join(modules, name)).size,
    0,
  );
  const weight = `${packages} packages and ${(bytes / 1e6).toFixed(1)} MB`;
  assert.ok(
    packages <= LIMITS.packages && bytes <= LIMITS.megabytes * 1e6,
    `the install has ${weight}; the limits are ${LIMITS.packages} and ${LIMITS.megabytes}`,
  );
  console.log(`The install has ${weight}`);
}

function check(folder, source) {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  writeFileSync(join(folder, 'page.html'), PAGE);
  writeFileSync(join(folder, 'consumer.mts'), CONSUMER);
  run(folder, 'npm', 'install', '--prefer-offline', source);
  checkWeight(folder);
  const installed = join(folder, 'node_modules/shelfscan');
  const before = snapshot(installed);
  const shelfscan = (...args) => run(folder, join(folder, 'node_modules/.bin/shelfscan'), ...args);

  assert.match(shelfscan('run'), /Table 10/);
  assert.ok(existsSync(join(folder, 'reports/thesis-24/reproduction/report.html')));
  assert.equal(shelfscan('extract', 'page.html', '--format', 'jsonl').match(/"price":150000/g).length, 3);
  cpSync(join(installed, 'examples/my-method.ts'), join(folder, 'my-method.ts'));
  assert.match(shelfscan('extract', 'page.html', '--method', './my-method.ts'), /Ấm đun nước A1/);
  shelfscan('shop', 'list', '--db', 'prices.db');
  run(folder, resolve('node_modules/.bin/tsc'), '--strict', '--module', 'nodenext', 'consumer.mts');
  assert.equal(run(folder, process.execPath, 'consumer.mjs').trim(), '150000 true true');
  assert.deepEqual(snapshot(installed), before, 'something was written inside the installed package');
  console.log(`The package works from ${source}`);
}

const scratch = mkdtempSync(join(tmpdir(), 'shelfscan-package-'));
try {
  const tarball = run('.', 'npm', 'pack', '--silent', '--pack-destination', scratch).trim().split('\n').at(-1);
  check(join(scratch, 'tarball'), join(scratch, tarball));
  check(join(scratch, 'git'), `git+${pathToFileURL(resolve('.'))}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
