/** The values of a question's features for one possible answer, in their order. */
export type Evidence = readonly number[];

/** Each feature's starting weight and meaning. Training may change a weight's size, but not its sign. */
export type FeatureRows = Readonly<Record<string, readonly (number | string)[]>>;

/** How far a feature holds of a subject: a share from 0 to 1, or else something true or false, such as a mask's bits. */
export type Test<Subject> = (subject: Subject) => unknown;

/** Some rows of a table of features, with the tests that measure them on one kind of subject. */
export class Features<Subject> {
  readonly names: readonly string[];
  readonly weights: readonly number[];
  readonly meanings: readonly string[];
  /** The evidence of an answer that none of these features speaks of. */
  readonly none: Evidence;
  private readonly tests: readonly Test<Subject>[];

  constructor(rows: FeatureRows, tests: Readonly<Record<string, Test<Subject>>>) {
    this.names = Object.keys(rows);
    this.weights = Object.values(rows).map(([weight]) => weight as number);
    this.meanings = Object.values(rows).map(([, meaning]) => meaning as string);
    this.none = this.weights.slice().fill(0);
    this.tests = this.names.map((name) => tests[name] as Test<Subject>);
  }

  evidence(subject: Subject): number[] {
    const { tests } = this;
    const values = this.none.slice();
    for (let place = 0; place < tests.length; place++) {
      const value = (tests[place] as Test<Subject>)(subject);
      if (value) values[place] = typeof value === 'number' && value < 1 ? value : 1;
    }
    return values;
  }
}

/** `featuresOf<Subject>()(rows, tests)` checks that each row has its test, and each test its row. */
export const featuresOf =
  <Subject>() =>
  <Rows extends FeatureRows>(rows: Rows, tests: Record<keyof Rows, Test<Subject>>) =>
    new Features<Subject>(rows, tests);

export function scoreOf(evidence: Evidence, weights: readonly number[]): number {
  let score = 0;
  for (let place = 0; place < evidence.length; place++)
    score += (evidence[place] as number) * (weights[place] as number);
  return score;
}

export function meanOf(all: readonly Evidence[]): Evidence {
  if (all.length === 1) return all[0] as Evidence;
  const mean = (all[0] ?? []).map(() => 0);
  for (const evidence of all) {
    for (let place = 0; place < mean.length; place++)
      (mean[place] as number) += (evidence[place] as number) / all.length;
  }
  return mean;
}
