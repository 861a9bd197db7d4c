import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{packages,apps}/*/{src,test}/**/*.test.ts', 'e2e/**/*.test.ts', 'scripts/*.test.ts'],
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
