import { launchChromium } from '@computer-exec/driver-chromium';
import { afterAll, beforeAll } from 'vitest';
import { useSite } from './browser.ts';
import { host } from './fixture.ts';

const HELPERS = `const go = (where) => program.act({ kind: 'navigate', ...(/^(back|forward|reload)$/.test(where) ? { to: where } : { url: where }) });
const turn = (window) => program.act({ kind: 'switch_window', window });
const shut = (window) => program.act({ kind: 'close_window', window });
const look = () => program.observe();
const texts = async () => (await look()).elements.filter((one) => one.role === 'text').map((one) => one.label).join('|');
const fault = (work) => work.then(() => 'none', (error) => error.code + ': ' + error.message);
const newest = async () => (await look()).windows.at(-1).id;`;

/** One launched browser for a test file, with two granted sites and one outside. No other client watches its tabs. */
export function useLaunched() {
  const [site, second, outside] = [useSite(), useSite(), useSite()];
  let app: Awaited<ReturnType<typeof launchChromium>>;
  beforeAll(async () => {
    app = await launchChromium({ url: site.add('<title>Start</title>'), allowOrigins: [second.origin] });
  });
  afterAll(() => app?.close());

  /** A new grant, on a page with no popups. Its `run` has the helpers above in scope, and gives the notes too. */
  async function open(html, options = {}) {
    const granted = await host({ app, ...options });
    async function run(body) {
      const report = await granted.run(`${HELPERS}\n${body}`);
      return { ...report, notes: report.actions.flatMap(({ note }) => note ?? []) };
    }
    const url = site.add(html);
    await run(`await go('${url}'); for (const { id } of (await look()).windows?.slice(1) ?? []) await shut(id);`);
    return { ...granted, run, url };
  }
  return { site, second, outside, open };
}
