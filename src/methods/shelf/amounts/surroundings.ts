import type { Amount } from '../../../language/money.ts';
import { attribute, contains, type PageElement } from '../../../page/tree.ts';
import {
  captionOf,
  FEW,
  Hint,
  type JoinedText,
  LABEL_TEXT,
  Role,
  rolesOf,
  SHORT_TEXT,
  signsOfNames,
  type Token,
} from '../../../page/view/index.ts';
import type { Reading } from '../steps.ts';

/** An amount, and where it stands. */
export interface Placed extends Amount {
  /** The places of its first and last text in the `JoinedText`. */
  from: number;
  to: number;
  first: Token;
  last: Token;
  box: PageElement;
}

/** The words on one side of an amount that are its own, and not a neighbouring amount's. */
export interface Side {
  /** In the amount's own text. */
  own: string;
  /** In the texts next to that, which may be its label or may be something else. */
  beside: string;
  /** Whether that is the sentence that the amount's element is set into, as in `Save <b>$5</b>`. */
  isSentence: boolean;
  /** Whether the two have a small box to themselves. */
  isBoxed: boolean;
}

/** Between two amounts, these roles are the lower one's, and those the higher one's. */
const OF_LOWER = Role.member | Role.coupon | Role.used | Role.meansOfPayment | Role.withoutTax | Role.salePrice;
const OF_HIGHER = Role.regular | Role.oldPrice | Role.anyBuyer | Role.withTax;
const CONDITIONS = OF_LOWER | OF_HIGHER | Role.multiBuy;
const ICON_ROLES = Role.member | Role.coupon | Role.meansOfPayment;
/** What is left of a text once a note in brackets, a unit or a clause has ended. */
const CLAUSE_END = /^[^()]*\)|^\([^()]*\)|^\/ ?[\d.,]* ?[^\s\d]+|^[^,;|(]*(?=[,;|(])/;

/** Gives each text around the amounts of a page to the one amount that it labels. */
export class Surroundings {
  private readonly reading: Reading;
  private readonly page: JoinedText;

  constructor(reading: Reading, page: JoinedText) {
    this.reading = reading;
    this.page = page;
  }

  /** The text before (-1) or after (1) an amount, whose neighbour on that side is `other`. */
  sideOf(amount: Placed, other: Placed | undefined, step: 1 | -1): Side {
    const [earlier, later] = step > 0 ? [amount, other] : [other, amount];
    const place = step > 0 ? amount.to : amount.from;
    const own = this.page.slice(place, earlier?.end ?? 0, later?.start ?? Infinity);
    const side = { own: step > 0 ? own.trim() : own, beside: '', isSentence: false, isBoxed: false };
    if (earlier && later && earlier.to === later.from) {
      const back = CLAUSE_END.exec(own.trim())?.[0] ?? (this.looksBack(own, earlier, later) ? own.trim() : '');
      side.own = step > 0 ? back : own.trimStart().slice(back.length);
      return side;
    }
    for (let next = place + step; Math.abs(next - place) <= 2; next += step) {
      const token = this.page.tokens[next];
      if (!token || (other && (step > 0 ? next >= other.from : next <= other.to))) break;
      const box = this.boxOf(amount, token);
      const isSentence =
        token.element !== amount.box && contains(token.element, amount.box) && this.isOnLine(amount, next);
      const isBoxed = this.reading.stream.size(box) <= amount.last.index - amount.first.index + 1 + FEW;
      const isFirst = next === place + step;
      const isNear =
        isBoxed || (isFirst && (this.isOnLine(amount, next) || token.text.endsWith(':') || this.isCondition(token)));
      if (isFirst) {
        side.isSentence = isSentence;
        side.isBoxed = isBoxed;
      }
      if (!isSentence && !(isNear && this.mayLabel(token, amount))) break;
      if (earlier && later && !this.isNearer(amount, next, earlier, later)) break;
      const text = this.page.slice(next, 0, Infinity);
      side.beside = (step > 0 ? `${side.beside} ${text}` : `${text} ${side.beside}`).trim();
    }
    return side;
  }

  /** The roles of a small picture right beside an amount, such as a loyalty card's. */
  iconRoles({ first, last, box }: Placed): number {
    const { stream } = this.reading;
    const { parent } = box;
    if (!parent || stream.size(parent) > last.index - first.index + FEW) return 0;
    const icon = stream
      .tokensOf(parent)
      .find(({ kind, index }) => kind === 'picture' && (index === first.index - 1 || index === last.index + 1));
    if (!icon) return 0;
    const file = attribute(icon.element, 'src')?.slice(-LABEL_TEXT).split('/').at(-1) ?? '';
    const named = signsOfNames(file).roles | this.reading.markup.roles(icon.element);
    const { terms } = this.reading.wording(captionOf(icon.element)?.slice(0, SHORT_TEXT) ?? '');
    return terms.reduce((roles, meaning) => roles | rolesOf(meaning), named) & ICON_ROLES;
  }

  private mayLabel(token: Token, amount: Placed): boolean {
    const { first, last } = amount;
    const { stream, markup } = this.reading;
    const isOtherLink = token.href !== undefined && token.link !== first.link;
    const isTitle =
      /^h\d$/.test(token.element.tag) || (markup.hints(token.element) & (Hint.name | Hint.price)) === Hint.name;
    // In "Delivery: [icon] $5" the label is the picture's.
    const isParted = token.index < first.index && stream.tokens[token.index + 1]?.kind !== 'text';
    const isOtherCell = this.boxOf(amount, token).tag === 'tr' && !token.text.endsWith(':') && !this.isOnlyTerms(token);
    return (
      token.text.length <= LABEL_TEXT &&
      !isOtherCell &&
      !isOtherLink &&
      !isTitle &&
      !isParted &&
      !(token.index > last.index && token.text.endsWith(':'))
    );
  }

  private isOnlyTerms({ text }: Token): boolean {
    return text.length <= LABEL_TEXT && this.reading.wording(text).unknown === 0;
  }

  /** Whether a text only says for whom or when a price holds, and so may label one from another line. */
  private isCondition(token: Token): boolean {
    return (
      this.isOnlyTerms(token) && this.reading.wording(token.text).terms.some((meaning) => rolesOf(meaning) & CONDITIONS)
    );
  }

  private boxOf({ first, last }: Placed, token: Token): PageElement {
    const { stream } = this.reading;
    return token.index < first.index ? stream.around(token, last) : stream.around(first, token);
  }

  private isOnLine({ from, to }: Placed, place: number): boolean {
    for (let next = place < from ? place + 1 : to + 1; next <= (place < from ? from : place); next++) {
      if (this.page.tokens[next]?.startsLine) return false;
    }
    return true;
  }

  /** Whether a text between two amounts is `amount`'s: by its box, else its line, else its words. */
  private isNearer(amount: Placed, place: number, earlier: Placed, later: Placed): boolean {
    const other = amount === earlier ? later : earlier;
    if ((other === later ? later.from - place : place - earlier.to) > FEW) return true;
    const token = this.page.tokens[place] as Token;
    const [ours, theirs] = [this.boxOf(amount, token), this.boxOf(other, token)];
    if (token.text.endsWith(':')) return amount === later;
    if (ours !== theirs) return contains(theirs, ours);
    const isOnLine = this.isOnLine(amount, place);
    if (isOnLine !== this.isOnLine(other, place)) return isOnLine;
    return this.looksBack(token.text, earlier, later) === (amount === earlier);
  }

  /** Whether words between two amounts label the first. Mostly a label comes before its amount. */
  private looksBack(text: string, earlier: Placed, later: Placed): boolean {
    if (/: ?$/.test(text)) return false;
    const { terms } = this.reading.wording(text.slice(0, LABEL_TEXT));
    const roles = terms.reduce((all, meaning) => all | rolesOf(meaning), 0);
    if (
      /^ ?\/|^\(.*\)$/.test(text) ||
      roles & Role.singleItem ||
      (roles & Role.unitPrice && !(roles & Role.price) && terms.length <= 2)
    )
      return true;
    if (roles & OF_LOWER) return earlier.value < later.value;
    return (roles & OF_HIGHER) > 0 && earlier.value > later.value;
  }
}
