import { existsSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import type * as z from 'zod';
import type { Pool } from '../corpus/corpus.ts';
import { type Download, openPool, pathFrom, type Selection } from '../corpus/pool.ts';
import { type MetricName, metricNamed } from '../evaluate/counts.ts';
import { parseGrid } from '../evaluate/grid.ts';
import { displayName, loadExtractor } from '../methods/registry.ts';
import { columnKey } from '../support/csv.ts';
import { describeError, InputError } from '../support/errors.ts';
import { readJson } from '../support/files.ts';
import { PACKAGE_ROOT } from '../support/version.ts';
import {
  type Experiment,
  experimentOn,
  methodParticipant,
  type Participant,
  predictionsParticipant,
} from './experiment.ts';
import { type EntrySpec, experimentSchema } from './schema.ts';

/** What the command line changes in a file. Its paths are relative to the working folder. */
export interface Overrides extends Partial<Selection> {
  metric?: MetricName;
  method?: string[];
  predictions?: string[];
}

/** A union reports every branch; the one to show is the branch of the value's own type. */
function describeIssue(issue: z.core.$ZodIssue, above: PropertyKey[] = []): string {
  const path = [...above, ...issue.path];
  const inner =
    issue.code === 'invalid_union' &&
    issue.errors.flat().find((branch) => branch.code !== 'invalid_type' || branch.path.length > 0);
  return inner ? describeIssue(inner, path) : [path.map(String).join('.'), issue.message].filter(Boolean).join(': ');
}

async function loadParticipant(given: string | EntrySpec, directory: string, corpus: Pool): Promise<Participant> {
  const {
    method = '',
    predictions,
    grid = {},
    train,
    name,
  }: EntrySpec = typeof given === 'string' ? { method: given } : given;
  if (predictions) return predictionsParticipant(pathFrom(directory, predictions), corpus, name);
  const extractor = await loadExtractor(method, directory);
  const training = train && {
    ...train,
    candidates: train.candidates ? await loadExtractor(train.candidates, directory) : undefined,
  };
  const axes = parseGrid(extractor.method, grid, directory);
  return methodParticipant(extractor, displayName(method, extractor), { axes, training, chosen: name });
}

async function build(path: string, json: unknown, download: Download, overrides: Overrides): Promise<Experiment> {
  const parsed = experimentSchema.safeParse(json);
  if (!parsed.success) throw new InputError(parsed.error.issues.map((issue) => describeIssue(issue)).join('; '));
  const file = parsed.data;
  const directory = dirname(path);
  const ownLabels = overrides.corpus ? undefined : file.labels && pathFrom(directory, file.labels);
  const selection = {
    corpus: overrides.corpus ?? [file.corpus].flat(),
    labels: overrides.labels ?? ownLabels,
    where: overrides.where ?? file.where,
  };
  const corpus = await openPool(selection, download, overrides.corpus ? '.' : directory);
  const added = [...(overrides.method ?? []), ...(overrides.predictions ?? []).map((predictions) => ({ predictions }))];
  const participants = await Promise.all([
    ...file.methods.map((entry) => loadParticipant(entry, directory, corpus)),
    ...added.map((entry) => loadParticipant(entry, '.', corpus)),
  ]);
  const names = participants.map(({ name }) => name);
  const twice = names.find((name, i) => names.indexOf(name) < i);
  if (twice) throw new InputError(`two entries are named "${twice}"; give one another name`);
  const sweeps = file.sweeps.map(async ({ method, grid }) => {
    const base = await loadExtractor(method, directory);
    if (Object.keys(grid).length === 0) throw new InputError(`the sweep of ${method} has an empty grid`);
    return { base, axes: parseGrid(base.method, grid, directory) };
  });
  return experimentOn(corpus, {
    ...file,
    corpus,
    name: parse(path).name,
    participants,
    sweeps: await Promise.all(sweeps),
    metric: metricNamed(overrides.metric ?? file.metric),
    errors: file.errors ?? names,
    groupBy: file.groupBy?.map(columnKey),
  });
}

/** Takes a file's path, or the name of a bundled experiment. */
export async function loadExperiment(
  pathOrName: string,
  download: Download,
  overrides: Overrides = {},
): Promise<Experiment> {
  const bundled = join(PACKAGE_ROOT, 'experiments', `${pathOrName}.json`);
  const path = /^[\w-]+$/.test(pathOrName) && existsSync(bundled) ? bundled : pathOrName;
  return build(path, readJson(path), download, overrides).catch((error) => {
    throw new InputError(`${pathOrName}: ${describeError(error)}`, { cause: error });
  });
}
