import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32, gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { scratch } from '../../testing/cli.ts';
import { listen } from '../../testing/servers.ts';
import { sha256 } from './checksums.ts';
import { getStandOff, standOffStatus } from './get.ts';
import { missingPages } from './missing.ts';
import { publish } from './publish.ts';

const COMMIT = 'c'.repeat(40);
const ROOT = `/owner/repo/${COMMIT}/`;

/** A RAR 4 archive of stored files. */
function rar(files: Record<string, Buffer>): Buffer {
  const block = (type: number, flags: number, body: Buffer) => {
    const header = Buffer.concat([Buffer.from([0, 0, type, 0, 0, 0, 0]), body]);
    header.writeUInt16LE(flags, 3);
    header.writeUInt16LE(header.length, 5);
    header.writeUInt16LE(crc32(header.subarray(2)) & 0xffff);
    return header;
  };
  const entries = Object.entries(files).flatMap(([name, data]) => {
    const fields = Buffer.alloc(25);
    fields.writeUInt32LE(data.length, 0);
    fields.writeUInt32LE(data.length, 4);
    fields.writeUInt32LE(crc32(data), 9);
    fields.set([20, 0x30, name.length], 17);
    return [block(0x74, 0x8000, Buffer.concat([fields, Buffer.from(name.replaceAll('/', '\\'))])), data];
  });
  return Buffer.concat([Buffer.from('Rar!\x1a\x07\0'), block(0x73, 0, Buffer.alloc(6)), ...entries]);
}

const PATHS = {
  plain: 'tệp #1/50% a+b?.html',
  gz: 'one.html.gz!one.html',
  zip1: 'all.zip!in/1.html',
  zip2: 'all.zip!in/2.html',
  rar1: 'all.rar!in/1.htm',
  rar2: 'all.rar!in/2.htm',
  rar3: 'other.rar!3.htm',
};
const SITES = Object.keys(PATHS);

const page = (site: string, script: string) =>
  Buffer.from(
    `<meta charset=${site === 'gz' ? 'windows-1252' : 'utf-8'}><script>${script}</script>` +
      `<p><a href="/buy?a=1&amp;b=${site}"><img srcset="kettle.jpg 2x">Café <i>new</i>\n "Kettle",  ${site}</a>`,
    site === 'gz' ? 'latin1' : 'utf8',
  );
const original = (site: string) => page(site, 'go(1)');

function tree(dir: string) {
  const files = readdirSync(dir, { recursive: true }).filter((path) => /^(datasets|labels).*\.(html|csv)$/.test(path));
  return Object.fromEntries(files.map((path) => [path, readFileSync(join(dir, path), 'latin1')]));
}

/** A full corpus, its stand-off form, a mirror of its sources, and an empty folder to get it into. */
async function setUp() {
  const rows = (header: string, row: (site: string) => string) => `${[header, ...SITES.map(row)].join('\n')}\n`;
  const full = scratch({
    ...Object.fromEntries(SITES.map((site) => [`datasets/tiny/${site}/home.html`, page(site, 'xx(x)')])),
    'labels/tiny/pages.csv': rows(
      'site,page,source,sha256',
      (site) => `${site},home,github:owner/repo@${COMMIT}:${PATHS[site]},${sha256(original(site))}`,
    ),
    'labels/tiny/products.csv': rows(
      'site,page,xpath,title_xpath,title,price,link,image,own',
      (site) =>
        `${site},home,/html/body/p,/html/body/p/a,"Café ""Kettle"", ${site}",9.50,/buy?a=1&b=${site},kettle.jpg,new | Café`,
    ),
  });
  const folder = join(scratch(), 'tiny');
  const size = publish(full, folder);
  const files: Record<string, Uint8Array | 'drop' | undefined> = {
    [PATHS.plain]: original('plain'),
    'one.html.gz': gzipSync(original('gz')),
    'all.zip': zipSync({ 'in/1.html': original('zip1'), 'in/2.html': original('zip2') }),
    'all.rar': rar({ 'in/1.htm': original('rar1'), 'in/2.htm': original('rar2') }),
    'other.rar': rar({ '3.htm': original('rar3') }),
  };
  const server = await listen((request, response) => {
    const file = files[decodeURIComponent(new URL(request.url, 'http://x').pathname).replace(`/base${ROOT}`, '')];
    if (file === 'drop') request.socket.end('not HTTP');
    else response.writeHead(file ? 200 : 404).end(file);
  });
  const dir = scratch();
  const failures: string[] = [];
  const get = (options = {}) =>
    getStandOff(folder, { dir, mirror: `${server.url}/base/`, onFailure: (line) => failures.push(line), ...options });
  return { full, folder, size, files, server, dir, failures, get, labels: join(dir, 'labels', 'tiny') };
}

test('gives the corpus to the byte, reading each file once, and then needs no network', async () => {
  const { full, folder, size, server, dir, get } = await setUp();
  expect(size).toMatchObject({ sites: 7, pages: 7, products: 7 });
  expect(standOffStatus(folder, dir)).toBe('no');
  const progress = [];
  const got = await get({ onProgress: (done, total) => progress.push(`${done}/${total}`) });
  expect(got).toEqual({ directory: join(dir, 'datasets/tiny'), missing: [], changed: [] });
  expect(tree(dir)).toEqual(tree(full));
  expect(progress).toEqual([0, 1, 2, 3, 4, 5, 6, 7].map((done) => `${done}/7`));
  expect(server.seen).toContain(`GET /base${ROOT}t%E1%BB%87p%20%231/50%25%20a%2Bb%3F.html`);
  await get();
  expect(server.seen).toHaveLength(5);
  expect(standOffStatus(folder, dir)).toBe('yes');
});

test('the stand-off labels hold no page text, even in a column of their own', async () => {
  const { folder } = await setUp();
  for (const file of readdirSync(folder))
    expect(readFileSync(join(folder, file), 'utf8')).not.toMatch(/Café|kettle|buy|new/i);
});

test('names a source that is gone, changed or damaged, does the rest, and resumes', async () => {
  const { full, folder, files, server, dir, failures, get, labels } = await setUp();
  const sound = { ...files };
  files[PATHS.plain] = undefined;
  files['one.html.gz'] = gzipSync('another page');
  files['all.zip'] = zipSync({ 'in/1.html': original('zip1') });
  files['other.rar'] = Buffer.from('no archive');
  const { missing } = await get();
  expect(missing.map(({ site, reason }) => `${site}: ${reason}`)).toEqual([
    'plain: the server answered 404 Not Found',
    'gz: it has changed: its SHA-256 differs',
    'zip2: the archive does not hold it',
    expect.stringMatching(/^rar3: it cannot be unpacked/),
  ]);
  for (const { source } of missing) expect(failures.join()).toContain(source);
  for (const file of ['pages.csv', 'products.csv'])
    expect(readFileSync(join(labels, file), 'utf8').match(/^\w+/gm)).toEqual(['site', 'zip1', 'rar1', 'rar2']);
  expect(standOffStatus(folder, dir)).toBe('incomplete, 3 of 7 pages');

  renameSync(labels, `${labels}-renamed`);
  expect(missingPages(`${labels}-renamed`)).toEqual(missing);
  renameSync(`${labels}-renamed`, labels);

  Object.assign(files, sound);
  server.seen.length = 0;
  expect((await get()).missing).toEqual([]);
  expect(server.seen).toHaveLength(4);
  expect(tree(dir)).toEqual(tree(full));
});

test('names a source that gets no answer, when others do', async () => {
  const { files, failures, get } = await setUp();
  files['one.html.gz'] = 'drop';
  expect((await get()).missing).toMatchObject([{ site: 'gz' }]);
  expect(failures).toEqual([expect.stringContaining(PATHS.gz)]);
});

test('mends a damaged page and a deleted label file, from the archives that it kept', async () => {
  const { full, server, dir, get, labels } = await setUp();
  await get();
  for (const site of ['zip1', 'rar1', 'rar3']) writeFileSync(join(dir, `datasets/tiny/${site}/home.html`), '<p>cut');
  rmSync(join(labels, 'products.csv'));
  await get();
  expect(server.seen).toHaveLength(5);
  expect(tree(dir)).toEqual(tree(full));
});

test('keeps edited labels, but replaces those of an earlier release', async () => {
  const { full, folder, dir, get, labels } = await setUp();
  await get();
  const correct = (path: string, price: string) =>
    writeFileSync(path, readFileSync(path, 'utf8').replace(/9\.\d0/, price));
  correct(join(full, 'labels/tiny/products.csv'), '9.60');
  publish(full, folder);
  await get();
  expect(tree(dir)).toEqual(tree(full));

  correct(join(labels, 'products.csv'), '9.70');
  const edited = tree(dir);
  expect((await get()).changed).toEqual([join(labels, 'products.csv')]);
  expect(tree(dir)).toEqual(edited);
  expect(standOffStatus(folder, dir)).toBe('with edited labels');
});

test('with no network, says so once: an error for an absent corpus, and a mark on a partial one', async () => {
  const { server, dir, failures, get } = await setUp();
  const closed = await listen(() => {});
  closed.server.close();
  const message = `cannot reach ${closed.url}: connection refused; check the network`;
  await expect(get({ mirror: closed.url })).rejects.toThrow(message);
  expect(readdirSync(dir)).toEqual([]);

  await get({ mirror: `${server.url}/base` });
  for (const site of ['plain', 'gz']) rmSync(join(dir, 'datasets/tiny', site), { recursive: true });
  expect((await get({ mirror: closed.url })).missing).toHaveLength(2);
  expect(failures).toEqual([expect.stringContaining(message)]);
});

test('refuses to publish text that the page lacks, or an incomplete corpus', async () => {
  const { full } = await setUp();
  const folder = join(scratch(), 'tiny');
  const products = join(full, 'labels/tiny/products.csv');
  writeFileSync(products, readFileSync(products, 'utf8').replace('Café', 'Café Ω'));
  expect(() => publish(full, folder)).toThrow('plain/home.html: title: the page does not hold "Ω');
  writeFileSync(join(full, 'labels/tiny/missing.csv'), 'site,page\n');
  expect(() => publish(full, folder)).toThrow('tiny is incomplete');
  expect(existsSync(folder)).toBe(false);
});

test('publishes the same labels after a spreadsheet has saved them', async () => {
  const { full, folder } = await setUp();
  const products = join(full, 'labels/tiny/products.csv');
  const header = 'Site;Page;XPath;Title XPath;Title;Price;Link;Image;Own';
  const rows = SITES.map(
    (site) =>
      `${site};home;/html/body/p;/html/body/p/a;"Café ""Kettle"", ${site}";9,5;/buy?a=1&b=${site};kettle.jpg;new | Café`,
  );
  const published = () => readFileSync(join(folder, 'products.csv'), 'utf8');
  const before = published();
  writeFileSync(products, `\ufeff${[header, ...rows].join('\r\n')}`);
  publish(full, folder);
  expect(published()).toBe(before.replaceAll('9.50', '9.5'));
});
