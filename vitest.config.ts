import { configDefaults, defineConfig } from 'vitest/config';

const slow = { testTimeout: 120_000, hookTimeout: 120_000 };
const browser = '**/*.browser.test.ts';
const weka = '**/*.weka.test.ts';

export default defineConfig({
  test: {
    projects: [
      {
        test: { ...slow, name: 'unit', include: ['**/*.test.ts'], exclude: [...configDefaults.exclude, browser, weka] },
      },
      { test: { ...slow, name: 'browser', include: [browser], fileParallelism: false } },
      { test: { ...slow, name: 'weka', include: [weka] } },
    ],
  },
});
