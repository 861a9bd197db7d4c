import { describe, expect, inject, test } from 'vitest';
import { exerciseLivePage, LEAST_APPLIED, LIVE_FILES, livePage, MOST_UNCERTAIN } from '../bench/soak/live-page.mjs';
import { executablePath, useBrowser } from './browser.ts';

describe.skipIf(!executablePath)('on a page whose rows move, are recycled, are replaced and answer late', () => {
  const { grant } = useBrowser();
  const { seed, numRuns: actions = 300 } = inject('fuzz');

  test("every report agrees with the page's own record", { timeout: actions * 600 + 60_000 }, async () => {
    const { page, runner } = await grant(livePage(seed), { files: LIVE_FILES });
    const evaluate = (expression) => page.evaluate(expression);
    const { wrong, ...counts } = await exerciseLivePage({ runner, evaluate, seed, actions });

    const summary = `seed ${seed}: ${JSON.stringify(counts)}`;
    expect(wrong, summary).toEqual([]);
    expect(counts.uncertain, summary).toBeLessThanOrEqual(Math.ceil(actions * MOST_UNCERTAIN));
    expect(counts.applied, summary).toBeGreaterThanOrEqual(Math.floor(actions * LEAST_APPLIED));
  });
});
