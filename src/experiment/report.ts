import { caveats } from '../evaluate/caveats.ts';
import { mistakeTable } from '../evaluate/mistake-tables.ts';
import { settingsTable } from '../evaluate/sweep-tables.ts';
import { countsTable, withCorpusSignature } from '../evaluate/tables.ts';
import { chartsOf, type Document, documentToLatex, documentToMarkdown, latexOf, tablesOf } from '../report/document.ts';
import { documentToHtml } from '../report/html.ts';
import { renderTable } from '../report/render.ts';
import type { Table } from '../report/table.ts';
import { formatJson } from '../support/text.ts';
import { findingsOf } from './findings.ts';
import type { Results } from './run.ts';
import { comparisonSections, groupSection, signatureSection } from './sections/comparison.ts';
import { errorSection } from './sections/errors.ts';
import { sweepFileName, sweepSection } from './sections/sweeps.ts';
import { patternSection, thesisSection } from './sections/thesis.ts';
import { modelFileName, trainingSection } from './sections/training.ts';

export function reportDocument(results: Results): Document {
  const { title, name, description, corpus } = results.experiment;
  const sections = [
    ...comparisonSections(results),
    thesisSection(results),
    sweepSection(results),
    trainingSection(results),
    patternSection(results),
    groupSection(results),
    errorSection(results),
    signatureSection(results),
  ];
  return {
    title: `${title ?? name} on ${corpus.name}`,
    description,
    findings: findingsOf(results),
    caveats: caveats(corpus, [
      ...results.scores,
      ...results.sweeps.flatMap(({ cells }) => cells.map(({ scores }) => scores)),
    ]),
    sections: sections.filter(({ blocks }) => blocks.length > 0),
  };
}

/** Every file of a report, by name. Only report.html and errors.csv quote pages. */
export function reportFiles(results: Results, document: Document): Map<string, string> {
  const { experiment, scores, explained, sweeps, validations } = results;
  const files = new Map([
    ['report.html', documentToHtml(document)],
    ['report.md', documentToMarkdown(document)],
    ['tables.tex', documentToLatex(document)],
  ]);
  const csvOf = (table: Table) => renderTable(withCorpusSignature(table, experiment.corpus, []), 'csv');
  for (const { name, table } of tablesOf(document))
    files.set(`${name}.tex`, latexOf(table, document)).set(`${name}.csv`, csvOf(table));
  // Table 10 and the sweeps have fuller forms for programs, which take the place of those just set.
  if (scores.length > 0) {
    const counts = countsTable(experiment.corpus, scores);
    files.set('table-10.csv', renderTable(counts, 'csv')).set('table-10.json', renderTable(counts, 'json'));
  }
  if (explained.length > 0) files.set('errors.csv', csvOf(mistakeTable(explained)));
  for (const { name, svg } of chartsOf(document)) files.set(`${name}.svg`, svg);
  for (const [i, sweep] of sweeps.entries())
    files.set(`${sweepFileName(sweep, i)}.csv`, renderTable(settingsTable(sweep, true), 'csv'));
  for (const [i, validation] of validations.entries()) {
    if (validation.finalModel) files.set(`${modelFileName(validation, i)}.json`, formatJson(validation.finalModel));
  }
  return files;
}
