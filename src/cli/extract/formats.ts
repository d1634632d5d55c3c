import type { Product } from '../../methods/extractor.ts';
import { DETAIL_NAMES, FIELD_NAMES } from '../../methods/method.ts';
import { plural, printable, truncate } from '../../support/text.ts';

/** A product, or with `--explain` any candidate. */
export type ExplainedProduct = Product & { kept?: boolean; reason?: string };

/** Output is written a page at a time, so that it can start at once and nothing piles up. */
export interface Formatter {
  header: string;
  /** Between the text of two pages. */
  separator: string;
  page(source: string, findings: readonly ExplainedProduct[]): string;
}

const TITLE_WIDTH = 60;

async function jsonl(): Promise<Formatter> {
  // JSON leaves these raw, and a terminal or a line splitter would obey them.
  const line = (record: object) =>
    JSON.stringify(record).replace(
      /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g,
      (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
  return {
    header: '',
    separator: '',
    page: (source, findings) => findings.map((finding) => `${line({ source, ...finding })}\n`).join(''),
  };
}

async function csv(explain: boolean): Promise<Formatter> {
  const { formatCsv } = await import('../../support/csv.ts');
  const keys = ['xpath', ...FIELD_NAMES, ...(explain ? (['kept', 'reason'] as const) : []), ...DETAIL_NAMES] as const;
  return {
    header: formatCsv([['source', ...keys]]),
    separator: '',
    page: (source, findings) => formatCsv(findings.map((finding) => [source, ...keys.map((key) => finding[key])])),
  };
}

async function table(explain: boolean): Promise<Formatter> {
  const { renderTerminal } = await import('../../report/terminal.ts');
  const page = (source: string, findings: readonly ExplainedProduct[]) => {
    const fields = (
      ['main', 'list', 'title', 'price', 'old_price', 'currency', 'availability', 'confidence'] as const
    ).filter((key) => findings.some((finding) => finding[key] !== null && finding[key] !== false));
    const place = findings.some(({ link }) => link !== null) ? 'link' : 'xpath';
    const keys = explain ? ['kept', 'reason', ...fields, 'xpath'] : [...fields, place];
    const fractions = findings.flatMap(({ price, old_price }) =>
      [price, old_price].map((amount) => String(amount).split('.')[1]?.length ?? 0),
    );
    const longest = fractions.reduce((a, b) => Math.max(a, b), 0);
    const decimals = longest && Math.max(longest, 2);
    const products = plural(findings.filter(({ kept = true }) => kept).length, 'product');
    return renderTerminal({
      title: `${source}: ${products}${explain ? ` of ${plural(findings.length, 'candidate')}` : ''}`,
      columns: keys.map((key) => ({
        key,
        label: key.replace('_', ' '),
        decimals: key === 'confidence' ? 2 : key === 'list' ? 0 : decimals,
      })),
      rows: findings.map((finding) => ({
        ...finding,
        title: finding.title && truncate(finding.title, TITLE_WIDTH),
        main: finding.main ? 'yes' : null,
        kept: finding.kept ? 'yes' : 'no',
      })),
    });
  };
  return {
    header: '',
    separator: '\n',
    page: (source, findings) => (findings.length > 0 ? page(source, findings) : `${printable(source)}: no products\n`),
  };
}

export const FORMATTERS = { table, jsonl, csv };
export type ProductFormat = keyof typeof FORMATTERS;
