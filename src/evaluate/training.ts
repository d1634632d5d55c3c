import type { CorpusPage, Pool } from '../corpus/corpus.ts';
import { pageDigest } from '../corpus/open.ts';
import type { Extractor } from '../methods/extractor.ts';
import type { AnyMethod, FileParameter, Provenance, Trainer, TrainingOptions } from '../methods/method.ts';
import { InputError } from '../support/errors.ts';
import { eachPage, type Observer } from './walk.ts';

export type Examples<Example = unknown> = Map<CorpusPage, Example[]>;

/** The parameter of a method that can be learnt. */
export function learnableParameter(
  method: AnyMethod,
): { key: string; parameter: FileParameter; trainer: Trainer } | undefined {
  for (const [key, parameter] of Object.entries(method.parameters))
    if (parameter.type === 'file' && parameter.trainer) return { key, parameter, trainer: parameter.trainer };
  return undefined;
}

/** Shows a trainer each page once. */
export function gatherExamples<Example>(
  corpus: Pool,
  extractor: Extractor,
  trainer: Pick<Trainer<Example>, 'examples'>,
  observer: Observer = {},
): Examples<Example> {
  const parameters = Object.fromEntries(Object.entries(extractor.bindings).map(([name, { value }]) => [name, value]));
  const byPage: Examples<Example> = new Map();
  eachPage(corpus, observer, (entry, open) => {
    const examples = open?.attempt(extractor.name, (page) => {
      const { labels, main } = open.matcher.labelled;
      const { hasListLabels } = entry.folder;
      const shown = new Map(
        labels.map((label) => [
          label,
          { ...label, fields: { ...label.fields, availability: label.availability ?? null } },
        ]),
      );
      return trainer.examples({
        site: entry.site,
        name: entry.page,
        page,
        labels: [...shown.values()],
        hasListLabels,
        main,
        parameters,
        candidates: () => extractor.candidates(page),
        match(elements) {
          const match = hasListLabels ? open.matcher.matchAlone(elements) : 'ignored';
          if (typeof match !== 'string') return shown.get(match);
          return match === 'ignored' ? match : undefined;
        },
      });
    });
    if (examples?.length) byPage.set(entry, examples);
  });
  return byPage;
}

/** Learns from every site but those held out, and records in the model which pages those were. */
export function learnModel(
  trainer: Trainer,
  examples: Examples,
  options: TrainingOptions,
  heldOut: readonly string[] = [],
): Provenance {
  const pages = [...examples.keys()].filter(({ site }) => !heldOut.includes(site));
  if (pages.length === 0) throw new InputError('the training sites have no candidates to learn from');
  const distinct = (names: (string | undefined)[]) => [...new Set(names)].filter((name) => name !== undefined).sort();
  return {
    ...trainer.learn(
      pages.flatMap((page) => examples.get(page) ?? []),
      options,
    ),
    trainingSites: distinct(pages.map(({ site }) => site)),
    trainingPages: distinct(pages.map(pageDigest)),
  };
}
