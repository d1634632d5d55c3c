import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { scratch } from './cli.ts';

/** Where Debian's `weka` package puts them. */
const JAR = process.env.WEKA_JAR ?? '/usr/share/java/weka.jar';
export const WEKA_EXAMPLES = process.env.WEKA_EXAMPLES ?? '/usr/share/doc/weka/examples';

/** What J48 prints for each list of arguments: its tree, and its confusion matrix on the training data. */
export function j48(calls: string[][]): { tree: string; confusion: number[][] }[] {
  const folder = scratch({ calls: calls.map((call) => [...call, '-no-cv'].join('\t')).join('\n') });
  const driver = join(import.meta.dirname, 'ManyTrees.java');
  const output = execFileSync('java', ['-cp', JAR, driver, join(folder, 'calls')], {
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  });
  return output
    .split('\0')
    .slice(0, -1)
    .map((text) => ({
      tree: /^-{18}\n+(.*Size of the tree : \t\d+\n)/ms.exec(text)[1],
      confusion: [...text.matchAll(/^([ \d]+) \| +[a-z]+ = /gm)].map(([, row]) => row.trim().split(/ +/).map(Number)),
    }));
}
