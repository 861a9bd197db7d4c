import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { findChromium } from '@computer-exec/driver-chromium';

/** The DevTools protocol over a browser's pipes. */
function connect(child) {
  const pending = new Map();
  let lastId = 0;
  let partial = '';
  child.stdio[4].setEncoding('utf8').on('data', (chunk) => {
    const messages = (partial + chunk).split('\0');
    partial = messages.pop();
    for (const { id, ...reply } of messages.map((text) => JSON.parse(text))) pending.get(id)?.(reply);
  });
  child.on('exit', () => {
    for (const answer of pending.values()) answer({ error: { message: 'the browser has ended' } });
  });
  return async (method, params = {}, sessionId = undefined) => {
    const id = ++lastId;
    child.stdio[3].write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    const { result, error } = await new Promise((resolve) => pending.set(id, resolve));
    pending.delete(id);
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  };
}

/**
 * A browser with one loaded tab. The driver attaches at `endpoint`, while `send` and `evaluate` reach the tab by a way
 * of their own, so the page's state is not read through the code under test. The browser ends with this process.
 */
export async function startBrowser(url) {
  const executable = await findChromium();
  if (!executable)
    throw new Error('No Chromium was found. Install one, set CHROME_PATH, or pass --tab-runs 0 --live-actions 0.');
  const profile = await mkdtemp(path.join(tmpdir(), 'computer-exec-soak-'));
  const flags = [
    '--headless',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-dev-shm-usage',
    '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup',
    '--window-size=1280,900',
    '--remote-debugging-pipe',
    '--remote-debugging-port=0',
    `--user-data-dir=${profile}`,
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ];
  const child = spawn(executable, [...flags, url], { stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'] });
  const closed = once(child, 'close');
  const send = connect(child);
  let tab;
  while (!tab) tab = (await send('Target.getTargets')).targetInfos.find((target) => target.url === url);
  const { sessionId } = await send('Target.attachToTarget', { targetId: tab.targetId, flatten: true });
  const [port] = (await readFile(path.join(profile, 'DevToolsActivePort'), 'utf8')).split('\n');
  const evaluate = async (expression) =>
    (await send('Runtime.evaluate', { expression, awaitPromise: true, returnByValue: true }, sessionId)).result.value;
  const isLoaded = `location.href !== 'about:blank' && document.readyState === 'complete'`;
  while (!(await evaluate(isLoaded).catch(() => false))) await sleep(50);
  return {
    evaluate,
    endpoint: `ws://127.0.0.1:${port}/devtools/page/${tab.targetId}`,
    send: (method, params) => send(method, params, sessionId),
    async close() {
      await send('Browser.close').catch(() => {});
      await closed;
      await rm(profile, { recursive: true, maxRetries: 5 });
    },
  };
}
