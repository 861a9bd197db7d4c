import { once } from 'node:events';
import { mkdir, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { declaredGrantUse } from '@computer-exec/program-api';
import { PNG } from 'pngjs';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { launchAtspi } from '../src/index.ts';
import { missingFirefoxPackages } from './desktop-packages.mjs';
import { PREFERENCES } from './firefox-preferences.mjs';
import { handle, signal, useDesktop } from './fixture.ts';
import { hasDesktop } from './has-desktop.ts';

const SECRET = 'correct-horse';
const options = (count) => Array.from({ length: count }, (_, at) => `<option>Item ${at}`).join('');

const pagesFor = (foreign) => ({
  secrets: `<label>Card number <input value="55001"></label> <label>Nickname <input value="Ada"></label>
    <table><tr><td>Cell <input aria-label="PIN" value="55002"></table>
    <input id="code" aria-label="CVV" value="55003"><button aria-labelledby="code">Go</button>
    <div>Security code <input value="55004"></div>
    <label>Phrase <input id="phrase" type="password" value="55005"></label>
    <button onclick="phrase.type = 'text'">Reveal</button>
    <div id="box"><p><input aria-label="Word" type="password" value="55007"></div>
    <button onclick="box.innerHTML = '<p><input aria-label=Word value=55007>'">Redraw</button>
    <div role="button" aria-label="Named">Other <input aria-label="Inner"></div>
    <p style="margin-top: 200vh"><label>Passcode <input type="password" value="55006"></label>`,
  signIn: `<form method="post" action="/slow"><input type="password" name="password" aria-label="Password"
      oninput="echo.innerHTML = '<a href=#>' + value.slice(0, 7) + '</a>' + value.slice(7)"></form><p id="echo"></p>
    <input type="password" aria-label="Short" oninput="if (value.length === 2) next.focus()"><input id="next" aria-label="Next">
    <iframe src="${foreign}/foreign"></iframe>`,
  large: `<label for="card" style="position: absolute; top: -99px">Card number <a href="#">*</a></label>
    <input id="card" value="55008">${'<p>Line <a href="#">link</a>'.repeat(900)}`,
  foreign: '<input type="password" aria-label="Foreign">',
  slow: '<h1>Signed in</h1>',
  fields: `<input aria-label="Name" value="old" onkeydown="if (event.key === 'F2') log('F2')">
    <input aria-label="Fruit" list="fruits"><datalist id="fruits"><option>Apple<option>Apricot</datalist>
    <input aria-label="Area code" oninput="if (value.length === 2) rest.focus()"><input id="rest" aria-label="Rest">
    <input aria-label="Shouted" oninput="if (value.length === 3) { role = 'combobox'; value = value.toUpperCase() }">
    <p style="position: relative"><input aria-label="Floating"><span style="position: absolute; left: 9px; width: 140px">Hint</span></p>
    <textarea aria-label="Message" onkeydown="if (event.key === 'Enter' && !event.shiftKey) log('sent')"></textarea>
    <select aria-label="Long">${options(100)}</select>
    <select aria-label="Grouped"><optgroup label="A"><option>a1<option disabled>a2<optgroup label="B"><option>b1</select>
    <select multiple aria-label="Toppings"><option>Ham<option>Egg<option>Kale</select>
    <div role="combobox" aria-label="Colour" tabindex="0">Red</div>
    <input type="number" aria-label="Count"><input type="time" aria-label="Time"><input type="datetime-local" aria-label="Start">
    <div contenteditable aria-label="Notes"><p>See <a href="#">this</a></p></div>
    <button onclick="log(confirm('Sure?'))">Ask</button><button onclick="log('behind')">Behind</button>
    <p style="margin-top: 200vh"><button>Last</button>`,
});

describe.skipIf(!hasDesktop || missingFirefoxPackages().length > 0)('a launched Firefox', () => {
  const desktop = useDesktop();
  let app: ReturnType<typeof handle>;
  let log: string[] = [];
  const servers = [0, 1].map(() =>
    createServer(async (request, response) => {
      if (request.method === 'POST') log.push(await text(request));
      const name = request.url.slice(1);
      const page = `<!doctype html><meta charset="utf-8"><title>${name}</title>
        <script>const log = (body) => fetch('/log', { method: 'POST', body })</script>
        <body onchange="log(event.target.ariaLabel + '=' + event.target.value)">${pagesFor(originOf(1))[name] ?? ''}`;
      setTimeout(() => response.setHeader('content-type', 'text/html').end(page), name === 'slow' ? 1000 : 0);
    }),
  );
  const originOf = (server: number) => `http://127.0.0.1:${servers[server].address().port}`;
  const shown = async () => JSON.stringify(await app.observe());
  const setSecret = async (label: string) => {
    const request = { action: { kind: 'set_value', secret: 'PASSWORD' }, element: await app.find(label) };
    const held = { secret: { value: SECRET }, mayBeSecure: true };
    return app.driver.act({ ...request, ...held, generation: '1', beforePrepare() {}, beforeSend() {} }, signal);
  };
  const loaded = (page: string) =>
    vi.waitFor(async () => {
      await app.find({ role: 'document', label: page });
      expect(await shown()).not.toContain('still loading');
    }, 20_000);
  const open = async (page: string, server = 0) => {
    const bar = { role: 'combobox', text: 'enter address' };
    await app.set(bar, `${originOf(server)}/${page}`);
    await app.key(bar, 'Enter');
    await loaded(page);
    log = [];
  };

  beforeAll(async () => {
    await Promise.all(servers.map((server) => once(server.listen(0, '127.0.0.1'), 'listening')));
    const profile = path.join(desktop.env.HOME, 'profile');
    const lines = Object.entries(PREFERENCES).map(
      ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
    );
    await mkdir(profile);
    await writeFile(path.join(profile, 'user.js'), lines.join(''));
    const command = ['firefox-esr', '--profile', profile, `${originOf(0)}/secrets`];
    app = handle(await launchAtspi({ env: { ...desktop.env, MOZ_CRASHREPORTER_DISABLE: '1' }, command }));
    declaredGrantUse(app.driver)({ signal, hidden: [SECRET] });
    await loaded('secrets');
  }, 60_000);
  afterAll(async () => {
    await app?.driver.close();
    for (const server of servers) server.close();
  });

  test('lists the fields in labels, and keeps secure values out of every name', async () => {
    expect(await app.find('Nickname')).toMatchObject({ role: 'textbox', value: 'Ada' });
    expect(await app.find('Named')).toMatchObject({ role: 'button' });
    expect(await app.find('Security code')).toMatchObject({ secure: true });
    expect(await shown()).not.toMatch(/(?<!\d)5500\d(?![\d/])|\ufffc/);
  });

  test('keeps a revealed password and a card number out of observations and screenshots', async () => {
    await app.press('Reveal');
    await app.press('Redraw');
    expect(await shown()).not.toMatch(/"5500\d"/);
    const { data, width } = PNG.sync.read(Buffer.from((await app.driver.screenshot(signal)).data, 'base64'));
    for (const label of ['Card number', 'Phrase', 'Word']) {
      const { secure, bounds } = await app.find({ role: 'textbox', label });
      const line = (bounds.y + (bounds.height >> 1)) * width + bounds.x;
      expect(secure).toBe(true);
      expect(new Set(data.subarray(line * 4, (line + bounds.width) * 4))).toEqual(new Set([0, 255]));
    }
  });

  test('knows a secure field on a page too large to read its label', async () => {
    await open('large');
    expect(await app.find({ role: 'textbox', label: 'Card number *' })).toMatchObject({ secure: true });
  });

  describe('with a held secret', () => {
    beforeAll(() => open('signIn'));

    test("refuses it in another origin's frame", async () => {
      await expect.poll(() => app.all({ label: 'Foreign' })).toHaveLength(1);
      await expect(setSecret('Foreign')).rejects.toMatchObject({ code: 'outside_grant' });
    });

    test('lets none of it follow the focus', async () => {
      await expect(setSecret('Short')).rejects.toThrow('lost the focus');
      expect(await app.find('Next')).toMatchObject({ value: '' });
    });

    test('hides an echo that is split over a link and a text', async () => {
      await setSecret('Password');
      expect(await app.find({ role: 'link' })).toMatchObject({ label: '[hidden]' });
      expect(await shown()).not.toMatch(/correct|horse/);
    });

    test('sends it with Enter, and waits for the slow answer', async () => {
      const request = { action: { kind: 'press_key', key: 'Enter' }, element: await app.find('Password') };
      await app.driver.act(
        { ...request, mayBeSecure: true, generation: '1', beforePrepare() {}, beforeSend() {} },
        signal,
      );
      expect(await shown()).toMatch(/Signed in|still loading/);
      await expect.poll(() => log).toContain(`password=${SECRET}`);
    });

    test('refuses it after going to another origin', async () => {
      await open('foreign', 1);
      await expect(setSecret('Foreign')).rejects.toMatchObject({ code: 'outside_grant' });
    });
  });

  describe('in a form', () => {
    beforeAll(() => open('fields'));
    const logged = (...lines: string[]) => expect.poll(() => log).toEqual(expect.arrayContaining(lines));

    test('sets a text, and sends a key for the window to the field that has the focus', async () => {
      await app.set('Name', 'në😀w');
      await app.key({ role: 'window' }, 'F2');
      expect(await app.find('Name')).toMatchObject({ value: 'në😀w', focused: true });
      await logged('F2');
    });

    test('moves no focus and opens nothing for a value that it refuses', async () => {
      await expect(app.set('Grouped', 'a2')).rejects.toThrow('disabled');
      await expect(app.set('Time', 'noon')).rejects.toMatchObject({ code: 'invalid_action' });
      await expect(app.set('Start', '2026-02-30T10:00')).rejects.toThrow('not in the calendar');
      expect(await app.all({ role: 'menuitem' })).toEqual([]);
      expect(await app.find('Name')).toMatchObject({ focused: true });
    });

    test('closes suggestions, types under a floating label, and breaks a line without sending', async () => {
      await app.set('Fruit', 'Ap');
      await app.set('Floating', 'up');
      await app.set('Message', 'a\nb');
      await app.set('Count', '5');
      await logged('Fruit=Ap', 'Floating=up', 'Message=a\nb');
      expect(log).not.toContain('sent');
    });

    test('stops when a field passes the focus on', async () => {
      await expect(app.set('Area code', '1234')).rejects.toThrow('lost the focus after 2 of 4');
      expect(await app.find('Rest')).toMatchObject({ value: '' });
    });

    test('compares the value of a field that has changed its role', async () => {
      await expect(app.set('Shouted', 'abc')).rejects.toMatchObject({ code: 'value_mismatch' });
    });

    test('chooses in a long select and in one with groups', async () => {
      await app.set('Long', 'Item 90');
      await app.set('Grouped', 'b1');
      await logged('Long=Item 90', 'Grouped=b1');
    });

    test('adds to and takes from the choices of a multiple select', async () => {
      for (const label of ['Ham', 'Egg', 'Kale']) await app.set(label, 'true');
      await app.set('Egg', 'false');
      const chosen = (await app.all({ role: 'option' })).filter(({ selected }) => selected);
      expect(chosen.map(({ label }) => label)).toEqual(['Ham', 'Kale']);
    });

    test('sets times', async () => {
      await app.set('Time', '13:45');
      await app.set('Start', '2026-03-04T00:30');
      await logged('Time=13:45', 'Start=2026-03-04T00:30');
    });

    test("gives the values of an editor and of the page's own combo box", async () => {
      expect(await app.find('Notes')).toMatchObject({ value: 'See this' });
      expect(await app.find('Colour')).toMatchObject({ value: 'Red' });
    });

    test('is blocked by a confirm dialog until that is answered', async () => {
      await app.press('Ask');
      await expect.poll(() => app.all({ role: 'dialog' })).toHaveLength(1);
      await expect(app.press('Behind')).rejects.toThrow('behind a dialog');
      await app.press('OK');
      await logged('true');
      expect(log).not.toContain('behind');
    });

    test('scrolls', async () => {
      expect(await app.find('Last')).toMatchObject({ offscreen: true });
      await app.act({ role: 'document' }, { kind: 'scroll', direction: 'down', amount: 'end' });
      expect(await app.find('Last')).not.toHaveProperty('offscreen');
    });
  });
});
