// Rewrites corpora/NAME and its counts in the registry from ./datasets/NAME and ./labels/NAME, or from those under --dir.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { publish } from '../dist/corpus/download/publish.js';
import { CORPORA, PUBLISHED, REGISTRY_FILE, requirePublished } from '../dist/corpus/download/registry.js';
import { formatJson } from '../dist/support/text.js';

try {
  const { values, positionals } = parseArgs({ options: { dir: { type: 'string' } }, allowPositionals: true });
  if (positionals.length === 0) throw new Error('usage: node scripts/stand-off.js NAME… [--dir DIR]');
  for (const entry of positionals.map(requirePublished)) {
    Object.assign(entry, publish(values.dir ?? '.', join(CORPORA, entry.name)));
    writeFileSync(REGISTRY_FILE, formatJson(PUBLISHED));
  }
} catch (error) {
  console.error(error.message);
  process.exitCode = 2;
}
