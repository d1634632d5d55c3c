import { scorer, type TitleModel } from '../../learn/titles/model.ts';
import type { DescribedTitle } from './describe.ts';
import { contradicts } from './differences.ts';
import { likeness } from './likeness.ts';
import { arePlain, samePlain } from './rules.ts';

/** Above even odds, because a false match shows a wrong cheapest price and a missed one only lengthens the list. */
const LEAST_LOG_ODDS = 0.25;

/** Rules decide plain titles. The model decides the rest, unless a rule forbids the match. */
export function matcher(model: TitleModel): (a: DescribedTitle, b: DescribedTitle) => boolean {
  const logOdds = scorer(model, likeness);
  return (a, b) => {
    if (a.text === b.text) return a.text !== '';
    return arePlain(a, b) ? samePlain(a, b) : !contradicts(a, b) && logOdds(a, b) > LEAST_LOG_ODDS;
  };
}
