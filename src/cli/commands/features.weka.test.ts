import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch, shelfscan } from '../../testing/cli.ts';
import { j48 } from '../../testing/weka.ts';

test.each(['simhash', 'simhash:traversal=deepest', 'peweb', 'peweb:traversal=deepest'])(
  'J48 takes the ARFF of %s as it is, and learns the tree that train does',
  async (method) => {
    const source = ['--corpus', 'datasets/thesis-24', '--method', method];
    const [arff, trained] = await Promise.all([
      shelfscan(['features', ...source, '--format', 'arff']),
      shelfscan(['train', ...source, '--learner', 'tree']),
    ]);
    const [{ tree }] = j48([['-t', join(scratch({ 'regions.arff': arff.stdout }), 'regions.arff')]]);
    expect(trained.stdout).toContain(`-\n\n${tree}`);
  },
);
