import { toProduct } from '../../methods/extractor.ts';
import type { Candidate } from '../../methods/method.ts';
import { loadExtractor } from '../../methods/registry.ts';
import { parsePage } from '../../page/parse.ts';
import type { Page } from '../../page/tree.ts';
import { isCutShort } from '../../sources/content.ts';
import { type Input, loadInput } from '../../sources/inputs.ts';
import { looksScriptBuilt } from '../../sources/script-built.ts';
import { describeError } from '../../support/errors.ts';
import { FORMATTERS, type Format } from './formats.ts';

/** What is done to every page, as plain data from which each thread sets itself up. */
export interface JobSettings {
  method: string;
  format: Format;
  terms?: string | undefined;
  explain: boolean;
  url?: string | undefined;
}

export interface Outcome {
  source: string;
  /** Ready to print. */
  text: string;
  error?: string | undefined;
  /** It gave no products, and looks script-built. */
  needsScripts?: boolean;
}

/** The last card of a page that is cut short may have lost the end of its price. */
function dropCut(candidate: Candidate, page: Page): Candidate {
  const isCut = candidate.kept && candidate.elements.some(({ end }) => end === page.elements.length - 1);
  return isCut ? { ...candidate, kept: false, reason: 'the page is cut short inside it' } : candidate;
}

/** Throws for wrong settings. `run` never throws. */
export async function createJob({ method, format, terms, explain, url }: JobSettings) {
  const extractor = await loadExtractor(method, '.', terms === undefined ? {} : { terms });
  const formatter = await FORMATTERS[format](explain);

  async function run(input: Input): Promise<Outcome> {
    const { source, kind } = input;
    try {
      const loaded = await loadInput(input);
      const address = kind === 'url' || kind === 'record' ? loaded.url : (url ?? loaded.url);
      const page = parsePage(loaded.bytes, { url: address, charset: loaded.charset });
      const isCut = isCutShort(loaded.bytes);
      const candidates = extractor.candidates(page).map((candidate) => (isCut ? dropCut(candidate, page) : candidate));
      const products = candidates.filter(({ kept }) => kept);
      const findings = explain
        ? candidates.map((candidate) => ({ ...toProduct(candidate), kept: candidate.kept, reason: candidate.reason }))
        : products.map(toProduct);
      return {
        source,
        text: formatter.page(source, findings),
        error: isCut ? 'the page is truncated; only the products before the cut are listed' : undefined,
        needsScripts: products.length === 0 && looksScriptBuilt(page),
      };
    } catch (error) {
      return { source, text: '', error: describeError(error) };
    }
  }
  return { formatter, run };
}
