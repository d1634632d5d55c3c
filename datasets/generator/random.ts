import { createHash } from 'node:crypto';
import { randomLcg } from 'd3-random';

export interface Random {
  /** A whole number from `low` to `high`, both included. */
  between(low: number, high: number): number;
  chance(probability: number): boolean;
  pick<T>(choices: readonly T[]): T;
  /** `count` different choices, in random order. */
  sample<T>(choices: readonly T[], count: number): T[];
}

/** A stream for each name, so that a change to one shop leaves the others' bytes alone. */
export function seeded(name: string): Random {
  const next = randomLcg(createHash('sha256').update(name).digest().readUInt32BE() / 2 ** 32);
  const between = (low: number, high: number) => low + Math.floor(next() * (high - low + 1));
  return {
    between,
    chance: (probability) => next() < probability,
    pick: <T>(choices: readonly T[]) => choices[between(0, choices.length - 1)] as T,
    sample(choices, count) {
      if (count > choices.length) throw new Error(`${name}: ${count} wanted, but there are only ${choices.length}`);
      const left = [...choices];
      return Array.from({ length: count }).flatMap(() => left.splice(between(0, left.length - 1), 1));
    },
  };
}
