import { declaredWaitingFor } from '@computer-exec/program-api';
import { describe, expect, test } from 'vitest';
import { executablePath } from './browser.ts';
import { useLaunched } from './launched.ts';

describe.skipIf(!executablePath)('tabs and popups', () => {
  const { site, outside, open } = useLaunched();
  const slow = (html) => site.answer((response) => setTimeout(() => response.end(html), 150));

  test('the next observation lists what an action opened, however it did', async () => {
    const page = (title) => slow(`<title>${title}</title><p>In ${title}`);
    const { run } = await open(`<title>Home</title>
      <a target=_blank href="${page('Link')}">Link</a> <a href="${page('Modifier')}">Modifier</a>
      <button onclick="window.open('${page('Popup')}', 'p', 'width=400,height=300')">Popup</button>
      <button onclick="setTimeout(() => window.open('${page('Later')}', '', 'noopener'), 100)">Later</button>
      <button onclick="window.open().document.write('<title>Written</title><p>In Written')">Written</button>
      <button onclick="const { document: d } = window.open(); d.title = 'Built'; d.body.append('In Built')">Built</button>
      <button onclick="const w = window.open(); setTimeout(() => { w.location = '${page('Sent')}' }, 100)">Sent</button>`);
    const names = ['Link', 'Modifier', 'Popup', 'Later', 'Written', 'Built', 'Sent'];
    const { result } = await run(`const seen = [];
      for (const name of ${JSON.stringify(names)}) {
        await press(name, name === 'Modifier' ? { modifiers: ['Mod'] } : {});
        const { windows, windowTitle } = await look();
        await turn(windows[1].id);
        seen.push([windowTitle, windows[1].title, await texts(), (await look()).busy ?? false]);
        await shut(windows[1].id);
      }
      return [seen, (await look()).windows ?? null];`);
    expect(result).toEqual([names.map((name) => ['Home', name, `In ${name}`, false]), null]);
  });

  test("a new tab's first work is waited for, and its first dialog is seen", async () => {
    const late = site.answer((response) => setTimeout(() => response.end('Fetched'), 1300));
    const page = site.add(`<p id=a></p><p id=b></p><script>setTimeout(() => { a.textContent = 'Timed' }, 400);
      fetch('${late}').then((r) => r.text()).then((text) => { b.textContent = text })</script>`);
    const { run } = await open(`<a target=_blank href="${page}">Work</a>
      <a target=_blank href="${site.add('<script>alert("Hello")</script><p>After')}">Ask</a>`);
    const { result } = await run(`await press('Work'); await turn(await newest());
      const seen = [await texts()];
      await turn('w1'); await press('Ask'); await turn(await newest());
      seen.push(await texts()); await press('OK');
      return [...seen, await texts()];`);
    expect(result).toEqual(['Timed|Fetched', 'Hello', 'After']);
  });

  test('a popup that closes itself hands back to its opener, whose answer is waited for', async () => {
    const inner = site.add(
      `<button onclick="opener.opener.postMessage('Blue'); opener.close(); window.close()">Pick</button>`,
    );
    const popup = site.add(`<button onclick="opener.postMessage('Red'); window.close()">Pick</button>
      <button onclick="window.open('${inner}')">More</button>`);
    const { run } = await open(`<p id=p>None</p><button onclick="window.open('${popup}')">Choose</button><script>
      onmessage = ({ data }) => fetch('${slow('')}').then(() => { p.textContent = data })</script>`);
    const { result, actions } = await run(`await press('Choose'); await turn(await newest()); await press('Pick');
      const first = await texts();
      await press('Choose'); await turn(await newest()); await press('More'); await turn(await newest());
      await press('Pick');
      return [first, await texts(), await fault(shut('w1')), await fault(turn('w999'))];`);
    expect(result).toEqual([
      'Red',
      'Blue',
      expect.stringMatching(/^not_actionable/),
      expect.stringMatching(/^not_found/),
    ]);
    expect(actions.slice(0, -2).every(({ outcome }) => outcome === 'applied')).toBe(true);
  });

  test('a window outside shows only its origin, also once it has made itself blank', async () => {
    const target = outside.add(`<title>Private</title><p>Private<script>location = 'about:blank'</script>`);
    const plain = outside.add(`<title>Private</title><p>Private`);
    const { run } = await open(`<a target=_blank href="${plain}/?private">Out</a>
      <button onclick="window.open('${target}')">Blank</button>`);
    const { result } = await run(`await press('Out');
      const { windows } = await look();
      await turn(windows[1].id);
      const refused = await fault(look());
      await shut(windows[1].id);
      await press('Blank'); await turn(await newest());
      return [windows[1], refused, await fault(look())];`);
    expect(result).toEqual([
      { id: expect.any(String), title: outside.origin, url: outside.origin, current: false },
      expect.stringMatching(/^outside_grant: .*switch_window/),
      expect.stringMatching(/^outside_grant/),
    ]);
  });

  test('a window outside keeps its title while it waits to sign in to a granted page', async () => {
    const guarded = site.answer((response) => response.writeHead(401, { 'www-authenticate': 'Basic' }).end());
    const { run } = await open(`<a target=_blank href="${outside.add('<title>Private</title>')}">Out</a>`);
    const { result } = await run(`await press('Out'); await turn(await newest()); await go('${guarded}');
      await turn('w1'); return (await look()).windows[1];`);
    expect(result).toMatchObject({ title: site.origin, url: guarded });
  });

  test('a timeout names only the origin of a page outside that is being loaded', async () => {
    const { url, requested, answer } = outside.hold();
    const away = site.answer((response) => response.writeHead(302, { location: url }).end());
    const { run, app } = await open(`<a href="${away}">Out</a>`);
    const running = run(`await press('Out'); await go('back');`);
    await requested;
    await expect.poll(() => declaredWaitingFor(app)).toBe(`the request "GET ${outside.origin}"`);
    answer('');
    await running;
  });

  test('a document that has been emptied can be read', async () => {
    const { run } = await open(`<p>Old</p><button onclick="document.open()">Empty</button>`);
    expect((await run(`await press('Empty'); return texts();`)).result).toBe('');
  });

  test('a snapshot of one tab is never used on another, and a new grant starts on the first', async () => {
    const html = `<button onclick="this.before('Pressed')">Press</button><a target=_blank href="">Copy</a>`;
    const { run, session, app } = await open(html);
    const target = await app.describe(new AbortController().signal);
    const { result } = await run(`await press('Copy');
      const old = await look();
      await turn(await newest());
      const refused = await fault(program.act({ kind: 'press', snapshotId: old.snapshotId, elementRef: old.elements[1].ref }));
      const now = await look();
      const shared = now.elements.filter(({ ref }) => old.elements.some((one) => one.ref === ref));
      await turn('w1');
      const again = await look();
      await turn(await newest()); await press('Press');
      return [refused, shared, new Set([old, now, again].map((one) => one.targetGeneration)).size, await texts()];`);
    expect(result).toEqual([expect.stringMatching(/^stale_snapshot/), [], 3, 'Pressed']);
    expect(await app.describe(new AbortController().signal)).toEqual(target);
    session.stop();
    await session.request(app, { durationMs: 600_000 });
    const next = await run(`return [(await look()).windows.map((one) => one.current), await texts()]`);
    expect(next.result).toEqual([[true, false], '']);
  });

  test("a popup's dialog that blocks its opener is shown and answered in either", async () => {
    const popup = site.add(`<p id=p></p><button onclick="p.textContent = prompt('Name?')">Ask</button>
      <script>setTimeout(() => { p.textContent = confirm('Sure?') }, 300)</script>`);
    const { run } = await open(`<p>Home</p><button onclick="window.open('${popup}')">Open</button>`);
    const { result } = await run(`await press('Open'); await program.waitFor({ label: 'Sure?' });
      await press('OK');
      const seen = [await texts()];
      await turn(await newest()); seen.push(await texts());
      await press('Ask'); await turn('w1'); seen.push(await texts());
      await turn(await newest());
      await program.act({ kind: 'type', text: 'Ada\\n', target: { role: 'textbox' } });
      return [...seen, await texts()];`);
    expect(result).toEqual(['Home', 'true', 'Name?', 'Ada']);
  });

  test('attachments can be read and pictured in their tabs', async () => {
    const typed = (type, body) =>
      site.answer((response) =>
        response
          .writeHead(200, { 'content-type': type, 'content-security-policy': "default-src 'none'; sandbox" })
          .end(body),
      );
    const pixel = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==';
    const { run } = await open(`<a target=_blank href="${typed('text/plain', 'one\ntwo')}">Log</a>
      <a target=_blank href="${typed('image/png', Buffer.from(pixel, 'base64'))}">Picture</a>`);
    const { result } = await run(`await press('Log'); await turn(await newest());
      const text = await program.readText({ role: 'document' });
      await turn('w1'); await press('Picture'); await turn(await newest());
      const { screenshot, windowTitle } = await program.observe({ includeScreenshot: true });
      await turn('w1');
      const behind = await program.observe({ includeScreenshot: true });
      return [text, windowTitle, screenshot.mimeType, behind.screenshot.mimeType];`);
    expect(result).toEqual(['one\ntwo', expect.stringContaining('(1×1)'), 'image/png', 'image/png']);
  });
});
