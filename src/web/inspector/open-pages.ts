import { createHash } from 'node:crypto';
import { HTTPException } from 'hono/http-exception';
import { LRUCache } from 'lru-cache';
import type { CorpusPage } from '../../corpus/corpus.ts';
import type { Cells } from '../../corpus/csv-edit.ts';
import { parsePage } from '../../page/parse.ts';
import type { Page } from '../../page/tree.ts';
import type { UrlSource } from './protocol.ts';

export interface PageSource {
  bytes: Uint8Array;
  url: string | undefined;
  /** For the HTTP client: the URL that we fetched it from, or `file`. An address that a file claims is no proof. */
  from: string;
  /** Its cells in pages.csv. */
  columns: Cells;
  /** The name of the file that it came in, or how it was fetched. */
  file?: string | undefined;
  fetched?: UrlSource | undefined;
  /** Set if it is in a corpus. */
  entry?: CorpusPage | undefined;
}

export interface OpenPage extends PageSource {
  id: string;
  digest: string;
  tree: Page;
}

const MAX_BYTES = 128 * 2 ** 20;
/** Counted in elements. Whatever a method prepares for a page is forgotten with its tree. */
const MAX_TREES = 150_000;
const BYTES_PER_ELEMENT = 200;

const hashOf = (content: string | Uint8Array) => createHash('sha256').update(content).digest('hex').slice(0, 24);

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

  add(source: PageSource): OpenPage {
    const { bytes, url, from, columns } = source;
    const digest = hashOf(bytes);
    const id = hashOf(JSON.stringify([url, from, columns.site, columns.page, digest]));
    const tree = this.trees.get(id)?.tree ?? parsePage(bytes, { url });
    this.sources.set(id, source);
    const page = { ...source, id, digest, tree };
    this.trees.set(id, page);
    return page;
  }

  get(id: string): OpenPage {
    const source = this.sources.get(id);
    if (!source) throw new HTTPException(410, { message: 'the server no longer has this page; open it again' });
    return this.trees.get(id) ?? this.add(source);
  }
}
