import { decodeXML } from 'entities/decode';
import { decompress } from '../../sources/compression.ts';

const LOCATION = /<(?:(?!image:|video:)\w+:)?loc>\s*(?:<!\[CDATA\[([^\]]*)\]\]>|([^<]*))/g;

/** The addresses in a sitemap, as XML or as plain lines, gzipped or not. Those in an index are further sitemaps. */
export function parseSitemap(bytes: Uint8Array): { isIndex: boolean; urls: string[] } {
  const text = new TextDecoder().decode(decompress(bytes, 'gzip'));
  if (!text.trimStart().startsWith('<')) return { isIndex: false, urls: text.match(/^https?:\/\/\S+/gm) ?? [] };
  const urls = [...text.matchAll(LOCATION)].map(([, verbatim, escaped = '']) =>
    (verbatim ?? decodeXML(escaped)).trim(),
  );
  return { isIndex: /<(\w+:)?sitemapindex/.test(text), urls };
}
