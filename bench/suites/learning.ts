import { existsSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { randomLcg } from 'd3-random';
import { loadCorpus } from '../../src/corpus/read.ts';
import { type RegionRow, regionRows } from '../../src/evaluate/region-rows.ts';
import { formatArff } from '../../src/learn/arff.ts';
import { OTHER, PRODUCT } from '../../src/learn/dataset.ts';
import { parseModel, type RuleModel, type TreeModel } from '../../src/learn/model.ts';
import defaultRules from '../../src/methods/peweb/default-rules.json' with { type: 'json' };
import { FEATURE_NAMES } from '../../src/methods/regions/features.ts';
import { THESIS_TREE } from '../../src/methods/regions/filter.ts';
import { loadExtractor } from '../../src/methods/registry.ts';
import { formatCsv } from '../../src/support/csv.ts';
import { bestTimes, built, columns, execute, type Suite, shelfscan } from '../measure.ts';

const WEKA_JAR = process.env.WEKA_JAR ?? '/usr/share/java/weka.jar';
const REPEATS = 200;

const rowsOf = async (corpus: string) =>
  regionRows(await loadCorpus(corpus), await loadExtractor('simhash:traversal=deepest'));

/** The thesis argues, without timings, that its tree is faster than PEWeb's rules. */
export const filters: Suite = async ({ corpora: [corpus] }) => {
  const { compileRules, compileTree } = await built<typeof import('../../src/learn/compile.ts')>('learn/compile');
  const rows = await rowsOf(corpus);
  const job = (judge: (values: number[]) => unknown) => () => {
    const verdicts = new Array(rows.length);
    for (let round = 0; round < REPEATS; round++)
      for (let i = 0; i < rows.length; i++) verdicts[i] = judge((rows[i] as RegionRow).values);
    return verdicts;
  };
  const times = await bestTimes(
    {
      "the thesis's tree": job(compileTree(THESIS_TREE as TreeModel, FEATURE_NAMES)),
      "peweb's 30 rules": job(compileRules(parseModel(defaultRules) as RuleModel, FEATURE_NAMES)),
    },
    7,
  );
  return {
    title: `The two filters on ${rows.length} candidates of ${basename(corpus)}`,
    columns: columns('filter', ['ns a candidate', 0], ['ms for the corpus', 2]),
    rows: [...times].map(([filter, ms]) => ({
      filter,
      'ns a candidate': (ms * 1e6) / REPEATS / rows.length,
      'ms for the corpus': ms / REPEATS,
    })),
  };
};

export const training: Suite = async ({ corpora: [corpus], scratch }) => {
  const source = await rowsOf(corpus);
  const random = randomLcg(1);
  const rows = [];
  for (const size of [1000, 100_000]) {
    // Drawn with noise, since copies alone would give a table of few distinct rows.
    const table = Array.from({ length: size }, () => {
      const row = source[Math.floor(random() * source.length)] as RegionRow;
      return { values: row.values.map((value) => Math.round(value * (0.7 + 0.6 * random()))), class: row.class };
    });
    const [arff, csv] = [join(scratch, 'table.arff'), join(scratch, 'table.csv')];
    writeFileSync(arff, formatArff('regions', FEATURE_NAMES, [PRODUCT, OTHER], table));
    writeFileSync(csv, formatCsv([[...FEATURE_NAMES, 'class'], ...table.map((row) => [...row.values, row.class])]));
    const j48 = () => execute('java', ['-cp', WEKA_JAR, 'weka.classifiers.trees.J48', '-t', arff, '-no-cv']);
    const jobs = {
      'train, ARFF': () => shelfscan('train', '--data', arff),
      'train, CSV': () => shelfscan('train', '--data', csv),
    };
    rows.push({
      rows: size,
      ...Object.fromEntries(await bestTimes(existsSync(WEKA_JAR) ? { ...jobs, 'J48 -no-cv': j48 } : jobs, 3)),
    });
  }
  return {
    title: 'Training, whole processes in ms, best of 3',
    columns: columns('rows', ['train, ARFF', 0], ['train, CSV', 0], ['J48 -no-cv', 0]),
    rows,
    notes: existsSync(WEKA_JAR) ? [] : ['WEKA was not found; set WEKA_JAR.'],
  };
};
