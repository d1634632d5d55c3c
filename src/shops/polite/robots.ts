import { requestTarget } from '../../sources/address.ts';
import { asBuffer } from '../../sources/content.ts';
import { PRODUCT_TOKEN } from '../../sources/http.ts';
import { truncate } from '../../support/text.ts';

/** RFC 9309 has a crawler read at least 500 KiB. */
const MOST_BYTES = 512 * 1024;
/** Like Google, we take a record whose colon is missing or whose name is misspelt: its author meant it. */
const RECORD = /^[ \t]*(user[- ]?agent|allow|dis{1,2}al{1,2}[oa]w|crawl-delay)(?:[ \t]*:|[ \t])([^#]*)/i;

export interface Robots {
  /** The rule that forbids a URL, as written and with its line; undefined where the URL is allowed. */
  ruleAgainst(url: URL): string | undefined;
  /** In seconds. No part of the RFC, but shops use it. */
  readonly crawlDelay: number | undefined;
  readonly sitemaps: readonly string[];
}

interface Rule {
  allows: boolean;
  /** In canonical spelling. */
  pattern: string;
  line: number;
}

interface Group {
  rules: Rule[];
  crawlDelay?: number;
}

/** One spelling for a path and its query, one character a byte (RFC 9309, 2.2.2): `%62` is `b`, and `[` is `%5B`. */
function canonical(target: string): string {
  return target
    .replace(/%([\da-f]{2})/gi, (written, hex: string) => {
      const character = String.fromCharCode(Number.parseInt(hex, 16));
      return /[\w.~-]/.test(character) ? character : written.toUpperCase();
    })
    .replace(/[^\w.~!&()*+,;=:@/?%-]/g, (byte) => `%${Buffer.from(byte, 'latin1').toString('hex').toUpperCase()}`);
}

/** In a query, `https://a` and `https%3A%2F%2Fa` are the same (2.2.2). */
const withPlainQuery = (target: string) =>
  target.replace(/\?.*/, (query) => query.replaceAll('%3A', ':').replaceAll('%2F', '/'));

/** `*` stands for any text, and a final `$` for the end. A regular expression could take exponential time over this. */
function matches(pattern: string, target: string): boolean {
  const [first = '', ...rest] = pattern.split('*');
  const text = `${target}$`;
  let place = text.startsWith(first) ? first.length : -1;
  for (const part of rest) {
    const found = place < 0 ? -1 : text.indexOf(part, place);
    place = found < 0 ? -1 : found + part.length;
  }
  return place >= 0;
}

/** What the file says to us by name or, if it does not name us, to every crawler. */
function ourGroup(lines: readonly string[]): Group {
  const groups = new Map<string, Group>();
  let current = new Set<Group>();
  /** Crawl-delay ends no group, yet is not meant for the crawlers that are named after it. */
  let lastNamed = new Set<Group>();
  let previous = 'rule';
  let hasRules = false;
  for (const [index, line] of lines.entries()) {
    const [, name, written = ''] = RECORD.exec(line) ?? [];
    if (name === undefined) continue;
    const value = written.replace(/^[ \t]+|(?<![ \t])[ \t]+$/g, '');
    const kind = /^user/i.test(name) ? 'agent' : /^crawl/i.test(name) ? 'delay' : 'rule';
    if (kind === 'agent') {
      if (hasRules) current = new Set();
      if (previous !== 'agent') lastNamed = new Set();
      hasRules = false;
      const agent = /^(\*(?!\S)|[\w-]*)/.exec(value)?.[0].toLowerCase();
      if (agent === '*' || agent === PRODUCT_TOKEN) {
        const group = groups.get(agent) ?? { rules: [] };
        groups.set(agent, group);
        current.add(group);
        lastNamed.add(group);
      }
    } else if (kind === 'delay') {
      if (Number.parseFloat(value) >= 0) for (const group of lastNamed) group.crawlDelay = Number.parseFloat(value);
    } else {
      hasRules = true;
      const pattern = value.endsWith('$') ? `${canonical(value.slice(0, -1))}$` : canonical(value);
      if (pattern) for (const { rules } of current) rules.push({ allows: /^a/i.test(name), pattern, line: index + 1 });
    }
    previous = kind;
  }
  return groups.get(PRODUCT_TOKEN) ?? groups.get('*') ?? { rules: [] };
}

export function parseRobots(bytes: Uint8Array): Robots {
  // Byte by byte, so that a rule in a legacy charset matches the addresses of its shop.
  const text = asBuffer(bytes).toString('latin1', 0, MOST_BYTES);
  const lines = text.replace(/^\xef\xbb\xbf/, '').split(/\r\n|\r|\n/);
  // Half a rule would cover more than the whole one.
  if (bytes.length > MOST_BYTES) lines.pop();
  const { rules, crawlDelay } = ourGroup(lines);
  // The longest rule decides, and Allow wins a tie.
  rules.sort((a, b) => b.pattern.length - a.pattern.length || Number(b.allows) - Number(a.allows));
  return {
    crawlDelay,
    sitemaps: lines.flatMap(
      (line) => /^\s*sitemap\s*:\s*(\S+)/i.exec(Buffer.from(line, 'latin1').toString())?.[1] ?? [],
    ),
    ruleAgainst(url) {
      if (url.pathname === '/robots.txt') return undefined;
      const target = canonical(requestTarget(url)).replaceAll('*', '%2A');
      const plainTarget = withPlainQuery(target);
      const rule = rules.find(
        ({ pattern }) =>
          matches(pattern, target) || (pattern.includes('?') && matches(withPlainQuery(pattern), plainTarget)),
      );
      if (!rule || rule.allows) return undefined;
      const written = Buffer.from(lines[rule.line - 1] ?? '', 'latin1').toString();
      return `"${truncate(written.trim(), 200)}" (line ${rule.line})`;
    },
  };
}
