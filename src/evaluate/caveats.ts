import type { Pool } from '../corpus/corpus.ts';
import { publishedOf } from '../corpus/download/registry.ts';
import { plural } from '../support/text.ts';
import type { Scores } from './score.ts';
import { TRAINED_MARK } from './signature.ts';

export function incompleteNotes({ folders }: Pool): string[] {
  return folders
    .filter(({ missing }) => missing.length > 0)
    .map(
      ({ name, listed, missing }) =>
        `${name} is incomplete: ${missing.length} of its ${listed.length + missing.length} pages could not be downloaded, so these are not the whole corpus's figures.`,
    );
}

/** Who made the labels of the published corpora among these pages, under whatever name they are kept. */
export function labelNotes({ pages }: Pool): string[] {
  const byNote = new Map<string, Set<string>>();
  for (const { columns, folder } of pages) {
    const note = columns.sha256 && publishedOf(columns.sha256)?.labels;
    if (note) byNote.set(note, (byNote.get(note) ?? new Set<string>()).add(folder.name));
  }
  return [...byNote].map(([note, names]) => `${[...names].join(', ')}: ${note}`);
}

export function unresolvedNotes(all: readonly Scores[]): string[] {
  return all.flatMap((scores) => {
    const { unresolved } = scores.total();
    return unresolved > 0
      ? `${scores.system.name}: ${plural(unresolved, 'XPath')} did not resolve, and counted as false. The likely cause is a parser that, unlike a browser's, adds no tbody.`
      : [];
  });
}

export const syntheticPages = ({ pages }: Pool) => pages.filter(({ synthetic }) => synthetic).length;

function suggestionNotes({ pages }: Pool): string[] {
  const counts = new Map<string, number>();
  for (const { suggestedBy = [] } of pages)
    for (const [method, count] of suggestedBy) counts.set(method, (counts.get(method) ?? 0) + count);
  return [...counts].map(
    ([method, count]) => `${plural(count, 'label')} came from the suggestions of ${method}, which favours it.`,
  );
}

/** What a reader must know before trusting these scores. */
export function caveats(corpus: Pool, all: readonly Scores[]): string[] {
  const { name, pages } = corpus;
  const failed = new Set(all.flatMap(({ failedPages }) => failedPages));
  const synthetic = syntheticPages(corpus);
  const share = synthetic === pages.length ? '' : ` in ${synthetic} of its ${pages.length} pages`;
  return [
    ...incompleteNotes(corpus),
    ...labelNotes(corpus),
    synthetic > 0 &&
      `${name} is synthetic${share}: its pages and labels are generated, so these figures are no evidence about real shops.`,
    all.some((scores) => scores.isOnTrainingData) &&
      `${TRAINED_MARK} Scored on sites that it was trained or developed on, which flatters it.`,
    failed.size > 0 && `${plural(failed.size, 'page')} failed and counted as finding nothing.`,
    ...unresolvedNotes(all),
    ...suggestionNotes(corpus),
    ...new Set(all.flatMap(({ system }) => system.notes)),
  ].filter((note) => note !== false);
}
