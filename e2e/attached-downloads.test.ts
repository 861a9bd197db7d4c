import { readdir, readFile } from 'node:fs/promises';
import { attachChromium } from '@computer-exec/driver-chromium';
import { describe, expect, onTestFinished, test } from 'vitest';
import { executablePath, useBrowser } from './browser.ts';
import { folderWith, host } from './fixture.ts';

const HELPERS = `<script>
  link = (href, download, more) => Object.assign(document.createElement('a'), { href, download }, more);
  save = (...args) => link(...args).click();
  blob = (type = 'text/plain') => window.URL.createObjectURL(new Blob(['text'], { type }));
  frame = (more) => document.body.appendChild(Object.assign(document.createElement('iframe'), { hidden: true }, more));
</script>`;
const button = (code) => `<button onclick="${code}">Go</button>`;

describe.skipIf(!executablePath)('downloads in an attached browser', () => {
  const browser = useBrowser({ ignoreDefaultArgs: ['--disable-back-forward-cache'] });
  const { site } = browser;
  /** Answers late, as servers do, so that a reading which did not wait would come first. */
  const serve = (headers, status = 200) =>
    site.answer((response) => setTimeout(() => response.writeHead(status, headers).end('text'), 150));
  const file = (disposition) => serve({ 'Content-Disposition': disposition });
  const named = (name) => file(`attachment; filename="${name}"`);
  const plain = () => serve({ 'content-type': 'application/zip' });
  const redirect = (location) => serve({ location }, 302);
  /** A page that may frame other origins. */
  const open = (html) =>
    site.answer((response) => {
      response.removeHeader('content-security-policy');
      response.end(`<!doctype html>${HELPERS}${html}`);
    });
  const elsewhere = (url) => url.replace('127.0.0.1', 'localhost');

  async function grant(html, options) {
    const { runner, page, ...rest } = await browser.grant(new URL(open(html)).pathname, options);
    /** What the browser itself has told another client. */
    const real = [];
    const record = (each) => each.on('download', (download) => real.push(download));
    record(page).on('popup', record);
    async function go(more) {
      const { observation } = await runner.act({ kind: 'press', target: { label: 'Go' }, settleMs: 20_000, ...more });
      expect(observation.busy).toBeUndefined();
      return (observation.notices ?? []).filter((notice) => notice.includes('download'));
    }
    return { go, real, runner, page, ...rest };
  }
  const noticeOf = (name) => expect.stringContaining(`The page started a download ("${name}"). The browser saves it`);

  test("are left to the browser's own settings", async () => {
    const filesDir = await folderWith();
    const { go, real } = await grant('<a href="data:,text" download="note.txt">Go</a>', { filesDir });
    expect(await go()).toEqual([expect.stringMatching(/"note.txt".*cannot go to the grant's folder/)]);
    await expect.poll(() => real).toHaveLength(1);
    expect(await readFile(await real[0].path(), 'utf8')).toBe('text');
    expect(await readdir(filesDir)).toEqual([]);
  });

  test.each([
    ['a link', 'a.txt', () => `<a href="${named('a.txt')}">Go</a>`],
    ['a form', 'a.txt', () => `<form method="post" action="${named('a.txt')}"><button>Go</button></form>`],
    ['a type that is not shown', 'a b.zip', () => `<a href="${plain()}/a%20b.zip?token=1">Go</a>`],
    ['an encoded name', 'é€.txt', () => `<a href="${file("attachment; filename*=UTF-8''%C3%A9%E2%82%AC.txt")}">Go</a>`],
    ['an unquoted name', 'a b.txt', () => `<a href="${file('ATTACHMENT;filename=a b.txt;')}">Go</a>`],
    [
      "a mail header's words",
      'é é.txt',
      () => `<a href="${named('=?UTF-8?B?w6k=?= =?iso-8859-1?Q?_=E9.txt?=')}">Go</a>`,
    ],
    ['a repeated header', 'a.txt', () => `<a href="${file(Array(2).fill('attachment; filename=a.txt'))}">Go</a>`],
    [
      'a header with no type',
      'a.zip',
      () => `<a href="${serve({ 'content-type': 'application/zip', 'content-disposition': 'filename=a.zip' })}">Go</a>`,
    ],
    ['a hidden frame', 'a.txt', () => button(`frame({ src: '${named('a.txt')}' })`)],
    ["a link's own name", 'own.zip', () => `<a href="${plain()}#part" download="own.zip">Go</a>`],
    ["the server's name over the link's", 'a.txt', () => `<a href="${named('a.txt')}" download="own.txt">Go</a>`],
    ['a redirect', 'own.zip', () => `<a href="${redirect(plain())}" download="own.zip">Go</a>`],
    ['a redirect elsewhere', 'a.txt', () => `<a href="${redirect(elsewhere(named('a.txt')))}" download>Go</a>`],
    ['a blob', 'a.txt', () => button(`save(blob(), 'a.txt')`)],
    ['a timer', 'a.txt', () => button(`setTimeout(save, 200, 'data:,a', 'a.txt')`)],
    ['a page that then leaves', 'a.txt', () => button(`save(blob(), 'a.txt'); location = '${site.add('Done')}'`)],
    [
      'a page as it loads',
      'a.txt',
      () => `<a href="${site.add(`${HELPERS}<body onload="save(blob(), 'a.txt')">`)}">Go</a>`,
    ],
    [
      'a blob in a hidden frame',
      'a.txt',
      () => `<iframe hidden src="${site.add(HELPERS)}"></iframe>${button(`frames[0].save(blob(), 'a.txt')`)}`,
    ],
    ['a page that is written anew', 'a.txt', () => button(`document.open(); document.close(); save(blob(), 'a.txt')`)],
  ])('the next observation names one from %s as the browser does', async (_, name, html) => {
    const { go, real } = await grant(html());
    expect(await go()).toEqual([noticeOf(name)]);
    await expect.poll(() => real.map((one) => one.suggestedFilename())).toEqual([name]);
  });

  test.each([
    ['status 404', () => `<a href="${serve({}, 404)}" download="a.txt">Go</a>`],
    ['status 204', () => `<a href="${serve({ 'content-disposition': 'attachment; filename=a.txt' }, 204)}">Go</a>`],
    ['no answer', () => `<a href="${site.answer((response) => response.destroy())}" download="a.txt">Go</a>`],
  ])('one whose request gets %s is not said to be saved', async (reason, html) => {
    const { go, real } = await grant(html());
    expect(await go()).toEqual([`The page started a download ("a.txt"). Its request failed (${reason}).`]);
    await expect.poll(() => real).toHaveLength(1);
    expect(await real[0].failure()).toBeTruthy();
  });

  test("a link's file that needs a password can be cancelled, or signed in to", async () => {
    const url = site.answer((response, { headers }) =>
      response.writeHead(headers.authorization ? 200 : 401, { 'www-authenticate': 'Basic realm="files"' }).end('text'),
    );
    const { go, runner } = await grant(`<a href="${url}" download="a.txt">Go</a>`);
    const press = (label) => runner.act({ kind: 'press', target: { label } });
    await press('Go');
    expect(await go({ target: { label: 'Cancel' } })).toEqual([expect.stringContaining('failed (status 401)')]);
    await press('Go');
    await runner.act({ kind: 'set_value', target: { label: 'User name' }, value: 'ada' });
    expect((await go({ target: { label: 'OK' } })).at(-1)).toEqual(noticeOf('a.txt'));
  });

  test('a number tells a repeat from the notice that was already there', async () => {
    const { go } = await grant(button(`save(blob(), 'a.txt')`));
    for (let round = 0; round < 3; round++) await go();
    expect((await go()).map((notice) => /That makes (\d+) /.exec(notice)?.[1])).toEqual(['2', '3', '4']);
  });

  test('a new tab that stays empty is not taken for one when it is closed', async () => {
    const { go, runner } = await grant(`<a href="${serve({}, 204)}" target="_blank">Go</a>`);
    await go();
    const { observation } = await runner.act({ kind: 'close_window', window: 'w2' });
    expect(observation.notices?.join() ?? '').not.toContain('download');
  });

  test("a page that is back from the browser's cache is followed with its frames, and nothing is told twice", async () => {
    const { go, runner } = await grant(
      `<script>onpageshow = ({ persisted }) => persisted && save(blob(), 'back.txt')</script>
      <iframe src="${open(button(`save(blob(), 'inner.txt')`))}"></iframe>
      <a href="data:,a" download="first.txt">First</a> <a href="${site.add('Other')}">Next</a>`,
    );
    await go({ target: { label: 'First' } });
    await go({ target: { label: 'Next' } });
    await runner.act({ kind: 'navigate', to: 'back' });
    const notices = await go();
    expect(notices).toEqual(['first.txt', 'back.txt', 'inner.txt'].map(noticeOf));
    expect(notices.at(-1)).toContain('That makes 3 ');
  });

  test('one in a new tab is told however soon its server answers, and is named once the driver is there first', async () => {
    const headers = { 'content-disposition': 'attachment; filename=a.txt' };
    const quick = site.answer((response) => response.writeHead(200, headers).end('text'));
    for (const html of [`<a href="${quick}" target="_blank">Go</a>`, button(`window.open('${quick}')`)])
      for (let round = 0; round < 3; round++)
        expect(await (await grant(html)).go()).toEqual([expect.stringContaining('started a download')]);

    const slow = site.answer((response) => setTimeout(() => response.writeHead(200, headers).end('text'), 1500));
    expect(await (await grant(`<a href="${slow}" target="_blank">Go</a>`)).go()).toEqual([noticeOf('a.txt')]);
  });

  test('each of several is told, by Alt and by navigate too, and after going back', async () => {
    const { go, runner } = await grant(
      `<script>n = 0</script>${button(`save(blob(), ++n + '.txt'); save(blob(), ++n + '.txt')`)}<a href="${plain()}/alt.zip">Alt</a>`,
    );
    expect(await go()).toEqual(['1.txt', '2.txt'].map(noticeOf));
    await runner.act({ kind: 'press', target: { label: 'Alt' }, modifiers: ['Alt'] });
    await expect.poll(async () => (await runner.observe()).notices.at(-1)).toEqual(noticeOf('alt.zip'));
    const { observation } = await runner.act({ kind: 'navigate', url: named('address.txt') });
    expect(observation.notices.at(-1)).toEqual(noticeOf('address.txt'));
    await runner.act({ kind: 'navigate', url: site.add('Other') });
    await runner.act({ kind: 'navigate', to: 'back' });
    await runner.act({ kind: 'press', target: { label: 'Go' } });
    expect((await go()).at(-1)).toEqual(noticeOf('6.txt'));
  });

  test('those from before the driver attached are not told, and a frame of another granted site is followed', async () => {
    const inner = elsewhere(open(button(`save(blob(), 'inner.txt')`)));
    const allowOrigins = [elsewhere(site.origin)];
    const { app, page, real } = await grant(`<title>Twice</title><iframe src="${inner}"></iframe>`);
    await app.close();
    await page.evaluate(() => ['a.txt', 'b.txt'].map((name) => save(blob(), name)));
    await expect.poll(() => real).toHaveLength(2);
    const again = await attachChromium({ endpoint: browser.endpoint, windowTitle: 'Twice', allowOrigins });
    onTestFinished(() => again.close());
    const { runner } = await host({ app: again });
    const { observation } = await runner.act({ kind: 'press', target: { label: 'Go' } });
    expect([observation.notices, observation.busy]).toEqual([[noticeOf('inner.txt')], undefined]);
  });

  test('one that a service worker makes is told', async () => {
    const worker = site.addScript(`onactivate = () => clients.claim();
      onfetch = (event) => { if (event.request.url.includes('/made/')) event.respondWith(new Response('text', { headers: { 'content-disposition': 'attachment' } })) }`);
    const { go, page, real } = await grant(
      `<a href="/made/a.txt" download>Go</a> <a href="/made/b.txt">Plain</a> <a href="${named('c.txt')}" download>Passed</a>`,
    );
    await page.evaluate(async (url) => {
      const controlled = new Promise((resolve) =>
        navigator.serviceWorker.addEventListener('controllerchange', resolve),
      );
      window.registration = await navigator.serviceWorker.register(url);
      await controlled;
    }, worker);
    await go();
    await go({ target: { label: 'Plain' } });
    expect(await go({ target: { label: 'Passed' } })).toEqual([
      expect.stringContaining('("a.txt"). Its request failed (status 404)'),
      noticeOf('b.txt'),
      noticeOf('c.txt'),
    ]);
    // The browser sends a link with `download` past the worker.
    await expect.poll(() => real).toHaveLength(3);
    expect(await Promise.all(real.map((one) => one.failure()))).toEqual([expect.any(String), null, null]);
    await page.evaluate(() => registration.unregister());
  });

  test('a name is left out if only the browser knows it, and holds no secret', async () => {
    const secrets = { KEY: { value: 'open/sesame 1' } };
    const html = button(`save(blob(), ''); save('${plain()}/open%2Fsesame%201.zip', '')`);
    const { go } = await grant(html, { secrets });
    const [unnamed, hidden] = await go();
    expect(unnamed).toContain('The page started a download. ');
    expect(hidden).toMatch(/download \("[^"]*\.zip"\)/);
    expect(hidden).not.toContain('sesame');
  });

  test.each([
    ['a page', () => `<a href="${site.add('Next')}">Go</a>`],
    [
      'text',
      () =>
        `<a href="${serve({ 'content-type': 'text/plain', 'content-disposition': 'inline; filename=a.txt' })}">Go</a>`,
    ],
    ['a video', () => `<a href="${serve({ 'content-type': 'video/mp4' })}">Go</a>`],
    ['a picture in a frame', () => button(`frame({ src: '${elsewhere(serve({ 'content-type': 'image/png' }))}' })`)],
    ['a video in a frame', () => button(`frame({ src: '${elsewhere(serve({ 'content-type': 'video/mp4' }))}' })`)],
    [
      'an object',
      () => button(`document.body.innerHTML += '<object data=${serve({ 'content-type': 'image/svg+xml' })}></object>'`),
    ],
    ['no content', () => `<a href="${serve({ 'content-type': 'application/json' }, 204)}">Go</a>`],
    ['a request', () => button(`fetch('${named('a.txt')}')`)],
    [
      'a prefetch',
      () =>
        button(
          `document.body.append(Object.assign(document.createElement('script'), { type: 'speculationrules', text: JSON.stringify({ prefetch: [{ urls: ['${site.add('A')}'] }], prerender: [{ urls: ['${site.add('B')}'] }] }) })); setTimeout(() => {}, 500)`,
        ),
    ],
    ['a stopped load', () => button(`location = '${named('a.txt')}'; setTimeout(() => stop(), 20)`)],
    ['a blank window that closes', () => button('window.open().close()')],
    [
      'a window that shows a page and closes',
      () => button(`window.open('${site.add('<script>setTimeout(close, 500)</script>')}')`),
    ],
    ['a cancelled click', () => '<a href="data:,a" download onclick="return false">Go</a>'],
    [
      'a link that a router cancels',
      () =>
        '<script>navigation.onnavigate = (event) => event.preventDefault()</script><a href="data:,a" download>Go</a>',
    ],
    [
      'a link that a router takes over',
      () => '<script>navigation.onnavigate = (event) => event.intercept()</script><a href="?a" download>Go</a>',
    ],
  ])('%s is not taken for one', async (_, html) => {
    const { go, real, runner } = await grant(html());
    expect(await go()).toEqual([]);
    expect([(await runner.observe()).notices?.join() ?? '', real]).toEqual([
      expect.not.stringContaining('download'),
      [],
    ]);
  });

  test("nothing is told of another origin's frame, or of the person's other tab", async () => {
    const foreign = open(
      `<script>onmessage = () => { save(blob(), 'a.txt'); save('${elsewhere(plain())}', 'b.zip'); location = '${named('c.txt')}' }</script>`,
    );
    const { go, real, runner } = await grant(
      `<iframe src="${elsewhere(foreign)}"></iframe>${button(`frames[0].postMessage('', '*')`)}`,
    );
    await go();
    await expect.poll(() => real).toHaveLength(3);
    const other = await browser.newPage(HELPERS);
    await Promise.all([other.waitForEvent('download'), other.evaluate(() => save(blob(), 'own.txt'))]);
    expect((await runner.observe()).notices?.join() ?? '').not.toContain('download');
  });
});
