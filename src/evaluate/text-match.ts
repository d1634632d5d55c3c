import type { ResolvedLabel } from '../corpus/open.ts';
import type { ProductFields } from '../methods/method.ts';
import { type PageElement, textOf } from '../page/tree.ts';
import { amountsAgree, wordsAgree, wordsOf } from './fields.ts';

/** Predictions that say the same, and so can take the same labels. */
interface Claim {
  words: string[];
  price: number | null | undefined;
  /** Their places among the predictions. */
  places: number[];
  labels: Set<ResolvedLabel>;
}

const keyOf = (words: readonly string[], price: number | null | undefined) => `${words.join(' ')}|${price ?? ''}`;

function addTo<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  if (!groups.get(key)?.push(item)) groups.set(key, [item]);
}

/** Finds the eligible labels whose titles agree with a bag of words. */
function titleIndex(labels: readonly ResolvedLabel[]) {
  const words = new Map(labels.map((label) => [label, wordsOf(label.fields.title)]));
  const byWord = new Map<string, ResolvedLabel[]>();
  for (const [label, own] of words) for (const word of new Set(own)) addTo(byWord, word, label);
  return (title: readonly string[], isEligible: (label: ResolvedLabel) => boolean) => {
    // Titles that agree share two thirds of each one's words, so one of the rarest third is among them.
    const lists = title.map((word) => byWord.get(word) ?? []).sort((a, b) => a.length - b.length);
    const near = new Set(lists.slice(0, Math.floor(title.length / 3) + 1).flat());
    return [...near].filter((label) => isEligible(label) && wordsAgree(title, words.get(label) ?? []));
  };
}

/** Gives as many claims a label as can be, moving earlier ones to other labels where that helps (Kuhn's algorithm). */
function assign(
  claims: readonly Claim[],
  owners: Map<ResolvedLabel, Claim>,
  optionsOf: (claim: Claim) => ResolvedLabel[],
) {
  // A claim from which no free label can be reached never reaches one later.
  const stuck = new Set<Claim>();
  const augment = (start: Claim): boolean => {
    const reachedBy = new Map<Claim, [Claim, ResolvedLabel] | undefined>([[start, undefined]]);
    for (const claim of reachedBy.keys()) {
      for (const label of optionsOf(claim)) {
        const owner = owners.get(label);
        if (owner) {
          if (!reachedBy.has(owner) && !stuck.has(owner)) reachedBy.set(owner, [claim, label]);
          continue;
        }
        for (let step: [Claim, ResolvedLabel] | undefined = [claim, label]; step; step = reachedBy.get(step[0])) {
          const [taker, taken] = step;
          owners.get(taken)?.labels.delete(taken);
          owners.set(taken, taker);
          taker.labels.add(taken);
        }
        return true;
      }
    }
    for (const claim of reachedBy.keys()) stuck.add(claim);
    return false;
  };
  for (const claim of claims) while (claim.labels.size < claim.places.length && augment(claim));
}

/** `text` has a space on each side of each word. */
function occurrences(text: string, words: readonly string[]): number {
  return words.length > 0 ? text.split(` ${words.join('  ')} `).length - 1 : 0;
}

/**
 * Matches predictions that name no region to `labels`, one to one: first as many as possible on title and price, then
 * the rest on the title alone. One left over is ignored as often as its title stands in the ignored elements.
 */
export function matchByText(
  predictions: readonly Partial<ProductFields>[],
  labels: readonly ResolvedLabel[],
  ignored: readonly PageElement[],
): (ResolvedLabel | 'ignored' | 'unmatched')[] {
  const byKey = new Map<string, Claim>();
  predictions.forEach(({ title, price }, place) => {
    const words = wordsOf(title);
    const key = keyOf(words, price);
    if (!byKey.has(key)) byKey.set(key, { words, price, places: [], labels: new Set() });
    byKey.get(key)?.places.push(place);
  });
  const claims = [...byKey.values()];

  // Exact copies first, which leaves little to search.
  const owners = new Map<ResolvedLabel, Claim>();
  for (const label of labels) {
    const claim = byKey.get(keyOf(wordsOf(label.fields.title), label.fields.price));
    if (!claim?.words.length || claim.labels.size === claim.places.length) continue;
    claim.labels.add(label);
    owners.set(label, claim);
  }
  const agreeing = titleIndex(labels);
  assign(claims, owners, ({ words, price }) => agreeing(words, ({ fields }) => amountsAgree(price, fields.price)));

  const ignoredText = ignored.map((element) => ` ${wordsOf(textOf(element)).join('  ')} `).join('|');
  const ignoredLeft = new Map<string, number>();
  const leftOver = (words: readonly string[]) => {
    const title = words.join(' ');
    const left = ignoredLeft.get(title) ?? occurrences(ignoredText, words);
    ignoredLeft.set(title, left - 1);
    return left > 0 ? 'ignored' : 'unmatched';
  };
  const outcomes: ReturnType<typeof matchByText> = [];
  for (const claim of claims) {
    const { words, places } = claim;
    const mispriced = claim.labels.size < places.length ? agreeing(words, (label) => !owners.has(label)) : [];
    const taken = [...claim.labels, ...mispriced].slice(0, places.length);
    for (const label of taken) owners.set(label, claim);
    for (const [i, place] of places.entries()) outcomes[place] = taken[i] ?? leftOver(words);
  }
  return outcomes;
}
