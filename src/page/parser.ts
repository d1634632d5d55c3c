import { html, Parser, type Token, TokenizerMode } from 'parse5';
import { type OpenElement, type OpenTree, TreeBuilder } from './builder.ts';
import { RunTokenizer } from './tokenizer.ts';

/** The state in which a page's markup left the parser. */
export interface Ending {
  /** The elements that were still open, outermost first. */
  open: OpenElement[];
  /** Whether it stops inside a tag, a comment or a script. */
  isInMarkup: boolean;
  /** The number of elements after the last `</body>` or `</html>`; infinite if there is neither. */
  elementsAfterEnd: number;
}

class PageParser extends Parser<OpenTree> {
  ending: Ending | undefined;
  private createdAtEnd = Number.NEGATIVE_INFINITY;

  override onEndTag(token: Token.TagToken): void {
    super.onEndTag(token);
    if (token.tagID === html.TAG_ID.BODY || token.tagID === html.TAG_ID.HTML)
      this.createdAtEnd = (this.treeAdapter as TreeBuilder).created;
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

export function parseDocument(text: string) {
  const builder = new TreeBuilder();
  const parser = new PageParser({ treeAdapter: builder });
  parser.tokenizer = new RunTokenizer(parser.options, parser);
  // The whole text is in memory anyway, and dropping what has been read would make it a slower kind of string.
  parser.tokenizer.preprocessor.bufferWaterline = Number.POSITIVE_INFINITY;
  parser.tokenizer.write(text, true);
  return { document: parser.document, templates: builder.templates, ending: parser.ending as Ending };
}
