import { ComputerUseError } from '@computer-exec/program-api';
import { describe, expect, test } from 'vitest';
import { browser, useBrowser } from './fixture.ts';
import { logging, perform } from './pointer-pages.ts';

const pressAt = (x, y) => ({ kind: 'press', at: { x, y } });
const pressWith = (...modifiers) => ({ kind: 'press', modifiers });
const toEnd = (direction) => ({ kind: 'scroll', direction, amount: 'end' });

describe.skipIf(!browser)('the pointer', () => {
  const chromium = useBrowser();
  const { open } = chromium;

  describe('at a point', () => {
    const SHEET = `<canvas role="img" aria-label="Sheet" width="3000" height="3000"
      onpointermove="top.over = [event.offsetX, event.offsetY].map(Math.round)" onclick="top.clicked = top.over"></canvas>`;

    test('is scrolled to, also in a scaled frame that is taller than the window', async () => {
      const page = await open(`<div style="height: 300px; overflow: auto">${SHEET}</div>`);
      await perform(page, 'Sheet', pressAt(2900, 40));
      await perform(page, 'Sheet', { kind: 'hover', at: { x: 7, y: 2800 } });
      expect(await page.evaluate('[clicked, over].join(" ")')).toBe('2900,40 7,2800');
      const framed = await open(`<iframe src="${chromium.site.add(SHEET)}" height="3100" style="scale: 0.5"></iframe>`);
      await perform(framed, 'Sheet', pressAt(1000, 1450));
      expect(await framed.evaluate('clicked')).toEqual([2000, 2900]);
    });

    test('may be on a child, and not outside, under a cover, on a secure field or on a frame', async () => {
      const page = await open(`${logging('pointerdown pointerover')}
        <style>section > *, aside { position: absolute; left: 0; width: 100px; height: 40px; border: 0 }</style>
        <body style="margin: 0"><section aria-label="Panel" style="width: 300px; height: 250px">
          <button id="child">Go</button><input id="pin" type="password" style="top: 50px">
          <iframe id="advert" style="top: 100px" src="${chromium.otherSite.add('Buy')}"></iframe>
        </section><aside id="cover" style="top: 150px">Wait</aside>`);
      for (const kind of ['press', 'hover']) {
        for (const [y, code, words] of [
          [-1, 'not_actionable', 'outside it'],
          [251, 'not_actionable', 'outside it'],
          [70, 'secure_element', 'secure'],
          [120, 'not_actionable', 'frame'],
          [170, 'not_actionable', 'covered'],
        ]) {
          const refusal = { code, message: expect.stringContaining(words) };
          await expect(perform(page, 'Panel', { kind, at: { x: 50, y } })).rejects.toMatchObject(refusal);
        }
      }
      await perform(page, 'Panel', pressAt(50, 20));
      expect(await page.evaluate('log')).toEqual(['pointerover child', 'pointerdown child']);
    });
  });

  test('selects a paragraph with a triple press', async () => {
    const page = await open('<p>One two three</p><p>Four</p>');
    await perform(page, 'One two three', { kind: 'press', count: 3 });
    expect(await page.evaluate('getSelection().toString().trim()')).toBe('One two three');
  });

  test('gives an option of a native list its double and its secondary press', async () => {
    const page = await open(`${logging('dblclick contextmenu')}
      <select multiple><option id="a">A<option id="b">B</select>`);
    await perform(page, 'A', { kind: 'press', count: 2 });
    await perform(page, 'B', { kind: 'press', button: 'secondary' });
    expect(await page.evaluate('log')).toEqual(['dblclick a', 'contextmenu b']);
  });

  describe('with modifiers', () => {
    const KEYS = `<button>Row</button><button onclick="confirm('Sure?')">Ask</button><script>log = [];
      onkeydown = onkeyup = ({ type, key }) => log.push(type + ' ' + key);
      onclick = (event) => log.push('click ' + ['Control', 'Shift', 'Meta'].filter((key) => event.getModifierState(key)));
    </script>`;

    test('adds to a selection, and selects a range', async () => {
      const page = await open(
        `<select id="list" multiple size="5">${[...'ABCDE'].map((name) => `<option>${name}`).join('')}</select>`,
      );
      const chosen = () => page.evaluate('[...list.selectedOptions].map(({ text }) => text).join("")');
      await perform(page, 'A', pressWith('Mod'));
      await perform(page, 'C', pressWith('Control'));
      expect(await chosen()).toBe('AC');
      await perform(page, 'E', pressWith('Shift'));
      expect(await chosen()).toBe('CDE');
    });

    test('holds the keys down around the press, and takes Mod for Meta on a Mac', async () => {
      const page = await open(KEYS);
      await page.session.send('Emulation.setUserAgentOverride', { userAgent: 'Macintosh', platform: 'MacIntel' });
      await perform(page, 'Row', pressWith('Mod', 'Shift'));
      const events = ['keydown Meta', 'keydown Shift', 'click Shift,Meta', 'keyup Shift', 'keyup Meta'];
      expect(await page.evaluate('log')).toEqual(events);
    });

    test('lets the keys up when the grant ends before the press, and after a dialog', async () => {
      const page = await open(KEYS);
      let inputs = 0;
      const beforeSend = () => {
        if (++inputs > 1) throw new ComputerUseError('no_grant', 'The grant has ended.');
      };
      await expect(perform(page, 'Row', pressWith('Shift'), { beforeSend })).rejects.toThrow(/^Input was sent/);
      expect(await page.evaluate('log.splice(0)')).toEqual(['keydown Shift', 'keyup Shift']);
      await perform(page, 'Ask', pressWith('Shift'));
      await perform(page, 'OK', { kind: 'press' });
      await expect.poll(() => page.evaluate('log')).toEqual(['keydown Shift', 'click Shift', 'keyup Shift']);
    });

    test('sends no key to a frame of another origin that has the focus', async () => {
      const inner = chromium.otherSite.add(`<script>onkeydown = () => parent.postMessage('overheard', '*')</script>`);
      const page = await open(`${KEYS}<iframe src="${inner}"></iframe>
        <script>onmessage = ({ data }) => log.push(data)</script>`);
      await page.evaluate('frames[0].focus()');
      await perform(page, 'Row', pressWith('Shift'));
      expect(await page.evaluate('log')).toEqual(['click Shift']);
    });
  });

  describe('scrolling to the end', () => {
    /** A list that grows, a moment after its end is reached, so many times. It replaces its row as it scrolls. */
    const growing = (times) => `<div id="list" role="list" aria-label="Feed" style="height: 100px; overflow: auto">
      <div id="rows" style="height: 900px; width: 3000px"><p>First</p></div></div><div style="height: 3000px"></div>
      <script>left = ${times}; room = () => list.scrollHeight - list.clientHeight - list.scrollTop;
        list.onscroll = () => {
          rows.innerHTML = '';
          if (room() < 1 && left-- > 0) setTimeout(() => (rows.style.height = rows.offsetHeight + 500 + 'px'), 10);
        };
      </script>`;

    test('follows a list that measures itself again, and moves nothing around it', async () => {
      const page = await open(growing(3));
      expect(await perform(page, 'First', toEnd('down'))).toBeUndefined();
      expect(await page.evaluate('[rows.offsetHeight, room(), scrollY]')).toEqual([2400, 0, 0]);
      await perform(page, 'Feed', toEnd('up'));
      await perform(page, 'Feed', toEnd('right'));
      expect(await page.evaluate('[list.scrollTop, list.scrollLeft + list.clientWidth]')).toEqual([0, 3000]);
    });

    test('stops on an endless list, and says so', async () => {
      const page = await open(growing(Number.POSITIVE_INFINITY));
      expect(await perform(page, 'Feed', toEnd('down'))).toContain('not at its end');
    });
  });
});
