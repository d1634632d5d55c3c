import { decodeHTML, decodeHTMLAttribute } from 'entities/decode';
import { InsertionMode, type Parser, Token, Tokenizer, TokenizerMode } from 'parse5';
import type { OpenTree } from './builder.ts';
import { type MarkupName, nameAt, nextHash, sharedName } from './names.ts';
import { NO_ATTRIBUTES, OpenAttribute } from './nodes.ts';

const { CHARACTER, START_TAG, END_TAG, COMMENT } = Token.TokenType;
const [BANG, DOUBLE_QUOTE, AMPERSAND, QUOTE, SLASH, LESS, EQUALS, GREATER] = [33, 34, 38, 39, 47, 60, 61, 62];
const [LINE_FEED, CARRIAGE_RETURN] = [10, 13];
const LONGEST_NAME = 100;
/** Past this, the search for a repeated attribute would be quadratic. */
const MOST_ATTRIBUTES = 64;
const NULL = /\0/g;
const SCRIPT_STOP = /<(?:\/script|!--)/gi;

const isLetter = (code: number) => (code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a;
const isGap = (code: number) => code === 0x20 || (code <= CARRIAGE_RETURN && code >= 0x09 && code !== 0x0b);

const isRawText = (state: number) =>
  state === TokenizerMode.SCRIPT_DATA || state === TokenizerMode.RAWTEXT || state === TokenizerMode.RCDATA;

function indexOrEnd(markup: string, sought: string, from: number): number {
  const index = markup.indexOf(sought, from);
  return index < 0 ? markup.length : index;
}

/** In a text with wide characters, `indexOf` stops at every zero byte. */
function nullAfter(markup: string, from: number): number {
  NULL.lastIndex = from;
  return NULL.exec(markup)?.index ?? markup.length;
}

export interface RunHandler extends Parser<OpenTree> {
  /** A text is all white space, or else the parser's mode does not tell its spaces from the rest. */
  onText(chars: string, isBlank: boolean): void;
}

/**
 * Takes ordinary tags, text and comments whole, and leaves the rest to parse5, which steps through every character. It
 * relies on parse5's internals, so the version is pinned and a property test compares the trees.
 *
 * Each `take` method moves `this.at` past what it takes, and returns false where parse5 must go on.
 */
export class RunTokenizer extends Tokenizer {
  private markup = '';
  private at = 0;
  // The next characters that keep a text from being a plain slice.
  private nextReturn = -1;
  private nextAmpersand = -1;
  private nextNull: number;
  private readonly attributes: Token.Attribute[] = [];

  /** `nextNull` is -1 unless it is known. */
  constructor(parser: RunHandler, nextNull: number) {
    super(parser.options, parser);
    this.nextNull = nextNull;
  }

  protected override _runParsingLoop(): void {
    const input = this.preprocessor;
    this.markup = input.html;
    while (this.active) {
      const isBetweenTokens = this.state === TokenizerMode.DATA || isRawText(this.state);
      // After a carriage return, parse5 still has a line feed to drop.
      if (isBetweenTokens && (input.pos < 0 || this.markup.charCodeAt(input.pos) !== CARRIAGE_RETURN)) {
        this.at = input.pos + 1;
        if (this.nextNull < this.at) this.nextNull = nullAfter(this.markup, this.at);
        if (this.at < this.nextNull) this.takeTokens();
        input.pos = this.at - 1;
      }
      this._callState(this._consume());
    }
  }

  /** One name that is not interned would slow every comparison of names, in all methods. */
  protected override emitCurrentTagToken(): void {
    const token = this.currentToken as Token.TagToken;
    token.tagName = sharedName(token.tagName);
    for (const attribute of token.attrs) attribute.name = sharedName(attribute.name);
    super.emitCurrentTagToken();
  }

  private takeTokens(): void {
    const { markup } = this;
    this._emitCurrentCharacterToken(null);
    while (this.at < this.nextNull) {
      if (this.state !== TokenizerMode.DATA) {
        if (!this.takeRawText()) return;
      } else if (markup.charCodeAt(this.at) !== LESS) {
        if (!this.takeText()) return;
      } else if (!(markup.charCodeAt(this.at + 1) === BANG ? this.takeComment() : this.takeTag())) return;
    }
  }

  /** Slices where parse5 copies. A string that outlives its page must therefore be `detached`. */
  private slice(start: number, end: number, decode?: (text: string) => string): string {
    const { markup } = this;
    // Mostly a text's only line break is at its start.
    if (start + 1 < end && markup.charCodeAt(start) === CARRIAGE_RETURN && markup.charCodeAt(start + 1) === LINE_FEED)
      start++;
    if (this.nextReturn < start) this.nextReturn = indexOrEnd(markup, '\r', start);
    if (this.nextAmpersand < start) this.nextAmpersand = indexOrEnd(markup, '&', start);
    const written = markup.slice(start, end);
    const text = this.nextReturn < end ? written.replace(/\r\n?/g, '\n') : written;
    return decode && this.nextAmpersand < end ? decode(text) : text;
  }

  private takeText(): boolean {
    const { insertionMode: mode, skipNextNewLine } = this.handler as RunHandler;
    // These modes drop text but keep its spaces, so they need the two apart.
    if (mode === InsertionMode.IN_COLUMN_GROUP || mode >= InsertionMode.IN_FRAMESET) return false;
    const { markup, at: start } = this;
    let end = start;
    while (end < this.nextNull && isGap(markup.charCodeAt(end))) end++;
    const isBlank = end === this.nextNull || markup.charCodeAt(end) === LESS;
    // A character reference may be a space too. Elsewhere than in the body, spaces are a token of their own.
    const isReference = !isBlank && markup.charCodeAt(end) === AMPERSAND;
    const isSpace = isBlank || isReference || (end > start && (mode !== InsertionMode.IN_BODY || skipNextNewLine));
    if (!isSpace) end = Math.min(indexOrEnd(markup, '<', end), this.nextNull);
    if (end === start) return false;
    this.at = end;
    (this.handler as RunHandler).onText(this.slice(start, end, decodeHTML), isSpace);
    return true;
  }

  /** Takes a script, a style, a title or a text area up to what may be its end tag. */
  private takeRawText(): boolean {
    if (!isRawText(this.state) || (this.handler as RunHandler).skipNextNewLine) return false;
    const { markup, at: start } = this;
    SCRIPT_STOP.lastIndex = start;
    const stop =
      this.state !== TokenizerMode.SCRIPT_DATA
        ? indexOrEnd(markup, '</', start)
        : (SCRIPT_STOP.exec(markup)?.index ?? markup.length);
    this.at = Math.min(stop, this.nextNull);
    const chars = this.slice(start, this.at, this.state === TokenizerMode.RCDATA ? decodeHTML : undefined);
    if (chars !== '') this.handler.onCharacter({ type: CHARACTER, chars, location: null });
    // The usual end tag needs no stepping through either.
    if (!markup.startsWith(`</${this.lastStartTagName}>`, this.at)) return false;
    this.state = TokenizerMode.DATA;
    return true;
  }

  private takeComment(): boolean {
    const { markup } = this;
    if (!markup.startsWith('<!--', this.at)) return false;
    const start = this.at + 4;
    const end = markup.indexOf('--', start);
    if (end < 0 || end > this.nextNull || markup.charCodeAt(end + 2) !== GREATER) return false;
    const data = this.slice(start, end);
    if (data.startsWith('>') || data.startsWith('->')) return false;
    this.at = end + 3;
    this.handler.onComment({ type: COMMENT, data, location: null });
    return true;
  }

  /** The name at `start`, if it is short and in ASCII. */
  private readName(start: number): MarkupName | undefined {
    const { markup } = this;
    const limit = Math.min(start + LONGEST_NAME, this.nextNull);
    for (let end = start, hash = 0; end < limit; end++) {
      const code = markup.charCodeAt(end);
      if (code <= GREATER && (code === GREATER || code === EQUALS || code === SLASH || isGap(code)))
        return end > start ? nameAt(markup, start, end, hash) : undefined;
      if (code > 0x7f) return undefined;
      hash = nextHash(hash, code);
    }
    return undefined;
  }

  /** Where the value that starts at `start` ends, its closing quote included. */
  private valueEnd(start: number, first: number): number {
    const { markup } = this;
    if (first === DOUBLE_QUOTE || first === QUOTE)
      return indexOrEnd(markup, first === QUOTE ? "'" : '"', start + 1) + 1;
    let end = start;
    while (end < markup.length && markup.charCodeAt(end) !== GREATER && !isGap(markup.charCodeAt(end))) end++;
    return end;
  }

  private takeTag(): boolean {
    const { markup, attributes } = this;
    const isEndTag = markup.charCodeAt(this.at + 1) === SLASH;
    let at = this.at + (isEndTag ? 2 : 1);
    const tag = isLetter(markup.charCodeAt(at)) ? this.readName(at) : undefined;
    if (!tag) return false;
    at += tag.written.length;
    let count = 0;
    let selfClosing = false;
    for (let code = markup.charCodeAt(at); code !== GREATER; code = markup.charCodeAt(at)) {
      selfClosing = code === SLASH;
      if (selfClosing || isGap(code)) {
        at++;
        continue;
      }
      const name = this.readName(at);
      if (!name || count === MOST_ATTRIBUTES) return false;
      at += name.written.length;
      let value = '';
      if (markup.charCodeAt(at) === EQUALS) {
        const first = markup.charCodeAt(++at);
        const end = this.valueEnd(at, first);
        if (isGap(first) || end >= this.nextNull) return false;
        const quotes = first === DOUBLE_QUOTE || first === QUOTE ? 1 : 0;
        value = this.slice(at + quotes, end - quotes, decodeHTMLAttribute);
        at = end;
      }
      let earlier = 0;
      while (earlier < count && (attributes[earlier] as Token.Attribute).name !== name.text) earlier++;
      if (earlier === count) attributes[count++] = new OpenAttribute(name.text, value);
    }
    this.at = at + 1;
    const token: Token.TagToken = {
      type: isEndTag ? END_TAG : START_TAG,
      tagName: tag.text,
      tagID: tag.tagID,
      selfClosing,
      ackSelfClosing: false,
      attrs: count === 0 ? NO_ATTRIBUTES : attributes.slice(0, count),
      location: null,
    };
    if (isEndTag) this.handler.onEndTag(token);
    else {
      this.lastStartTagName = tag.text;
      this.handler.onStartTag(token);
    }
    return true;
  }
}
