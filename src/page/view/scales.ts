/** The scales on which pages are read. They bound the work, and say how far one part of a card reaches. */

/** A count of words, tokens or levels that is still next to nothing. */
export const FEW = 3;
/** The tokens or levels that belong to one price or title. */
export const SEVERAL = 6;
/** How many cards stand for their list, and how many sizes or sellers one product may have. */
export const SAMPLE = 12;
/** The most parts, prices or neighbours that are compared with each other. */
export const MANY = 24;

/** The characters of a button or a badge, of a label, and of a title. */
export const SHORT_TEXT = 24;
export const LABEL_TEXT = 60;
export const TITLE_TEXT = 300;

/** The tokens of a plain card, of any card, and of one that has a table in its tooltip. */
export const SMALL_CARD = 100;
export const LARGE_CARD = 400;
export const HUGE_CARD = 2000;
