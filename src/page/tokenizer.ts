import { InsertionMode, type Parser, type Token, Tokenizer } from 'parse5';
import type { OpenTree } from './builder.ts';

// Each matches characters that its state would only append. CR and NUL are left to parse5, which rewrites them.
const TEXT = /[^<&\0\r]*/y;
const RAW_TEXT = /[^<\0\r]*/y;
const COMMENT = /[^<\-\0\r]*/y;
const DOUBLE_QUOTED = /[^"&\0\r]*/y;
const SINGLE_QUOTED = /[^'&\0\r]*/y;
const ATTRIBUTE = /[a-z\d_:-]+="[^"&\0\r]*"/y;

const isLetter = (code: number) => code >= 0x61 && code <= 0x7a;
const isSpace = (code: number) => code === 0x20 || code === 0x0a || code === 0x09 || code === 0x0c;

/**
 * Takes runs of plain characters at once where parse5 steps through them, which halves the time of a parse. It relies
 * on parse5's internals, so the version is pinned and a property test compares the trees.
 */
export class RunTokenizer extends Tokenizer {
  /** Moves to the end of the run that the current character starts. False if it starts none. */
  private skip(run: RegExp): boolean {
    const input = this.preprocessor;
    run.lastIndex = input.pos;
    if (!run.test(input.html) || run.lastIndex === input.pos) return false;
    input.pos = run.lastIndex - 1;
    return true;
  }

  private extend(run: RegExp): void {
    if (this.skip(run)) this.runEnd = this.preprocessor.pos + 1;
  }

  /** Spaces and tag names are too short to repay the call of a regular expression. */
  private extendSpace(): void {
    const input = this.preprocessor;
    if (!isSpace(input.html.charCodeAt(input.pos))) return;
    while (isSpace(input.html.charCodeAt(input.pos + 1))) input.pos++;
    this.runEnd = input.pos + 1;
  }

  /** Slices text where parse5 copies it. A string that outlives its page must therefore be `detached`. */
  protected override _flushRun(text: string): void {
    if (this.runEnd > this.runStart && this.currentToken === null && this.currentCharacterToken) {
      this.currentCharacterToken.chars += this.preprocessor.html.slice(this.runStart, this.runEnd);
      this.runStart = this.runEnd;
    }
    super._flushRun(text);
  }

  protected override _stateData(code: number): void {
    super._stateData(code);
    if (code === 0x3c) return;
    const { insertionMode: mode } = this.handler as Parser<OpenTree>;
    // These modes drop text but keep its spaces, so they need the two apart.
    if (isSpace(code)) this.extendSpace();
    else if (mode !== InsertionMode.IN_COLUMN_GROUP && mode < InsertionMode.IN_FRAMESET) this.extend(TEXT);
  }
  protected override _stateScriptData(code: number): void {
    super._stateScriptData(code);
    if (!isSpace(code)) this.extend(RAW_TEXT);
  }
  protected override _stateRawtext(code: number): void {
    super._stateRawtext(code);
    if (!isSpace(code)) this.extend(RAW_TEXT);
  }
  protected override _stateComment(code: number): void {
    super._stateComment(code);
    this.extend(COMMENT);
  }
  protected override _stateAttributeValueDoubleQuoted(code: number): void {
    super._stateAttributeValueDoubleQuoted(code);
    this.extend(DOUBLE_QUOTED);
  }
  protected override _stateAttributeValueSingleQuoted(code: number): void {
    super._stateAttributeValueSingleQuoted(code);
    this.extend(SINGLE_QUOTED);
  }
  protected override _stateTagName(code: number): void {
    super._stateTagName(code);
    if (!isLetter(code)) return;
    const input = this.preprocessor;
    const start = input.pos + 1;
    while (isLetter(input.html.charCodeAt(input.pos + 1))) input.pos++;
    (this.currentToken as Token.TagToken).tagName += input.html.slice(start, input.pos + 1);
  }
  /** Takes the usual `name="value"` whole. */
  protected override _stateBeforeAttributeName(code: number): void {
    const { html, pos: start } = this.preprocessor;
    if (!isLetter(code) || !this.skip(ATTRIBUTE)) {
      super._stateBeforeAttributeName(code);
      return;
    }
    const equals = html.indexOf('=', start);
    this._createAttr(html.slice(start, equals));
    this._leaveAttrName();
    this.currentAttr.value = html.slice(equals + 2, this.preprocessor.pos);
    super._stateAttributeValueDoubleQuoted(0x22);
  }
}
