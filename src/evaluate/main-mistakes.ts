import type { CorpusPage } from '../corpus/corpus.ts';
import type { Page } from '../page/tree.ts';
import { xpathOf } from '../page/xpath.ts';
import { detached, truncate } from '../support/text.ts';
import { isLabelled, isMain, judgeMain } from './main-product.ts';
import { compared, type Mistake, SNIPPET_LENGTH } from './mistakes.ts';
import type { Prediction } from './system.ts';

/** Each error against main.csv on a page. Without `found`, the page or the method failed. */
export function findMainMistakes(
  entry: CorpusPage,
  found?: { page: Page; candidates: readonly Prediction[] },
): Mistake[] {
  const { site, page, main, folder } = entry;
  if (!folder.mainFields) return [];
  const mistake = (
    cause: Mistake['cause'],
    xpath: string,
    title: string | null | undefined,
    detail: string,
  ): Mistake => ({
    ...{ site, page, kind: 'main product', cause, xpath },
    snippet: detached(truncate(title ?? '', SNIPPET_LENGTH)),
    detail: detached(detail),
  });
  const given = found?.candidates.filter(isMain) ?? [];
  const falseOnes = given
    .slice(main ? 1 : 0)
    .map(({ elements, fields, reason }) =>
      mistake(main ? 'a duplicate' : 'the page has none', xpathOf(elements), fields?.title, reason),
    );
  if (!main) return falseOnes;
  const [first] = given;
  if (!found || !first) {
    const dropped = found?.candidates.find(({ fields }) => fields?.main);
    const cause = !found ? 'page failed' : dropped ? 'filtered out' : 'never a candidate';
    return [mistake(cause, main.titleXpath, main.fields.title, dropped?.reason ?? '')];
  }
  const { elements, fields = {} } = first;
  const { answered, right } = judgeMain(entry, found.page, fields, main.fields);
  const wrong = folder.mainFields
    .filter((field) => !right.includes(field) && (answered.includes(field) || isLabelled(main.fields, field)))
    .map((field) =>
      mistake(`wrong ${field}`, xpathOf(elements), main.fields.title, compared(fields[field], main.fields[field])),
    );
  return [...wrong, ...falseOnes];
}
