// Writes every committed report and the experiment schema: npm run reports [-- --mirror URL].
// It downloads the real corpora; `npm run reports -- --offline` writes only the bundled corpus's.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { jsonSchema } from '../dist/experiment/schema.js';
import { formatJson } from '../dist/support/text.js';

const { offline, mirror } = parseArgs({ options: { offline: { type: 'boolean' }, mirror: { type: 'string' } } }).values;
const run = (...args) =>
  execFileSync(process.execPath, ['dist/cli/main.js', 'run', ...args, ...(mirror ? ['--mirror', mirror] : [])], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });

writeFileSync('experiments/experiment.schema.json', formatJson(jsonSchema()));
run('reproduction');
if (!offline) {
  for (const corpus of ['vn-shops', 'world-shops'])
    run('reproduction', 'tuning', 'retraining', '--corpus', corpus, '--corpus', `${corpus}-2`);
  run('headline');
}
