import { type CorpusPage, MAIN_FIELDS } from '../../corpus/corpus.ts';
import { elementsAt, indexesOf, type Marks, type ProductMark } from '../../corpus/marks.ts';
import { f1, precision, recall } from '../../evaluate/counts.ts';
import { isLabelled, isMain, judgeMain } from '../../evaluate/main-product.ts';
import { Matcher } from '../../evaluate/match.ts';
import { findMistakes } from '../../evaluate/mistakes.ts';
import type { Candidate } from '../../methods/method.ts';
import { type Page, type PageElement, textOf } from '../../page/tree.ts';
import { xpathOf } from '../../page/xpath.ts';
import { truncate } from '../../support/text.ts';
import { SNIPPET_LENGTH } from './describe.ts';
import type { Run, ShownFinding, Status } from './protocol.ts';

/** The marks in a tab belong to no corpus yet, so every field of theirs is judged. */
const UNSAVED = { site: '', page: '', folder: { mainFields: MAIN_FIELDS } } as unknown as CorpusPage;

function finding(
  { elements, fields = {} }: Pick<Candidate, 'elements' | 'fields'>,
  status: Status,
  detail = '',
): ShownFinding {
  const text = fields.title ? '' : truncate(elements.map(textOf).join(' '), SNIPPET_LENGTH);
  return { elements: indexesOf(elements), status, detail, fields, text };
}

function matcherOf(page: Page, { products, ignored }: Marks, isMainFalse: boolean): Matcher {
  const labels = products.map(({ elements, title, price, fields, suggestedBy }, row) => ({
    row,
    xpath: '',
    titleXpath: '',
    priceXpath: '',
    elements: elementsAt(page, elements),
    title: elementsAt(page, title),
    price: elementsAt(page, price),
    fields,
    availability: fields.availability ?? ('in_stock' as const),
    suggestedBy,
  }));
  return new Matcher({
    page,
    labels,
    isMainFalse,
    ignored: ignored.flatMap(({ elements }) => elementsAt(page, elements)),
  });
}

function judgeLists(matcher: Matcher, candidates: readonly Candidate[]): ShownFinding[] {
  const causes = new Map<string, string[]>();
  for (const { kind, xpath, cause, detail } of findMistakes(UNSAVED, matcher, candidates)) {
    const key = `${kind} ${xpath}`;
    causes.set(key, [...(causes.get(key) ?? []), kind === 'false find' || !detail ? cause : `${cause}: ${detail}`]);
  }
  const causeOf = (kind: string, elements: readonly PageElement[]) =>
    causes.get(`${kind} ${xpathOf(elements)}`)?.join('; ');

  const all: ShownFinding[] = [];
  const missed = new Set(matcher.labelled.labels);
  matcher.matchAll(candidates, (candidate, outcome) => {
    if (outcome === 'ignored' && isMain(candidate)) return;
    if (outcome === 'ignored') all.push(finding(candidate, 'ignored'));
    else if (typeof outcome === 'string')
      all.push(finding(candidate, 'false', causeOf('false find', candidate.elements)));
    else if (missed.delete(outcome))
      all.push(finding(candidate, 'correct', causeOf('wrong field', candidate.elements)));
  });
  for (const label of missed) all.push(finding(label, 'missed', causeOf('miss', label.elements)));
  return all.sort((a, b) => (a.elements[0] ?? 0) - (b.elements[0] ?? 0));
}

/** `mark` is null where the page is known to have no main product. */
function judgeMainProduct(
  page: Page,
  found: Candidate | undefined,
  mark: ProductMark | null | undefined,
): ShownFinding[] {
  if (!mark) return found ? [finding(found, 'main', mark === null ? 'the page has none' : '')] : [];
  if (!found) return [finding({ elements: elementsAt(page, mark.elements), fields: mark.fields }, 'main', 'missed')];
  const { title, sku, availability } = mark.fields;
  const label = {
    ...mark.fields,
    title: title ?? '',
    sku: sku?.split(' | ') ?? [],
    availability: availability ?? ('in_stock' as const),
  };
  const { answered, right } = judgeMain(UNSAVED, page, found.fields ?? {}, label);
  const wrong = MAIN_FIELDS.filter(
    (field) => (isLabelled(label, field) || answered.includes(field)) && !right.includes(field),
  );
  return [finding(found, 'main', wrong.length > 0 ? `wrong ${wrong.join(', ')}` : 'correct')];
}

function scoresOf(findings: readonly ShownFinding[]): Run['scores'] {
  const count = (wanted: Status) => findings.filter(({ status }) => status === wanted).length;
  const correct = count('correct');
  const counts = { correct, found: correct + count('false'), products: correct + count('missed'), records: 0 };
  return counts.found + counts.products === 0
    ? null
    : { precision: precision(counts), recall: recall(counts), f1: f1(counts) };
}

/** What a method kept and, on a labelled page, what it missed, judged as `evaluate` judges. A main product comes first. */
export function judge(
  page: Page,
  candidates: readonly Candidate[],
  marks: Marks | null,
  entry: CorpusPage | undefined,
): Pick<Run, 'findings' | 'scores'> {
  const labelsLists = marks && (marks.products.length > 0 || (entry?.folder.hasListLabels ?? !marks.main));
  const isMainFalse = Boolean(
    labelsLists && !marks.main && (!entry || (entry.main === null && !entry.folder.mainFields)),
  );
  const listed = labelsLists
    ? judgeLists(matcherOf(page, marks, isMainFalse), candidates)
    : candidates
        .filter((candidate) => candidate.kept && !isMain(candidate))
        .map((candidate) => finding(candidate, 'found'));
  const main = isMainFalse
    ? []
    : judgeMainProduct(page, candidates.find(isMain), marks?.main ?? (entry?.main === null ? null : undefined));
  return { findings: [...main, ...listed], scores: scoresOf(listed) };
}
