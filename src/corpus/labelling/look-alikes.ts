import { attribute, contains, isElement, type Page, type PageElement, textOf } from '../../page/tree.ts';
import { oncePer } from '../../support/collections.ts';
import { fieldText, holdsPrice, namesSomething, partsOf } from './content.ts';

const MIN_LIKENESS = 0.5;
const MAX_CARD_SIZE = 400;
const SHAPE_DEPTH = 6;

const sizeOf = ({ index, end }: PageElement) => end - index + 1;

/** Class names with a number in them tend to name one product, not a kind. */
const classesOf = oncePer((element: PageElement) =>
  (attribute(element, 'class') ?? '').split(/\s+/).filter((name) => /^\D+$/.test(name)),
);
const classKey = oncePer((element: PageElement) => classesOf(element).join());

/** The tags and classes at each depth of an element. */
const shapeOf = oncePer((element: PageElement) => {
  const shape = new Set<string>();
  const visit = (part: PageElement, depth: number) => {
    shape.add(`${depth} ${part.tag}`);
    for (const name of classesOf(part)) shape.add(`${depth}.${name}`);
    if (depth < SHAPE_DEPTH && part.tag !== 'svg')
      for (const child of part.children) if (isElement(child)) visit(child, depth + 1);
  };
  visit(element, 0);
  return shape;
});

function looksLike(model: PageElement, other: PageElement): boolean {
  const [small, large] = [Math.min(sizeOf(model), sizeOf(other)), Math.max(sizeOf(model), sizeOf(other))];
  if (other === model || other.tag !== model.tag || large > 2 * small + 3 || large > MAX_CARD_SIZE) return false;
  const [a, b] = [shapeOf(model), shapeOf(other)];
  // Spares going through a model with thousands of classes for each card that has few.
  if (b.size < MIN_LIKENESS * a.size) return false;
  let shared = 0;
  for (const trait of a) if (b.has(trait)) shared++;
  return shared >= MIN_LIKENESS * (a.size + b.size - shared);
}

/** The other elements of the page that are built like `model`, none inside another. */
export function lookAlikes(page: Page, model: PageElement): PageElement[] {
  const found: PageElement[] = [];
  const isPriced = (card: PageElement) => partsOf(page, [card]).some(holdsPrice);
  const [hasText, hasPrice] = [textOf(model) !== '', isPriced(model)];
  for (let index = 0; index < page.elements.length; index++) {
    const other = page.elements[index] as PageElement;
    if (other === model) index = other.end;
    if (contains(other, model) || other.parent?.tag !== model.parent?.tag || !looksLike(model, other)) continue;
    if (hasText !== (textOf(other) !== '') || (hasPrice && !isPriced(other))) continue;
    found.push(other);
    index = other.end;
  }
  return found;
}

function contentOf(page: Page, element: PageElement) {
  const parts = partsOf(page, [element]);
  return {
    hasName: parts.some((part) => !holdsPrice(part) && namesSomething(fieldText(part))),
    hasPrice: parts.some(holdsPrice),
    hasPicture: parts.some(({ tag }) => tag === 'img'),
  };
}

const hasLikeSibling = (element: PageElement) =>
  element.parent?.children.some((sibling) => isElement(sibling) && looksLike(element, sibling));

function isList(page: Page, { children }: PageElement): boolean {
  const whole = children.filter(isElement).filter((child) => Object.values(contentOf(page, child)).every(Boolean));
  return whole.length > 1 && whole.some(hasLikeSibling);
}

/** The card that a click on `element` means: the nearest element around it with a name, a price and a like sibling. */
export function cardAround(page: Page, element: PageElement): PageElement | undefined {
  let lone: PageElement | undefined;
  for (let card = element; card.parent && card !== page.body && sizeOf(card) <= MAX_CARD_SIZE; card = card.parent) {
    const { hasName, hasPrice, hasPicture } = contentOf(page, card);
    if (!hasName || !(hasPrice || hasPicture)) continue;
    if (isList(page, card)) break;
    if (hasLikeSibling(card)) return card;
    if (hasPrice) lone ??= card;
  }
  return lone;
}

/** The children of `parent` with the tag of `part`, and those of them that have its classes too. */
function kinOf(part: PageElement, parent: PageElement | null | undefined) {
  const byTag = (parent?.children ?? []).filter(isElement).filter(({ tag }) => tag === part.tag);
  return { byTag, byClass: byTag.filter((child) => classKey(child) === classKey(part)) };
}

const roleOf = oncePer((part: PageElement) => {
  const { byTag, byClass } = kinOf(part, part.parent);
  return { place: byClass.indexOf(part), isOnly: byTag.length === 1 };
});

/** The element of `card` that plays the part which `part` plays in `model`. */
export function counterpart(model: PageElement, part: PageElement, card: PageElement): PageElement | undefined {
  if (part === model || !part.parent) return card;
  const { place, isOnly } = roleOf(part);
  const { byTag, byClass } = kinOf(part, counterpart(model, part.parent, card));
  return byClass[place] ?? (isOnly && byTag.length === 1 ? byTag[0] : undefined);
}
