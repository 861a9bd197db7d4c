import { declaredGrantUse } from '@computer-exec/program-api';
import { afterAll, describe, expect, test } from 'vitest';
import { browser, press, serve, signal, useBrowser } from './fixture.ts';

const shop = await serve();

describe.skipIf(!browser)("a person's own browser", () => {
  const chromium = useBrowser([
    '--disable-popup-blocking',
    '--no-proxy-server',
    `--host-resolver-rules=MAP shop.example.com ${new URL(shop.origin).host}`,
  ]);
  afterAll(() => shop.close());
  const titles = async (page) => (await page.observe()).windows?.map(({ title }) => title);
  const allowed = { beforePrepare() {}, beforeSend() {} };
  const act = ({ driver }, action) => driver.act({ action, ...allowed }, signal);

  function grant({ driver }) {
    const ended = new AbortController();
    declaredGrantUse(driver)({ signal: ended.signal, hidden: [] });
    return () => ended.abort();
  }

  test('only what a granted page opens under a grant is attached to, and only while that lasts', async () => {
    const named = (title) => chromium.site.add(`<title>${title}</title>`);
    const advert = chromium.otherSite.add(`<script>onmessage = () => window.open('${named('Advert')}')</script>`);
    const page = await chromium.open(`<title>Home</title><iframe src="${advert}"></iframe>
      <a target=_blank href="${named('Before')}">Before</a><a target=_blank href="${named('During')}">During</a>
      <button onclick="frames[0].postMessage(1, '*')">Advert</button>`);
    async function attached() {
      const { targetInfos } = await page.session.send('Target.getTargets', {});
      const tabs = targetInfos.filter(({ title }) => /^(Before|During|Advert)$/.test(title));
      return Object.fromEntries(tabs.map((tab) => [tab.title, tab.attached]));
    }
    await page.act('Before', press);
    await expect.poll(attached).toEqual({ Before: false });
    const end = grant(page);
    await chromium.openTab('<title>Own</title>');
    await page.act('Advert', press);
    await expect.poll(attached).toEqual({ Before: false, Advert: false });
    await page.act('During', press);
    expect(await titles(page)).toEqual(['Home', 'During']);
    await act(page, { kind: 'switch_window', window: 'w2' });
    end();
    await expect.poll(attached).toEqual({ Before: false, Advert: false, During: false });
    grant(page);
    expect([(await page.observe()).windowTitle, await titles(page)]).toEqual(['Home', undefined]);
  });

  test('navigate reaches an http site, though the browser would try https first', async () => {
    const url = shop.add('<title>Shop</title>').replace(shop.origin, 'http://shop.example.com');
    const page = await chromium.open('<p>Home', { allowOrigins: ['http://shop.example.com'] });
    grant(page);
    await act(page, { kind: 'navigate', url });
    expect(await page.observe()).toMatchObject({ windowTitle: 'Shop', url });
  });

  test('navigate stays in scope, and a challenge is a dialog', async () => {
    const requests = [];
    const location = chromium.otherSite.add((request, response) => response.end(String(requests.push(request.url))));
    const redirect = chromium.site.add((_, response) => response.writeHead(302, { location }).end());
    const guarded = chromium.site.add((_, response) =>
      response.writeHead(401, { 'www-authenticate': 'Basic realm="x"' }).end(),
    );
    const page = await chromium.open('<button>Home</button>');
    grant(page);
    await act(page, { kind: 'navigate', url: redirect });
    await expect(page.observe()).rejects.toMatchObject({ code: 'outside_grant' });
    await act(page, { kind: 'navigate', to: 'back' });
    await act(page, { kind: 'navigate', url: guarded });
    await page.act('Cancel', press);
    await page.act('Home', press);
    expect(requests).toEqual([]);
  });
});
