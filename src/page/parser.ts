import { html, InsertionMode, Parser, Token, TokenizerMode } from 'parse5';
import { type OpenTree, TreeBuilder } from './builder.ts';
import type { OpenElement } from './nodes.ts';
import { type RunHandler, RunTokenizer } from './tokenizer.ts';

/** The state in which a page's markup left the parser. */
export interface Ending {
  /** The elements that were still open, outermost first. */
  open: OpenElement[];
  /** Whether it stops inside a tag, a comment or a script. */
  isInMarkup: boolean;
  /** The number of elements after the last `</body>` or `</html>`; infinite if there is neither. */
  elementsAfterEnd: number;
}

const { CHARACTER, WHITESPACE_CHARACTER } = Token.TokenType;
const { BODY, DIV, HTML, LI, P, SPAN, UL } = html.TAG_ID;
/** Deeper than this, parse5's own index of the open elements is quicker than a search. */
const SHALLOW = 64;

/** Notes how the markup ends, and spares the commonest tokens the standard's search through the open elements. */
class PageParser extends Parser<OpenTree> implements RunHandler {
  ending: Ending | undefined;
  private createdAtEnd = Number.NEGATIVE_INFINITY;

  private get isInBody(): boolean {
    return this.insertionMode === InsertionMode.IN_BODY && !this.currentNotInHTML && !this.skipNextNewLine;
  }

  override onStartTag(token: Token.TagToken): void {
    const { tagIDs, stackTop } = this.openElements;
    let place = token.tagID === DIV && stackTop < SHALLOW && this.isInBody ? stackTop : -1;
    while (place > 0 && tagIDs[place] !== P) place--;
    // With no paragraph to close, a `div` only opens.
    if (place === 0) this._insertElement(token, html.NS.HTML);
    else super.onStartTag(token);
  }

  override onEndTag(token: Token.TagToken): void {
    const { tagID } = token;
    const onlyCloses = tagID === DIV || tagID === SPAN || tagID === LI || tagID === P || tagID === UL;
    if (onlyCloses && tagID === this.openElements.currentTagId && this.isInBody) this.openElements.pop();
    else super.onEndTag(token);
    if (tagID === BODY || tagID === HTML) this.createdAtEnd = (this.treeAdapter as TreeBuilder).created;
  }

  override _insertCharacters(token: Token.CharacterToken): void {
    const { currentTmplContentOrNode: parent } = this.openElements;
    if (this._shouldFosterParentOnInsertion()) super._insertCharacters(token);
    else (this.treeAdapter as TreeBuilder).insertText(parent, token.chars, token.type === WHITESPACE_CHARACTER);
  }

  onText(chars: string, isBlank: boolean): void {
    if (this.isInBody) {
      this._reconstructActiveFormattingElements();
      (this.treeAdapter as TreeBuilder).insertText(this.openElements.currentTmplContentOrNode, chars, isBlank);
      this.framesetOk &&= isBlank;
    } else if (isBlank) this.onWhitespaceCharacter({ type: WHITESPACE_CHARACTER, chars, location: null });
    else this.onCharacter({ type: CHARACTER, chars, location: null });
  }

  override onEof(token: Token.EOFToken): void {
    this.ending ??= {
      // Misnested tags leave holes in the stack.
      open: this.openElements.items.slice(0, this.openElements.stackTop + 1).filter(Boolean),
      isInMarkup: this.tokenizer.state !== TokenizerMode.DATA && this.tokenizer.state !== TokenizerMode.PLAINTEXT,
      elementsAfterEnd: (this.treeAdapter as TreeBuilder).created - this.createdAtEnd,
    };
    super.onEof(token);
  }
}

/** `mayHaveNull` is false where the bytes had no zero, which is quicker to see than in a text with wide characters. */
export function parseDocument(text: string, mayHaveNull: boolean) {
  const builder = new TreeBuilder();
  const parser = new PageParser({ treeAdapter: builder });
  parser.tokenizer = new RunTokenizer(parser, mayHaveNull ? -1 : text.length);
  // The whole text is in memory anyway, and dropping what has been read would make it a slower kind of string.
  parser.tokenizer.preprocessor.bufferWaterline = Number.POSITIVE_INFINITY;
  parser.tokenizer.write(text, true);
  return { document: parser.document, templates: builder.templates, ending: parser.ending as Ending };
}
