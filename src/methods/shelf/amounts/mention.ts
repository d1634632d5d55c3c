import type { PageElement } from '../../../page/tree.ts';
import {
  CALLED,
  Hint,
  NO_PRICE,
  RESTRICTED,
  Role,
  SAMPLE,
  SEVERAL,
  type Stream,
  type Token,
} from '../../../page/view/index.ts';
import type { Reading } from '../steps.ts';

/** What the words around an amount make of it. */
export interface AmountLabel {
  /** The roles that its own text, its caption or its column gives it. */
  said: number;
  /** The roles of a text or an icon beside it, which may be its label or may be a badge. */
  near: number;
  /** How many words of its own text are not in the term list. With some, it may be a name as well: "Combo 99k". */
  strays: number;
  /** How many such words a caption of its own has. */
  captioned: number;
  isProse: boolean;
  /** Whether it is added or taken off, as "+ $5" and "-$5" are. */
  isSigned: boolean;
  isBracketed: boolean;
  /** Whether a slash and a word follow it. */
  isPerSomething: boolean;
  /** A small count in its label: of payments, or of items. */
  times: number | undefined;
  /** The name in a text such as "Name - $12". */
  lead: string | undefined;
}

export const unlabelled = (): AmountLabel => ({
  said: 0,
  near: 0,
  strays: 0,
  captioned: 0,
  isProse: false,
  isSigned: false,
  isBracketed: false,
  isPerSomething: false,
  times: undefined,
  lead: undefined,
});

/** A place where a page states an amount, or says that it has none to state. */
export interface Mention {
  /** Null for a stand-in. */
  value: number | null;
  currency: string | null;
  /** An `unmarked` number is called a price. Of a `guess`, only the form says so. */
  kind: 'marked' | 'unmarked' | 'guess' | 'standIn' | 'soldOut';
  isRange: boolean;
  first: Token;
  last: Token;
  label: AmountLabel;
  /** Of the elements that hold it and little else. */
  hints: number;
  classes: number;
}

/** Whether a page's words or markup call a mention a price. */
export const isCalledPrice = ({ label, hints }: Mention) =>
  ((label.said | label.near) & CALLED || hints & Hint.price) > 0;

/** Whether a mention may be some product's price, and so shows where a card is. */
export const mayBePrice = ({ label }: Mention) => !(label.said & NO_PRICE || label.isSigned || label.isProse);

export const isWordy = ({ label }: Mention) => label.strays > 0;

/** Whether a mention is surely money, and stands apart from other words. */
export const isClear = (mention: Mention) =>
  mention.value !== null && mention.kind !== 'guess' && !isWordy(mention) && mayBePrice(mention);

export const isRestricted = ({ label }: Mention) =>
  ((label.said | label.near) & RESTRICTED & ~(Role.period | Role.withoutTax)) > 0;

/** Whether all that an element holds beside some tokens is a label or two. */
function isAllAbout(stream: Stream, element: PageElement, first: Token, last: Token): boolean {
  if (stream.size(element) - (last.index - first.index + 1) > 2) return false;
  for (let index = stream.start(element); index < stream.end(element); index++) {
    if (index >= first.index && index <= last.index) continue;
    const { text, href } = stream.tokens[index] as Token;
    if (href !== first.href || /\d(?![\d ]{0,3}[%a-z])/.test(text)) return false;
  }
  return true;
}

/** The hints and roles of the elements around some tokens. A box with other amounts says only that these are prices. */
export function markupAround({ stream, markup }: Reading, box: PageElement, first: Token, last: Token) {
  const inner = markup.between(first.element, box) | markup.between(last.element, box);
  let hints = inner & (Hint.struck | Hint.itemprop | Hint.price);
  let classes = 0;
  let element: PageElement | null = box;
  for (let level = 0; element && level < SEVERAL; level++, element = element.parent) {
    if (stream.size(element) - (last.index - first.index) > SEVERAL + 1 && element !== box) break;
    const isOwn = element === box || isAllAbout(stream, element, first, last);
    hints |= markup.hints(element) & (isOwn ? ~0 : Hint.price);
    classes |= isOwn ? markup.roles(element) : 0;
  }
  return { hints, classes };
}

/** Whether a token is in a link of a few words that leads where nothing near it does, as a menu's entries are. */
export function isOwnLink({ stream }: Reading, { link, href, index, text }: Token, size: number): boolean {
  if (!link || href === undefined || stream.size(link) > size) return false;
  const nearby = stream.tokens.slice(Math.max(index - SAMPLE, 0), index + SAMPLE);
  return !nearby.some((other) => other.href === href && other.link !== link && other.text !== text);
}
