import { z } from 'zod';
import { at, InputError } from '../support/errors.ts';
import { decodeText, parseJson } from '../support/files.ts';
import { decompress } from './compression.ts';
import {
  type ArchivedPage,
  checkIsPage,
  collectPage,
  isHtmlType,
  type PageBytes,
  parseContentType,
} from './content.ts';

const MAX_HAR_BYTES = 256 * 2 ** 20;
const HOW_TO_SAVE = 'record it again, and save it with content';

const archiveSchema = z.object({ log: z.object({ entries: z.array(z.unknown()) }) });
const entrySchema = z.object({
  request: z.object({ url: z.string() }),
  response: z.object({
    status: z.coerce.number(),
    headers: z.array(z.object({ name: z.string(), value: z.string() })).catch([]),
    content: z.object({
      size: z.number().catch(-1),
      mimeType: z.string().nullish(),
      text: z.string().nullish(),
      encoding: z.string().nullish(),
    }),
  }),
});

function checkArchiveSize(bytes: number): void {
  if (bytes > MAX_HAR_BYTES) throw new InputError('the HAR archive is larger than the limit of 256 MB');
}

function pageOf({ request: { url }, response }: z.infer<typeof entrySchema>): ArchivedPage | undefined {
  const { status, headers, content } = response;
  const header = parseContentType(headers.find(({ name }) => name.toLowerCase() === 'content-type')?.value);
  const { type = header.type, charset = header.charset } = parseContentType(content.mimeType);
  const { text, size, encoding } = content;
  // With a 304, a browser records the page from its cache.
  const isSuccess = (status >= 200 && status < 300) || (status === 304 && Boolean(text));
  if (!isSuccess || !isHtmlType(type) || (!text && size === 0)) return undefined;
  const load = async (): Promise<PageBytes> => {
    if (!text) throw new InputError(`the HAR archive lacks this page's content; ${HOW_TO_SAVE}`);
    // Proxies sometimes keep a body packed.
    if (encoding === 'base64')
      return checkIsPage({ bytes: decompress(Buffer.from(text, 'base64'), 'gzip'), url, charset });
    // The recorder has decoded it, and the mark keeps any declaration from applying again.
    return checkIsPage({ bytes: Buffer.from(text.replace(/^\ufeff?/, '\ufeff')), url });
  };
  return { url, load };
}

/** The HTML pages of an unpacked HAR stream that were fetched with success. */
export async function* readHar(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<ArchivedPage> {
  const text = decodeText(await collectPage(chunks, checkArchiveSize));
  const archive = archiveSchema.safeParse(at('the HAR archive is truncated or damaged', () => parseJson(text)));
  if (!archive.success) throw new InputError('the HAR archive is damaged: it has no list of entries');
  let count = 0;
  for (const entry of archive.data.log.entries) {
    // A request that failed has no whole response.
    const { data } = entrySchema.safeParse(entry);
    const page = data && pageOf(data);
    if (!page) continue;
    count++;
    yield page;
  }
  if (count === 0) throw new InputError(`the HAR archive holds no HTML page; reload the page as you ${HOW_TO_SAVE}`);
}
