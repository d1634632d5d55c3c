import type { WordKind } from '../../../language/terms.ts';
import type { Item } from '../../../page/structured/index.ts';
import { attribute, contains, elementsIn, type PageElement } from '../../../page/tree.ts';
import { type Attribute, attributesIn, captionOf, Hint, type Token } from '../../../page/view/index.ts';
import { cached } from '../../../support/collections.ts';
import { CardAmounts } from '../amounts/card-amounts.ts';
import type { Mention } from '../amounts/mention.ts';
import type { Region, Regions } from './region.ts';
import { itemOf, type Statements, statementsOf } from './statements.ts';

const CONTROL_TEXTS = ['alt', 'value', 'aria-label', 'title'];

/** A region that is taken for one product, with what the features ask of it. Each part is read when first needed. */
export class Card {
  readonly regions: Regions;
  readonly region: Region;
  private statements: Statements | undefined;
  private statedItem: Item | false | undefined;
  private compared: CardAmounts | undefined;
  private labelled: Attribute[] | undefined;
  private buttons: Map<WordKind, PageElement[]> | undefined;

  constructor(regions: Regions, region: Region) {
    this.regions = regions;
    this.region = region;
  }

  get stated(): Statements {
    const { page, steps } = this.regions.reading;
    this.statements ??= statementsOf(page, steps.hints ? this.region.elements : []);
    return this.statements;
  }

  get item(): Item | undefined {
    this.statedItem ??= itemOf(this.regions.reading.page, this.region) ?? false;
    return this.statedItem || undefined;
  }

  /** All its amounts and stand-ins, savings and fees too. */
  get amounts(): CardAmounts {
    if (!this.compared) {
      const { reading, prices } = this.regions;
      const { tokens } = this.region;
      const [start, end] = [(tokens[0] as Token).index, (tokens.at(-1) as Token).index + 1];
      const between = prices.all.between(start, end);
      // A column's cells have other products' between them.
      const mentions = end - start === tokens.length ? between : between.filter(({ first }) => tokens.includes(first));
      const isHidden = ({ first }: Mention) =>
        (reading.markup.between(first.element, this.topOver(first.element)) & (Hint.hidden | Hint.popup)) > 0;
      this.compared = new CardAmounts(reading, tokens, mentions, isHidden);
    }
    return this.compared;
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
        for (const own of reading.kindsOfButton(text)) {
          const control = [element.parent, element.parent?.parent].find((outer) => outer?.tag === 'button') ?? element;
          cached(buttons, own, () => []).push(control);
        }
      };
      for (const { element, kind, text } of this.region.tokens)
        add(element, kind === 'text' ? text : captionOf(element));
      for (const control of elementsIn(reading.page, this.region.elements)) {
        if ((control.tag !== 'input' && control.tag !== 'button') || attribute(control, 'type') === 'hidden') continue;
        for (const name of CONTROL_TEXTS) add(control, attribute(control, name));
        if (reading.markup.hints(control) & Hint.buy) cached(buttons, 'buy', () => []).push(control);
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
    for (const top of this.region.elements) if (contains(top, element)) return top;
    return element;
  }
}
