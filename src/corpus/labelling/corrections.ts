import { isDeepStrictEqual } from 'node:util';
import { absoluteUrl } from '../../page/links.ts';
import { attribute, contains, type Page, type PageElement } from '../../page/tree.ts';
import { InputError } from '../../support/errors.ts';
import { elementsAt, type Field, type LabelFields, LISTED_FIELDS, type ProductMark } from '../marks.ts';
import { labelCard } from './card.ts';
import { holdsPrice, innermost, isStruck, moneyIn, partsOf } from './content.ts';
import { counterpart } from './look-alikes.ts';
import { READERS, readPrice, struckAmounts } from './read-field.ts';

/** The fields whose element a label records. */
const isPlaced = (field: Field) => field === 'title' || field === 'price';

const guessFor = (page: Page, { elements }: ProductMark) => labelCard(page, elementsAt(page, elements));

/** The element that shows a field's value: the one that the label records, or else any of its own. */
function sourceOf(page: Page, label: ProductMark, field: Field): PageElement | undefined {
  const isAddress = field === 'link' || field === 'image';
  const plain = (value: LabelFields[Field]) => (isAddress && value ? absoluteUrl(page, String(value)) : value);
  const wanted = plain(label.fields[field]);
  const shows = (part: PageElement) =>
    plain(READERS[field](page, part)) === wanted || (field === 'title' && attribute(part, 'title') === wanted);
  if (isPlaced(field)) return elementsAt(page, label[field]).find(shows);
  return wanted === null ? undefined : innermost(partsOf(page, elementsAt(page, label.elements)), shows)[0];
}

/** Whether a value is one that the page does not show in its place, so that somebody must have typed it. */
const isTyped = (page: Page, label: ProductMark, field: Field) =>
  !sourceOf(page, label, field) && label.fields[field] !== guessFor(page, label).fields[field];

const valuesOf = (page: Page, field: Field, element: PageElement): Partial<LabelFields> =>
  field === 'price' ? readPrice(page, element) : { [field]: READERS[field](page, element) };

/** What an element gives for a field. Only a price may be blank, for a stand-in such as "Liên hệ". */
export function pickedValues(page: Page, field: Field, element: PageElement): Partial<LabelFields> {
  const values = valuesOf(page, field, element);
  if (field === 'price' || values[field] !== null) return values;
  throw new InputError(`that element shows no ${field.replace('_', ' ')}; pick another, or enter it`);
}

function withValues(
  page: Page,
  label: ProductMark,
  field: Field,
  element: PageElement,
  values: Partial<LabelFields>,
): ProductMark {
  // An amount's element often leaves its currency to a neighbour.
  const keepsCurrency =
    field === 'price' &&
    values.currency !== label.fields.currency &&
    ((values.price !== null && values.currency === null) || isTyped(page, label, 'currency'));
  const fields = { ...label.fields, ...values, ...(keepsCurrency && { currency: label.fields.currency }) };
  return { ...label, ...(isPlaced(field) && { [field]: [element.index] }), fields };
}

/** A label with a field read from another of its elements. */
export function pickField(page: Page, label: ProductMark, field: Field, element: PageElement): ProductMark {
  if (!elementsAt(page, label.elements).some((outer) => contains(outer, element)))
    throw new InputError(`the ${field.replace('_', ' ')} must be inside its product`);
  return withValues(page, label, field, element, pickedValues(page, field, element));
}

export interface Spread {
  changed: ProductMark[];
  /** As `changed`, for the labels whose value was typed. It is the user's to say whether they change. */
  typed: ProductMark[];
}

/** Reads a field of each of `labels` from the same place as in `model`. A currency needs no place. */
export function spreadField(page: Page, model: ProductMark, field: Field, labels: readonly ProductMark[]): Spread {
  const [value, source] = [model.fields[field], sourceOf(page, model, field)];
  if (!source && (value === null || field !== 'currency'))
    throw new InputError(
      `pick this product's ${field.replace('_', ' ')} first, so that there is a place to read it from`,
    );
  const region = elementsAt(page, model.elements);
  const holder = source ? region.findIndex((outer) => contains(outer, source)) : -1;

  const reread = (label: ProductMark): ProductMark => {
    if (!source) return { ...label, fields: { ...label.fields, [field]: value } };
    const card = elementsAt(page, label.elements);
    const [from, to] = [region[holder], card[holder]];
    const element = from && to && counterpart(from, source, to);
    if (!element) return label;
    const values = valuesOf(page, field, element);
    // A card on sale may have its old price where the others have their only one, and the other way round.
    const isOld = (price: number) =>
      price === label.fields.old_price || struckAmounts(page, card).some((amount) => moneyIn(amount)?.value === price);
    const wantsOld = isStruck(source, region) || (value !== null && value === model.fields.old_price);
    if (field === 'price' && values.price && !wantsOld && isOld(values.price)) return label;
    // A card without the field, or with another thing in its place, keeps what it has.
    if (values[field] === null && !(field === 'price' && holdsPrice(element))) return label;
    if (field === 'old_price' && values.old_price === label.fields.price) return label;
    return withValues(page, label, field, element, values);
  };
  const spread: Spread = { changed: [], typed: [] };
  for (const label of labels) {
    const next = reread(label);
    if (!isDeepStrictEqual(next.fields, label.fields))
      spread[isTyped(page, label, field) ? 'typed' : 'changed'].push(next);
  }
  return spread;
}

/** One label for `elements`, with whatever was corrected in the labels that it takes in. The first of them counts most. */
export function joinLabels(page: Page, elements: number[], parts: readonly ProductMark[]): ProductMark {
  const joined = labelCard(page, elementsAt(page, elements));
  const take = (label: ProductMark, isWanted: (field: Field) => boolean) => {
    for (const field of LISTED_FIELDS.filter(isWanted)) {
      Object.assign(joined.fields, { [field]: label.fields[field] });
      if (isPlaced(field)) joined[field] = label[field];
    }
    joined.suggestedBy = label.suggestedBy ?? joined.suggestedBy;
  };
  const [first] = parts;
  // A product that had its title and price already goes on as it was.
  if (first?.fields.title && first.fields.price) take(first, (field) => first.fields[field] !== null);
  for (const label of parts.toReversed()) {
    const guess = guessFor(page, label);
    take(label, (field) => label.fields[field] !== guess.fields[field]);
  }
  return joined;
}
