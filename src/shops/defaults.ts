/** `delay` and `timeout` are in seconds. */
export const DEFAULTS = { delay: 1, timeout: 15, pages: 10, crawlPages: 50_000 };

export function defaultDatabase(): string {
  return process.env.SHELFSCAN_DB || 'shelfscan.db';
}
