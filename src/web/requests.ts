import type { Context } from 'hono';
import type { z } from 'zod';
import { InputError } from '../support/errors.ts';

/** A request's JSON body, checked against `schema`. */
export async function readBody<Schema extends z.ZodType>(context: Context, schema: Schema): Promise<z.output<Schema>> {
  const json = await context.req.json().catch(() => {
    throw new InputError('the request is not valid JSON');
  });
  const { data, error } = schema.safeParse(json);
  if (!error) return data;
  const [issue] = error.issues;
  throw new InputError(`${issue?.path.join('.') || 'the request'}: ${issue?.message}`);
}
