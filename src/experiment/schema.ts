import * as z from 'zod';
import { METRIC_NAMES } from '../evaluate/counts.ts';
import { DEFAULT_SEED } from '../evaluate/folds.ts';

const method = z
  .string()
  .min(1)
  .describe('As on the command line: simhash, simhash:n=5,traversal=deepest or ./my-method.ts');
const name = z.string().min(1).describe('What tables call it').optional();
const corpus = z.string().min(1);
const cell = z.union([z.string(), z.number()]);
const share = z.number().gt(0).max(1);

const grid = z
  .record(z.string(), z.union([z.string(), z.array(z.union([z.string(), z.number(), z.boolean()])).min(1)]))
  .describe('Values by parameter: "1..32", "0.5..1:0.05" or a list');

const train = z
  .strictObject({
    learner: z.enum(['tree', 'rules']).describe("By default the method's own kind of filter").optional(),
    candidates: method
      .describe("The method whose candidates make the training table; by default the entry's own")
      .optional(),
    confidence: z.number().gt(0).max(0.5).describe("The tree's pruning confidence").optional(),
    minLeaf: z.int().min(1).optional(),
    minSupport: share.optional(),
    minConfidence: share.optional(),
    maxRules: z.int().min(1).optional(),
  })
  .describe('Learn the filter or model inside each fold');

const entry = z
  .strictObject({
    name,
    method: method.optional(),
    predictions: z.string().min(1).describe("An outside extractor's output, in place of a method").optional(),
    grid: grid.describe('Tune these parameters inside each fold').optional(),
    train: train.optional(),
  })
  .refine(
    (given) => (given.predictions ? !given.method && !given.grid && !given.train : given.method),
    'give either method, or predictions without grid and train',
  );

export const experimentSchema = z.strictObject({
  $schema: z.string().optional(),
  title: z.string().optional(),
  description: z.string().default(''),
  corpus: z
    .union([corpus, z.array(corpus).min(1)])
    .describe("A corpus's folder or published name, or several to pool. Every path is relative to this file"),
  labels: z.string().min(1).describe('Its labels, if not in labels/<corpus> beside datasets').optional(),
  where: z
    .record(z.string(), z.union([cell, z.array(cell).min(1)]))
    .describe('Keep the pages whose row of pages.csv has these values, such as { "split": "dev" }')
    .optional(),
  metric: z
    .enum(METRIC_NAMES)
    .describe('What is tested, tuned for and swept: f1 by default, or main-f1 where only main products are labelled')
    .optional(),
  methods: z.array(z.union([method, entry])).default([]),
  sweeps: z.array(z.strictObject({ method, grid })).default([]),
  folds: z
    .union([z.int().min(2), z.literal('loo')])
    .default(5)
    .describe('For entries with grid or train: folds of sites, or "loo" to leave one site out'),
  baseline: z.string().describe('The name of the entry that the others are tested against').optional(),
  questions: z
    .array(z.strictObject({ question: z.string(), method: z.string(), against: z.string() }))
    .default([])
    .describe('Pairs of entries, by name, to test as one family'),
  groupBy: z
    .array(z.string())
    .describe('Columns of pages.csv to break results down by; by default all that have few values')
    .optional(),
  errors: z.array(z.string()).describe('The entries whose errors are analysed; by default all').optional(),
  seed: z
    .int()
    .min(1)
    .max(2 ** 31)
    .default(DEFAULT_SEED)
    .describe('For folds and resampling'),
});

export type EntrySpec = z.output<typeof entry>;

export function jsonSchema(): object {
  return z.toJSONSchema(experimentSchema, { io: 'input', target: 'draft-7' });
}
