import type { ResolvedLabel } from '../corpus/open.ts';
import type { ProductFields } from '../methods/method.ts';
import { type PageElement, textOf } from '../page/tree.ts';
import { oncePer } from '../support/collections.ts';
import { amountsAgree, wordsAgree, wordsOf, wordsToShare } from './fields.ts';

/** Predictions that say the same, and so can take the same labels. */
interface Group {
  words: string[];
  price: number | null | undefined;
  /** Their places among the predictions. */
  places: number[];
  labels: Set<ResolvedLabel>;
}

const keyOf = (words: readonly string[], price: number | null | undefined) => `${words.join(' ')}|${price ?? ''}`;

type Owners = Map<ResolvedLabel, Group>;
type TitleLookup = (
  title: readonly string[],
  isEligible: (label: ResolvedLabel) => boolean,
) => Generator<ResolvedLabel>;

/** Finds, as they are asked for, the eligible labels whose titles agree with a bag of words. One may come twice. */
function titleSearch(labels: readonly ResolvedLabel[]): TitleLookup {
  const words = new Map(labels.map((label) => [label, wordsOf(label.fields.title)]));
  const byLengthAndWord = new Map<string, ResolvedLabel[]>();
  for (const [label, own] of words) {
    for (const key of new Set(own.map((word) => `${own.length} ${word}`)))
      if (!byLengthAndWord.get(key)?.push(label)) byLengthAndWord.set(key, [label]);
  }
  const lengths = [...new Set([...words.values()].map(({ length }) => length))];
  return function* (title, isEligible) {
    for (const length of lengths) {
      const shared = wordsToShare(title.length, length);
      if (shared > Math.min(title.length, length)) continue;
      // Only so many of its words may be missing from a label, so one more than that, the rarest, finds them all.
      const lists = title
        .map((word) => byLengthAndWord.get(`${length} ${word}`) ?? [])
        .sort((a, b) => a.length - b.length);
      for (const list of lists.slice(0, title.length - shared + 1))
        for (const label of list) if (isEligible(label) && wordsAgree(title, words.get(label) ?? [])) yield label;
    }
  };
}

function give(label: ResolvedLabel, group: Group, owners: Owners): void {
  owners.get(label)?.labels.delete(label);
  owners.set(label, group);
  group.labels.add(label);
}

const isSatisfied = ({ labels, places }: Group) => labels.size === places.length;

/** Makes as many records as can be, moving earlier groups to other labels where that helps (Kuhn's algorithm). */
function assignRecords(groups: readonly Group[], owners: Owners, search: TitleLookup): void {
  const optionsOf = ({ words, price }: Group, isOwned: boolean) =>
    search(words, (label) => amountsAgree(price, label.fields.price) && owners.has(label) === isOwned);
  // A label never becomes free again, so each group's search goes on from where it stopped.
  const freeOptions = oncePer((group: Group) => optionsOf(group, false));
  // For the same reason, a group from which no free label can be reached stays so.
  const stuck = new Set<Group>();
  const augment = (start: Group): boolean => {
    type Step = [taker: Group, label: ResolvedLabel] | undefined;
    const reachedBy = new Map<Group, Step>([[start, undefined]]);
    for (const group of reachedBy.keys()) {
      const free = freeOptions(group).next();
      if (!free.done) {
        for (let step: Step = [group, free.value]; step; step = reachedBy.get(step[0])) give(step[1], step[0], owners);
        return true;
      }
      for (const label of optionsOf(group, true)) {
        const owner = owners.get(label) as Group;
        if (!reachedBy.has(owner) && !stuck.has(owner)) reachedBy.set(owner, [group, label]);
      }
    }
    for (const group of reachedBy.keys()) stuck.add(group);
    return false;
  };
  for (const group of groups) while (!isSatisfied(group) && augment(group));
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
  const byKey = new Map<string, Group>();
  predictions.forEach(({ title, price }, place) => {
    const words = wordsOf(title);
    const key = keyOf(words, price);
    if (!byKey.has(key)) byKey.set(key, { words, price, places: [], labels: new Set() });
    byKey.get(key)?.places.push(place);
  });
  const groups = [...byKey.values()];

  // Exact copies first, which leaves little to search.
  const owners: Owners = new Map();
  for (const label of labels) {
    const group = byKey.get(keyOf(wordsOf(label.fields.title), label.fields.price));
    if (group?.words.length && !isSatisfied(group)) give(label, group, owners);
  }
  const search = titleSearch(labels);
  assignRecords(groups, owners, search);
  for (const group of groups.filter((one) => !isSatisfied(one))) {
    for (const label of search(group.words, (other) => !owners.has(other))) {
      give(label, group, owners);
      if (isSatisfied(group)) break;
    }
  }

  const ignoredText = ignored.map((element) => ` ${wordsOf(textOf(element)).join('  ')} `).join('|');
  const ignoredLeft = new Map<string, number>();
  const leftOver = (words: readonly string[]) => {
    const title = words.join(' ');
    const left = ignoredLeft.get(title) ?? occurrences(ignoredText, words);
    ignoredLeft.set(title, left - 1);
    return left > 0 ? 'ignored' : 'unmatched';
  };
  const outcomes: ReturnType<typeof matchByText> = [];
  for (const { words, places, labels: own } of groups) {
    const taken = [...own];
    for (const [i, place] of places.entries()) outcomes[place] = taken[i] ?? leftOver(words);
  }
  return outcomes;
}
