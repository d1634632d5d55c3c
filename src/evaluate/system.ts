import type { CorpusPage } from '../corpus/corpus.ts';
import { pageDigest } from '../corpus/open.ts';
import { codeHash } from '../methods/code-hash.ts';
import { Extractor } from '../methods/extractor.ts';
import type { Candidate } from '../methods/method.ts';
import { oncePer } from '../support/collections.ts';
import { InputError } from '../support/errors.ts';

export interface Prediction extends Candidate {
  /** It names no region, so it is matched by its title and price. */
  readonly byText?: boolean;
}

/** A line of a predictions file. */
export interface PredictionLine {
  xpath: string | undefined;
  fields?: Candidate['fields'];
}

/** Anything that can be scored: a method's setting, a predictions file, or a method tuned fold by fold. */
export interface System {
  name: string;
  /** All that decides its output. */
  signature: string;
  notes: readonly string[];
  /** Set where some of its predictions are matched by text, which leaves it no region scores. */
  lacksRegions?: boolean;
  /** Whether it was trained or developed on a page or its site, so that its score there is no test. */
  hasSeen?(entry: CorpusPage): boolean;
  /** The extractor that answers a page, or the lines that do. */
  answerTo(entry: CorpusPage): Extractor | readonly PredictionLine[];
}

const setOf = oncePer((names: readonly string[]) => new Set(names));

export function hasSeen({ method, bindings }: Extractor, entry: CorpusPage): boolean {
  const models = Object.values(bindings).map(({ learntFrom }) => learntFrom);
  const holds = (names: readonly string[] | undefined, key: () => string | undefined) =>
    names !== undefined && setOf(names).has(key() ?? '');
  const [site, digest] = [() => entry.site, () => pageDigest(entry)];
  return (
    [() => entry.folder.name, site, digest].some((key) => holds(method.developedOn, key)) ||
    models.some((model) => holds(model?.trainingSites, site) || holds(model?.trainingPages, digest))
  );
}

/** An extractor's signature, with the hash of its code where it is built in. */
export function fullSignature({ method, bindings }: Extractor): string {
  return new Extractor({ ...method, version: method.version ?? codeHash(method) }, bindings).signature;
}

export function methodSystem(extractor: Extractor, name = extractor.name): System {
  const { method } = extractor;
  return {
    name,
    signature: fullSignature(extractor),
    notes: method.note ? [method.note] : [],
    hasSeen: (entry) => hasSeen(extractor, entry),
    answerTo: () => extractor,
  };
}

/** Rows of a table are told apart by name, so one name must not stand for two different things. */
export function checkNames(systems: readonly System[]): void {
  const clash = systems.find(({ name, signature }) =>
    systems.some((other) => other.name === name && other.signature !== signature),
  );
  if (clash) throw new InputError(`two different entries are named "${clash.name}"; rename one`);
}
