import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { constants, gzipSync } from 'node:zlib';
import { parse } from 'csv-parse/sync';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { mhtml, warcResponse } from '../../testing/archives.ts';
import { CLI, scratch, shelfscan } from '../../testing/cli.ts';
import { listen } from '../../testing/servers.ts';

const TITLES = ['Bàn là hơi nước Êm 1200W', 'Máy xay đa năng Sao Mai', 'Lò vi sóng Ban Mai 20 lít'];
const ADDRESS = 'https://shop.example/gia-dung/';

function shop(titles = TITLES): string {
  const cards = titles.map(
    (title, i) =>
      `<li>\n<a href="p${i}"><img src="/${i}.jpg"><h3>${title}</h3></a>\n<span class="price">${i + 1}90.000đ</span></li>\n`,
  );
  return `<html><head><title>Shop</title></head><body><ul>\n${cards.join('')}</ul></body></html>`;
}

const PAGE = shop();
const products = (source: string, base = '') =>
  TITLES.map((title, i) => ({ source, title, price: i * 100_000 + 190_000, currency: 'VND', link: `${base}p${i}` }));

async function extract(args: string[], files = {}, input: string | Uint8Array = '') {
  const result = await shelfscan(['extract', '--format', 'jsonl', ...args], { cwd: scratch(files), input });
  const lines = (text: string) => text.split('\n').filter(Boolean);
  const rows = lines(result.stdout).map((line) => JSON.parse(line));
  return {
    rows,
    sources: [...new Set(rows.map(({ source }) => source))],
    errors: lines(result.stderr),
    status: result.status,
  };
}

describe('inputs', () => {
  test('a page gives the same products however it is saved', async () => {
    const files = {
      'bom.html': `\ufeff${PAGE}`,
      'utf16.html': Buffer.from(`\ufeff${PAGE}`, 'utf16le'),
      'utf16be.html': Buffer.from(`\ufeff${PAGE}`, 'utf16le').swap16(),
      '1258.html': iconv.encode(
        `<meta charset="windows-1258">${PAGE.replace('ớ', 'ơ\u0301').replace('ò', 'o\u0300')}`,
        'windows-1258',
      ),
      'decomposed.html': PAGE.normalize('NFD'),
      'entities.html': PAGE.replace(/[^\n -~]/g, (letter) => `&#${letter.charCodeAt(0)};`),
      'upper.html': PAGE.replace(/<\/?\w+/g, (tag) => tag.toUpperCase()),
      'crlf.html': PAGE.replaceAll('\n', '\r\n'),
      'minified.html': PAGE.replace(/\n|<\/(li|head|body|html)>/g, ''),
      'page.html.gz': gzipSync(PAGE),
      'no extension': PAGE,
    };
    const names = Object.keys(files);
    expect(await extract(names, files)).toMatchObject({ rows: names.flatMap((name) => products(name)), status: 0 });
  });

  test('a folder gives its pages in order, without hidden files or the frames of a saved page', async () => {
    const names = ['d/b.HTM', 'd/a.html', 'd/a_files/ad.html', 'd/.a.html', 'd/c/e.html', 'd/notes.txt'];
    const { sources } = await extract(['./d/'], Object.fromEntries(names.map((name) => [name, PAGE])));
    expect(sources).toEqual(['./d/a.html', './d/b.HTM', './d/c/e.html']);
  });

  test('standard input, with --url', async () => {
    expect((await extract(['-', '--url', ADDRESS], {}, gzipSync(PAGE))).rows).toMatchObject(products('-', ADDRESS));
  });

  test('archives bring their own addresses', async () => {
    const records = ['a/', 'b/'].map((path) => warcResponse(`<${ADDRESS}${path}>`, PAGE));
    const files = {
      'a.mhtml': mhtml(ADDRESS, PAGE),
      'a.warc.gz': Buffer.concat(records.map((record) => gzipSync(record))),
    };
    const { rows } = await extract([...Object.keys(files), '-'], files, Buffer.concat(records));
    const crawl = (name) => ['a/', 'b/'].flatMap((path) => products(`${name}#${ADDRESS}${path}`, ADDRESS + path));
    expect(rows).toMatchObject([...products('a.mhtml', ADDRESS), ...crawl('a.warc.gz'), ...crawl('-')]);
  });

  test('a URL, whose links resolve against the final address and whose password is not printed', async () => {
    const { url, port } = await listen((request, response) => {
      if (request.url === '/') response.writeHead(302, { location: '/list/' }).end();
      else response.writeHead(request.url === '/list/' ? 200 : 404).end(PAGE);
    });
    expect(await extract([`${url}/gone`, `http://me:pw@127.0.0.1:${port}`])).toMatchObject({
      rows: products(url, `${url}/list/`),
      errors: [`shelfscan: ${url}/gone: the server answered 404 Not Found`],
      status: 1,
    });
  });

  test('--files-from, as Windows or find writes it', async () => {
    const files = {
      'a b.html': PAGE,
      'c.html': PAGE,
      list: Buffer.from('\ufeffc.html\r\n\r\n"a b.html"\r\n', 'utf16le'),
    };
    expect((await extract(['--files-from', 'list'], files)).sources).toEqual(['c.html', 'a b.html']);
    expect((await extract(['--files-from', '-'], files, 'c.html\0a b.html')).sources).toEqual(['c.html', 'a b.html']);
    expect(await extract(['--files-from', '-'])).toMatchObject({ rows: [], errors: [], status: 0 });
  });
});

describe.each(['1', '3'])('with --jobs %s', (jobs) => {
  test('each bad input gets one line, and the rest is done', async () => {
    const crawl = Buffer.concat(Array(2).fill(gzipSync(warcResponse(ADDRESS, PAGE))));
    const files = {
      'empty.html': '',
      'binary.html': Buffer.alloc(99),
      'cut.html.gz': gzipSync(PAGE).subarray(0, 99),
      'cut.warc.gz': crawl.subarray(0, -30),
      'bomb.gz': Buffer.concat(Array(500).fill(gzipSync(' '.repeat(2 ** 20)))),
      'deep.html': '<div>'.repeat(2000),
      'none/a.txt': '',
      'good.html': PAGE,
    };
    const bad = ['missing.html', ...Object.keys(files).slice(0, -2), 'none', 'ftp://shop.example/'];
    const { rows, errors, status } = await extract([...bad, 'good.html', '--jobs', jobs], files);
    expect(errors.map((line) => line.split(': ')[1])).toEqual(bad);
    expect(rows).toMatchObject([...products(`cut.warc.gz#${ADDRESS}`, ADDRESS), ...products('good.html')]);
    expect(status).toBe(1);
  });

  test('output keeps the order of the input', async () => {
    const names = Array.from({ length: 300 }, (_, i) => `${300 - i}.html`);
    const files = Object.fromEntries(names.map((name, i) => [name, PAGE + '<p>a'.repeat(i % 7 ? 0 : 2000)]));
    const { rows, errors } = await extract(['--files-from', '-', '--jobs', jobs], files, names.join('\n'));
    expect([rows, errors]).toMatchObject([names.flatMap((name) => products(name)), []]);
  });

  test.each(['a closed pipe', 'Ctrl-C'])('%s ends the run quietly', async (how) => {
    const args = [CLI, 'extract', '--files-from', '-', '--jobs', jobs];
    const child = spawn(process.execPath, args, { cwd: scratch({ 'a.html': PAGE }) });
    child.stdin.on('error', () => {}).write('a.html\n'.repeat(5000));
    await once(child.stdout, 'data');
    if (how === 'Ctrl-C') child.kill('SIGINT');
    else child.stdout.destroy();
    const [errors, ending] = await Promise.all([text(child.stderr), once(child, 'exit')]);
    expect([errors, ending]).toEqual(['', how === 'Ctrl-C' ? [null, 'SIGINT'] : [0, null]]);
  });
});

test('a page cut inside a price is reported, and that price is not given', async () => {
  const cut = shop([...TITLES, 'Quạt bàn Gió Mát']).split('0đ</span></li>\n</ul>')[0];
  expect(await extract(['-'], {}, cut)).toMatchObject({
    rows: products('-'),
    errors: [expect.stringContaining('standard input: the page is truncated')],
    status: 1,
  });
});

test('a record marked as truncated gives the products before the cut, also from packed data', async () => {
  const cut = shop([...TITLES, 'Quạt bàn Gió Mát']).split('</li>\n</ul>')[0];
  const packed = gzipSync(cut, { finishFlush: constants.Z_SYNC_FLUSH });
  const chunked = Buffer.concat([Buffer.from('ffff\r\n'), Buffer.from(cut)]);
  const records = [
    warcResponse(ADDRESS, cut),
    warcResponse(ADDRESS, packed, ['Content-Type: text/html', 'Content-Encoding: gzip']),
    warcResponse(ADDRESS, chunked, ['Content-Type: text/html', 'Transfer-Encoding: chunked']),
  ].flatMap((record) => [Buffer.from('WARC/1.1\r\nWARC-Truncated: length'), record.subarray(8)]);
  expect(await extract(['-'], {}, Buffer.concat(records))).toMatchObject({
    rows: Array(3)
      .fill(products(`-#${ADDRESS}`, ADDRESS))
      .flat(),
    errors: Array(3).fill(expect.stringContaining('the page is truncated')),
    status: 1,
  });
});

test('text that does not decode is an error in a product and a note elsewhere, and --charset reads it', async () => {
  const files = {
    'legacy.html': readFileSync('cases/pages/undeclared-legacy.html'),
    'stray.html': Buffer.concat([Buffer.from(PAGE), Buffer.from('<p>\xa9 Shop', 'latin1')]),
  };
  const errors = [expect.stringContaining('--charset')];
  expect(await extract(['legacy.html'], files)).toMatchObject({ rows: [], errors, status: 1 });
  expect(await extract(['stray.html'], files)).toMatchObject({ rows: products('stray.html'), errors, status: 0 });
  const { rows, status } = await extract(['legacy.html', '--charset', 'latin1', '--jobs', '2'], files);
  expect([rows.map(({ price }) => price), status]).toEqual([[19.5, 24.99, 1299], 0]);
  expect(await extract(['legacy.html', '--charset', 'klingon'], files)).toMatchObject({ errors, status: 2 });
});

test('--terms reaches every thread', async () => {
  const files = { 'a.html': PAGE.replaceAll('.000đ', ' zorb'), 'terms.json': '{"currencies": {"XTS": ["zorb"]}}' };
  const { rows } = await extract(['a.html', 'a.html', '--terms', 'terms.json', '--jobs', '2'], files);
  expect(rows.map(({ currency }) => currency)).toEqual(Array(6).fill('XTS'));
});

describe('output', () => {
  const cwd = () => scratch({ 'a.html': PAGE, 'b.html': shop(['=1+1 Bàn là \u009b2J hơi nước', ...TITLES]) });

  test('CSV has one header, and a formula stays text', async () => {
    const { stdout } = await shelfscan(['extract', 'a.html', 'b.html', '--format', 'csv'], { cwd: cwd() });
    const [header, ...rows] = parse(stdout);
    expect(header.join()).toBe(
      'source,xpath,title,price,old_price,currency,link,image,main,list,availability,sku,brand,gtin,confidence',
    );
    expect([rows.length, rows[3][2].slice(0, 5)]).toEqual([7, "'=1+1"]);
  });

  test.each(['table', 'jsonl'])('%s holds no control codes', async (format) => {
    const { stdout } = await shelfscan(['extract', 'b.html', '--format', format], { cwd: cwd() });
    expect(stdout).toMatch(/Sao Mai.*390000.*VND/);
    expect(stdout).not.toContain('\u009b');
  });

  test('--unique gives a product that two lists show once', async () => {
    const page = readFileSync('cases/pages/hidden-view.html', 'utf8');
    const [all, unique] = await Promise.all([extract(['-'], {}, page), extract(['-', '--unique'], {}, page)]);
    expect(all.rows).toHaveLength(6);
    expect(unique.rows).toEqual(all.rows.slice(0, 3));
  });

  test('--explain adds the dropped candidates, each with a reason', async () => {
    const page = PAGE.replace(
      '<ul>',
      `<ul>${'<li><a href="/"><img src="a.png"><h3>Home</h3></a><span>New</span></li>'.repeat(4)}</ul><ul>`,
    );
    const args = ['-', '--method', 'simhash'];
    const [{ rows }, plain] = await Promise.all([extract([...args, '--explain'], {}, page), extract(args, {}, page)]);
    expect(rows.filter(({ kept }) => kept)).toMatchObject(plain.rows);
    expect(rows).toContainEqual(expect.objectContaining({ kept: false, reason: expect.stringMatching(/\w/) }));
  });
});

test.each([
  [[], 'name a file'],
  [['-', '--files-from', '-'], 'only once'],
  [['--files-from', 'none'], 'none: no such file'],
  [['a.html', '--method', 'none'], 'unknown method'],
  [['a.html', '--terms', 'none.json'], 'none.json'],
  [['a.html', '--url', 'shop.example'], 'in full'],
  [['a.html', '--jobs', '0'], 'whole number'],
  [['a.html', '--render'], "needs a page's URL"],
])('%j is a wrong call', async (args, message) => {
  expect(await extract(args)).toMatchObject({ rows: [], errors: [expect.stringContaining(message)], status: 2 });
});

test('--render with no Chromium says how to get it', async () => {
  const { url } = await listen((_, response) => response.end(PAGE));
  const result = await shelfscan(['extract', url, '--render'], { env: { SHELFSCAN_CHROMIUM: '/none' } });
  expect(result).toMatchObject({ stderr: expect.stringContaining('apt install chromium'), status: 2 });
});
