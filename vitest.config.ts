import { configDefaults, defineConfig } from 'vitest/config';

const oldNode = Number.parseInt(process.versions.node, 10) < 22;
if (oldNode) console.error('The AI SDK and Pi need Node 22 or later, so their two suites are left out.');

export default defineConfig({
  test: {
    include: ['{packages,apps}/*/{src,test}/**/*.test.ts', 'e2e/**/*.test.ts', 'scripts/*.test.ts'],
    exclude: [...configDefaults.exclude, ...(oldNode ? ['packages/hosts/test/{ai-sdk,pi}.test.ts'] : [])],
    reporters: ['default', './scripts/skip-reporter.mjs'],
    // Tests start real processes and browsers; these only stop a hung one.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // One more than two cores can run, since many tests wait on a window.
    maxWorkers: 3,
    expect: { poll: { timeout: 10_000, interval: 20 } },
    typecheck: {
      include: ['packages/program-api/src/*.test-d.ts'],
      tsconfig: 'packages/program-api/tsconfig.json',
    },
  },
});
