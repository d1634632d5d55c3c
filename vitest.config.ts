import { configDefaults, defineConfig } from 'vitest/config';

// Tests reach only their own servers, and those of proxies name their own.
const proxyVariables = ['http_proxy', 'https_proxy', 'all_proxy', 'no_proxy'].flatMap((name) => [
  name,
  name.toUpperCase(),
]);
const env = {
  ...Object.fromEntries(proxyVariables.map((name) => [name, ''])),
  SHELFSCAN_PRIVATE_HOSTS: '',
  // As root, which CI is, Chromium has no sandbox. It opens only the tests' own pages.
  SHELFSCAN_NO_SANDBOX: process.getuid?.() === 0 ? '1' : (process.env.SHELFSCAN_NO_SANDBOX ?? ''),
};
const common = { testTimeout: 120_000, hookTimeout: 120_000, env };
const browser = '**/*.browser.test.ts';
const weka = '**/*.weka.test.ts';

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          ...common,
          name: 'unit',
          include: ['**/*.test.ts'],
          exclude: [...configDefaults.exclude, browser, weka],
        },
      },
      { test: { ...common, name: 'browser', include: [browser], fileParallelism: false } },
      { test: { ...common, name: 'weka', include: [weka] } },
    ],
  },
});
