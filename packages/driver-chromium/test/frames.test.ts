import { describe, expect, test } from 'vitest';
import { browser, coloursAt, onSite, press, pressKey, setValue, useBrowser } from './fixture.ts';

const HEAR = '<script>heard = []; onmessage = ({ data }) => heard.push(data)</script>';
const TELL = `<script>tell = (what) => top.postMessage(what, '*')</script>`;
const GAP = '<div style="height: 1500px"></div>';
const FORM = `${TELL}<button onclick="tell('press')">Go</button><p onmouseenter="tell('hover')">Tip</p>
  <input aria-label="Name" onchange="tell(value)"><select aria-label="Size" onchange="tell(value)"><option>S<option>L</select>
  <input type="password" aria-label="Key" value="s3cret">${GAP}<input type="checkbox" aria-label="Far" onchange="tell(checked)">`;
const frame = (url, more = '') => `<iframe id="inner" width="500" height="250" src="${url}" ${more}></iframe>`;

describe.skipIf(!browser)('frames', () => {
  const chromium = useBrowser(['--force-device-scale-factor=2']);
  const local = (html) => chromium.site.add(html);
  const remote = (html, host) => onSite(chromium.otherSite.add(html), host);
  const open = (html) =>
    chromium.open(HEAR + html, {
      allowOrigins: ['localhost', 'b.localhost'].map((host) => onSite(chromium.otherSite.origin, host)),
    });
  const labels = async (page) => (await page.observe()).elements.flatMap(({ label }) => label ?? []);
  const shows = (page, label) => expect.poll(() => labels(page), { timeout: 20_000 }).toContainEqual(label);
  const heard = (page, list) => expect.poll(() => page.evaluate('heard')).toEqual(list);

  test.each([
    ['of the same origin', () => frame(local(FORM))],
    ['of another site', () => frame(remote(FORM), 'style="border: 7px solid; margin: 40px"')],
    ['in a sandbox', () => frame(local(FORM), 'sandbox="allow-scripts"')],
    [
      'written inline in a sandbox',
      () => `<iframe sandbox="allow-scripts" width="500" srcdoc="${FORM.replaceAll('"', '&quot;')}"></iframe>`,
    ],
    ['three processes deep', () => frame(remote(GAP + frame(remote(frame(local(FORM)), 'b.localhost'))))],
  ])('works a frame %s, from out of view', async (_kind, html) => {
    const page = await open(GAP + html());
    await shows(page, 'Go');
    expect(await page.find('Go')).toMatchObject({ offscreen: true });
    await page.act('Go', press);
    await page.act({ label: 'Tip' }, { kind: 'hover' });
    await page.act('Name', setValue('Ann'));
    await page.act('Name', pressKey('Enter'));
    await page.act('Size', setValue('L'));
    expect(JSON.stringify(await page.observe())).not.toContain('s3cret');
    expect(await coloursAt(page, (await page.find('Key')).bounds)).toEqual(['606060']);
    expect(await coloursAt(page, (await page.find('Name')).bounds)).toContain('ffffff');
    const before = await page.find('Far');
    await page.act('Go', { kind: 'scroll', direction: 'down', amount: 'line' });
    await expect.poll(async () => (await page.find('Far')).bounds.y).toBe(before.bounds.y - 40);
    await page.act('Far', setValue('true'));
    await expect
      .poll(() => page.evaluate('heard.filter((what) => what !== "hover")'))
      .toEqual(['press', 'Ann', 'L', true]);
    expect(await page.evaluate('heard')).toContain('hover');
  });

  test('works a frame that may run no scripts, and waits for its next page', async () => {
    const next = local((request, response) => setTimeout(() => response.end(`Got ${request.url.split('?')[1]}`), 200));
    const page = await open(
      frame(local(`<form action="${next}"><input name="q" aria-label="Q"><button>Go`), 'sandbox="allow-forms"'),
    );
    await page.act('Q', setValue('tea'));
    await page.act('Go', press);
    expect(await labels(page)).toContain('Got q=tea');
  });

  test('gives no old ref to an element of a later document, in whichever process', async () => {
    const html = `${TELL}<button onclick="tell(location.hostname)">Go</button><h1></h1>
      <script>document.querySelector('h1').append(location.hostname)</script>`;
    const page = await open('');
    await page.evaluate(`document.documentElement.innerHTML = '<iframe id="inner"></iframe>'`);
    const visits = [remote(html), remote(html, 'b.localhost'), local(html), remote(html)];
    const hosts = visits.map((url) => new URL(url).hostname);
    const earlier = [];
    for (const [at, url] of visits.entries()) {
      await page.evaluate(`new Promise((done) => { inner.onload = () => done(); inner.src = '${url}' })`);
      for (const from of earlier)
        await expect(page.act('Go', press, { from })).rejects.toMatchObject({ code: 'stale_snapshot' });
      await shows(page, hosts[at]);
      await page.act('Go', press);
      earlier.push(await page.observe());
    }
    await heard(page, hosts);
    await page.evaluate('inner.remove()');
    await expect(page.act('Go', press, { from: earlier.at(-1) })).rejects.toMatchObject({ code: 'stale_snapshot' });
  });

  test('counts input that removes its own frame as applied', async () => {
    const url = remote(`${TELL}<button onclick="tell(1)">Close</button>`);
    for (const action of [press, pressKey('Enter')]) {
      const page = await open(`${frame(url)}<script>onmessage = () => inner.remove()</script>`);
      await page.act('Close', action);
      await expect.poll(() => page.evaluate('frames.length')).toBe(0);
    }
  });

  test('names a frame that has left the scope by where it is, and shows nothing inside it', async () => {
    const away = remote(`<h1>Private</h1>${frame(local('<h1>Nested</h1>'))}`, 'c.localhost');
    const page = await open(frame(remote(`<a href="${away}">Leave</a>`)));
    const from = await page.observe();
    await page.act('Leave', press);
    expect(await labels(page)).toEqual([`(content from ${new URL(away).origin} is not shown)`]);
    await expect(page.act('Leave', press, { from })).rejects.toMatchObject({ code: 'stale_snapshot' });
  });

  test('reads what has changed in frames that are out of view, and so not drawn', async () => {
    const html = `${TELL}<button id="b">Old</button><script>onmessage = ({ data }) => {
      b.textContent = data; b.after(Object.assign(document.createElement('h1'), { textContent: 'Added' })); tell(1) }</script>`;
    const near = chromium.otherSite.add(html);
    const page = await chromium.open(HEAR + GAP + GAP + frame(remote(html)) + frame(near), {
      allowOrigins: [near, onSite(near)],
    });
    expect(await labels(page)).toEqual(['Old', 'Old']);
    await page.evaluate('frames[0].postMessage("Far", "*"); frames[1].postMessage("Near", "*")');
    await heard(page, [1, 1]);
    expect(await labels(page)).toEqual(['Far', 'Added', 'Near', 'Added']);
  });

  test('gives no press to a frame outside the scope that was under the point before scrolling', async () => {
    const away = remote(`${TELL}<script>onpointerdown = () => tell('stray')</script>`, 'c.localhost');
    const page = await open(`<iframe style="width: 100%; height: 100vh" src="${away}"></iframe>${GAP}
      <button onclick="heard.push('own')">Go</button>${GAP}`);
    await page.act('Go', press);
    await heard(page, ['own']);
  });

  test('refuses an element whose frame is covered', async () => {
    const page = await open(`${frame(remote(FORM))}<div id="veil" style="position: fixed; inset: 0"></div>`);
    await expect(page.act('Go', press)).rejects.toMatchObject({
      code: 'not_actionable',
      message: expect.stringContaining('veil'),
    });
    await heard(page, []);
  });

  test("answers a frame's dialog", async () => {
    const page = await open(frame(remote(`${TELL}<button onclick="tell(confirm('Sure?'))">Ask</button>`)));
    await page.act('Ask', press);
    await shows(page, 'Sure?');
    await page.act('OK', press);
    await heard(page, [true]);
  });

  test('finds its frames again after going back', async () => {
    const page = await open(`${frame(remote(FORM))}<a href="${local('<h1>Next</h1>')}">Away</a>`);
    await page.act('Away', press);
    await page.evaluate('history.back()');
    await shows(page, 'Go');
    await page.act('Go', press);
    await expect.poll(() => page.evaluate('heard')).toContain('press');
  });

  test('works the page around a frozen frame, and the frame once it thaws', async () => {
    const held = [];
    const hang = new URL(chromium.otherSite.add((_request, response) => held.push(response))).pathname;
    const url = remote(`<h1>Inside</h1><script>onmessage = () => {
      const request = new XMLHttpRequest(); request.open('GET', '${hang}', false); request.send() }</script>`);
    const page = await open(`${frame(url)}<button onclick="heard.push('outer')">Outer</button>`);
    await page.evaluate('frames[0].postMessage(0, "*")');
    await expect.poll(() => held.length).toBe(1);
    await shows(page, expect.stringContaining('is not responding'));
    await page.act('Outer', press);
    await heard(page, ['outer']);
    held[0].end();
    await shows(page, 'Inside');
  });

  test('says that a download began in a frame of another site that was there before the driver', async () => {
    const page = await open(frame(remote('<a href="data:,1" download="note.txt">Save</a>')));
    await shows(page, 'Save');
    await page.session.send('Browser.setDownloadBehavior', { behavior: 'deny' });
    await page.act('Save', press);
    await expect.poll(async () => (await page.observe()).notices).toContainEqual(expect.stringContaining('note.txt'));
  });

  test('works the page around a crashed frame', async () => {
    const url = remote('<button>Inside</button>');
    const page = await open(`${frame(url)}<button onclick="heard.push('outer')">Outer</button>`);
    const from = await page.observe();
    await chromium.crash(url);
    await shows(page, expect.stringContaining('has crashed'));
    await expect(page.act('Inside', press, { from })).rejects.toMatchObject({ code: 'stale_snapshot' });
    await page.act('Outer', press);
    await heard(page, ['outer']);
  });
});
