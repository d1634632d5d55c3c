import type { Meaning, Terms } from '../../language/terms.ts';
import type { Page } from '../../page/tree.ts';
import { Hints } from './hints.ts';
import type { Steps } from './steps.ts';
import { Stream } from './tokens.ts';

/** What every step needs to know of one page under one setting. */
export class Reading {
  readonly page: Page;
  readonly terms: Terms;
  readonly steps: Steps;
  readonly stream: Stream;
  readonly hints: Hints;
  private readonly meanings = new Map<string, readonly Meaning[]>();

  constructor(page: Page, terms: Terms, steps: Steps) {
    this.page = page;
    this.terms = terms;
    this.steps = steps;
    this.stream = new Stream(page);
    this.hints = new Hints(page, steps.hints);
  }

  /** `Terms.read`, once for each text, since every card repeats the same labels. */
  meaningsOf(text: string): readonly Meaning[] {
    let meanings = this.meanings.get(text);
    if (!meanings) {
      meanings = this.terms.read(text);
      this.meanings.set(text, meanings);
    }
    return meanings;
  }
}

export function countUnknown(meanings: readonly Meaning[]): number {
  return meanings.reduce((count, meaning) => (meaning.length === 0 ? count + 1 : count), 0);
}
