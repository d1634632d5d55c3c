import { parseMoney } from '../../language/money.ts';
import { AVAILABILITIES } from '../../methods/method.ts';
import { validGtin } from '../../page/structured/index.ts';
import { parseCsvNumber } from '../../support/csv.ts';
import { InputError } from '../../support/errors.ts';
import { currencyCode } from '../corpus.ts';
import type { Field, LabelFields } from '../marks.ts';
import type { FieldPrice } from './read-field.ts';

/** A price as a person types it: `1250000`, `12.5`, `1.250.000đ` or `1tr2`. Blank means that there is no amount. */
export function readTypedPrice(typed: string): FieldPrice {
  const text = typed.trim();
  if (text === '') return { price: null, currency: null };
  const money = parseMoney(text);
  if (!money && /^[1-9]\d{0,2}[.,]\d{3}$/.test(text))
    throw new InputError(
      `"${text}" could be a fraction or thousands; write it without a separator, or with its currency`,
    );
  const price = money?.value ?? parseCsvNumber(text, { decimalComma: false });
  if (price <= 0) throw new InputError('a price is above 0; leave it blank where there is no amount');
  return { price, currency: money?.currency ?? null };
}

function refuse(message: string): never {
  throw new InputError(message);
}

/** A field's value as a person types it. An amount may bring its currency. */
export function readTyped(field: Field, typed: string): Partial<LabelFields> {
  const text = typed.normalize().trim();
  if (text === '') return { [field]: null };
  switch (field) {
    case 'price':
    case 'old_price': {
      const { price, currency } = readTypedPrice(text);
      return { [field]: price, ...(currency && { currency }) };
    }
    case 'currency':
      return {
        currency:
          /^[A-Z]{3}$/.exec(currencyCode(text))?.[0] ?? refuse('a currency is three letters, such as VND or USD'),
      };
    case 'availability':
      return {
        availability:
          AVAILABILITIES.find((name) => name === text) ??
          refuse(`availability is ${AVAILABILITIES.join(', ')} or blank`),
      };
    case 'gtin':
      return {
        gtin: validGtin(text) ?? refuse('a GTIN has 8, 12, 13 or 14 digits, of which the last checks the others'),
      };
    case 'sku':
      return {
        sku:
          text
            .split('|')
            .flatMap((code) => code.trim() || [])
            .join(' | ') || null,
      };
    default:
      return { [field]: text };
  }
}
