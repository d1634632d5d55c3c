import type { CorpusPage, Pool } from '../corpus/corpus.ts';
import { pageDigest } from '../corpus/open.ts';
import type { Extractor } from '../methods/extractor.ts';
import type { AnyMethod, FileParameter, Provenance, Trainer, TrainingOptions } from '../methods/method.ts';
import { type PortableExtractor, type PortableMethod, portableExtractor, portableMethod } from '../methods/portable.ts';
import { regionTrainer } from '../methods/regions/filter.ts';
import { at, InputError } from '../support/errors.ts';
import { runInOrder } from '../support/threads.ts';
import { eachPage, harnessWorkers, type ParsedPage, type RunOptions } from './each-page.ts';

export type Examples<Example = unknown> = Map<CorpusPage, Example[]>;

/** A page's examples, without the page. */
type SiteExamples = { site: string; examples: unknown[] };

export interface ExampleSettings {
  kind: 'examples';
  extractor: PortableExtractor;
  /** Whose trainer is shown the pages. */
  method: PortableMethod;
  asTable: boolean;
}

export interface LearnSettings {
  kind: 'learn';
  method: PortableMethod;
  examples: SiteExamples[];
  options: TrainingOptions;
}

/** The parameter of a method that can be learnt. */
export function learnableParameter(
  method: AnyMethod,
): { key: string; parameter: FileParameter; trainer: Trainer } | undefined {
  for (const [key, parameter] of Object.entries(method.parameters))
    if (parameter.type === 'file' && parameter.trainer) return { key, parameter, trainer: parameter.trainer };
  return undefined;
}

/**
 * A method's own trainer. One that has none, or none that makes a feature table where `asTable` asks for that, lends
 * its candidates to the thesis's features.
 */
export function trainerOf(method: AnyMethod, asTable = false): Trainer {
  const trainer = learnableParameter(method)?.trainer;
  return trainer && (trainer.table || !asTable) ? trainer : regionTrainer('tree');
}

export function pageExamples(entry: CorpusPage, open: ParsedPage | undefined, extractor: Extractor, trainer: Trainer) {
  return open?.attempt(extractor.name, (page) => {
    const { labels, main } = open.matcher.labelled;
    const { hasListLabels } = entry.folder;
    const shown = new Map(
      labels.map((label) => [
        label,
        { ...label, fields: { ...label.fields, availability: label.availability ?? null } },
      ]),
    );
    const examples = trainer.examples({
      site: entry.site,
      name: entry.page,
      page,
      labels: [...shown.values()],
      hasListLabels,
      main,
      parameters: Object.fromEntries(Object.entries(extractor.bindings).map(([name, { value }]) => [name, value])),
      candidates: () => extractor.candidates(page),
      match(elements) {
        const match = hasListLabels ? open.matcher.matchAlone(elements) : 'ignored';
        if (typeof match !== 'string') return shown.get(match);
        return match === 'ignored' ? match : undefined;
      },
    });
    // A worker's examples arrive as copies, so all do. Those of our own tables are plain already.
    return trainer.table ? examples : at('examples must be plain data', () => structuredClone(examples));
  });
}

/** Shows the trainer of `method` each page once, with the candidates of `extractor`. */
export async function gatherExamples(
  corpus: Pool,
  extractor: Extractor,
  { method, asTable = false }: { method: AnyMethod; asTable?: boolean },
  options: RunOptions = {},
): Promise<Examples> {
  const trainer = trainerOf(method, asTable);
  const [proposer, owner] = [portableExtractor(extractor), portableMethod(method)];
  const settings: ExampleSettings | undefined = proposer &&
    owner && { kind: 'examples', extractor: proposer, method: owner, asTable };
  const byPage: Examples = new Map();
  await eachPage(corpus, options, {
    visit: (entry, open) => pageExamples(entry, open, extractor, trainer),
    take: (entry, examples) => void (examples?.length && byPage.set(entry, examples)),
    portable: settings && { settings },
  });
  return byPage;
}

export function learnWithout(
  heldOut: readonly string[],
  trainer: Trainer,
  all: readonly SiteExamples[],
  options: TrainingOptions,
): object {
  const kept = all.filter(({ site }) => !heldOut.includes(site));
  if (kept.length === 0) throw new InputError('the training sites have no candidates to learn from');
  return trainer.learn(
    kept.flatMap(({ examples }) => examples),
    options,
  );
}

/** Learns a model for each list of sites to hold out, and records in it the pages that it was learnt from. */
export async function learnModels(
  method: AnyMethod,
  byPage: Examples,
  options: TrainingOptions,
  heldOutSites: readonly string[][],
  { jobs }: RunOptions = {},
): Promise<Provenance[]> {
  const [trainer, portable] = [trainerOf(method), portableMethod(method)];
  const examples = [...byPage].map(([{ site }, own]) => ({ site, examples: own }));
  const settings: LearnSettings | undefined = portable && { kind: 'learn', method: portable, examples, options };
  const runHere = (heldOut: string[]) => learnWithout(heldOut, trainer, examples, options);
  const distinct = (names: (string | undefined)[]) => [...new Set(names)].filter((name) => name !== undefined).sort();
  const models: Provenance[] = [];
  await runInOrder(heldOutSites, {
    jobs,
    runHere,
    // Folds are few and long, so one that waited behind another would leave a core idle.
    workers: settings && harnessWorkers({ settings, task: (heldOut) => heldOut, queued: 1 }, runHere),
    emit(model, heldOut) {
      const pages = [...byPage.keys()].filter(({ site }) => !heldOut.includes(site));
      models.push({
        ...model,
        trainingSites: distinct(pages.map(({ site }) => site)),
        trainingPages: distinct(pages.map(pageDigest)),
      });
    },
  });
  return models;
}
