import type { Meaning } from '../../../language/terms.ts';
import {
  CALLED,
  FEW,
  LABEL_TEXT,
  NO_PRICE,
  RESTRICTED,
  Role,
  rolesOf,
  SEVERAL,
  SHORT_TEXT,
  TITLE_TEXT,
} from '../../../page/view/index.ts';
import type { Reading } from '../steps.ts';
import { type AmountLabel, unlabelled } from './mention.ts';
import type { Side } from './surroundings.ts';

/** "10x de", "2 ×" or "x 3": a count of payments. */
const TIMES_BEFORE = /(?:^|[ (])\d{1,2} ?[x×](?: \S{1,3})? ?$/i;
const TIMES_AFTER = /^[x×] ?\d{1,2}(?![\d.,]| ?[a-z]{1,2}$)/i;
const SIGN = /(?:^|[ (])(?:\+ ?|[-–−])$/;
/** "3/$21". */
const SO_MANY_FOR = /(?:^|[ ,(])[2-9] ?\/ ?$/;
const SMALL_COUNT = /(?<![\d.,])([2-9]|[1-6]\d)(?![\d.,]| ?%)/;
/** A percentage and the words before it, unless the amount restates it: "Save 20% ($6)". */
const PERCENTAGE = /^.*%(?! ?[/(] ?$)/;
/** What divides the fields of a line such as "Paperback, 1999, $24.95 | In stock". */
const FIELD_END = /(?:[-–—:|…(•·/]|\.\.|[,;.] ) ?$/;
const FIELD_START = /^(?:$|[-–—|()•·/,;])/;
const COLON = /[:：] ?$/;

const allRoles = (terms: readonly Meaning[]) => terms.reduce((roles, meaning) => roles | rolesOf(meaning), 0);
const isUnit = (meaning: Meaning | undefined) => meaning?.includes('unit') === true;

/** The roles of the words that lead up to an amount. */
function rolesBefore(reading: Reading, text: string): number {
  const label = text
    .slice(-LABEL_TEXT)
    .replace(/\([\d.,\s-]+%\)/, '')
    .replace(PERCENTAGE, '');
  const { terms, unknown } = reading.wording(label);
  const words = terms.slice(-SEVERAL);
  let roles = allRoles(words) & ~Role.period;
  // "Free delivery from" sets a threshold, and in "20% off" the word belongs to the percentage.
  if (terms.slice(0, -1).some((meaning) => meaning.includes('freeDelivery')) && !(roles & CALLED)) roles |= Role.limit;
  if (terms.length === 1 && label !== text && text.includes('%') && !/[/(] ?$/.test(text)) roles &= ~Role.promotion;
  if (unknown === 0 && isUnit(words.at(-1)) && /[=/]|^\D*:/.test(label)) roles |= Role.unitPrice;
  // A badge that runs into a price's label is no part of it, and "Giá trên web" is a price still.
  const last = rolesOf(words.findLast((meaning) => rolesOf(meaning) & (CALLED | NO_PRICE)));
  const isPrice =
    last & CALLED || (rolesOf(words[0]) & CALLED && !(rolesOf(words.at(-1)) & (Role.limit | Role.promotion)));
  return isPrice ? roles & ~NO_PRICE : roles;
}

/** The roles of the words that follow an amount: those that it has surely, and those that may be something else's. */
function rolesAfter(reading: Reading, text: string): [said: number, near: number] {
  const { terms, unknown } = reading.wording(text.slice(0, LABEL_TEXT));
  const words = terms.slice(0, FEW + 1);
  const roles = allRoles(words);
  const isPer = /^\(?\//.test(text) || (words[0]?.includes('filler') && words.length > 1) || !/\d/.test(text);
  const measure = words.find((meaning) => !meaning.includes('filler'));
  const per = isPer ? (isUnit(measure) ? Role.unitPrice : rolesOf(measure) & Role.period) : 0;
  // With a figure, a plus or a colon, the words speak of something else: "+ delivery", "Save 20%".
  if (/^\(?\+|[:\d]/.test(text)) {
    const first = text.includes(':')
      ? 0
      : rolesOf(measure) & (/^\(?\+/.test(text) ? Role.withoutTax : RESTRICTED & ~Role.instalment);
    return [per | first | (roles & (Role.withTax | (unknown === 0 ? Role.oldPrice : 0))), 0];
  }
  // "$5 off" is no price, but "$5 Gift wrap available" may be.
  const doubtful = roles & (unknown === 0 && rolesOf(measure) & NO_PRICE & ~Role.delivery ? 0 : NO_PRICE);
  return [per | (roles & ~doubtful & ~Role.period), doubtful];
}

/** Reads the words around an amount. */
export function readLabel(reading: Reading, before: Side, after: Side): AmountLabel {
  const label = unlabelled();
  if (before.own + before.beside + after.own + after.beside === '') return label;
  const unknownIn = (text: string) => reading.wording(text).unknown;
  const [ownBefore, ownAfter] = [
    before.own.slice(-LABEL_TEXT),
    after.own.slice(0, LABEL_TEXT).replace(/^[*¹²†] ?/, ''),
  ];
  const [lead, tail] = [ownBefore || `${before.beside} `, ownAfter || after.beside];

  // The text beside an amount labels it for sure only as its caption or its sentence.
  const besideBefore = before.beside.slice(-LABEL_TEXT);
  const hasOwnWords = reading.wording(ownBefore).terms.some((meaning) => meaning.length === 0 || rolesOf(meaning));
  const isCaption = !hasOwnWords && (COLON.test(besideBefore) || (before.isSentence && unknownIn(besideBefore) <= FEW));
  label.said = rolesBefore(reading, isCaption ? `${besideBefore} ${ownBefore}` : ownBefore);
  if (!isCaption && unknownIn(besideBefore) <= (before.isBoxed ? FEW : 1))
    label.near = rolesBefore(reading, besideBefore);
  if (isCaption || (before.isBoxed && besideBefore.length < SHORT_TEXT)) label.captioned = unknownIn(besideBefore);

  const isAttached = after.isSentence || /^\*? ?\(?\//.test(tail) || ownAfter === '/';
  const [said, near] = rolesAfter(reading, isAttached ? `${ownAfter} ${after.beside}`.trim() : ownAfter);
  label.said |= said;
  label.near |= near;
  if (!isAttached && unknownIn(after.beside.slice(0, LABEL_TEXT)) <= (after.isBoxed ? 2 : 1)) {
    const [beside] = rolesAfter(reading, after.beside);
    label.near |= after.isBoxed ? beside : beside & ~NO_PRICE;
  }

  if (TIMES_BEFORE.test(lead) || TIMES_AFTER.test(tail)) label.said |= Role.instalment;
  if (/[<>≤≥] ?$/.test(ownBefore) && !/[-=]>/.test(ownBefore)) label.said |= Role.limit;
  if (SO_MANY_FOR.test(lead)) label.said |= Role.multiBuy;
  label.times = Number(SMALL_COUNT.exec(`${lead.slice(-LABEL_TEXT)} ${ownAfter}`)?.[1]) || undefined;
  // A dash in the sentence before it is no minus sign: `Name - <b>$5</b>`.
  label.isSigned = SIGN.test(
    ownBefore ||
      (before.beside.length === 1 && !before.isSentence ? before.beside : before.beside.replace(/[-–−]$/, '')),
  );
  label.isBracketed = /\( ?$/.test(lead);
  label.isPerSomething = /^\/ ?\D|^\/ ?\d+ ?\D/.test(`${ownAfter}${after.beside}`);

  const [strayBefore, strayAfter] = [unknownIn(ownBefore), /^[/(]/.test(ownAfter) ? 0 : unknownIn(ownAfter)];
  const isCalled = (label.said & CALLED) > 0;
  if (COLON.test(ownBefore) && (isCalled || (strayBefore <= 2 && strayAfter === 0))) {
    // Before a colon stands a label, though the term list may lack it.
    label.captioned = strayBefore;
  } else if (!isCalled || strayBefore > 0) {
    label.strays = strayBefore + strayAfter;
    if (strayBefore > 1 && FIELD_END.test(ownBefore) && FIELD_START.test(ownAfter)) {
      label.lead = before.own.slice(0, TITLE_TEXT).replace(/[-–—:|.…(•·/,; ]{1,80}$/, '');
      label.said &= ~NO_PRICE;
    } else if (strayBefore > 0 && label.strays + Number(ownAfter.endsWith('.')) > FEW) {
      // The last thing on a line may be its price. In the middle of a sentence it is not.
      label.isProse = ownAfter !== '' && !(label.said & Role.salePrice);
    }
  }
  const isSetIntoProse = (text: string, { isSentence }: Side) => isSentence && unknownIn(text) > 1;
  label.isProse ||=
    isSetIntoProse(besideBefore, before) && isSetIntoProse(after.beside.slice(0, LABEL_TEXT), after) && !isCalled;
  return label;
}
