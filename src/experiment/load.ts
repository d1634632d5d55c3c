import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join, parse } from 'node:path';
import type * as z from 'zod';
import type { Corpus } from '../corpus/corpus.ts';
import { loadCorpus } from '../corpus/read.ts';
import { type Contender, methodContender } from '../evaluate/contender.ts';
import type { Trial } from '../evaluate/cross-validation.ts';
import { parseGrid } from '../evaluate/grid.ts';
import { loadPredictions } from '../evaluate/predictions.ts';
import { planSweep, type SweepPlan } from '../evaluate/sweep.ts';
import { checkColumn } from '../evaluate/tables.ts';
import type { Extractor } from '../methods/extractor.ts';
import { displayName, loadExtractor } from '../methods/registry.ts';
import { columnKey } from '../support/csv.ts';
import { describeError, InputError } from '../support/errors.ts';
import { readJson } from '../support/files.ts';
import { PACKAGE_ROOT } from '../support/version.ts';
import { type Entry, type ExperimentFile, experimentSchema } from './schema.ts';

/** What the command line changes in a file. Its paths are relative to the working folder. */
export interface Overrides {
  corpus?: string;
  labels?: string;
  method?: string[];
  predictions?: string[];
}

/** An entry is ready to score, or must go through cross-validation first. */
export type Participant = { name: string; extractor?: Extractor } & ({ contender: Contender } | { trial: Trial });

/** An experiment file with everything that it names loaded and checked. */
export interface Experiment extends Omit<ExperimentFile, 'corpus' | 'labels' | 'methods' | 'sweeps'> {
  name: string;
  corpus: Corpus;
  participants: Participant[];
  sweeps: SweepPlan[];
}

/** A union reports every branch; the one to show is the branch of the value's own type. */
function describeIssue(issue: z.core.$ZodIssue, above: PropertyKey[] = []): string {
  const path = [...above, ...issue.path];
  const inner =
    issue.code === 'invalid_union' &&
    issue.errors.flat().find((branch) => branch.code !== 'invalid_type' || branch.path.length > 0);
  return inner ? describeIssue(inner, path) : [path.map(String).join('.'), issue.message].filter(Boolean).join(': ');
}

const from = (directory: string, path: string) => (isAbsolute(path) ? path : join(directory, path));

async function loadParticipant(given: string | Entry, directory: string, corpus: Corpus): Promise<Participant> {
  const {
    method = '',
    predictions,
    grid,
    train,
    name: chosen,
  }: Entry = typeof given === 'string' ? { method: given } : given;
  if (predictions) {
    const contender = loadPredictions(from(directory, predictions), corpus, chosen);
    return { name: contender.name, contender };
  }
  const extractor = await loadExtractor(method, directory);
  const name = chosen ?? displayName(method, extractor);
  if (!grid && !train) return { name, extractor, contender: methodContender(extractor, name) };
  const training = train && {
    ...train,
    candidates: train.candidates ? await loadExtractor(train.candidates, directory) : undefined,
  };
  const trialName = chosen ?? `${name} (${[train && 'retrained', grid && 'tuned'].filter(Boolean).join(' and ')})`;
  return {
    name: trialName,
    extractor,
    trial: { name: trialName, base: extractor, axes: parseGrid(extractor.method, grid ?? {}, directory), training },
  };
}

function checkReferences({ participants, sweeps, baseline, questions, errors = [] }: Experiment): void {
  if (participants.length + sweeps.length === 0) throw new InputError('there are no methods and no sweeps to run');
  const names = participants.map(({ name }) => name);
  const twice = names.find((name, i) => names.indexOf(name) < i);
  if (twice) throw new InputError(`two entries are named "${twice}"; give one another name`);
  const references = {
    baseline: baseline ? [baseline] : [],
    questions: questions.flatMap(({ method, against }) => [method, against]),
    errors,
  };
  for (const [key, used] of Object.entries(references)) {
    const unknown = used.find((name) => !names.includes(name));
    if (unknown !== undefined)
      throw new InputError(
        `${key}: no entry is named "${unknown}"; there are ${names.map((name) => `"${name}"`).join(', ')}`,
      );
  }
}

async function build(path: string, json: unknown, overrides: Overrides): Promise<Experiment> {
  const parsed = experimentSchema.safeParse(json);
  if (!parsed.success) throw new InputError(parsed.error.issues.map((issue) => describeIssue(issue)).join('; '));
  const { corpus: ownCorpus, labels: ownLabels, methods, sweeps, ...settings } = parsed.data;
  const directory = dirname(path);
  const corpus = overrides.corpus
    ? await loadCorpus(overrides.corpus, overrides.labels)
    : await loadCorpus(from(directory, ownCorpus), overrides.labels ?? (ownLabels && from(directory, ownLabels)));
  const added = [...(overrides.method ?? []), ...(overrides.predictions ?? []).map((predictions) => ({ predictions }))];
  const experiment = {
    ...settings,
    name: parse(path).name,
    corpus,
    groupBy: settings.groupBy?.map(columnKey),
    participants: await Promise.all([
      ...methods.map((entry) => loadParticipant(entry, directory, corpus)),
      ...added.map((entry) => loadParticipant(entry, '.', corpus)),
    ]),
    sweeps: await Promise.all(
      sweeps.map(async ({ method, grid }) => {
        const base = await loadExtractor(method, directory);
        if (Object.keys(grid).length === 0) throw new InputError(`the sweep of ${method} has an empty grid`);
        return planSweep(base, parseGrid(base.method, grid, directory));
      }),
    ),
  };
  for (const column of experiment.groupBy ?? []) checkColumn(corpus, column);
  checkReferences(experiment);
  return experiment;
}

/** Takes a file's path, or the name of a bundled experiment. */
export async function loadExperiment(pathOrName: string, overrides: Overrides = {}): Promise<Experiment> {
  const bundled = join(PACKAGE_ROOT, 'experiments', `${pathOrName}.json`);
  const path = /^[\w-]+$/.test(pathOrName) && existsSync(bundled) ? bundled : pathOrName;
  return build(path, readJson(path), overrides).catch((error) => {
    throw new InputError(`${pathOrName}: ${describeError(error)}`, { cause: error });
  });
}
