import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { oncePer } from '../support/collections.ts';
import type { AnyMethod } from './method.ts';
import { shortHash } from './parameters.ts';

const HERE = fileURLToPath(import.meta.url);
const CODE_ROOT = dirname(dirname(HERE));
const IS_CODE = /\.[jt]s$/;
/** An import, or data read by a URL relative to the module. A template names the folder before its gap. */
const REFERENCE = /(?:from |import[ (])['"](\.[^'"]+)['"]|new URL\(['"`]([^'"`$]+)[^)]*import\.meta\.url\)/g;

/** Each file that `entries` reach, with its content, in an order that does not depend on where they are installed. */
function reachedFrom(entries: readonly string[]): Map<string, string> {
  const files = new Map<string, string>();
  const visit = (path: string): void => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats || files.has(path)) return;
    if (stats.isDirectory())
      return void readdirSync(path)
        .sort()
        .map((name) => visit(join(path, name)));
    const text = readFileSync(path, 'utf8');
    files.set(path, text);
    if (!IS_CODE.test(path)) return;
    for (const [, imported, data = ''] of text.matchAll(REFERENCE)) {
      const target = join(dirname(path), imported ?? data);
      if (target.startsWith(CODE_ROOT)) visit(target);
    }
  };
  entries.forEach(visit);
  return files;
}

/** A hash of the code and data behind a built-in method, the page parser's included. Undefined for any other. */
export const codeHash = oncePer(({ name }: AnyMethod): string | undefined => {
  const module = (...path: string[]) => `${join(dirname(HERE), ...path)}${extname(HERE)}`;
  if (!existsSync(module(name, 'index'))) return undefined;
  return shortHash([...reachedFrom([module(name, 'index'), module('..', 'page', 'parse')]).values()].join('\0'));
});
