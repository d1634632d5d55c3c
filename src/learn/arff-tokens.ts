import { InputError } from '../support/errors.ts';

/** One line of ARFF. */
export interface Line {
  /** Without their quotes. A bare brace is `OPEN` or `CLOSE`, and a value left out between commas is empty. */
  tokens: string[];
  comment: string;
}

// A line break can be no part of a bare word, so these cannot be taken for one.
export const OPEN = '\n{';
export const CLOSE = '\n}';

const TOKEN = /\s*(?:([^\s,{}%'"][^\s,{}%]*)|'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)"|%(.*)|(\S))/sy;
const ESCAPES: Readonly<Record<string, string>> = { n: '\n', r: '\r', t: '\t' };

export function readLine(text: string): Line {
  // Most lines are bare values between commas, which split far faster than they scan.
  if (!/[\s{}%'"]|,$/.test(text)) return { tokens: text.split(','), comment: '' };
  const tokens: string[] = [];
  let afterComma = true;
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const [, bare, single, double, comment, mark] = match;
    if (comment !== undefined) return { tokens, comment };
    if (bare !== undefined) tokens.push(bare);
    else if (mark === '{' || mark === '}') tokens.push(mark === '{' ? OPEN : CLOSE);
    else if (mark === undefined) tokens.push((single ?? double ?? '').replace(/\\(.)/g, (_, c) => ESCAPES[c] ?? c));
    else if (mark !== ',') throw new InputError(`a quote (${mark}) is not closed`);
    else if (afterComma) tokens.push('');
    afterComma = mark === ',';
  }
  return { tokens, comment: '' };
}

/** `text` as one token, on one line. */
export function quote(text: string): string {
  if (/^[\w./:[\]-]+$/.test(text)) return text;
  const escaped = text.replace(/['\\]/g, '\\$&').replaceAll('\n', '\\n').replaceAll('\r', '\\r');
  return `'${escaped.replace(/[\p{Cc}\u2028\u2029]/gu, ' ')}'`;
}
