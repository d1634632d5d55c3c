import { parseMoney } from '../../../language/money.ts';
import { textOf } from '../../../page/tree.ts';
import { LABEL_TEXT, TITLE_TEXT } from '../../../page/view/index.ts';
import type { Finding } from '../findings.ts';
import type { Card } from '../lists/card.ts';

/** These have fields of their own, or speak of the price. */
const READ_ELSEWHERE = new Set(['name', 'price', 'oldPrice', 'vatExtra', 'tax']);
const CLAUSES = /\s*[|•·;]\s*|\s[-–—/]\s/;
const COUNT_AND_UNIT = /\d+ ?\p{L}+/gu;

/** "2 years warranty" and "In stock" need no colon. */
function unlabelled({ regions: { reading }, region }: Card): [string, string][] {
  const lines = region.tokens.flatMap(({ text }, place) => {
    const next = region.tokens[place + 1];
    return [text, next && !next.startsLine ? `${text} ${next.text}` : ''];
  });
  return lines
    .flatMap((line) => line.slice(0, TITLE_TEXT).split(CLAUSES))
    .flatMap((clause): [string, string][] => {
      const [only, more] = reading.wording(clause.slice(0, LABEL_TEXT)).terms;
      if (!more && (only?.includes('inStock') || only?.includes('soldOut'))) return [['stock', clause]];
      const period = clause
        .match(COUNT_AND_UNIT)
        ?.find((words) => reading.wording(words).terms.flat().includes('period') || /\dth?$/.test(words));
      return period && reading.terms.mentioned(clause).includes('warranty') ? [['warranty', period]] : [];
    });
}

/** What a product's card says of its maker, warranty, stock and so on, by the attributes of the term list. */
export function attributesOf({ card, fields }: Pick<Finding, 'card' | 'fields'>): Record<string, string> {
  const values = new Map<string, string>();
  // A badge that says only "Warranty" may stand before the price.
  const labelled =
    card?.attributes.filter(
      ({ token, name, value }) =>
        token.text !== fields.title && (name === 'description' || !parseMoney(value)?.currency),
    ) ?? [];
  for (const [name, value] of [
    ...labelled.map(({ name, value }) => [name, value] as const),
    ...(card ? unlabelled(card) : []),
  ]) {
    if (!READ_ELSEWHERE.has(name) && !values.has(name) && value !== fields.title) values.set(name, value);
  }
  return Object.fromEntries(values);
}

/** Each cell of a product that is a table's row, after its column's heading. */
export function cellsOf({ card, elements: [row] }: Pick<Finding, 'card' | 'elements'>): string[] {
  const columns = row && card?.regions.reading.headers.columnsOf(row);
  return [...(columns ?? [])].map(([cell, column]) => `${column?.heading ?? ''} ${textOf(cell)}`);
}
