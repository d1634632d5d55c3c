import type { Page, PageElement } from '../../page/tree.ts';
import { InputError } from '../../support/errors.ts';
import { type Field, mainMark, type ProductMark } from '../marks.ts';
import { labelCard } from './card.ts';
import { holdsPrice, partsOf } from './content.ts';
import { pickedValues } from './corrections.ts';

/** A main product with that title. Its other fields are guessed from the nearest element around it with a price. */
export function labelMain(page: Page, title: PageElement): ProductMark {
  const isPriced = (box: PageElement) =>
    partsOf(page, [box]).some((part) => part.index > title.end && holdsPrice(part));
  let box = title;
  while (box.parent && !isPriced(box)) box = box.parent;
  const parts = partsOf(page, [box]);
  // What stands before the title, such as the basket's total, is not the product's.
  const after = parts.filter(({ index, parent }) => index > title.end && parent && parent.index <= title.index);
  const { fields } = labelCard(page, [title, ...after], { title });
  if (fields.title === null) throw new InputError("select the main product's title first");
  return mainMark([title.index], fields, null);
}

/** A main product with a field read from another element, which may be anywhere on the page. */
export function pickMainField(page: Page, main: ProductMark, field: Field, element: PageElement): ProductMark {
  const fields = { ...main.fields, ...pickedValues(page, field, element) };
  return mainMark(field === 'title' ? [element.index] : main.title, fields, main.suggestedBy);
}
