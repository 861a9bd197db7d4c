import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { attachChromium, findChromium } from '@computer-exec/driver-chromium';
import { chromium } from 'playwright-core';
import sirv from 'sirv';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { host } from './fixture.ts';
import { deferred } from './timing.ts';

export const executablePath = await findChromium();
/** Spares a browser the loading of its address bar's popups. */
export const QUICK_START = '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup';
export const fromRoot = (file) => fileURLToPath(new URL(`../${file}`, import.meta.url));
export const readFromRoot = (file) => readFile(fromRoot(file), 'utf8');

/** Serves the sample app under /sample, the `todomvc` package under /todomvc, and pages that a test adds. */
export function useSite() {
  const pages = new Map();
  const held = new Map();
  const folders = {
    sample: sirv(fromRoot('apps/harness/sample'), { dev: true }),
    todomvc: sirv(fromRoot('e2e/node_modules/todomvc'), { dev: true }),
  };
  const server = createServer((request, response) => {
    // Some TodoMVC builds name fonts and analytics on the internet.
    response.setHeader(
      'content-security-policy',
      "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: http://127.0.0.1:*",
    );
    const [, first, ...rest] = request.url.split('/');
    site.requests.push(request.url);
    if (first in folders) return folders[first](Object.assign(request, { url: `/${rest.join('/')}` }), response);
    if (held.has(first)) return held.get(first)(response);
    response.writeHead(pages.has(first) ? 200 : 404, { 'content-type': 'text/html; charset=utf-8' });
    response.end(pages.get(first) ?? 'Not found');
  });
  const site = {
    origin: '',
    requests: [],
    add(html) {
      const name = `page-${pages.size}`;
      pages.set(name, `<!doctype html>${html}`);
      return `${site.origin}/${name}`;
    },
    addScript(source) {
      const name = `script-${held.size}`;
      held.set(name, (response) =>
        response.writeHead(200, { 'content-type': 'text/javascript; charset=utf-8' }).end(source),
      );
      return `${site.origin}/${name}`;
    },
    /** An address that the test answers itself. */
    answer(handler) {
      const name = `answer-${held.size}`;
      held.set(name, (response) => handler(response.setHeader('content-type', 'text/html'), response.req));
      return `${site.origin}/${name}`;
    },
    /** An address that does not answer until the test says so. */
    hold() {
      const name = `held-${held.size}`;
      const [requested, answered] = [deferred(), deferred()];
      held.set(name, async (response) => {
        requested.resolve();
        response.end(await answered.promise);
      });
      return { url: `${site.origin}/${name}`, requested: requested.promise, answer: answered.resolve };
    },
  };
  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    site.origin = `http://127.0.0.1:${server.address().port}`;
  });
  afterAll(() => {
    server.closeAllConnections();
    server.close();
  });
  return site;
}

/** One browser for a test file. Playwright reads the page's own state; our driver attaches to the same tab. */
export function useBrowser(launchOptions = {}) {
  const site = useSite();
  const browser = { site, endpoint: '', newPage, grant };
  let context: Awaited<ReturnType<typeof chromium.launchPersistentContext>>;

  beforeAll(async () => {
    context = await chromium.launchPersistentContext('', {
      ...launchOptions,
      executablePath,
      viewport: null,
      args: ['--remote-debugging-port=0', '--window-size=1280,900', '--enable-automation', QUICK_START],
    });
    const session = await context.newCDPSession(context.pages()[0]);
    const { arguments: flags } = await session.send('Browser.getBrowserCommandLine');
    const profile = flags.find((flag) => flag.startsWith('--user-data-dir=')).slice('--user-data-dir='.length);
    const [port] = (await readFile(path.join(profile, 'DevToolsActivePort'), 'utf8')).split('\n');
    browser.endpoint = `http://127.0.0.1:${port}`;
  });
  afterAll(() => context?.close());

  /** `where` is a path on the site, or a page's HTML. */
  async function newPage(where) {
    const page = await context.newPage();
    onTestFinished(() => page.close());
    // Without a listener, Playwright dismisses every dialog.
    page.on('dialog', () => {});
    await page.goto(where.startsWith('/') ? `${site.origin}${where}` : site.add(where));
    return page;
  }

  async function grant(where, { allowOrigins = [], ...options } = {}) {
    const page = await newPage(where);
    const { targetInfo } = await (await context.newCDPSession(page)).send('Target.getTargetInfo');
    const app = await attachChromium({
      endpoint: `${browser.endpoint.replace('http', 'ws')}/devtools/page/${targetInfo.targetId}`,
      allowOrigins,
    });
    onTestFinished(() => app.close());
    return { page, ...(await host({ app, ...options })) };
  }

  return browser;
}
