import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Connection } from '@computer-exec/browser';
import { matchElements, parseDriverSnapshot } from '@computer-exec/program-api';
import { PNG } from 'pngjs';
import { afterAll, afterEach, beforeAll, expect, vi } from 'vitest';
import { socketTransport } from '../src/browser/socket.ts';
import { attachChromium, findChromium } from '../src/index.ts';

export const browser = await findChromium();
export const signal = new AbortController().signal;
export const press = { kind: 'press' };
export const setValue = (value) => ({ kind: 'set_value', value });
export const pressKey = (key) => ({ kind: 'press_key', key });

const TODOMVC = fileURLToPath(new URL('../node_modules/todomvc', import.meta.url));
const TYPES = { '.html': 'text/html', '.css': 'text/css', '.js': 'text/javascript' };

/** A server on a port, and so an origin, of its own. `add` takes a page's body or a request handler. */
export async function serve() {
  const pages = new Map();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    const page = pages.get(pathname);
    if (typeof page === 'function') return page(request, response);
    const body = page ?? (await readFile(join(TODOMVC, pathname)).catch(() => undefined));
    const type = page ? 'text/html' : (TYPES[extname(pathname)] ?? 'text/plain');
    response.writeHead(body ? 200 : 404, {
      'content-type': `${type}; charset=utf-8`,
      // Some TodoMVC builds name fonts and analytics on the internet.
      ...(!page && { 'content-security-policy': "default-src 'self' 'unsafe-inline' 'unsafe-eval' data:" }),
    });
    response.end(body ?? 'Not found');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    add(page) {
      const path = `/page-${pages.size}`;
      pages.set(path, typeof page === 'string' ? `<!doctype html>${page}` : page);
      return origin + path;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

/** The same page on another site, which the browser gives a process of its own. */
export const onSite = (url, host = 'localhost') => url.replace('127.0.0.1', host);

/** The colours of a screenshot inside an element's bounds, less their rounded edge. */
export async function coloursAt({ driver, evaluate }, { x, y, width, height }) {
  const image = PNG.sync.read(Buffer.from((await driver.screenshot(signal)).data, 'base64'));
  const scale = await evaluate('devicePixelRatio');
  const colours = new Set();
  for (let row = (y + 1) * scale; row < (y + height - 1) * scale; row++) {
    for (let at = row * image.width + (x + 1) * scale; at < row * image.width + (x + width - 1) * scale; at++) {
      colours.add(image.data.toString('hex', at * 4, at * 4 + 3));
    }
  }
  return [...colours];
}

/** Finds and acts by query, as the layers above the driver do. */
export function userOf(driver) {
  const observe = async () => parseDriverSnapshot(await driver.observe(signal));
  const only = (snapshot, query) => {
    const found =
      typeof query === 'string'
        ? snapshot.elements.filter(({ label, role }) => label === query && role !== 'text')
        : matchElements(snapshot.elements, query);
    expect(found, `${JSON.stringify(query)} in ${JSON.stringify(snapshot.elements.slice(0, 40))}`).toHaveLength(1);
    return found[0];
  };
  return {
    driver,
    observe,
    find: async (query) => only(await observe(), query),
    async act(query, action, { from, beforeSend = () => {}, signal: given = signal } = {}) {
      const snapshot = from ?? (await observe());
      await driver.act(
        {
          action,
          element: only(snapshot, query),
          generation: snapshot.generation,
          beforePrepare: beforeSend,
          beforeSend,
        },
        given,
      );
    },
  };
}

/** One browser and two origins for a test file. Tests read pages over a connection that the driver has no part in. */
export function useBrowser(flags = []) {
  let child: ChildProcess;
  let profile: string;
  let connection: Connection;
  const opened = [];
  const shared = { endpoint: '', site: undefined, otherSite: undefined, open, openTab, crash };

  beforeAll(async () => {
    [shared.site, shared.otherSite] = await Promise.all([serve(), serve()]);
    profile = await mkdtemp(join(tmpdir(), 'driver-test-'));
    const basics = [
      '--headless',
      '--no-sandbox',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup',
    ];
    const debugging = ['--remote-debugging-port=0', '--remote-debugging-pipe', `--user-data-dir=${profile}`];
    // The unused pipe ends the browser if the test process is killed.
    child = spawn(browser, [...basics, '--disable-component-update', ...debugging, ...flags, 'about:blank'], {
      detached: process.platform !== 'win32',
      stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'],
    });
    const address = async () => (await readFile(join(profile, 'DevToolsActivePort'), 'utf8')).split('\n');
    await vi.waitFor(async () => expect(await address()).toHaveLength(2), { timeout: 50_000 });
    const [port, path] = await address();
    shared.endpoint = `http://127.0.0.1:${port}`;
    connection = new Connection(await socketTransport(new URL(`ws://127.0.0.1:${port}${path}`)));
  });

  afterEach(async () => {
    await Promise.all(opened.splice(0).map((close) => close()));
  });

  afterAll(async () => {
    connection?.close();
    shared.site.close();
    shared.otherSite.close();
    process.kill(process.platform === 'win32' ? child.pid : -child.pid, 'SIGKILL');
    await once(child, 'exit');
    await rm(profile, { recursive: true, force: true, maxRetries: 5 });
  });

  async function openTab(page) {
    const url = /^(http|file):/.test(page) ? page : shared.site.add(page);
    const { targetId } = await connection.browser.send('Target.createTarget', { url });
    const { sessionId } = await connection.browser.send('Target.attachToTarget', { targetId, flatten: true });
    const session = connection.session(sessionId);
    const evaluate = async (expression) => {
      const options = { expression, returnByValue: true, awaitPromise: true };
      const { result, exceptionDetails } = await session.send('Runtime.evaluate', options);
      if (exceptionDetails) throw new Error(result.description);
      return result.value;
    };
    const closeTab = () => connection.browser.send('Target.closeTarget', { targetId }).catch(() => {});
    opened.push(closeTab);
    await expect.poll(() => evaluate('location.href !== "about:blank" && document.readyState')).toBe('complete');
    return { url, targetId, session, evaluate, closeTab };
  }

  /** Crashes the process of the frame at this address. */
  async function crash(url) {
    const { targetInfos } = await connection.browser.send('Target.getTargets', {});
    const { targetId } = targetInfos.find((target) => target.url === url);
    const { sessionId } = await connection.browser.send('Target.attachToTarget', { targetId, flatten: true });
    connection
      .session(sessionId)
      .send('Page.crash')
      .catch(() => {});
  }

  async function open(page, options = {}) {
    const tab = await openTab(page);
    const endpoint = `${shared.endpoint.replace('http', 'ws')}/devtools/page/${tab.targetId}`;
    const driver = await attachChromium({ endpoint, ...options });
    opened.push(() => driver.close());
    return { ...tab, ...userOf(driver) };
  }

  return shared;
}
