import type { WordKind } from '../../../language/terms.ts';
import { attribute, contains, type PageElement } from '../../../page/tree.ts';
import { type Attribute, attributesIn, captionOf, FEW, Hint, type Token } from '../../../page/view/index.ts';
import { cached } from '../../../support/collections.ts';
import { Comparison } from '../amounts/comparison.ts';
import type { Mention } from '../amounts/mention.ts';
import type { Region, Regions } from './region.ts';
import { type Statements, statementsOf } from './statements.ts';

const CONTROL_TEXTS = ['alt', 'value', 'aria-label', 'title'];

/** A region that is taken for one product, with what the features ask of it. Each part is read when first needed. */
export class Card {
  readonly regions: Regions;
  readonly region: Region;
  private statements: Statements | undefined;
  private comparison: Comparison | undefined;
  private labelled: Attribute[] | undefined;
  private buttons: Map<WordKind, PageElement[]> | undefined;

  constructor(regions: Regions, region: Region) {
    this.regions = regions;
    this.region = region;
  }

  readonly stated = (): Statements => {
    const { elements, photos, name, names } = this.region;
    const { page, steps } = this.regions.reading;
    this.statements ??= statementsOf(
      page,
      steps.hints ? elements : [],
      [name?.first.href, photos[0]?.href],
      names.slice(0, FEW),
    );
    return this.statements;
  };

  /** All its amounts and stand-ins, savings and fees too. */
  get amounts(): Comparison {
    if (!this.comparison) {
      const { reading, prices } = this.regions;
      const { tokens } = this.region;
      const [start, end] = [(tokens[0] as Token).index, (tokens.at(-1) as Token).index + 1];
      const between = prices.all.between(start, end);
      // A column's cells have other products' between them.
      const mentions = end - start === tokens.length ? between : between.filter(({ first }) => tokens.includes(first));
      const isHidden = ({ first }: Mention) =>
        (reading.markup.between(first.element, this.topOver(first.element)) & (Hint.hidden | Hint.popup)) > 0;
      this.comparison = new Comparison(reading, tokens, mentions, isHidden);
    }
    return this.comparison;
  }

  get attributes(): readonly Attribute[] {
    this.labelled ??= attributesIn(this.regions.reading, this.region.elements, this.region.tokens);
    return this.labelled;
  }

  /** Its buttons and labels that start with a term of some kind. */
  controls(kind: WordKind): readonly PageElement[] {
    const { reading } = this.regions;
    if (!this.buttons) {
      const buttons = new Map<WordKind, PageElement[]>();
      const add = (element: PageElement, text = '') => {
        const control = [element.parent, element.parent?.parent].find((outer) => outer?.tag === 'button') ?? element;
        for (const own of reading.kindsOfButton(text)) cached(buttons, own, () => []).push(control);
      };
      for (const { element, kind, text } of this.region.tokens)
        add(element, kind === 'text' ? text : captionOf(element));
      for (const { index, end } of this.region.elements) {
        for (let place = index; place <= end; place++) {
          const control = reading.page.elements[place] as PageElement;
          if (control.tag !== 'input' && control.tag !== 'button') continue;
          for (const name of CONTROL_TEXTS) add(control, attribute(control, name));
          if (reading.markup.hints(control) & Hint.buy && attribute(control, 'type') !== 'hidden')
            cached(buttons, 'buy', () => []).push(control);
        }
      }
      this.buttons = buttons;
    }
    return this.buttons.get(kind) ?? [];
  }

  says(kind: WordKind): boolean {
    return this.controls(kind).length > 0;
  }

  /** The hints of the elements from a token out to the card's top, and `levels` beyond. */
  hintsFrom({ element }: Pick<Token, 'element'>, levels = 0): number {
    let outer = this.topOver(element).parent;
    for (let level = 0; outer?.parent && outer.tag !== 'body' && level < levels; level++) outer = outer.parent;
    return this.regions.reading.markup.between(element, outer);
  }

  private topOver(element: PageElement): PageElement {
    return this.region.elements.find((top) => contains(top, element)) ?? element;
  }
}
