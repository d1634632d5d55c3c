import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { expect, it } from 'vitest';

// As docs/development.md lists them.
const LAYERS = 'cli web experiment shops evaluate report corpus methods sources page language learn support'.split(' ');

it.each(LAYERS)('%s imports only from the layers below it', (layer) => {
  const files = readdirSync(join('src', layer), { recursive: true }).filter((name) => /(?<!\.test)\.ts$/.test(name));
  const imported = files.flatMap((name) => {
    const path = join('src', layer, name);
    const specifiers = [...readFileSync(path, 'utf8').matchAll(/(?:from |import\()'(\.[^']+)'/g)];
    return specifiers.map(([, specifier]) => [name, relative('src', join(dirname(path), specifier)).split(sep)[0]]);
  });
  expect(imported.length).toBeGreaterThan(0);
  expect(imported.filter(([, target]) => LAYERS.indexOf(target) < LAYERS.indexOf(layer))).toEqual([]);
});
