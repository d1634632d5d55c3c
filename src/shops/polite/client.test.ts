import { describe, expect, test } from 'vitest';
import { cards, find, layout, learnt, plainShop, quickAgent, smallShop, titles } from '../../testing/small-shop.ts';
import { parseRobots } from './robots.ts';

describe('the rules of RFC 9309', () => {
  const allows = (text, path) =>
    parseRobots(Buffer.from(text)).ruleAgainst(new URL(path, 'https://shop.example')) === undefined;
  const all = (...rules) => `User-agent: *\n${rules.join('\n')}`;

  test.each([
    ['the longest rule wins', all('Allow: /', 'Disallow: /search'), '/search?q=a', false],
    ['also where it allows', all('Disallow: /s', 'Allow: /search'), '/search', true],
    ['allow wins a tie', all('Disallow: /search', 'Allow: /search'), '/search', true],
    ['paths keep their case', all('Disallow: /Search'), '/search', true],
    ['an empty rule', all('Disallow:'), '/', true],
    ['a wildcard', all('Disallow: /*?q='), '/a/b?q=1', false],
    ['an end', all('Disallow: /search$'), '/search?q=1', true],
    ['a reached end', all('Disallow: /*.php$ # scripts'), '/a.php', false],
    [
      'our group replaces the general one',
      `${all('Disallow: /')}\nUser-agent: ShelfScan/1.0\nDisallow: /x`,
      '/search',
      true,
    ],
    [
      'our groups are merged',
      'User-agent: shelfscan\nDisallow: /a\nUser-agent: b\nAllow: /\nUser-agent: shelfscan\nDisallow: /s',
      '/s',
      false,
    ],
    ["another crawler's group", 'User-agent: shelf\nDisallow: /', '/', true],
    ['a rule before any group', 'Disallow: /\nUser-agent: *\nDisallow: /x', '/', true],
    ['other records end no group', 'User-agent: shelfscan\nSitemap: /map.xml\nUser-agent: b\nDisallow: /', '/', false],
    ['an encoded unreserved letter in the rule', all('Disallow: /%62%61%7A'), '/baz', false],
    ['an encoded unreserved letter in the URL', all('Disallow: /baz'), '/%62az', false],
    ['letters beyond ASCII', all('Disallow: /tìm-kiếm'), '/t%c3%acm-ki%E1%BA%BFm', false],
    ['an encoded slash is no slash', all('Disallow: /a/b'), '/a%2Fb', true],
    ['a URL in a query', all('Disallow: /go?to=https://a.b'), '/go?to=https%3A%2F%2Fa.b', false],
    ['an encoded slash in a query', all('Disallow: /*%2F'), '/s?u=a%2Fb', false],
    ['an encoded colon in a query', all('Disallow: /*%3a'), '/s?u=a%3Ab', false],
    ['an encoded slash in a query is no folder', all('Disallow: /', 'Allow: /*/open'), '/s?u=%2Fopen', false],
    ['an empty query', all('Disallow: /*?'), '/s?', false],
    ['an empty query is not the end', all('Disallow: /s$'), '/s?', true],
    ['a question mark in the fragment', all('Disallow: /*?'), '/s#?', true],
    ['an end after a repeated part', all('Disallow: /*ab$'), '/ab-ab', false],
    ['a dollar within a rule', all('Disallow: /a$b'), '/a$b', false],
    ['many wildcards', all(`Disallow: /${'*a'.repeat(200)}b`), `/${'a'.repeat(2000)}`, true],
    ['missing colons', 'User-agent *\nDisallow /cart', '/cart', false],
    ['misspelt names', 'Useragent: *\nDissallow: /cart', '/cart', false],
    ['a name that only starts with a star', 'User-agent: *bot\nDisallow: /', '/', true],
    ['a legacy charset', Buffer.from(all('Disallow: /caf\xe9'), 'latin1'), '/caf%E9', false],
    ['a letter whose last byte is a Latin-1 space', all('Disallow: /trà'), '/trá', true],
    ['brackets', all('Disallow: /*?filter['), '/c?filter[size]=1', false],
    ['a literal star', all('Disallow: /a-%2A.html'), '/a-*.html', false],
    ['a literal dollar', all('Disallow: /a-%24'), '/a-$', false],
    ['the file itself', all('Disallow: /'), '/robots.txt', true],
    ['a byte-order mark and bare returns', '\ufeffuser-agent : *\rDISALLOW : /', '/', false],
    ['a rule just within 500 KiB', all(`#${'-'.repeat(510_000)}`, 'Disallow: /'), '/', false],
    ['a rule that the size limit cuts', all(`#${'-'.repeat(512 * 1024 - 27)}`, 'Disallow: /private'), '/', true],
  ])('%s', (_, text, path, expected) => expect(allows(text, path)).toBe(expected));

  test("another crawler's Crawl-delay is not ours", () => {
    const delay = (text) => parseRobots(Buffer.from(text)).crawlDelay;
    expect(delay('User-agent: other\nCrawl-delay: 60\nUser-agent: *\nDisallow: /a')).toBeUndefined();
    expect(delay('User-agent: *\nCrawl-delay: 2\nUser-agent: other\nCrawl-delay: 60')).toBe(2);
  });
});

describe('robots.txt', () => {
  const withRobots =
    (robots, reply = plainShop) =>
    (asked) =>
      asked.path === '/robots.txt' ? robots : reply(asked);

  test('a forbidden search is refused with its rule, and never requested, unless the user has leave', async () => {
    const reply = withRobots('User-agent: *\n\nDisallow: /search # too slow');
    const shop = await smallShop(reply);
    await expect(quickAgent().agent.addShop(shop.url)).rejects.toThrow(
      /"Disallow: \/search # too slow" \(line 3\).*--ignore-robots/,
    );
    expect(shop.seen.join()).not.toContain('/search');
    expect(await (await learnt(reply, { ignoreRobots: true })).found('fryer')).toEqual(titles('fryer'));
  });

  test.each([401, 403, 404, 410])('a %i allows everything', async (status) => {
    expect(
      await (await learnt(withRobots({ status, body: 'User-agent: *\nDisallow: /' }))).found('fryer'),
    ).toHaveLength(2);
  });

  test.each([429, 500, 503])('a %i forbids everything', async (status) => {
    const shop = await smallShop(withRobots({ status }));
    await expect(quickAgent().agent.addShop(shop.url)).rejects.toThrow(
      `forbids everything: the server answered ${status}`,
    );
    expect(new Set(shop.seen)).toEqual(new Set(['GET /robots.txt']));
  });

  test('is followed through five redirects, to another host', async () => {
    const other = await smallShop(({ path }) =>
      path === '/5' ? 'User-agent: *\nDisallow: /' : { status: 301, headers: { location: `/${Number(path[1]) + 1}` } },
    );
    const shop = await smallShop(withRobots({ status: 302, headers: { location: `${other.url}/1` } }));
    await expect(quickAgent().agent.addShop(shop.url)).rejects.toThrow('"Disallow: /"');
  });

  test('holds for redirects and next pages', async () => {
    const { agent, shop } = await learnt(
      withRobots('User-agent: *\nDisallow: /*page=\nDisallow: /p/', (asked) => {
        if (asked.q === 'juicer') return { status: 302, headers: { location: '/p/9' } };
        return asked.q === 'fryer'
          ? layout(`${cards(find('fryer'))}<a href="?q=fryer&page=2">2</a>`)
          : plainShop(asked);
      }),
    );
    expect((await agent.compare('fryer')).shops).toMatchObject([
      {
        offers: 2,
        notes: [expect.stringContaining('"Disallow: /*page="'), expect.stringContaining('"Disallow: /p/"')],
      },
    ]);
    expect((await agent.compare('juicer')).shops[0].error).toContain('"Disallow: /p/"');
    expect(shop.seen.join()).not.toMatch(/page=|\/p\//);
  });

  test('Crawl-delay is kept, and one too long to keep stops the agent', async () => {
    const { shop } = await learnt(withRobots('User-agent: *\nCrawl-delay: 0.1'));
    for (const gap of gaps(shop.times)) expect(gap).toBeGreaterThanOrEqual(99);
    await expect(learnt(withRobots('User-agent: *\nCrawl-delay: 3600'))).rejects.toThrow('pause of 3600 s');
  });
});

const gaps = (times) => times.slice(1).map((time, place) => time - times[place]);

test('requests to one host keep their distance, and name the agent', async () => {
  const agents = new Set();
  const shop = await smallShop((asked) => agents.add(asked.headers['user-agent']) && plainShop(asked));
  await quickAgent({ delay: 0.1 }).agent.addShop(shop.url);
  expect(shop.times).toHaveLength(4);
  for (const gap of gaps(shop.times)) expect(gap).toBeGreaterThanOrEqual(99);
  expect([...agents]).toEqual([expect.stringMatching(/^shelfscan\/\d/)]);
});

test('Retry-After is waited for; a long one is kept by staying away', async () => {
  let wait: string | undefined;
  const { found, shop } = await learnt((asked) => {
    const headers = wait && { 'retry-after': wait };
    wait = undefined;
    return headers ? { status: 429, headers } : plainShop(asked);
  });
  wait = '1';
  expect(await found('fryer')).toEqual(titles('fryer'));
  expect(Math.max(...gaps(shop.times).slice(-3))).toBeGreaterThanOrEqual(999);
  wait = '600';
  shop.seen.length = 0;
  await expect(found('fryer')).rejects.toThrow('pause of 600 s');
  await expect(found('fryer')).rejects.toThrow('Retry-After');
  expect(shop.seen).toHaveLength(1);
});

test.each([{}, { 'retry-after': '0' }])('a POST that meets a 503 with %o is not sent again', async (headers) => {
  const form = '<form method="post" action="/search"><input name="q"><button>Search</button></form>';
  const { found, shop } = await learnt((asked) =>
    asked.q === 'fryer' ? { status: 503, headers } : plainShop(asked, { form }),
  );
  shop.seen.length = 0;
  await expect(found('fryer')).rejects.toThrow('503');
  expect(shop.seen).toEqual(['GET /', 'POST /search']);
});
