import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PNG } from 'pngjs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { browser, press, pressKey, setValue, signal, useBrowser } from './fixture.ts';

const outline = ({ elements }) => elements.map(({ role, label }) => (label ? `${role} ${label}` : role));

/** The colours of the screenshot inside an element's box. */
async function coloursIn({ driver, evaluate }, id) {
  const image = PNG.sync.read(Buffer.from((await driver.screenshot(signal)).data, 'base64'));
  const box = await evaluate(`document.getElementById('${id}').getBoundingClientRect().toJSON()`);
  const scale = await evaluate('devicePixelRatio');
  const colours = new Set();
  for (let y = Math.ceil(box.top * scale); y < Math.floor(box.bottom * scale); y++) {
    for (let x = Math.ceil(box.left * scale); x < Math.floor(box.right * scale); x++) {
      colours.add(image.data.toString('hex', (y * image.width + x) * 4, (y * image.width + x) * 4 + 3));
    }
  }
  return [...colours];
}

describe.skipIf(!browser)('Chromium', () => {
  // On a dense screen the protocol mixes two kinds of pixel.
  const chromium = useBrowser(['--force-device-scale-factor=2']);
  const { open } = chromium;

  describe('observing', () => {
    test('leaves out content that was shown and has been folded away', async () => {
      const { observe, evaluate } = await open(`<style>.kept::details-content { content-visibility: visible }</style>
        <details open><summary>More</summary>Words <p><a href="#a">Folded</a><input></p></details>
        <div id=panel><span style="cursor: pointer">Skipped</span></div>
        <details class=kept open><summary>Menu</summary><span style="cursor: pointer">Shown</span></details>`);
      expect(outline(await observe())).toEqual(expect.arrayContaining(['link Folded', 'generic Skipped']));
      await evaluate(`for (const details of document.querySelectorAll('details')) details.open = false;
        panel.style.contentVisibility = 'hidden'`);
      const left = ['document', 'group', 'button More', 'group', 'button Menu', 'generic Shown'];
      expect(outline(await observe())).toEqual(left);
    });

    test('gives ARIA roles in reading order, each text once, and nothing hidden', async () => {
      const page = await open(`<title>Shop</title><h1>Our <b>shop</b></h1><p>Welcome</p><a href="#a">More</a>
        <ul><li>One</li></ul><table><tr><td>A <b>b</b>c<div>d</div></td><td></td></tr></table>
        <div onclick="0">Listens</div><span style="cursor: pointer">Points</span>
        <p hidden>No</p><p aria-hidden="true">No</p><div inert style="cursor: pointer">No</div>`);
      const snapshot = await page.observe();
      expect(snapshot.windowTitle).toBe('Shop');
      expect(outline(snapshot)).toEqual([
        ...['document', 'heading Our shop', 'text Welcome', 'link More', 'list', 'listitem', 'text One'],
        ...['table', 'row', 'cell A bc d', 'cell', 'generic Listens', 'generic Points'],
      ]);
      expect((await page.find('A bc d')).parent).toBe((await page.find({ role: 'row' })).ref);
      expect((await page.find('Points')).actions).toEqual(['press']);
      expect(snapshot.elements.filter(({ ref, actions }) => !/^e\d+$/.test(ref) || actions.includes('hover'))).toEqual(
        [],
      );
    });

    test('does not take a listener that serves a whole list for a control', async () => {
      const page = await open('<div onclick="0"><button>One</button><button>Two</button></div>');
      expect(outline(await page.observe())).toEqual(['document', 'button One', 'button Two']);
    });

    test('reports state', async () => {
      const { find } = await open(`<input type="checkbox" aria-label="On" checked><button disabled>Off</button>
        <div role="checkbox" aria-checked="mixed">Some</div><button aria-expanded="false">Menu</button>
        <div role="tablist"><div role="tab" aria-selected="true">Tab</div></div><input aria-label="Fixed" readonly>
        <input aria-label="Mail" id="mail" value="x"><script>mail.setCustomValidity('Not an address')</script>
        <input aria-label="Age" aria-invalid="true" aria-errormessage="why"><p id="why">Too low</p>`);
      expect(await find('On')).toMatchObject({ checked: true });
      expect(await find('Off')).toMatchObject({ enabled: false, actions: [] });
      expect(await find('Some')).toMatchObject({ checked: 'mixed' });
      expect(await find('Menu')).toMatchObject({ expanded: false });
      expect(await find('Tab')).toMatchObject({ selected: true });
      expect(await find('Fixed')).toMatchObject({ readOnly: true, actions: ['press', 'focus', 'press_key'] });
      expect(await find('Mail')).toMatchObject({ invalid: 'Not an address' });
      expect(await find('Age')).toMatchObject({ invalid: 'Too low' });
    });

    test('gives a context to unlabelled and repeated controls only', async () => {
      const { observe } =
        await open(`<ul><li>Milk <button>Delete</button></li><li>Eggs <button>Delete</button></li></ul>
        <div><h2>Tea</h2><div>£2 <button>Buy</button></div></div><div><h2>Jam</h2><div>£2 <button>Buy</button></div></div>
        <p>Town <input></p><p><input type="checkbox"> Gift</p><button>Pay</button>
        <div><div><div><button><i class="fa fa-trash"></i></button></div></div></div>`);
      const controls = (await observe()).elements.filter(({ actions }) => actions.includes('press'));
      const expected = ['Milk', 'Eggs', 'Tea £2', 'Jam £2', 'Town', 'Gift', undefined, 'fa-trash'];
      expect(controls.map(({ context }) => context)).toEqual(expected);
    });

    test("lists a form whose controls are named after the form's own properties", async () => {
      const names = [
        'shadowRoot',
        'localName',
        'nodeType',
        'id',
        'title',
        'role',
        'style',
        'children',
        'attributes',
        'value',
        'hidden',
      ];
      const { act, observe } = await open(
        `<form>${names.map((name) => `<input name="${name}" aria-label="${name}">`).join('')}</form>`,
      );
      await act('role', setValue('x'));
      expect(outline(await observe())).toEqual(['document', 'form', ...names.map((name) => `textbox ${name}`)]);
    });

    test('changes positions, and nothing else, as the page scrolls', async () => {
      const page = await open(
        '<button style="position: absolute; left: 30px; top: 3000px; width: 80px; height: 20px">Far',
      );
      const before = await page.find('Far');
      expect(before).toMatchObject({ offscreen: true, bounds: { x: 30, y: 3000, width: 80, height: 20 } });
      const scrolled = await page.evaluate('scrollTo(0, 3000), Math.round(scrollY)');
      const { offscreen: _offscreen, ...rest } = before;
      expect(await page.find('Far')).toEqual({ ...rest, bounds: { ...before.bounds, y: 3000 - scrolled } });
    });

    test('starts a generation with each navigation, and never gives a ref again', async () => {
      const next = chromium.otherSite
        .add('<button onclick="pressed = true">Go</button>')
        .replace('127.0.0.1', 'localhost');
      const html = `<a href="${next}">Go</a><button onclick="history.pushState(0, '', '/route')">Route</button>`;
      const page = await open(html, { allowOrigins: [next] });
      const first = await page.observe();
      await page.act('Route', press);
      const routed = await page.observe();
      await page.act('Go', press);
      const last = await page.observe();
      expect(outline(last)).toEqual(['document', 'button Go']);
      expect(new Set([first, routed, last].map(({ generation }) => generation)).size).toBe(3);
      expect(routed.elements.map(({ ref }) => ref)).toEqual(first.elements.map(({ ref }) => ref));
      expect(last.elements.filter(({ ref }) => first.elements.some((old) => old.ref === ref))).toEqual([]);
      for (const from of [first, { ...first, generation: last.generation }]) {
        await expect(page.act('Go', press, { from })).rejects.toMatchObject({ code: 'stale_snapshot' });
      }
      expect(await page.evaluate('window.pressed')).toBeUndefined();
    });
  });

  describe('secrets', () => {
    test.each([
      '<input id="s" type="password" value="s3cret">',
      '<input id="s" style="-webkit-text-security: disc" value="s3cret">',
      '<input id="s" autocomplete="billing cc-number" value="s3cret">',
      '<input id="s" autocomplete="one-time-code" value="s3cret">',
      '<input id="s" name="card_number" value="s3cret">',
      '<span id="s" contenteditable style="-webkit-text-security: disc">s3<b>cret</b></span>',
    ])('keeps %s out of every name, context and cell', async (field) => {
      const { observe } = await open(`<table><tr><td><label for="box">Code ${field}</label></td>
        <td><button></button><input type="checkbox" id="box"></td></tr></table>
        <button aria-labelledby="s">A</button><h2>Title <span aria-labelledby="s">B</span></h2>
        <a href="#" aria-labelledby="box">C</a>`);
      const snapshot = await observe();
      expect(JSON.stringify(snapshot)).not.toMatch(/s3|cret|•/);
      const [secure, ...others] = snapshot.elements.filter((element) => element.secure);
      expect(others).toEqual([]);
      expect(secure.actions).toEqual([]);
      expect(secure).not.toHaveProperty('value');
      expect(snapshot.elements.filter(({ parent }) => parent === secure.ref)).toEqual([]);
      expect(outline(snapshot)).toEqual(expect.arrayContaining(['cell Code', 'checkbox Code']));
    });

    test('keeps a field secure, and masks it, after the page shows it', async () => {
      const page =
        await open(`<div style="height: 2000px"></div><label>Word <input id="s" type="password" value="s3cret"></label>
        <button onclick="s.type = 'text'">Show</button><input id="plain" value="readable">`);
      await page.act('Show', press);
      expect(await page.evaluate('s.type')).toBe('text');
      expect(JSON.stringify(await page.observe())).not.toContain('s3cret');
      expect(await coloursIn(page, 's')).toEqual(['606060']);
      expect((await coloursIn(page, 'plain')).length).toBeGreaterThan(1);
    });

    test('refuses a field that became secure after it was observed, or as it took the focus', async () => {
      const page = await open(`<input id="a" aria-label="A"><input id="b" aria-label="B" onfocus="type = 'password'">`);
      const from = await page.observe();
      await page.evaluate('a.type = "password"');
      for (const label of ['A', 'B']) {
        await expect(page.act(label, setValue('x'), { from })).rejects.toMatchObject({ code: 'secure_element' });
      }
      expect(await page.evaluate('a.value + b.value')).toBe('');
    });

    test('lets no key reach a secure field or the clipboard', async () => {
      const page = await open(`<form aria-label="Form"><div id="host"></div></form><input aria-label="Note"><script>
        root = host.attachShadow({ mode: 'closed' }); root.innerHTML = '<input type="password">'; root.firstChild.focus()
      </script>`);
      for (const target of [{ role: 'document' }, 'Form']) {
        await expect(page.act(target, pressKey('a'))).rejects.toMatchObject({ code: 'secure_element' });
      }
      expect(await page.evaluate('root.firstChild.value')).toBe('');
      for (const key of ['Control+v', 'Meta+Shift+V', 'Shift+Insert']) {
        await expect(page.act('Note', pressKey(key))).rejects.toMatchObject({ code: 'invalid_action' });
      }
    });

    test('leaves the query out of the title of an untitled page', async () => {
      const { driver, observe } = await open(`${chromium.site.add('<p>Signed in')}?password=s3cret`);
      expect(JSON.stringify([await driver.describe(signal), await observe()])).not.toContain('s3cret');
    });
  });

  describe('scope', () => {
    const outside = { code: 'outside_grant', message: expect.not.stringMatching(/Private|page-/) };

    test('counts a press that leaves the origin as applied, then reveals nothing until the tab is back', async () => {
      const away = chromium.otherSite.add('<title>Private</title><button onclick="pressed = true">Private</button>');
      const page = await open(`<title>Home</title><a href="${away}">Leave</a>`);
      const from = await page.observe();
      await page.act('Leave', press);
      expect(await page.evaluate('location.href')).toBe(away);
      await expect(page.observe()).rejects.toMatchObject(outside);
      await expect(page.driver.screenshot(signal)).rejects.toMatchObject(outside);
      await expect(page.act('Leave', press, { from })).rejects.toMatchObject(outside);
      expect(await page.driver.describe(signal)).toMatchObject({
        windowTitle: 'Home',
        origins: [chromium.site.origin],
      });
      expect(await page.evaluate('window.pressed')).toBeUndefined();
      await page.evaluate('history.back()');
      await expect.poll(async () => outline(await page.observe())).toContain('link Leave');
      await page.act('Leave', { kind: 'hover' });
    });

    test.each(['127.0.0.1', 'localhost'])(
      'shows a frame from another origin on %s as empty and named',
      async (host) => {
        const url = chromium.otherSite.add('<input value="Private" id="field">').replace('127.0.0.1', host);
        const page = await open(`<iframe id="inner" src="${url}"></iframe>`);
        expect(outline(await page.observe())).toEqual([
          'document',
          `iframe (content from ${new URL(url).origin} is not shown)`,
        ]);
        expect(await coloursIn(page, 'inner')).toEqual(['606060']);
        await expect(page.act({ role: 'iframe' }, press)).rejects.toMatchObject({ code: 'invalid_action' });
        await page.evaluate('inner.focus()');
        await expect(page.act({ role: 'document', nth: 0 }, pressKey('a'))).rejects.toMatchObject({
          code: 'not_actionable',
        });
      },
    );

    test('reads and works frames that are in scope', async () => {
      const allowed = chromium.otherSite.add(`<button onclick="top.postMessage('allowed', '*')">Allowed</button>`);
      const html = `<script>heard = []; onmessage = ({ data }) => heard.push(data)</script><div style="height: 2000px"></div>
        <iframe style="border: 9px solid; padding: 30px" src="${allowed}"></iframe>
        <iframe srcdoc="<input aria-label='Inline' oninput='top.postMessage(value, &quot;*&quot;)'>"></iframe>`;
      const page = await open(html, { allowOrigins: [chromium.otherSite.origin] });
      await page.act('Allowed', press);
      await page.act('Inline', setValue('inline'));
      await expect.poll(() => page.evaluate('heard')).toEqual(['allowed', 'inline']);
    });

    test('covers the folder of a file and no other', async () => {
      const root = await mkdtemp(join(tmpdir(), 'driver-files-'));
      onTestFinished(() => rm(root, { recursive: true }));
      await Promise.all([mkdir(join(root, 'app/sub'), { recursive: true }), mkdir(join(root, 'app-2'))]);
      await writeFile(join(root, 'app/index.html'), '<a href="sub/next.html">Next</a>');
      await writeFile(join(root, 'app/sub/next.html'), '<a href="../../app-2/other.html">Out</a>');
      await writeFile(join(root, 'app-2/other.html'), 'Private');
      const page = await open(pathToFileURL(join(root, 'app/index.html')).href);
      await page.act('Next', press);
      await page.act('Out', press);
      await expect(page.observe()).rejects.toMatchObject(outside);
    });
  });
});
