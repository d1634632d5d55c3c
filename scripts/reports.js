// Writes every committed report: npm run reports [-- CORPUS…]. The bundled corpus is always included.
import { execFileSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { jsonSchema } from '../dist/experiment/schema.js';
import { formatJson } from '../dist/support/text.js';

const SCHEMA = 'experiment.schema.json';
writeFileSync(`experiments/${SCHEMA}`, formatJson(jsonSchema()));

const experiments = readdirSync('experiments')
  .filter((name) => name !== SCHEMA)
  .map((name) => `experiments/${name}`);
for (const corpus of ['datasets/thesis-24', ...process.argv.slice(2)]) {
  execFileSync(process.execPath, ['dist/cli/main.js', 'run', ...experiments, '--corpus', corpus], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}
