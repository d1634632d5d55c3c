import robotsParser from 'robots-parser';
import { PRODUCT_TOKEN } from '../../sources/http.ts';
import { truncate } from '../../support/text.ts';

/** RFC 9309 has a crawler read at least 500 KiB. */
const MOST_BYTES = 512 * 1024;
const RULE = /^(\s*(?:allow|disallow)\s*:\s*)([^#]*)/i;
const AGENT = /^(\s*user-agent\s*:\s*)([\w*-]*)/i;
// The library checks only that a URL belongs to its file, so one origin serves for all.
const ORIGIN = 'http://shop.invalid';

// Its declaration has a default export, while the module is the function itself.
const parse = robotsParser as unknown as typeof robotsParser.default;

export interface Robots {
  /** The rule that forbids a URL, as written and with its line; undefined where the URL is allowed. */
  ruleAgainst(url: URL): string | undefined;
  /** In seconds. No part of the RFC, but shops use it. */
  readonly crawlDelay: number | undefined;
}

const percentEncode = (text: string) => Buffer.from(text).toString('hex').toUpperCase().replace(/../g, '%$&');

/** One spelling for a path and its query (RFC 9309, 2.2.2), which robots-parser lacks: `%62` is `b`, and `[` is `%5B`. */
function canonical(target: string): string {
  return target
    .replace(/%([\da-f]{2})/gi, (written, hex: string) => {
      const character = String.fromCharCode(Number.parseInt(hex, 16));
      return /[\w.~-]/.test(character) ? character : written.toUpperCase();
    })
    .replace(/[^\w.~!&()*+,;=:@/?%-]+/g, percentEncode)
    .replace(/\?.*/, (query) => query.replaceAll('%3A', ':').replaceAll('%2F', '/'));
}

/** A line as the library should see it. Any other record is blanked, since it must not end a group (2.2.4). */
function standardLine(line: string): string {
  const [, key, written = ''] = RULE.exec(line) ?? [];
  if (key === undefined) return AGENT.exec(line)?.[0] ?? '';
  const pattern = written.trim();
  return pattern.endsWith('$') ? `${key}${canonical(pattern.slice(0, -1))}$` : key + canonical(pattern);
}

export function parseRobots(bytes: Uint8Array): Robots {
  const lines = new TextDecoder().decode(bytes.subarray(0, MOST_BYTES)).split(/\r\n|\r|\n/);
  // Half a rule would cover more than the whole one.
  if (bytes.length > MOST_BYTES) lines.pop();
  const rules = parse(ORIGIN, lines.map(standardLine).join('\n'));
  return {
    crawlDelay: parse(ORIGIN, lines.join('\n')).getCrawlDelay(PRODUCT_TOKEN),
    ruleAgainst({ pathname, search }) {
      const address = ORIGIN + canonical(pathname + search).replaceAll('*', '%2A');
      if (pathname === '/robots.txt' || rules.isAllowed(address, PRODUCT_TOKEN)) return undefined;
      const line = rules.getMatchingLineNumber(address, PRODUCT_TOKEN);
      return `"${truncate(lines[line - 1]?.trim() ?? '', 200)}" (line ${line})`;
    },
  };
}
