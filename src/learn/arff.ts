import { at, describeError, InputError } from '../support/errors.ts';
import { CLOSE, type Line, OPEN, quote, readLine } from './arff-tokens.ts';
import { CLASS_COLUMN, IDENTIFIERS, missingValue, type Roles, rolesOf, type TableOptions } from './columns.ts';
import { type Dataset, datasetFrom, type Example } from './dataset.ts';

interface Attribute {
  name: string;
  /** `numeric`, `nominal`, or whatever else the file says. */
  type: string;
  /** Of a nominal attribute. */
  values: string[];
}

const NUMERIC_TYPES = ['numeric', 'real', 'integer'];
const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
const SITE_COMMENT = /^\s*site\s+('(?:[^'\\]|\\.)*'|\S+)/;

function attributeOf([, name, type, ...values]: string[]): Attribute {
  if (!name || !type) throw new InputError('write an attribute as @attribute NAME TYPE');
  if (type !== OPEN) {
    return { name, type: NUMERIC_TYPES.includes(type.toLowerCase()) ? 'numeric' : type.toLowerCase(), values: [] };
  }
  if (values.pop() !== CLOSE) throw new InputError(`the values of "${name}" lack their closing brace`);
  return { name, type: 'nominal', values: [...new Set(values)] };
}

function checkedRoles(attributes: Attribute[], options: TableOptions): Roles {
  const names = attributes.map(({ name }) => name);
  const roles = rolesOf(names, options);
  const unfit = roles.features.map(({ column }) => attributes[column] as Attribute).filter((a) => a.type !== 'numeric');
  if (unfit.length > 0) {
    const list = unfit.map(({ name, type }) => `"${name}" is ${type}`).join(', ');
    throw new InputError(`only numeric features are supported, and ${list}`);
  }
  const { name, type } = attributes[roles.class] as Attribute;
  if (type !== 'nominal') throw new InputError(`the class "${name}" is ${type}; it must list its values, as in {a,b}`);
  return roles;
}

/** A row's values in full. A sparse row, `{1 5, 3 b}`, leaves out zeros and first nominal values. */
function cellsOf(tokens: string[], attributes: Attribute[]): string[] {
  if (tokens.lastIndexOf(OPEN) > 0) throw new InputError('row weights are not supported');
  if (tokens[0] !== OPEN) {
    if (tokens.length === attributes.length) return tokens;
    throw new InputError(`the row has ${tokens.length} values, and there are ${attributes.length} attributes`);
  }
  if (tokens.at(-1) !== CLOSE || tokens.length % 2 !== 0)
    throw new InputError('write a sparse row as {INDEX VALUE, …}');
  const cells = attributes.map(({ values }) => values[0] ?? '0');
  for (let place = 1; place < tokens.length - 1; place += 2) {
    const index = Number(tokens[place]);
    if (!(index in cells)) throw new InputError(`no attribute has the index ${tokens[place]}`);
    cells[index] = tokens[place + 1] as string;
  }
  return cells;
}

function exampleOf({ tokens, comment }: Line, attributes: Attribute[], roles: Roles): Example {
  const cells = cellsOf(tokens, attributes);
  const refuse = (column: number, fault: string): never => {
    const cell = cells[column] as string;
    throw new InputError(`"${attributes[column]?.name}": ${missingValue(cell)?.message ?? `"${cell}" ${fault}`}`);
  };
  const values = roles.features.map(({ column }) => {
    const cell = cells[column] as string;
    const value = NUMBER.test(cell) ? Number(cell) : Number.NaN;
    return Number.isFinite(value) ? value : refuse(column, 'is not a number');
  });
  const name = cells[roles.class] as string;
  const classes = (attributes[roles.class] as Attribute).values;
  if (!classes.includes(name)) refuse(roles.class, `is not one of ${classes.join(', ')}`);
  return { values, class: name, site: cells[roles.site] ?? readLine(SITE_COMMENT.exec(comment)?.[1] ?? '').tokens[0] };
}

/** Whether text is ARFF: its first line that is no comment is a declaration. */
export function isArff(text: string): boolean {
  return /^@(relation|attribute)\s/i.test(/^[ \t]*([^\s%].*)/m.exec(text)?.[1] ?? '');
}

export function parseArff(text: string, path: string, options: TableOptions = {}): Dataset {
  const lines = text.split(/\r\n?|\n/);
  const attributes: Attribute[] = [];
  let next = 0;
  /** Visits the lines that say something, until `visit` returns true. */
  const readUntil = (visit: (line: Line) => boolean): boolean => {
    try {
      while (next < lines.length) {
        const line = readLine(lines[next++] as string);
        if (line.tokens.some((token) => token !== '') && visit(line)) return true;
      }
      return false;
    } catch (error) {
      throw new InputError(`${path}, line ${next}: ${describeError(error)}`, { cause: error });
    }
  };

  const hasData = readUntil(({ tokens }) => {
    const keyword = tokens[0]?.toLowerCase();
    if (keyword === '@attribute') attributes.push(attributeOf(tokens));
    else if (keyword !== '@relation' && keyword !== '@data' && keyword !== '@end') {
      throw new InputError(`expected @attribute or @data, not "${tokens[0]}"`);
    }
    return keyword === '@data';
  });
  if (!hasData) throw new InputError(`${path}: there is no @data line`);
  const roles = at(path, () => checkedRoles(attributes, options));
  const rows: Example[] = [];
  readUntil((line) => {
    rows.push(exampleOf(line, attributes, roles));
    return false;
  });
  const features = roles.features.map(({ name }) => name);
  return datasetFrom(features, rows, attributes[roles.class]?.values);
}

/**
 * A table that J48 takes as it is. J48 refuses text attributes and would split on nominal ones, so a row's site, page
 * and XPath follow it as a comment, from which `parseArff` reads the site back.
 */
export function formatArff(
  relation: string,
  features: readonly string[],
  classes: readonly string[],
  rows: readonly (Example & { page?: string; xpath?: string })[],
): string {
  const lines = rows.map((row) => {
    const origin = IDENTIFIERS.flatMap((name) => (row[name] === undefined ? [] : `${name} ${quote(row[name])}`));
    return `${[...Array.from(row.values), quote(row.class)].join()}${origin.length > 0 ? ` % ${origin.join(', ')}` : ''}\n`;
  });
  return [
    `@relation ${quote(relation)}\n\n`,
    ...features.map((name) => `@attribute ${quote(name)} numeric\n`),
    `@attribute ${CLASS_COLUMN} {${classes.map(quote).join()}}\n\n@data\n`,
    lines.join(''),
  ].join('');
}
