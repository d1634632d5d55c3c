import {
  CALLED,
  FEW,
  Hint,
  LABEL_TEXT,
  MANY,
  NO_OFFER,
  NO_PRICE,
  RESTRICTED,
  Role,
  rolesOf,
  SEVERAL,
  type Token,
} from '../../../page/view/index.ts';
import { narrowed } from '../../../support/collections.ts';
import type { Reading } from '../steps.ts';
import { isWordy, type Mention, mayBePrice } from './mention.ts';

export type Sum = Mention & { value: number };

/** The roles of the words beside an amount and of its classes, as far as they tell it from the others. */
export interface Signs {
  near: number;
  classes: number;
}

/** "Từ 10 cái", "10+" or "10 - 49" starts a tier of a bulk price. */
const TIER = /^(?:\D{1,12} \d{1,4}(?: \D{1,12})?|\d{1,4} ?(?:\+|[-–] ?\d{1,4})\D{0,12}):?$/;
const PERCENTAGE = /(?<![\d.,])(\d\d?)(?:[.,]\d+)? ?%|^-?% ?(\d\d?)/;
const AGAINST = RESTRICTED | NO_PRICE;
export const PERCENT = 100;

/** Whether a stated price is a shown one, in whole units or in cents. */
export const isSameAmount = (stated = 0, shown: number) =>
  [1, PERCENT].some((factor) => Math.abs(stated / factor - shown) * PERCENT < 1);

export const areComparable = (a: Mention, b: Mention) => !a.currency || !b.currency || a.currency === b.currency;

const hasValue = ({ value }: Mention) => value !== null;

/** Whether an amount may be what is paid now. `common` are the roles that the classes of all a card's amounts have. */
function isLive({ label, hints, classes, kind }: Mention, common: number): boolean {
  if (kind === 'soldOut' || kind === 'guess' || hints & Hint.struck || label.isSigned || label.strays > 1) return false;
  return !((label.said | label.near | (classes & ~common)) & (Role.oldPrice | NO_PRICE | NO_OFFER));
}

function signsAmong(mentions: readonly Mention[], sums: readonly Sum[]): Signs[] {
  const common = sums.reduce((all, { classes }) => all & classes, ~0);
  const live = mentions.reduce((count, mention) => count + Number(isLive(mention, common)), 0);
  return mentions.map((mention) => {
    const { label, classes } = mention;
    // A badge such as "Prime" may stand beside the only live price, and the box of gifts may hold one that is called so.
    const doubted = live > Number(isLive(mention, common)) ? 0 : AGAINST & ~Role.unitPrice;
    const ignored = common | doubted | (label.said & CALLED ? NO_PRICE : 0);
    return { near: label.near & ~doubted & ~label.said, classes: classes & ~ignored };
  });
}

/** The amounts of one card, and how they stand to each other. */
export class CardAmounts {
  readonly mentions: readonly Mention[];
  readonly sums: readonly Sum[];
  /** Those that any buyer may pay now, as far as their words and their markup tell. */
  readonly open: readonly Sum[];
  readonly hidden: readonly Mention[];
  private readonly reading: Reading;
  private readonly tokens: readonly Token[];
  private readonly signs: readonly Signs[];

  constructor(
    reading: Reading,
    tokens: readonly Token[],
    mentions: readonly Mention[],
    isHidden: (mention: Mention) => boolean,
  ) {
    this.reading = reading;
    this.tokens = tokens;
    this.mentions = mentions.length > MANY ? mentions.slice(0, MANY) : mentions;
    this.sums = narrowed(this.mentions, hasValue) as readonly Sum[];
    this.signs = signsAmong(this.mentions, this.sums);
    this.hidden = this.mentions.filter(isHidden);
    const open = narrowed(this.sums, (sum) => this.isOpen(sum));
    const shown = this.hidden.length > 0 ? open.filter((sum) => !this.hidden.includes(sum)) : open;
    this.open = shown.length > 0 ? shown : open;
  }

  private isOpen(sum: Sum): boolean {
    return mayBePrice(sum) && !this.isOld(sum) && !(this.rolesOf(sum) & AGAINST) && sum.label.strays <= 1;
  }

  signsOf(mention: Mention): Signs {
    return this.signs[this.mentions.indexOf(mention)] as Signs;
  }

  rolesOf(mention: Mention): number {
    const { near, classes } = this.signsOf(mention);
    return mention.label.said | near | classes;
  }

  isOld(mention: Mention): boolean {
    return (
      (mention.hints & Hint.struck) > 0 || (this.rolesOf(mention) & (Role.oldPrice | Role.salePrice)) === Role.oldPrice
    );
  }

  /** The open amounts below one, that may be it reduced. */
  below(sum: Sum): Sum[] {
    const isReduced = (other: Sum) =>
      other.value < sum.value && other.value * SEVERAL * 2 > sum.value && areComparable(other, sum);
    const isSameSale = (other: Sum) => other.label.isPerSomething <= sum.label.isPerSomething && !isWordy(other);
    return this.open.filter((other) => isReduced(other) && isSameSale(other));
  }

  above(sum: Sum): Sum[] {
    return this.sums.filter((other) => other.value > sum.value && areComparable(other, sum));
  }

  /** Whether a percentage in the card takes `full` down to `reduced`. */
  isPercentOff(full: Sum, reduced: Sum): boolean {
    const off = PERCENT - (PERCENT * reduced.value) / full.value;
    return this.tokens.some(({ text }, place) => {
      const written = text === '%' ? `${this.tokens[place - 1]?.text}%` : text;
      const [, after, before] =
        (written.length < LABEL_TEXT && written.includes('%') && PERCENTAGE.exec(written)) || [];
      return Number(after ?? before) > 0 && Math.abs(Number(after ?? before) - off) < 1;
    });
  }

  /** The amounts that make a higher one up together with `sum`: its saving, or the price that it is the saving on. */
  complements(sum: Sum): Sum[] {
    const addsUp = (other: Sum) =>
      this.sums.some(({ value }) => Math.abs(value - sum.value - other.value) * PERCENT < 2);
    return this.sums.filter((other) => other.value !== sum.value && !(this.rolesOf(other) & NO_OFFER) && addsUp(other));
  }

  /** Whether two amounts stand together as an old price and a new one do, with no words of another offer between. */
  arePair(a: Sum, b: Sum): boolean {
    const { stream } = this.reading;
    const [first, second] = a.first.index <= b.first.index ? [a, b] : [b, a];
    if (second.first.index - first.last.index > FEW + 1 || (first.isRange && !second.isRange)) return false;
    const tokens = stream.tokens.slice(first.last.index + 1, second.first.index);
    const box = stream.around(first.first, second.first).tag;
    const partsThem = ({ href, text }: Token) =>
      (text !== '' && href !== undefined && href !== first.first.href) ||
      (TIER.test(text) && !text.includes('%')) ||
      (box === 'tbody' && /^\d+$/.test(text));
    if (tokens.some(partsThem)) return false;
    const between = tokens.flatMap(({ text }) => this.reading.wording(text.slice(0, LABEL_TEXT)).terms);
    const unknown = between.filter((meaning) => meaning.length === 0).length;
    // A word or two may announce a reduction. Otherwise they name a larger size, or a charge.
    const isAnnounced =
      second.value < first.value && !(first.hints & ~second.hints & Hint.large) && second.value * 2 > first.value;
    if (unknown > (isAnnounced ? 2 : 0)) return false;
    // A price with a name of its own, after one with none, is for some buyers only.
    if (unknown > 0 && !(first.label.said & CALLED) && between.some((meaning) => rolesOf(meaning) & CALLED))
      return false;
    // Two cells of a row are two prices, such as retail and wholesale, unless the second is set off.
    return box !== 'tr' || (second.hints & ~first.hints & Hint.large) > 0;
  }
}
