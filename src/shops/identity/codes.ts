import { anyOf } from './lexicon.ts';

/** A run of a title that may be a part number, with what follows its slash: `HD9252/90`, `MTP03ZD/A`. */
export interface CodeRun {
  /** Without punctuation, and without the suffix, which is a market or a colour that shops often leave out. */
  readonly code: string;
  readonly start: number;
  readonly end: number;
}

const RUN = /([a-z\d]+(?:[-.][a-z\d]+)*)(\/[a-z\d]{1,5}(?![a-z\d]))?/g;
// Names of chips, sockets, chipsets, resolutions and seasons, which many products share.
const NOT_A_CODE = new RegExp(
  String.raw`^(?:${anyOf('notCode')}\d+[a-z]{0,6}\d?|[abhxz]\d[1-9]0(?:[mie]|[a-z]{3,})?|\d+(?:[pk]|x\d+)|\d{4,5}(?:[hu]|h[sxq]|g\d|ti|xtx?)|20\d\d20\d\d)$`,
);
const NUMBER_AND_WORD = /^\d{1,3}[a-z]{4,}$/;
const WORD_AND_NUMBER = /^[a-z]{5,}\d{1,4}$/;

/** A motherboard's name holds its chipset's, and one board is sold with and without such features as Wi-Fi. */
export const CHIPSET = /\b[abhxz][3-9][1-9]0[mie]?\b/;

export const compact = (text: string) => text.replace(/[^\p{L}\d]/gu, '');

/** Whether two titles that share this run name one model. */
const isCode = (code: string) =>
  code.length >= 5 && /\d.*\d|\d[a-z]+\d/.test(code) && (/[a-z]/.test(code) || code.length >= 7);

/** Whether a run is too long to be a model's name, so that a shop adds it to a name that is whole without it. */
function isStockCode(run: string, hasSuffix: boolean): boolean {
  const code = compact(run);
  // A round number is a capacity or a model, as in "PowerCore 20000", and two short ones are a range.
  if (/^\d+$/.test(code)) return code.length >= 7 || (/^\d{5,}$/.test(run) && !code.endsWith('00'));
  if (WORD_AND_NUMBER.test(code) || !/\d/.test(code)) return false;
  if (isCode(code)) return code.length >= 7 || hasSuffix || /\d{4}/.test(code);
  return code.length >= (hasSuffix ? 5 : 8) && /[a-z]{3}\d[a-z]/.test(code);
}

function runsIn(text: string, accepts: (run: string, hasSuffix: boolean) => boolean): CodeRun[] {
  return [...text.matchAll(RUN)].flatMap(({ 0: all, 1: stem = '', 2: suffix, index }) => {
    const code = compact(stem);
    const isAccepted = accepts(stem, suffix !== undefined) && !NOT_A_CODE.test(code) && !NUMBER_AND_WORD.test(code);
    return isAccepted ? { code, start: index, end: index + all.length } : [];
  });
}

/** The part numbers in a text whose amounts have been taken out. */
export const codesIn = (text: string): string[] =>
  [...new Set(runsIn(text, (run) => isCode(compact(run))).map(({ code }) => code))].sort();

export const stockCodesIn = (text: string): CodeRun[] => runsIn(text, isStockCode);

/** Whether a shop's SKU may be a maker's part number. A plain or zero-padded number is the shop's own count. */
export function isPartNumber(sku: string): boolean {
  const code = compact(sku);
  return /^[a-z]+0{2}|^\d+$/.test(code) ? /^\d{3,}[-.]\d+[-.\d]*$/.test(sku) : isCode(code) || isStockCode(code, true);
}
