import { z } from 'zod';
import { InputError } from '../../support/errors.ts';
import { readText } from '../../support/files.ts';

export const Pair = z.object({ a: z.string(), b: z.string(), same: z.boolean() });
export type Pair = z.infer<typeof Pair>;

export function readJsonLines<Row>(path: string, schema: z.ZodType<Row>): Row[] {
  const lines = readText(path).split('\n');
  return lines.flatMap((line, place) => {
    try {
      return line.trim() === '' ? [] : [schema.parse(JSON.parse(line))];
    } catch (error) {
      throw new InputError(`${path}:${place + 1}: ${error instanceof z.ZodError ? z.prettifyError(error) : error}`);
    }
  });
}

/** For each title, one title that stands for its product: titles joined by a chain of matching pairs get the same. */
export function productsOf(pairs: readonly Pair[]): (title: string) => string {
  const parents = new Map<string, string>();
  const productOf = (title: string): string => (parents.has(title) ? productOf(parents.get(title) as string) : title);
  for (const { a, b, same } of pairs)
    if (same && productOf(a) !== productOf(b)) parents.set(productOf(a), productOf(b));
  return productOf;
}

/** Each pair is tested once, and no title of a fold's test pairs is in its training pairs. */
export function foldsOf(pairs: readonly Pair[], count: number): { training: Pair[]; test: Pair[] }[] {
  const productOf = productsOf(pairs);
  const products = [...new Set(pairs.map(({ a }) => productOf(a)))];
  const foldOf = new Map(products.map((product, place) => [product, place % count]));
  return Array.from({ length: count }, (_, fold) => {
    const test = pairs.filter(({ a }) => foldOf.get(productOf(a)) === fold);
    const titles = new Set(test.flatMap(({ a, b }) => [a, b]));
    return { training: pairs.filter(({ a, b }) => !titles.has(a) && !titles.has(b)), test };
  });
}
