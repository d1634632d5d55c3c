import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { createJiti } from 'jiti';
import * as z from 'zod';
import { CLASS_COLUMN, IDENTIFIERS } from '../learn/columns.ts';
import { columnKey } from '../support/csv.ts';
import { at, describeError, InputError } from '../support/errors.ts';
import { PACKAGE_ROOT } from '../support/version.ts';
import { withLearntFilter } from './learnt-filter.ts';
import { type AnyMethod, AVAILABILITIES, type Candidate } from './method.ts';
import { shortHash } from './parameters.ts';

const callable = z.custom((value) => typeof value === 'function', 'expected a function');
const description = z.string();
const RESERVED: readonly string[] = ['', ...IDENTIFIERS, CLASS_COLUMN];
const features = z
  .record(z.string(), callable)
  .refine((given) => Object.keys(given).length > 0, 'declare at least one')
  .refine(
    (given) => !Object.keys(given).some((name) => RESERVED.includes(columnKey(name))),
    `a feature needs a name other than ${RESERVED.slice(1).join(', ')}, which the feature table uses`,
  );
const methodSchema = z
  .object({
    name: z.string().min(1),
    description,
    parameters: z.record(
      z.string(),
      z.discriminatedUnion('type', [
        z.object({
          type: z.enum(['integer', 'number']),
          default: z.number(),
          min: z.number(),
          max: z.number(),
          description,
        }),
        z.object({ type: z.literal('boolean'), default: z.boolean(), description }),
        z.object({ type: z.literal('choice'), default: z.string(), choices: z.array(z.string()), description }),
        z.object({ type: z.literal('file'), default: z.string(), presets: z.object({}), load: callable, description }),
      ]),
    ),
    developedOn: z.array(z.string()).optional(),
    features: features.optional(),
    prepare: callable.optional(),
    select: callable,
  })
  .refine(
    ({ features, parameters }) => !features || !('filter' in parameters),
    'features add a parameter named filter, so give yours another name',
  );

const amount = z.number().nullish();
const text = z.string().nullish();
const candidatesSchema = z.array(
  z.object({
    elements: z
      .array(z.custom((element) => typeof Object(element).index === 'number', 'expected an element of the page'))
      .min(1),
    kept: z.boolean(),
    reason: z.string(),
    fields: z
      .object({ title: text, price: amount, old_price: amount, currency: text, link: text, image: text })
      .extend({
        main: z.boolean().nullish(),
        availability: z.enum(AVAILABILITIES).nullish(),
        sku: text,
        brand: text,
        gtin: text,
        confidence: z.number().min(0).max(1).nullish(),
      })
      .optional(),
  }),
);

function check(schema: z.ZodType, value: unknown, what: string): void {
  const [issue] = schema.safeParse(value).error?.issues ?? [];
  if (issue) throw new InputError(`${what}: ${[issue.path.join('.'), issue.message].filter(Boolean).join(': ')}`);
}

type Exports = { default?: { default?: unknown } };

// `shelfscan` is our own installation, so that a module works wherever it is kept. Nothing is written beside it.
const jiti = createJiti(import.meta.url, {
  alias: { 'shelfscan/agent': `${PACKAGE_ROOT}dist/shops/index.js`, shelfscan: `${PACKAGE_ROOT}dist/index.js` },
  fsCache: false,
});

/** Loads the method that a user's TypeScript or JavaScript module exports. */
export async function importMethod(path: string, directory: string): Promise<AnyMethod> {
  const file = resolve(directory, path);
  const source = at(path, () => readFileSync(file));
  const module = await jiti.import<Exports>(file).catch((error) => {
    throw new InputError(`${path}: ${describeError(error).split('\nRequire stack')[0]}`, { cause: error });
  });
  // A CommonJS module's exports arrive inside `default`.
  const exported = [
    module.default,
    module.default?.default,
    ...Object.values(module),
    ...Object.values(module.default ?? {}),
  ];
  const found = exported.find((value): value is AnyMethod => Object(value).select !== undefined);
  if (!found)
    throw new InputError(`${path} exports no method: an object with name, description, parameters and select`);
  check(methodSchema, found, `${path} exports a faulty method`);
  const method: AnyMethod = {
    ...found,
    version: [found.version, shortHash(source)].filter(Boolean).join('+'),
    select(prepared, parameters) {
      const candidates: readonly Candidate[] = found.select(prepared, parameters);
      check(candidatesSchema, candidates, 'select gave faulty candidates');
      return candidates;
    },
  };
  return found.features ? withLearntFilter(method, found.features) : method;
}
