import { fold } from '../../language/fold.ts';
import { type Amount, takeAmounts } from './amounts.ts';
import { isMaker, readKinds } from './kinds.ts';
import { LINES } from './lexicon.ts';
import { withoutPromotions } from './promotions.ts';
import { isPlain, isVietnamese, nameIn } from './style.ts';
import { isNumber, readWords, type Sense, type Word } from './words.ts';

/** A title, read once. Its fields are the matcher's own and may change: store the title, not this. */
export interface DescribedTitle {
  /** The whole title, folded. */
  readonly text: string;
  /** The part of `text` that names the product, from which the rest is read. */
  readonly head: string;
  /** Whether it is a name as a shop lists it, where every word counts, rather than a page's title or a description. */
  readonly isPlain: boolean;
  readonly hasTrailer: boolean;
  readonly isVietnamese: boolean;
  readonly amounts: readonly Amount[];
  /** The words that name the product: those that the lexicon does not know, in order. */
  readonly name: readonly string[];
  /** The first few words of `name`, up to the first comma or dash. */
  readonly opening: readonly string[];
  /** Known words, such as "wireless", that a title which names its maker may leave out. */
  readonly details: readonly string[];
  /** The words of `name` that only describe: those between the kind and the maker, or in a later clause. */
  readonly remarks: ReadonlySet<string>;
  /** The words of `name` before the kind or the maker, which may name a kind that the lexicon lacks. */
  readonly lead: readonly string[];
  /** Makers' part numbers, without punctuation. */
  readonly codes: readonly string[];
  /** A line that the lexicon knows, such as `iphone`, and the number just after it. */
  readonly line: string | undefined;
  readonly generation: string | undefined;
  readonly fitsAnother: boolean;
  /** Each variant that follows a model's number or a line, with that word: `15` and `max` in "15 Pro Max". */
  readonly modelVariants: readonly (readonly [model: string, variant: string])[];
  readonly category: string | undefined;
  readonly accessory: string | undefined;
  readonly brands: readonly string[];
  readonly variants: readonly string[];
  readonly colours: readonly string[];
  readonly audiences: readonly string[];
  readonly rivals: readonly string[];
  readonly isUsed: boolean;
}

const LONGEST_TITLE = 400;
const OPENING_WORDS = 6;
// Names of chips, sockets and standards, which many products share.
const NOT_A_CODE =
  /^(?:(?:rtx|gtx|gt|rx|lga|g?ddr|lpddr|pc\dl?|usb|sata|pcie|hdmi|wifi|win|gen|ipx?|spf|cat|cl|i[3579]|r[3579]|a[cx]|iphone|ipad|note|fold|flip|reno|watch|series)\d+[a-z]{0,3}\d?|[abhxz]\d[1-9]0[mie]?|\d+(?:[pk]|rpm|mbps|gbps|bit|x\d+)|\d{4,5}(?:[hu]|h[sxq]|g\d|ti|xtx?|super)|20\d\d20\d\d)$/;
// Sold only with 5G, so that shops often leave it out. In cheaper lines it marks another model.
const ALWAYS_5G = /iphone|ultra|fold|flip|pixel|\bs2[2-9]|\ba[35][3-9]\b/;

const distinct = (items: readonly string[]) => [...new Set(items)].sort();

function normalise(title: string): string {
  return fold(
    title
      .slice(0, LONGEST_TITLE)
      .replace(/[™®©\p{Cf}]/gu, '')
      .normalize('NFKC'),
  )
    .replace(/[\p{Extended_Pictographic}【】]\ufe0f?/gu, ' , ')
    .replace(/\s+/g, ' ')
    .replace(/×/g, 'x')
    .replace(/[‐‑]/g, '-')
    .replace(/(?<=\p{L})['’´](?=\p{L})/gu, '')
    .trim();
}

/** Gives one spelling to what shops write in several. */
function respell(text: string): string {
  return text
    .replace(/(?<=\b[a-z]*\d+|\bpro)\+(?![\p{L}\d])/gu, ' plus ')
    .replace(/(?<![a-z])promax\b/g, ' pro max')
    .replace(/\bcore (?=i[3579]|ultra)/g, '')
    .replace(/\bps([45])\b/g, 'playstation $1')
    .replace(/\b(iphone|ipad|galaxy|redmi|pixel|airpods)(?=\d)/g, '$1 ')
    .replace(/\b(\d)(?:st|nd|rd|th) gen(?:eration)?\b|\b(?:gen|the he) ?(\d\d?)\b/g, '$1$2')
    .replace(/(?<=\d),(?=\d\b)/g, '.');
}

export function codesIn(text: string): string[] {
  const codes = (text.match(/[a-z\d]+(?:[-.][a-z\d]+)*/g) ?? []).map((run) => run.replace(/[-.]/g, ''));
  const isCode = (code: string) => code.length >= 5 && /\d.*\d|\d[a-z]+\d/.test(code) && !NOT_A_CODE.test(code);
  return distinct(codes.filter((code) => isCode(code) && (/[a-z]/.test(code) || code.length >= 7)));
}

function remarksIn(words: readonly Word[]): Set<string> {
  const maker = words.findIndex(isMaker);
  const kind = words.findIndex(({ sense }) => sense === 'category');
  const model = words.findIndex(({ text }) => isNumber(text));
  // A maker named after a number may be that of a part, as Intel is in a memory kit's title.
  if (maker < 0 || model < maker) return new Set();
  const tail = words.findIndex(({ opensClause }, place) => place > model && opensClause);
  const isRemark = (place: number) => (kind >= 0 && kind < place && place < maker) || (tail >= 0 && place >= tail);
  const remarks = words.filter(
    ({ text, isThing }, place) => isRemark(place) && !isThing && text.length > 1 && !/\d|^(edition|kit)$/.test(text),
  );
  return new Set(remarks.map(({ text }) => text));
}

function modelVariantsIn(words: readonly Word[]): [string, string][] {
  const found: [string, string][] = [];
  let model: string | undefined;
  for (const word of words) {
    if (word.sense !== 'variant')
      model = isNumber(word.text) || Object.hasOwn(LINES, word.text) ? word.text : undefined;
    else if (model && !word.opensClause) found.push([model, word.text]);
  }
  return found;
}

// Shops write both "Samsung Galaxy S24" and "Samsung S24".
const nameOf = (words: readonly Word[]) => words.flatMap(({ text, sense }) => (sense || text === 'galaxy' ? [] : text));

/** Reads a title once, for `sameDescribed` and `blockingKeys`. Only its first 400 characters count. */
export function describeTitle(title: string): DescribedTitle {
  const text = normalise(title);
  const head = isVietnamese(text) ? text : nameIn(text);
  const hasTrailer = text.length - head.length > 2;
  const offered = withoutPromotions(head);
  const { amounts, rest } = takeAmounts(respell(offered));
  const { words, category, accessory } = readKinds(
    readWords(ALWAYS_5G.test(rest) ? rest.replace(/\b5g\b/g, ' ') : rest),
  );
  const having = (sense: Sense | undefined) => words.filter((word) => word.sense === sense).map((word) => word.text);
  const line = words.findIndex((word) => Object.hasOwn(LINES, word.text));
  const [first, second] = line < 0 ? [] : words.slice(line, line + 2).map((word) => word.text);
  const [lineBrand, lineCategory] = LINES[`${first} ${second}`] ?? LINES[`${first}`] ?? [];
  const known = words.findIndex((word) => word.sense === 'category' || isMaker(word));
  const firstName = words.findIndex((word) => !word.sense);
  const firstBreak = words.findIndex((word, place) => place > firstName && word.opensClause);
  return {
    text,
    head,
    isPlain: isPlain(offered) && !hasTrailer,
    hasTrailer,
    isVietnamese: isVietnamese(text),
    amounts,
    name: nameOf(words),
    opening: nameOf(words.slice(0, firstBreak < 0 ? undefined : firstBreak)).slice(0, OPENING_WORDS),
    details: [
      ...having('detail'),
      ...having('rival'),
      ...(category && words.findIndex((word) => word.sense === 'category') > firstName ? [category] : []),
    ],
    remarks: remarksIn(words),
    lead: words
      .slice(0, Math.max(known, 0))
      .flatMap((word) => (word.sense || /\d|^.$/.test(word.text) ? [] : word.text)),
    codes: codesIn(rest),
    line: first,
    generation: line < 0 ? undefined : words.slice(line + 1, line + 4).find((word) => isNumber(word.text))?.text,
    fitsAnother: /\b(for|fits|compatible)\b/.test(rest),
    modelVariants: modelVariantsIn(words),
    category: category ?? lineCategory,
    accessory,
    brands: distinct([...having('brand'), ...(lineBrand ? [lineBrand] : [])]),
    variants: distinct(having('variant')),
    colours: distinct(having('colour')),
    audiences: distinct(having('audience')),
    rivals: distinct(having('rival')),
    isUsed: having('condition').length > 0,
  };
}
