import { once } from 'node:events';
import { readdir, readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchChromium } from '@computer-exec/driver-chromium';
import { createLocalSession } from '@computer-exec/grants';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { executablePath } from './browser.ts';
import { folderWith, host } from './fixture.ts';
import { deferred } from './timing.ts';

const attachment = (name) => ({ 'content-disposition': `attachment; filename="${name}"` });
const MIB = 1024 * 1024;

describe.skipIf(!executablePath)('downloads in a launched browser', () => {
  let [origin, other] = ['', ''];
  let app: Awaited<ReturnType<typeof launchChromium>>;
  let rest = deferred();
  let dropped = deferred();
  const page = () => `<!doctype html><script>
      save = (href, download) => Object.assign(document.createElement('a'), { href, download }).click();
      let count = 0;
    </script>
    <a href="/file/link.txt">Link</a> <a href="/plain" download="named.txt">Named</a>
    <button onclick="save(window.URL.createObjectURL(new Blob(['blob.txt'])), 'blob.txt')">Blob</button>
    <button onclick="setTimeout(save, 200, 'data:,data.txt', 'data.txt')">Data</button>
    <form method="post" action="/file/post.txt"><button>Post</button></form>
    <a href="/file/tab.txt" target="_blank">Tab</a>
    <button onclick="window.open('/file/popup.txt', '', 'popup')">Popup</button>
    <button onclick="left = window.open('/leaving')">Leaving</button><button onclick="left.close()">Close it</button>
    <button onclick="window.open('/relay')">Relay</button>
    <button onclick="document.body.append(Object.assign(document.createElement('iframe'), { hidden: true, src: '/file/frame.txt' }))">Frame</button>
    <button onclick="save('data:,' + ++count, count + '.txt')">Next</button>
    <a href="/long">Long</a> <a href="/cut">Cut</a> <a href="/huge">Huge</a> <a href="/missing" download>Missing</a>
    <a href="${other}/file/cdn.txt">Elsewhere</a> <input type="file" aria-label="Attach">
    <button onclick="foreign.contentWindow.postMessage('', '*')">Foreign</button><iframe id="foreign" src="${other}/foreign"></iframe>`;
  const html = { 'content-type': 'text/html' };
  const routes = {
    '': (response) => response.writeHead(200, html).end(page()),
    // Both answer late, as servers do, so that a reading which did not wait would come first.
    file: (response, name) => setTimeout(() => response.writeHead(200, attachment(name)).end(name), 100),
    plain: (response) => setTimeout(() => response.end('named.txt'), 100),
    relay: (response) => response.writeHead(200, html).end(`<script>location = '/file/relay.txt'</script>`),
    leaving: (response) =>
      response.writeHead(200, html).end('<a href="/late" download></a><script>document.links[0].click()</script>'),
    late: (response) => rest.promise.then(() => response.end('late')),
    foreign: (response) =>
      response.writeHead(200, html).end(`<script>onmessage = () => location = '/file/ad.txt'</script>`),
    async long(response) {
      response.on('close', dropped.resolve).writeHead(200, attachment('long.txt')).write('a'.repeat(5000));
      response.end(await rest.promise);
    },
    cut: (response) =>
      response
        .writeHead(200, { ...attachment('cut.txt'), 'content-length': MIB })
        .write('a'.repeat(5000), () => response.end(() => response.socket?.destroy())),
    huge: (response) =>
      response.writeHead(200, { ...attachment('huge.txt'), 'content-length': 257 * MIB }).write('a'.repeat(5000)),
  };
  const server = createServer((request, response) => {
    const [, route, name] = request.url.split('/');
    response.setHeader('connection', 'close');
    if (route in routes) routes[route](response, name);
    else response.writeHead(404).end();
  });
  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    [origin, other] = ['127.0.0.1', 'localhost'].map((name) => `http://${name}:${server.address().port}`);
    app = await launchChromium({ url: origin });
  });
  afterAll(async () => {
    await app?.close();
    server.closeAllConnections();
    server.close();
  });

  async function grant(withFolder = true) {
    [rest, dropped] = [deferred(), deferred()];
    const filesDir = withFolder ? await folderWith() : undefined;
    const granted = await host({ app, filesDir } as never);
    const press = async (label, more = {}) =>
      (await granted.runner.act({ kind: 'press', target: { label }, settleMs: 20_000, ...more })).observation;
    const saved = async () => (await readdir(filesDir)).sort();
    return { ...granted, press, saved, read: (name) => readFile(path.join(filesDir, name), 'utf8') };
  }

  test('the next observation shows the file done, however the page starts it', async () => {
    const { press, runner, read } = await grant();
    for (const label of ['Link', 'Named', 'Blob', 'Data', 'Post', 'Tab', 'Popup', 'Relay', 'Frame', 'Address']) {
      const name = `${label.toLowerCase()}.txt`;
      const seen =
        label === 'Address'
          ? (await runner.act({ kind: 'navigate', url: `/file/${name}` })).observation
          : await press(label);
      expect(seen.downloads?.at(-1), label).toEqual({ name, bytes: name.length, state: 'done' });
      expect(seen.grant.files).toContain(name);
      expect(seen.busy, label).toBeUndefined();
      expect(await read(name)).toBe(name);
      if (label === 'Relay') await runner.act({ kind: 'close_window', window: seen.windows.at(-1).id });
    }
  });

  test('a script that starts many in a row loses none', async () => {
    const { run, saved } = await grant();
    await run(`for (let i = 0; i < 15; i++) await press('Next');`);
    expect(await saved()).toHaveLength(15);
  });

  test('a long one is busy and running, and is in the folder only once it is whole', async () => {
    const { press, runner, saved, read } = await grant();
    await press('Long', { settleMs: 100 });
    await expect.poll(async () => (await runner.observe()).downloads).toMatchObject([{ state: 'running' }]);
    expect(await runner.observe()).toMatchObject({ busy: true, notices: [expect.stringContaining('a download')] });
    expect(await saved()).toEqual([]);
    rest.resolve('end');
    await expect
      .poll(async () => (await runner.observe()).downloads)
      .toEqual([{ name: 'long.txt', bytes: 5003, state: 'done' }]);
    expect(await read('long.txt')).toMatch(/^a{5000}end$/);
  });

  test('one that fails, is too large or outlasts the grant leaves nothing', async () => {
    const { press, runner, session, saved } = await grant();
    for (const label of ['Cut', 'Missing']) await press(label);
    const { downloads, notices, busy } = await press('Huge');
    expect(downloads.map(({ state }) => state)).toEqual(['failed', 'failed', 'failed']);
    expect([notices.at(-1), busy]).toEqual([expect.stringContaining('over the limit of 256 MiB'), undefined]);
    await press('Long', { settleMs: 0 });
    await expect.poll(async () => (await runner.observe()).downloads).toHaveLength(4);
    session.stop();
    await dropped.promise;
    expect(await saved()).toEqual([]);
  });

  test("a granted page's file from another origin is saved but not uploaded or read, and another origin's frame saves none", async () => {
    const { press, runner, saved } = await grant();
    await press('Elsewhere');
    await expect(runner.act({ kind: 'upload', target: { label: 'Attach' }, files: ['cdn.txt'] })).rejects.toMatchObject(
      {
        code: 'outside_grant',
      },
    );
    const reading = runner.execute('any.ts', undefined, undefined, { inputPath: 'cdn.txt' });
    await expect(reading).rejects.toMatchObject({ code: 'outside_grant', message: expect.stringContaining(other) });
    await press('Foreign');
    await expect
      .poll(async () => (await runner.observe()).notices)
      .toEqual([expect.stringContaining('outside the grant')]);
    expect(await saved()).toEqual(['cdn.txt']);
  });

  test('one whose window closed before it began is reported as not saved', async () => {
    const { press, runner, saved } = await grant();
    const { windows } = await press('Leaving');
    await press('Close it');
    await expect.poll(async () => (await runner.observe()).windows?.length ?? 1).toBe(windows.length - 1);
    rest.resolve('');
    await expect.poll(async () => (await runner.observe()).notices).toEqual([expect.stringContaining('not saved')]);
    expect(await saved()).toEqual([]);
  });

  test('with no folder, the notice names the option', async () => {
    const { press } = await grant(false);
    for (const label of ['Link', 'Named']) {
      const { notices, downloads } = await press(label);
      expect(notices.at(-1)).toMatch(new RegExp(`${label.toLowerCase()}.txt.*not saved.*--files DIR.*filesDir`));
      expect(downloads).toBeUndefined();
    }
  });

  test("a folder that holds the browser's profile is not granted", async () => {
    const session = createLocalSession({ confirm: () => true });
    await expect(session.request(app, { filesDir: path.dirname(await folderWith()) })).rejects.toMatchObject({
      code: 'invalid_input',
      message: expect.stringContaining("holds the browser's profile"),
    });
  });
});

test.skipIf(!executablePath)(
  'a local page saves a file of its own folder, and none from elsewhere on the disk',
  async () => {
    const folder = await folderWith({
      'site/index.html': '<a href="own.zip">Own</a> <a href="../private.zip">Private</a>',
      'site/own.zip': 'own',
      'private.zip': 'private',
    });
    const app = await launchChromium({ url: pathToFileURL(path.join(folder, 'site/index.html')).href });
    onTestFinished(() => app.close());
    const filesDir = await folderWith();
    const { run } = await host({ app, filesDir } as never);
    const { observation } = await run(
      `for (const label of ['Own', 'Private']) await press(label, { settleMs: 20000 });`,
    );
    expect(observation.notices).toEqual([expect.stringContaining('outside the grant')]);
    expect(await readdir(filesDir)).toEqual(['own.zip']);
  },
);
