import { featuresOf } from '../../../learn/choice/features.ts';
import { FEW, Hint, LABEL_TEXT, Link, TITLE_TEXT, type Token } from '../../../page/view/index.ts';
import table from './table.json' with { type: 'json' };

/** What is known of a phrase, taken alone. */
export interface NameTraits {
  text: string;
  first: Token;
  /** The hints of the nearest element around it that has any of a title's, a brand's or a detail's. */
  nearest: number;
  /** The hints of all its elements, short of the one that holds a price too. */
  hints: number;
  tag: 'heading' | 'bold' | 'button' | undefined;
  /** What a label or a column's header calls it. */
  attribute: string | undefined;
  /** The share of its words that are in the term list. */
  known: number;
  isPictured: boolean;
  isShortLink: boolean;
  hasAmount: boolean;
  timesShown: number;
}

/** The attributes by which a price table may name a product. */
export const NAMING_ATTRIBUTE = /^(?:name|description|code|partNumber)$/;
const UNSPACED_SCRIPT = /[\u0e00-\u0eff\u3040-\ud7af]{4}/;
const isPhrase = (text: string) => text.includes(' ', text.indexOf(' ') + 1) || UNSPACED_SCRIPT.test(text);
const isOnly = (hints: number, hint: number, others: number) => (hints & (hint | others)) === hint;

/** Is this phrase a product's name? By their starting weights, these also guide the cutting of a page into cards. */
export const NAME = featuresOf<NameTraits>()(table.name, {
  severalWords: ({ text }) => text.length * 2 <= TITLE_TEXT + LABEL_TEXT && isPhrase(text),
  twoWords: ({ text }) => text.includes(' ') && !isPhrase(text),
  oddLength: ({ text }) => text.length < FEW || text.length > TITLE_TEXT,
  heading: ({ tag }) => tag === 'heading',
  bold: ({ tag }) => tag === 'bold',
  button: ({ tag }) => tag === 'button',
  nameClass: ({ nearest, hints }) => isOnly(nearest, Hint.name, Hint.aside | Hint.price) && !(hints & Hint.brand),
  mixedClass: ({ nearest, hints }) =>
    nearest & Hint.name && !(nearest & Hint.brand) && (nearest & (Hint.aside | Hint.price) || hints & Hint.brand),
  brandClass: ({ nearest }) => nearest & Hint.brand,
  detailClass: ({ nearest }) => nearest && !(nearest & (Hint.name | Hint.brand)),
  hiddenName: ({ hints }) => hints & Hint.hidden,
  unseenName: ({ hints }) => hints & (Hint.spoken | Hint.popup) && !(hints & Hint.hidden),
  linked: ({ first }) => first.href !== undefined,
  pictureLink: ({ isPictured }) => isPictured,
  listingLink: ({ first: { href }, isPictured }) => !isPictured && href !== undefined && Link.listing.test(href),
  scriptLink: ({ first, isShortLink }) => isShortLink && first.href === undefined,
  calledName: ({ attribute }) => attribute === 'name',
  calledDescription: ({ attribute }) => attribute === 'description',
  calledDetail: ({ attribute }) => attribute !== undefined && !NAMING_ATTRIBUTE.test(attribute),
  recurs: ({ timesShown }) => timesShown > FEW,
  shopWords: ({ known }) => known * 2 >= 1,
});

/** How a phrase goes with the pictures of its card. */
export interface Pairing {
  isCaption: boolean;
  isInCaption: boolean;
  leadsElsewhere: boolean;
}

export const PAIRING = featuresOf<Pairing>()(table.pairing, {
  caption: ({ isCaption }) => isCaption,
  inCaption: ({ isInCaption }) => isInCaption,
  leadsElsewhere: ({ leadsElsewhere }) => leadsElsewhere,
});
