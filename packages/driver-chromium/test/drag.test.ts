import { ComputerUseError } from '@computer-exec/program-api';
import { describe, expect, test } from 'vitest';
import { browser, onSite, press, useBrowser } from './fixture.ts';
import { logging, perform } from './pointer-pages.ts';

const STYLE = '<style>section { width: 300px; height: 80px; margin: 8px } body { user-select: none }</style>';
const LOG = logging('pointerdown pointerup click dragstart drop dragend') + STYLE;
const CARD = `<p id="card" draggable="true" ondragstart="event.dataTransfer.setData('text/x-card', 'seven')">Card</p>`;
const KNOB = '<button id="knob">Knob</button>';
const zone = (name, rest = '') =>
  `<section id="${name.toLowerCase()}" aria-label="${name}" ondragover="event.preventDefault()" ${rest}></section>`;
const GAP = '<div style="height: 2000px"></div>';
const UNCERTAIN = /^Input was sent/;

const drag = (page, label, fields, request = {}) => perform(page, label, { kind: 'drag', ...fields }, request);
const logOf = ({ evaluate }) => evaluate('log.splice(0)');

describe.skipIf(!browser)('drag', () => {
  const chromium = useBrowser();
  const { open } = chromium;

  test('carries HTML data to a zone far down another scroller, and says when a drop is not accepted', async () => {
    const page = await open(`${LOG}${CARD}<section aria-label="Wall"></section>${GAP}
      <div style="height: 200px; overflow: auto">${GAP}
        ${zone('Bin', `ondrop="log.push(event.dataTransfer.getData('text/x-card'))"`)}</div>`);
    expect(await drag(page, 'Card', { to: 'Bin' })).toBeUndefined();
    expect(await logOf(page)).toEqual(['pointerdown card', 'dragstart card', 'drop bin', 'seven', 'dragend card']);
    expect(await drag(page, 'Card', { to: 'Wall' })).toBe('The page did not accept the drop there.');
    expect(await logOf(page)).toEqual(['pointerdown card', 'dragstart card', 'dragend card']);
  });

  test('moves a slider, draws through points, and drops at a far point of a large canvas', async () => {
    const page = await open(`${KNOB}<input type="range" id="volume" aria-label="Volume" value="0" style="width: 200px">
      <div style="width: 400px; height: 300px; overflow: auto">
        <canvas role="img" aria-label="Sheet" width="3000" height="3000" onpointerup="ups.push(at(event))"
          onpointermove="event.buttons && line.push(at(event))" onpointerdown="line = [at(event)]"></canvas></div>
      <script>line = []; ups = []; at = (event) => [event.offsetX, event.offsetY].map(Math.round).join()</script>`);
    await drag(page, 'Volume', { at: { x: 8, y: 8 }, toAt: { x: 200, y: 8 } });
    expect(await page.evaluate('volume.value')).toBe('100');
    const via = [
      { x: 100, y: 10 },
      { x: 100, y: 900 },
    ];
    await drag(page, 'Sheet', { at: { x: 10, y: 10 }, via });
    expect(await page.evaluate('[line[0], line.includes("100,10"), line.at(-1)]')).toEqual(['10,10', true, '100,900']);
    await drag(page, 'Sheet', { at: { x: 50, y: 800 }, to: 'Sheet', toAt: { x: 50, y: 850 } });
    expect(await page.evaluate('line.filter((point) => !point.startsWith("50,"))')).toEqual([]);
    await drag(page, 'Knob', { to: 'Sheet', toAt: { x: 2500, y: 2000 } });
    expect(await page.evaluate('ups')).toEqual(['100,900', '50,850', '2500,2000']);
  });

  test('follows a target that moves as the drag begins, under a ghost and a clear overlay', async () => {
    const page = await open(`${LOG}${KNOB}<div id="banner"></div>${zone('Other')}${zone('Bin')}
      <p id="ghost" hidden style="position: fixed; margin: -20px; padding: 20px; background: grey">Ghost</p>
      <div id="overlay" hidden style="position: fixed; inset: 0"></div>
      <script>
        onpointermove = ({ buttons, x, y }) => {
          if (!buttons) return;
          ghost.hidden = overlay.hidden = false;
          banner.style.height = '88px';
          Object.assign(ghost.style, { left: x + 'px', top: y + 'px' });
        };
        onpointerup = ({ x, y }) => (landed = document.elementsFromPoint(x, y).find((at) => at.matches('section')).id);
      </script>`);
    await drag(page, 'Knob', { to: 'Bin' });
    expect(await page.evaluate('landed')).toBe('bin');
  });

  test('drops on a region by its caption, which the page replaces as the drag begins', async () => {
    const column = (id, html) =>
      `<div id="${id}" ondragover="return false" ondrop="landed.push(id)"><h2>${id}</h2>${html}</div>`;
    const page = await open(`${CARD}${column('doing', '<div><p class="hint"><b>Empty</b></p></div>')}
      ${column('done', '<p class="hint">Nothing</p>')}<script>landed = []; hints = [...document.querySelectorAll('.hint')];
        others = hints.map(() => Object.assign(document.createElement('p'), { textContent: 'Drop to move' }));
        ondragstart = () => setTimeout(() => hints.forEach((hint, index) => hint.replaceWith(others[index])));
        ondragend = () => others.forEach((other, index) => other.replaceWith(hints[index]))</script>`);
    await drag(page, 'Card', { to: 'Empty' });
    await drag(page, 'Card', { to: 'Nothing' });
    expect(await page.evaluate('landed')).toEqual(['doing', 'done']);
  });

  test('drops on the free room of a list, and says so when it has none', async () => {
    const list = (name, height) => `<ul id="${name}" aria-label="${name}" style="height: ${height}">
      <li id="folder" style="height: 90px">Folder</li></ul>`;
    const page = await open(LOG + KNOB + list('roomy', '120px') + list('full', 'auto'));
    expect(await drag(page, 'Knob', { to: 'roomy' })).toBeUndefined();
    expect(await logOf(page)).toEqual(['pointerdown knob', 'pointerup roomy']);
    expect(await drag(page, 'Knob', { to: 'full' })).toContain('over its item "Folder"');
  });

  test.each([
    ['the same process', (html) => chromium.site.add(html)],
    ['another process', (html) => onSite(chromium.otherSite.add(html))],
  ])('goes into and out of a granted frame in %s, and leaves both usable', async (_name, place) => {
    const inner = place(`${STYLE}<a id="link" href="https://elsewhere.invalid/">Link</a>${zone('Inner')}
        <button id="tap">Tap</button>
        <script>for (const type of ['drop', 'dragend', 'click'])
          addEventListener(type, ({ target }) => parent.postMessage(type + ' ' + target.id, '*'))</script>`);
    const page = await open(
      `${logging('drop dragend click')}${STYLE}${CARD}${KNOB}${zone('Outer')}<section aria-label="Wall"></section>
      <iframe src="${inner}" width="400" height="200"></iframe><script>onmessage = ({ data }) => log.push(data)</script>`,
      { allowOrigins: [new URL(inner).origin] },
    );
    const tabs = async () => (await page.session.send('Target.getTargets')).targetInfos.map(({ url }) => url).sort();
    const before = await tabs();
    await drag(page, 'Card', { to: 'Inner' });
    await page.act('Knob', press);
    await drag(page, 'Link', { to: 'Outer' });
    expect(await drag(page, 'Link', { to: 'Wall' })).toContain('did not accept');
    await page.act('Tap', press);
    await expect
      .poll(() => page.evaluate('log.toSorted()'))
      .toEqual(['click knob', 'click tap', 'dragend card', 'dragend link', 'dragend link', 'drop inner', 'drop outer']);
    expect(await tabs()).toEqual(before);
  });

  test('says when a pointer drag between two frames is not seen whole by both', async () => {
    const page = await open(`${LOG}${KNOB}<iframe src="${chromium.site.add('<button>Inner</button>')}"></iframe>`);
    expect(await drag(page, 'Inner', { to: 'Knob' })).toContain('kept the pointer');
    expect(await logOf(page)).toEqual([]);
    expect(await drag(page, 'Knob', { to: 'Inner' })).toContain('let go where it began');
    expect(await logOf(page)).toEqual(['pointerdown knob', 'pointerup knob']);
  });

  test('refuses either end, before the button goes down', async () => {
    const page = await open(`${LOG}${KNOB}${zone('Bin')}
      <div style="position: relative">${zone('Covered')}<p style="position: absolute; inset: 0; margin: 0">Wait</p></div>
      <section aria-label="Form"><input type="password" style="display: block; height: 40px"></section>
      <section aria-label="Advert"><iframe src="${chromium.otherSite.add('Buy')}" height="60"></iframe></section>`);
    const inside = { x: 20, y: 20 };
    for (const [label, fields, code, words] of [
      ['Knob', { to: 'Covered' }, 'not_actionable', 'region "Covered" to drop on is covered'],
      ['Covered', { to: 'Bin' }, 'not_actionable', 'is covered'],
      ['Knob', { to: 'Bin', toAt: { x: 400, y: 5 } }, 'not_actionable', 'outside it'],
      ['Knob', { toAt: { x: 9000, y: 5 } }, 'not_actionable', 'outside its page'],
      ['Knob', { to: 'Form', toAt: inside }, 'secure_element', 'secure'],
      ['Form', { at: inside, to: 'Bin' }, 'secure_element', 'secure'],
      ['Form', { at: { x: 280, y: 70 }, toAt: inside }, 'secure_element', 'secure'],
      ['Knob', { to: 'Advert', toAt: inside }, 'not_actionable', 'frame'],
      ['Advert', { at: inside, to: 'Bin' }, 'not_actionable', 'frame'],
      ['Advert', { at: { x: 280, y: 70 }, via: [inside], to: 'Bin' }, 'not_actionable', 'frame'],
    ])
      await expect(drag(page, label, fields)).rejects.toMatchObject({ code, message: expect.stringContaining(words) });
    expect(await logOf(page)).toEqual([]);
  });

  describe.each([
    ['with the pointer', 'Knob', ['pointerdown knob', 'pointerup knob']],
    ['in HTML', 'Card', ['pointerdown card', 'dragstart card', 'dragend card']],
  ])('%s', (_name, label, ended) => {
    const PAGE = `${LOG}${CARD}${KNOB}${GAP}${zone('Bin')}`;

    async function expectEndedWhereItBegan(page) {
      await expect.poll(() => page.evaluate('log')).toEqual(ended);
      await logOf(page);
      await page.act('Knob', press);
      expect(await logOf(page)).toEqual(['pointerdown knob', 'pointerup knob', 'click knob']);
    }

    test('ends where it began when it is cancelled, or loses its grant, over the target', async () => {
      const page = await open(PAGE);
      const stop = new AbortController();
      const ungranted = () => {
        throw new ComputerUseError('no_grant', 'The grant has ended.');
      };
      for (const cut of [ungranted, () => stop.abort()]) {
        let inputs = 0;
        // The button, two moves to set off, and the first move over the target have gone by then.
        const request = { signal: stop.signal, beforeSend: () => ++inputs > 4 && cut() };
        await expect(drag(page, label, { to: 'Bin' }, request)).rejects.toThrow(UNCERTAIN);
        await expectEndedWhereItBegan(page);
      }
    });

    test('drops nothing on what comes over the target', async () => {
      const page = await open(`${PAGE}<script>bin.onpointerenter = bin.ondragenter = () =>
        bin.insertAdjacentHTML('afterend', '<section id="trash" style="position: relative; top: -88px">Delete</section>')
      </script>`);
      await expect(drag(page, label, { to: 'Bin' })).rejects.toThrow(/^Input was sent.*covered.*Delete/);
      await expectEndedWhereItBegan(page);
    });

    test('holds back a drop whose target is swapped at the last moment', async () => {
      // These listeners are older than the driver's, and so run just before them.
      const page = await open(`${PAGE}<script>for (const type of ['pointerup', 'drop'])
        addEventListener(type, () => bin.replaceWith(bin.cloneNode()), true);
        ondragend = ({ dataTransfer }) => dataTransfer.dropEffect === 'none' || log.push('moved')</script>`);
      await expect(drag(page, label, { to: 'Bin' })).rejects.toThrow(/^Input was sent.*held back/);
      await expectEndedWhereItBegan(page);
    });
  });

  test('lets go once a dialog that cut it short has been answered', async () => {
    const page = await open(`${LOG}${KNOB}${zone('Bin', 'onpointerenter="alert(1)"')}`);
    await expect(drag(page, 'Knob', { to: 'Bin' })).rejects.toThrow(UNCERTAIN);
    await page.act('OK', press);
    await expect.poll(() => page.evaluate('log')).toEqual(['pointerdown knob', 'pointerup knob']);
  });

  test('is applied when the drop opens a dialog, and drops once', async () => {
    const page = await open(LOG + CARD + zone('Bin', `ondrop="confirm('Delete?')"`));
    await drag(page, 'Card', { to: 'Bin' });
    await page.act('OK', press);
    await expect
      .poll(() => page.evaluate('log'))
      .toEqual(['pointerdown card', 'dragstart card', 'drop bin', 'dragend card']);
  });

  test('carries selected text, but no secret in a text or an address, and no file', async () => {
    const page = await open(`<p id="plain">Hello</p>
      <p id="mixed"><b>Code</b> <span style="-webkit-text-security: disc">hunter2</span></p>
      <a href="#more"><b>More</b> <span style="-webkit-text-security: disc">hunter2</span></a>
      <a href="/reset?token=hunter2" ondragstart="event.dataTransfer.setData('text/x-card', '1')">Reset</a>
      <p draggable="true" ondragstart="event.dataTransfer.items.add(new File(['x'], 'x.txt'))">File</p>
      <textarea id="notes" aria-label="Notes" ondrop="files = event.dataTransfer.files.length"></textarea>
      <section aria-label="Bin" style="height: 50px" ondragover="event.preventDefault()"
        ondrop="files = event.dataTransfer.files.length"></section>`);
    await page.evaluate('getSelection().selectAllChildren(mixed)');
    await expect(drag(page, 'Code', { to: 'Notes' })).rejects.toThrow(/^Input was sent.*secret/);
    await page.evaluate('getSelection().empty()');
    await expect(drag(page, 'More', { to: 'Notes', at: { x: 5, y: 5 } })).rejects.toThrow(/^Input was sent.*secret/);
    await drag(page, 'Reset', { to: 'Notes' });
    expect(await drag(page, 'Reset', { to: 'Bin' })).toBeUndefined();
    await drag(page, 'File', { to: 'Bin' });
    expect(await page.evaluate('[notes.value, files]')).toEqual(['', 0]);
    await page.evaluate('getSelection().selectAllChildren(plain)');
    await drag(page, 'Hello', { to: 'Notes' });
    expect(await page.evaluate('notes.value')).toContain('Hello');
  });

  test('does not open a link that is dropped on the page', async () => {
    const page = await open(`${LOG}<a href="${chromium.otherSite.add('Away')}">Link</a>${zone('Bin')}
      <section aria-label="Wall"></section>`);
    await drag(page, 'Link', { to: 'Bin' });
    await drag(page, 'Link', { to: 'Wall' });
    const { targetInfos } = await page.session.send('Target.getTargets');
    expect(targetInfos.filter(({ url }) => url.startsWith(chromium.otherSite.origin))).toEqual([]);
    expect(await logOf(page)).toEqual(['drop bin']);
  });
});
