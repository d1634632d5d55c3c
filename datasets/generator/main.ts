import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../src/support/version.ts';
import { writeWhole } from '../../src/support/write.ts';
import { CORPUS, generateCorpus } from './corpus.ts';

const files = generateCorpus();
for (const [path, bytes] of files) writeWhole(join(PACKAGE_ROOT, path), bytes);
console.error(`Wrote ${files.size} files to datasets/${CORPUS} and labels/${CORPUS}.`);
