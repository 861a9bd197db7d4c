import { once } from 'node:events';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import WebSocket, { WebSocketServer } from 'ws';
import { profileFolders } from '../src/browser/own-browser.ts';
import {
  attachChromium,
  connectChromium,
  describeEndpoint,
  findDebugging,
  launchChromium,
  listChromiumTabs,
} from '../src/index.ts';
import { browser, signal, useBrowser } from './fixture.ts';

async function temporaryFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'endpoints-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

/** Everything that printing the error could show. */
const shownBy = (work) =>
  work.then(
    () => expect.unreachable(),
    (error) => inspect(error, { depth: 9, showHidden: true }),
  );

test.each([
  ['chrome', 'darwin', {}, '/h', '/h/Library/Application Support/Google/Chrome'],
  ['edge', 'darwin', {}, '/h', '/h/Library/Application Support/Microsoft Edge'],
  ['chrome', 'win32', { LOCALAPPDATA: 'D:\\L' }, 'C:\\h', 'D:\\L\\Google\\Chrome\\User Data'],
  ['edge', 'win32', {}, 'C:\\h', 'C:\\h\\AppData\\Local\\Microsoft\\Edge\\User Data'],
  ['chrome', 'linux', {}, '/h', '/h/.config/google-chrome'],
  ['chromium', 'linux', { XDG_CONFIG_HOME: '/x' }, '/h', '/x/chromium'],
  ['chrome', 'linux', { XDG_CONFIG_HOME: '/x', CHROME_CONFIG_HOME: '/c' }, '/h', '/c/google-chrome'],
  ['chrome', 'linux', { CHROME_USER_DATA_DIR: '/u' }, '/h', '/u'],
])('%s on %s with %j is looked for in its usual folder first', (name, platform, env, home, first) => {
  expect(profileFolders(name, platform, env, home)[0]).toBe(first);
});

test('an endpoint is described by its host alone, and a malformed one is not repeated', async () => {
  expect(describeEndpoint('wss://ada:s3cret@host.example/s3cret?token=s3cret#s3cret')).toBe('host.example');
  expect(describeEndpoint(' Chrome ')).toBe('chrome');
  for (const text of ['https://ada:s3cret/x@127.0.0.1', 'https://s3cret:1/x@127.0.0.1', 'ftp://s3cret', 's3cret']) {
    const shown = await shownBy(listChromiumTabs(text));
    expect(shown).toContain('not a debugging endpoint');
    expect(shown).not.toContain('s3cret');
  }
  expect(() => describeEndpoint('localhost:1', { 'Bearer s3cret': 'a' })).toThrow(/^A header .* not allow\.$/);
});

describe.skipIf(!browser)('a running Chromium', () => {
  const chromium = useBrowser();
  const versionOf = async () => (await fetch(`${chromium.endpoint}/json/version`)).json();

  /** A server in front of the browser. `admit` gives a status to refuse a socket with, and `rewrite` edits replies. */
  async function proxy({ answer = undefined, admit = async (_request) => 0, rewrite = (text) => text } = {}) {
    const version = await versionOf();
    const requests = [];
    const sockets = new WebSocketServer({ noServer: true });
    const server = createServer((request, response) => {
      requests.push(request);
      if (answer) answer(response, version);
      else response.end(JSON.stringify(version));
    });
    server.on('upgrade', async (request, socket, head) => {
      requests.push(request);
      socket.on('error', () => {});
      const status = await admit(request);
      if (status)
        return socket.end(`HTTP/1.1 ${status} s3cret\r\nLocation: ${chromium.otherSite.origin}\r\n\r\ns3cret`);
      const inner = new WebSocket(version.webSocketDebuggerUrl);
      await once(inner, 'open');
      sockets.handleUpgrade(request, socket, head, (outer) => {
        outer.on('message', (data) => inner.send(`${data}`)).on('close', () => inner.close());
        inner.on('message', (data) => outer.send(rewrite(`${data}`)));
      });
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    const paths = () => requests.map(({ url }) => url.replace(/[\da-f-]{36}/, 'ID'));
    return { host: `127.0.0.1:${server.address().port}`, requests, paths, server };
  }
  const notFound = (response) => response.writeHead(404).end();

  test.each([
    ['http://HOST/a/b?t=x%20y+z', ['/a/b/json/version?t=x%20y+z', '/a/b/devtools/browser/ID?t=x%20y+z']],
    ['HOST/a/', ['/a/json/version', '/a/devtools/browser/ID']],
    ['http://HOST/json/version', ['/json/version', '/devtools/browser/ID']],
    ['ws://HOST/a?t=1', ['/a?t=1']],
    ['HOST/devtools/browser/x?t=1', ['/devtools/browser/x?t=1']],
  ])('%s keeps its path and query, and each request has the password and the headers', async (form, expected) => {
    const { host, paths, requests } = await proxy();
    await chromium.openTab('<title>Inbox</title>');
    const endpoint = form.replace('HOST', `ada:p%40ss%zz@${host}`);
    const driver = await attachChromium({ endpoint, headers: { 'X-Key': 'k' } });
    expect((await driver.observe(signal)).windowTitle).toBe('Inbox');
    await driver.close();
    expect(paths()).toEqual(expected);
    for (const { headers } of requests)
      expect(headers).toMatchObject({ authorization: `Basic ${btoa('ada:p@ss%zz')}`, 'x-key': 'k' });
  });

  test("a service's own path and query are taken, and one that has only a socket is found", async () => {
    const webSocketDebuggerUrl = 'ws://127.0.0.1/session/7?key=new';
    const named = await proxy({ answer: (response) => response.end(JSON.stringify({ webSocketDebuggerUrl })) });
    await listChromiumTabs(`http://${named.host}/a?key=old&t=1`);
    expect(named.paths().at(-1)).toBe('/session/7?t=1&key=new');
    for (const status of [404, 405]) {
      const bare = await proxy({ answer: (response) => response.writeHead(status).end() });
      await listChromiumTabs(`http://${bare.host}/a?t=1`);
      expect(bare.paths().at(-1)).toBe('/a?t=1');
    }
  });

  test("a print dialog, which has its tab's title, is not taken for a second tab", async () => {
    const dialog = JSON.stringify({ targetId: 'P', type: 'page', title: 'Bill', url: 'chrome://print/' });
    const { host } = await proxy({ rewrite: (text) => text.replace('"targetInfos":[', `$&${dialog},`) });
    await chromium.openTab('<title>Bill</title>');
    expect((await listChromiumTabs(host)).filter(({ title }) => title === 'Bill')).toHaveLength(1);
  });

  test('nothing goes to another host that a reply or a redirect names', async () => {
    const other = await proxy();
    const webSocketDebuggerUrl = `ws://${other.host}/devtools/browser/x`;
    const naming = await proxy({ answer: (response) => response.end(JSON.stringify({ webSocketDebuggerUrl })) });
    (await connectChromium({ endpoint: naming.host, headers: { 'X-Key': 'k' } })).close();
    const location = `http://${other.host}/json/version`;
    const moved = await proxy({ answer: (response) => response.writeHead(307, { location }).end() });
    await expect(connectChromium({ endpoint: moved.host, headers: { 'X-Key': 'k' } })).rejects.toThrow('redirects');
    expect(other.requests).toEqual([]);
  });

  test.each([
    [401, 'Check the password'],
    [403, 'Check the password'],
    [302, 'redirects'],
    [404, 'not a browser'],
    [429, 'status 429'],
    [undefined, 'ECONNREFUSED'],
  ])('a refusal with %s is named, with no secret', async (status, said) => {
    const answer = (response) => response.writeHead(status, 's3cret').end('s3cret');
    const { host, server } = await proxy({ answer, admit: async () => status });
    if (!status) server.close();
    for (const scheme of ['http', 'ws']) {
      const endpoint = `${scheme}://s3cret:s3cret@${host}/s3cret?token=s3cret`;
      const shown = await shownBy(attachChromium({ endpoint, headers: { 'X-Key': 's3cret' } }));
      expect(shown).toContain(said);
      expect(shown).toContain(host);
      expect(shown).not.toMatch(new RegExp(`s3cret|${btoa('s3cret')}`));
    }
  });

  test('the wait for approval is said aloud, and can be cancelled', async () => {
    const { host, paths } = await proxy({ answer: notFound, admit: () => new Promise(() => {}) });
    const cancel = new AbortController();
    const onWaiting = (message) => cancel.abort(new Error(message));
    await expect(connectChromium({ endpoint: host, onWaiting, signal: cancel.signal })).rejects.toThrow('choose Allow');
    expect(paths()).toEqual(['/json/version', '/devtools/browser']);
  });

  test('"chrome" is the first usual profile whose browser still listens', async () => {
    const home = await temporaryFolder();
    const env = { HOME: home, USERPROFILE: home, LOCALAPPDATA: home, XDG_CONFIG_HOME: home };
    for (const [name, value] of Object.entries({ ...env, CHROME_CONFIG_HOME: '', CHROME_USER_DATA_DIR: '' }))
      vi.stubEnv(name, value);
    onTestFinished(() => vi.unstubAllEnvs());
    const [gone, live] = [await proxy(), await proxy()];
    gone.server.close();
    async function announce(name, { host }) {
      const [folder] = profileFolders(name, process.platform, env, home);
      await mkdir(folder, { recursive: true });
      await writeFile(join(folder, 'DevToolsActivePort'), `${host.split(':')[1]}\n/devtools/browser/x`);
    }
    await announce('chrome', gone);
    await expect(listChromiumTabs('chrome')).rejects.toThrow('chrome://inspect/#remote-debugging');
    expect(await findDebugging()).toBeUndefined();
    await announce('chromium', live);
    expect(await findDebugging()).toBe(live.host);
    expect(await listChromiumTabs('chrome')).not.toEqual([]);
    expect(live.paths()).toEqual(['/devtools/browser/x']);
  });

  test('a browser that is too old is refused by name and version', async () => {
    const as = (product) => proxy({ rewrite: (text) => text.replace(/"product":"[^"]*"/, `"product":"${product}"`) });
    await expect(listChromiumTabs((await as('Edg/136.0.1')).host)).rejects.toThrow(/"Edg\/136.0.1".*too old.*137/);
    expect(await listChromiumTabs((await as('HeadlessChrome/137.0.1')).host)).not.toEqual([]);
  });

  test.skipIf(process.platform === 'win32')('so is one that is launched', async () => {
    const executablePath = join(await temporaryFolder(), 'old.cjs');
    const source = `#!${process.execPath}
      const send = (message) => require('fs').writeSync(4, JSON.stringify(message) + '\\0');
      require('fs').createReadStream('', { fd: 3 }).on('data', (data) => {
        for (const text of String(data).split('\\0').filter(Boolean))
          send({ id: JSON.parse(text).id, result: { product: 'Chrome/120.0.1' } });
        send({ method: 'Target.targetCreated', params: { targetInfo: { type: 'page' } } });
      });`;
    await writeFile(executablePath, source, { mode: 0o755 });
    await expect(launchChromium({ url: chromium.site.origin, executablePath })).rejects.toThrow(/120.0.1.*too old/);
  });
});
