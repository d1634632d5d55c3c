import { decodingFault } from '../../methods/damaged.ts';
import { toProduct } from '../../methods/extractor.ts';
import { loadExtractor, originOf } from '../../methods/registry.ts';
import { withoutRepeats } from '../../methods/repeats.ts';
import { release } from '../../page/nodes.ts';
import { parsePage } from '../../page/parse.ts';
import { type Input, loadInput } from '../../sources/inputs.ts';
import { looksScriptBuilt } from '../../sources/script-built.ts';
import { describeError } from '../../support/errors.ts';
import { FORMATTERS, type ProductFormat } from './formats.ts';

/** What is done to every page, as plain data from which each thread sets itself up. */
export interface JobSettings {
  method: string;
  format: ProductFormat;
  terms?: string | undefined;
  explain: boolean;
  unique: boolean;
  url?: string | undefined;
  charset?: string | undefined;
}

export interface PageOutcome {
  source: string;
  /** Ready to print. */
  text: string;
  error?: string | undefined;
  warnings?: string[];
  /** Whether the warnings touch its products, as a stray byte in a footer does not. */
  isIncomplete?: boolean;
  /** It gave no products, and looks script-built. */
  needsScripts?: boolean;
}

/** Throws for wrong settings. `run` never throws. */
export async function createJob({ method, format, terms, explain, unique, url, charset }: JobSettings) {
  const extractor = await loadExtractor(method, '.', terms === undefined ? {} : { terms });
  const isBuiltIn = 'name' in (originOf(extractor.method) ?? {});
  const formatter = await FORMATTERS[format](explain);

  async function run(input: Input): Promise<PageOutcome> {
    const { source, kind } = input;
    try {
      const loaded = await loadInput(input);
      const address = kind === 'url' || kind === 'record' ? loaded.url : (url ?? loaded.url);
      const page = parsePage(loaded.bytes, { ...loaded, url: address, charset: charset ?? loaded.charset });
      const candidates = unique ? withoutRepeats(extractor.candidates(page)) : extractor.candidates(page);
      const products = candidates.filter(({ kept }) => kept);
      const findings = explain
        ? candidates.map((candidate) => ({ ...toProduct(candidate), kept: candidate.kept, reason: candidate.reason }))
        : products.map(toProduct);
      const outcome = {
        source,
        text: formatter.page(source, findings),
        warnings: page.warnings.map(({ message }) => message),
        isIncomplete: page.cut !== undefined || decodingFault(page, candidates) !== undefined,
        needsScripts: products.length === 0 && looksScriptBuilt(page),
      };
      // A user's method may keep what it has seen.
      if (isBuiltIn) release(page);
      return outcome;
    } catch (error) {
      return { source, text: '', error: describeError(error) };
    }
  }
  return { formatter, run };
}
