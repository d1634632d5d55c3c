import * as z from 'zod/mini';
import { InputError } from '../support/errors.ts';

interface ModelHeader {
  format: 'shelfscan-model';
  version: 1;
  features: string[];
  classes: string[];
  /** The sites that it was learnt from, so that a score on them can be marked. */
  trainingSites?: string[];
  /** The digests of its pages, which mark them under any name. */
  trainingPages?: string[];
}

export interface Leaf {
  class: string;
  /** The training rows that reach the node, for each of the model's classes. */
  counts?: number[];
}

export interface Split {
  feature: string;
  threshold: number;
  atMost: TreeNode;
  above: TreeNode;
  counts?: number[];
}

export type TreeNode = Leaf | Split;

export interface TreeModel extends ModelHeader {
  kind: 'tree';
  root: TreeNode;
}

export interface Condition {
  feature: string;
  is: '<=' | '>';
  threshold: number;
}

export interface Rule {
  /** All must hold. */
  conditions: Condition[];
  points: number;
  /** The share of the target's training rows that meet the conditions. */
  support?: number;
  /** The share of the rows that meet the conditions that are of the target class. */
  confidence?: number;
}

export interface RuleModel extends ModelHeader {
  kind: 'rules';
  /** The class that the points speak for. */
  target: string;
  rules: Rule[];
}

/** What a model file holds. */
export type Model = TreeModel | RuleModel;

const FORMAT = 'shelfscan-model';
const VERSION = 1;

const names = z.array(z.string());
const share = z.optional(z.number().check(z.gte(0), z.lte(1)));
const counts = z.optional(z.array(z.number().check(z.gte(0))));
const leafSchema = z.object({ class: z.string(), counts });
const splitSchema = z.object({
  feature: z.string(),
  threshold: z.number(),
  counts,
  atMost: z.looseObject({}),
  above: z.looseObject({}),
});
const conditionSchema = z.object({ feature: z.string(), is: z.enum(['<=', '>']), threshold: z.number() });
const ruleSchema = z.object({
  conditions: z.array(conditionSchema),
  points: z.number(),
  support: share,
  confidence: share,
});
const header = {
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  features: names,
  classes: names,
  trainingSites: z.optional(names),
  trainingPages: z.optional(names),
};
const modelSchema = z.discriminatedUnion('kind', [
  z.object({ ...header, kind: z.literal('tree'), root: z.looseObject({}) }),
  z.object({ ...header, kind: z.literal('rules'), target: z.string(), rules: z.array(ruleSchema) }),
]);

const english = z.locales.en().localeError;

function check<Schema extends z.ZodMiniType>(schema: Schema, json: unknown, path: string[]): z.output<Schema> {
  const result = schema.safeParse(json, { error: english });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new InputError(`not a valid model: ${[...path, ...(issue?.path ?? [])].join('.')}: ${issue?.message}`);
}

function checkListed(name: string, header: ModelHeader, list: 'features' | 'classes'): void {
  if (!header[list].includes(name)) throw new InputError(`not a valid model: "${name}" is not among its ${list}`);
}

function parseNode(json: object, header: ModelHeader, path: string[]): TreeNode {
  const node = 'class' in json ? check(leafSchema, json, path) : check(splitSchema, json, path);
  if (node.counts && node.counts.length !== header.classes.length) {
    throw new InputError(`not a valid model: ${path.join('.')}.counts needs one count for each class`);
  }
  if ('class' in node) {
    checkListed(node.class, header, 'classes');
    return node;
  }
  checkListed(node.feature, header, 'features');
  return {
    ...node,
    atMost: parseNode(node.atMost, header, [...path, 'atMost']),
    above: parseNode(node.above, header, [...path, 'above']),
  };
}

/** Checks the JSON of a model file. */
export function parseModel(json: unknown): Model {
  const { format, version } = (json ?? {}) as { format?: unknown; version?: unknown };
  if (format !== FORMAT) throw new InputError(`not a model: it lacks "format": "${FORMAT}"`);
  if (typeof version === 'number' && version > VERSION) {
    throw new InputError(
      `the model is in format version ${version}, and this shelfscan reads version ${VERSION}; upgrade shelfscan or train it again`,
    );
  }
  const model = check(modelSchema, json, []);
  if (model.kind === 'tree') return { ...model, root: parseNode(model.root, model, ['root']) };
  checkListed(model.target, model, 'classes');
  for (const { feature } of model.rules.flatMap((rule) => rule.conditions)) checkListed(feature, model, 'features');
  return model;
}
