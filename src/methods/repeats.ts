import type { Candidate } from './method.ts';

/** What tells where a link was clicked, and not where it leads. */
const TRACKING =
  /(?<=[?&])(?:utm_\w+|ref_?|pos(?:ition)?|_pos|_sid|_ss|source|list|from)=[^&]*&?|\/ref=[^?]*|#(?![!/]).*/gi;

/**
 * Drops each product that an earlier one stands for. A product is its link and price, or without a link its title and
 * price. Rows of one list that share a link, such as sizes or plans, differ by their titles.
 */
export function withoutRepeats(candidates: readonly Candidate[]): Candidate[] {
  const seen = new Map<string, Candidate[]>();
  return candidates.map((candidate) => {
    const { link, title, price, list } = candidate.fields ?? {};
    const name = link ? link.replace(TRACKING, '').replace(/[?&]$/, '') : title;
    if (!candidate.kept || !name) return candidate;
    const key = `${price} ${name}`;
    const earlier = seen.get(key) ?? [];
    const isRepeat = ({ fields }: Candidate) => fields?.title === title || fields?.list !== list;
    if (earlier.some(isRepeat)) return { ...candidate, kept: false, reason: 'an earlier product is the same' };
    seen.set(key, [...earlier.slice(-10), candidate]);
    return candidate;
  });
}
