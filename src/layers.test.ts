import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { expect, it } from 'vitest';

// As docs/development.md lists them.
const LAYERS = 'cli web experiment shops evaluate report corpus methods sources page language learn support'.split(' ');

/** Each source file with the files that it imports: statically, on demand, for their types or for their effects. */
const IMPORTS = new Map(
  ['src', 'bench', 'demo', 'datasets/generator']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
    .filter((path) => /(?<!\.test)\.ts$/.test(path))
    .map((path) => {
      const specifiers = [...readFileSync(path, 'utf8').matchAll(/(?:from |import[ (]\s*)'(\.[^']+)'/g)];
      return [path, specifiers.map(([, specifier]) => join(dirname(path), specifier))];
    }),
);

/** A circle for each import that closes one. */
function circlesIn(imports: Map<string, string[]>): string[] {
  const circles: string[] = [];
  const seen = new Set<string>();
  const visit = (file: string, path: string[]) => {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file].join(' → '));
    if (seen.has(file)) return;
    seen.add(file);
    for (const imported of new Set(imports.get(file))) visit(imported, [...path, file]);
  };
  for (const file of imports.keys()) visit(file, []);
  return circles;
}

it.each(LAYERS)('%s imports only from the layers below it', (layer) => {
  const imported = [...IMPORTS]
    .filter(([path]) => path.startsWith(join('src', layer, sep)))
    .flatMap(([path, targets]) => targets.map((target) => [path, target.split(sep)[1]]));
  expect(imported.length).toBeGreaterThan(0);
  expect(imported.filter(([, target]) => LAYERS.indexOf(target) < LAYERS.indexOf(layer))).toEqual([]);
});

it('no files import each other in a circle', () => {
  expect(circlesIn(new Map(Object.entries({ a: ['b', 'c'], b: ['c'], c: ['d'], d: ['b'] })))).toEqual([
    'b → c → d → b',
  ]);
  expect(circlesIn(IMPORTS)).toEqual([]);
});

it('no two files export a type of one name', () => {
  const names = [...IMPORTS.keys()]
    .filter((path) => path.startsWith(`src${sep}`) && !path.includes(`${sep}testing${sep}`))
    .flatMap((path) => readFileSync(path, 'utf8').match(/(?<=^export (?:interface|class|type) )\w+/gm) ?? []);
  expect(names).toContain('Region');
  expect(names.filter((name, place) => names.indexOf(name) < place)).toEqual([]);
});
