import { z } from 'zod';
import { AVAILABILITIES } from '../../methods/method.ts';
import { oncePerPage, type Page } from '../../page/tree.ts';

export const place = z.object({ corpus: z.string(), site: z.string(), page: z.string() });

export const choice = z.object({
  method: z.string(),
  settings: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).default({}),
});

const text = z.string().nullable();
const amount = z.number().nullable();
const fields = z.object({
  title: text,
  price: amount,
  old_price: amount,
  currency: text,
  link: text,
  image: text,
  availability: z.enum(AVAILABILITIES).nullable(),
  sku: text,
  brand: text,
  gtin: text,
});

export const field = fields.keyof();

/** The parts of a request that name elements, which must be those of its page. */
export const schemasFor = oncePerPage((page: Page) => {
  const element = z.int().min(0).lt(page.elements.length);
  const elements = z.array(element).min(1);
  const product = z.object({ elements, title: elements, price: elements, fields, suggestedBy: text });
  const marks = z.object({
    products: z.array(product),
    ignored: z.array(z.object({ elements })),
    main: product.optional(),
  });
  return { element, elements, product, marks };
});
