import { Hint, type NameSigns, NO_SIGNS, signsOfNames } from '../../language/class-names.ts';
import { Role } from '../../language/roles.ts';
import { cached } from '../../support/collections.ts';
import type { Page, PageElement } from '../tree.ts';
import { LABEL_TEXT, TITLE_TEXT } from './scales.ts';

const TAG_HINTS = new Map(
  Object.entries({
    del: Hint.struck,
    s: Hint.struck,
    strike: Hint.struck,
    sup: Hint.cents,
    small: Hint.small,
    b: Hint.large,
    strong: Hint.large,
    big: Hint.large,
    time: Hint.count,
    header: Hint.furniture,
    footer: Hint.furniture,
    nav: Hint.furniture,
    aside: Hint.furniture,
    dialog: Hint.popup,
  }),
);
const NAMING = /^(?:id$|itemprop$|data-(?:test|qa|cy|auto|hook|price-type|selenium|component|role|ui))/;

const isNaming = (name: string) => NAMING.test(name);

/** A custom element's name says as much as a class. */
function signsOfTag(tag: string, readsNames: boolean): NameSigns {
  if (tag.includes('-')) return readsNames ? signsOfNames(tag) : NO_SIGNS;
  return { hints: TAG_HINTS.get(tag) ?? 0, roles: tag === 'ins' ? Role.salePrice : 0, priceRoles: 0 };
}

/** Reads an element's hints and roles when they are first asked for. */
export class Markup {
  private readonly knownHints: Int32Array;
  private readonly knownRoles: Int32Array;
  private readonly readsNames: boolean;
  private readonly tags = new Map<string, NameSigns>();
  private readonly naming = new Map<string, boolean>();
  private readonly readTag = (tag: string) => signsOfTag(tag, this.readsNames);

  constructor(page: Page, readsNames: boolean) {
    this.knownHints = new Int32Array(page.elements.length);
    this.knownRoles = new Int32Array(page.elements.length);
    this.readsNames = readsNames;
  }

  hints(element: PageElement): number {
    return this.knownHints[element.index] || this.read(element);
  }

  roles(element: PageElement): number {
    this.hints(element);
    return this.knownRoles[element.index] as number;
  }

  /** The hints of `inner` and of its ancestors below `outer`. */
  between(inner: PageElement, outer: PageElement | null): number {
    let hints = 0;
    for (let element: PageElement | null = inner; element && element !== outer; element = element.parent) {
      hints |= this.hints(element);
    }
    return hints;
  }

  /** The hints of an element, its parent and its grandparent. */
  around(element: PageElement): number {
    return this.between(element, element.parent?.parent?.parent ?? null);
  }

  private read({ tag, attributes, index }: PageElement): number {
    let { hints, roles } = cached(this.tags, tag, this.readTag);
    hints |= Hint.known;
    for (const { name, value } of attributes) {
      if (name === 'hidden') hints |= Hint.hidden;
      else if (name === 'style') {
        if (/line-through/i.test(value)) hints |= Hint.struck;
        if (/display: ?none|visibility: ?hidden/i.test(value)) hints |= Hint.hidden;
      } else if (this.readsNames && (name === 'class' || cached(this.naming, name, isNaming))) {
        // An id that numbers a product says little, and would crowd the memory out.
        const signs = signsOfNames(
          name === 'class' ? value.slice(0, TITLE_TEXT) : value.slice(0, LABEL_TEXT).replace(/\d\d\w*/g, ''),
        );
        hints |=
          name === 'itemprop' && /^(?:name|price|lowprice)$/i.test(value) ? signs.hints | Hint.itemprop : signs.hints;
        roles |= signs.roles;
      }
    }
    this.knownHints[index] = hints;
    this.knownRoles[index] = roles;
    return hints;
  }
}
