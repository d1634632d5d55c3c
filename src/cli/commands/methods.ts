import type { Command } from 'commander';
import type { AnyMethod } from '../../methods/method.ts';
import { describeRange } from '../../methods/parameters.ts';
import { loadExtractor, METHOD_NAMES } from '../../methods/registry.ts';
import { renderTables } from '../../report/render.ts';
import type { Table } from '../../report/table.ts';
import { formatOption } from '../options.ts';
import { print } from '../output.ts';

function parameterTable({ name, description, note, parameters }: AnyMethod): Table {
  return {
    title: `${name}: ${description}`,
    columns: ['parameter', 'default', 'values', 'meaning'].map((key) => ({ key })),
    rows: Object.entries(parameters).map(([key, parameter]) => ({
      parameter: key,
      default: String(parameter.default),
      values: describeRange(parameter),
      meaning: parameter.description,
    })),
    notes: note ? [note] : [],
  };
}

export function define(command: Command): void {
  command
    .argument('[method...]', 'names or module paths; every built-in method by default')
    .addOption(formatOption(['table', 'markdown', 'latex']))
    .action(async (specs: string[], { format }) => {
      const extractors = await Promise.all(
        (specs.length > 0 ? specs : METHOD_NAMES).map((spec) => loadExtractor(spec)),
      );
      await print(
        renderTables(
          extractors.map(({ method }) => parameterTable(method)),
          format,
        ),
      );
    });
}
