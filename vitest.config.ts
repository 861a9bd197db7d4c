import { configDefaults, defineConfig } from 'vitest/config';

const oldNode = Number.parseInt(process.versions.node, 10) < 22;
if (oldNode) console.error('The AI SDK and Pi need Node 22 or later, so their two suites are left out.');

// Every seeded test takes its seed from FUZZ_SEED and its number of cases from FUZZ_RUNS. For a long search:
// FUZZ_SEED=7 FUZZ_RUNS=5000 npm test -- property
const { FUZZ_SEED = 1, FUZZ_RUNS } = process.env;
const fuzz = { seed: Number(FUZZ_SEED), ...(FUZZ_RUNS && { numRuns: Number(FUZZ_RUNS) }) };

export default defineConfig({
  test: {
    include: ['{packages,apps}/*/{src,test}/**/*.test.ts', '{e2e,released}/**/*.test.ts', 'scripts/*.test.ts'],
    exclude: [...configDefaults.exclude, ...(oldNode ? ['packages/hosts/test/{ai-sdk,pi}.test.ts'] : [])],
    provide: { fuzz },
    // Node loads the built packages itself, as it does for users. That is quicker than transforming them for each file.
    server: { deps: { external: [/\/(packages|apps)\/[^/]+\/dist\//] } },
    // The tests use no TLS, and every Node process that they start would parse these certificates.
    env: { NODE_EXTRA_CA_CERTS: '' },
    reporters: ['default', './scripts/skip-reporter.mjs'],
    // Tests start real processes and browsers; these only stop a hung one.
    testTimeout: FUZZ_RUNS ? 0 : 60_000,
    hookTimeout: 60_000,
    // One more than two cores can run, since many tests wait on a window.
    maxWorkers: 3,
    expect: { poll: { timeout: 10_000, interval: 20 } },
    typecheck: {
      include: ['packages/program-api/src/**/*.test-d.ts'],
      tsconfig: 'packages/program-api/tsconfig.json',
    },
  },
});
