import { createHash } from 'node:crypto';
import { HTTPException } from 'hono/http-exception';
import { LRUCache } from 'lru-cache';
import type { CorpusPage } from '../../corpus/corpus.ts';
import type { Cells } from '../../corpus/csv-edit.ts';
import { parsePage } from '../../page/parse.ts';
import type { Page } from '../../page/tree.ts';

export interface PageSource {
  bytes: Uint8Array;
  url: string | undefined;
  /** For the HTTP client: the URL that we fetched it from, or `file`. An address that a file claims is no proof. */
  from: string;
  /** Its cells in pages.csv. */
  columns: Cells;
  /** Set if it was opened from a corpus. */
  entry?: CorpusPage;
}

export interface OpenPage extends PageSource {
  id: string;
  tree: Page;
}

const MAX_BYTES = 128 * 2 ** 20;
/** Counted in elements. Whatever a method prepares for a page is forgotten with its tree. */
const MAX_TREES = 150_000;
const BYTES_PER_ELEMENT = 200;

/** The pages that are open in some tab. Bytes are kept longer than trees, since a URL may not give them again. */
export class OpenPages {
  private readonly sources = new LRUCache<string, PageSource>({
    maxSize: MAX_BYTES,
    sizeCalculation: ({ bytes }) => bytes.length + 2 ** 16,
  });
  private readonly trees = new LRUCache<string, OpenPage>({
    maxSize: MAX_TREES,
    // A page past the bound is kept too, alone, or each request would parse it again.
    sizeCalculation: ({ tree, bytes }) =>
      Math.min(tree.elements.length + Math.ceil(bytes.length / BYTES_PER_ELEMENT), MAX_TREES),
  });

  /** The id depends on the page alone, so a tab that opens its page again after a restart can go on. */
  add(source: PageSource): OpenPage {
    const { bytes, url, from, columns } = source;
    const id = createHash('sha256')
      .update(JSON.stringify([url, from, columns.site, columns.page]))
      .update(bytes)
      .digest('hex')
      .slice(0, 32);
    const tree = this.trees.get(id)?.tree ?? parsePage(bytes, { url });
    this.sources.set(id, source);
    const page = { ...source, id, tree };
    this.trees.set(id, page);
    return page;
  }

  get(id: string): OpenPage {
    const source = this.sources.get(id);
    if (!source) throw new HTTPException(410, { message: 'the server no longer has this page; open it again' });
    return this.trees.get(id) ?? this.add(source);
  }
}
