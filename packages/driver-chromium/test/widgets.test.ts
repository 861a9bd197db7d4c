import { describe, expect, test } from 'vitest';
import { browser, press, useBrowser } from './fixture.ts';

const refused = (words) => ({ code: 'not_actionable', message: expect.stringContaining(words) });
const outline = ({ elements }) => elements.slice(1).map(({ role, label }) => (label ? `${role} ${label}` : role));
const LOG = '<script>log = []</script>';

describe.skipIf(!browser)('Chromium', () => {
  const { open } = useBrowser();

  describe('labels', () => {
    test('lists a label as text only where it says more than its field', async () => {
      const { observe } = await open(`<label for="a">Town</label><input id="a">
        <label><input type="checkbox">Accept <a href="#">terms</a></label>
        <label>In years <input aria-label="Age"></label><label for="c">Speed</label><span id="c" role="combobox">Slow</span>`);
      expect(outline(await observe())).toEqual([
        ...['textbox Town', 'checkbox Accept terms', 'link terms'],
        ...['text In years', 'textbox Age', 'combobox Speed'],
      ]);
    });

    test('keeps the letter case that the page wrote', async () => {
      const { observe } = await open('<style>* { text-transform: uppercase }</style><button>Save</button><p>Saved</p>');
      expect(outline(await observe())).toEqual(['button Save', 'text Saved']);
    });
  });

  describe('elements with no role', () => {
    test('lists the items that one listener serves, and the parts of a card', async () => {
      const { act, evaluate, observe } = await open(`${LOG}
        <div onclick="log.push(event.target.textContent)"><div>One</div><div>Two</div><div>Three</div></div>
        <div style="cursor: pointer"><b>Ann</b><p>Hello</p></div><div style="cursor: pointer"><button>Go</button></div>`);
      expect(outline(await observe())).toEqual([
        ...['generic One', 'generic Two', 'generic Three'],
        ...['generic Ann Hello', 'text Ann', 'text Hello', 'button Go'],
      ]);
      await act({ text: 'Three' }, press);
      expect(await evaluate('log')).toEqual(['Three']);
    });

    test('finds a listener in a closed shadow root that was there before the driver', async () => {
      const { act, evaluate } =
        await open(`${LOG}<div id="host"></div><script>root = host.attachShadow({ mode: 'closed' });
        root.innerHTML = '<b>Open</b>'; root.firstChild.addEventListener('click', () => log.push(1))</script>`);
      await act({ role: 'generic', label: 'Open' }, press);
      expect(await evaluate('log')).toEqual([1]);
    });

    test("presses the shapes of a drawing, and tells a row's icons apart", async () => {
      const { act, evaluate } = await open(`${LOG}<svg onclick="log.push(event.target.localName)">
        <circle cx="20" cy="20" r="15" fill="red"/><rect x="50" width="30" height="30" fill="blue"/></svg>
        <style>li span { display: inline-block; width: 12px; height: 12px }</style>
        <li>Milk <span class="star" onclick="log.push('star')"></span><span class="trash" onclick="log.push('trash')"></span>`);
      for (const text of ['blue rect', 'circle', 'trash']) await act({ text }, press);
      expect(await evaluate('log')).toEqual(['rect', 'circle', 'trash']);
    });
  });

  describe('composite widgets', () => {
    test('presses an open branch on its own caption, and a tab on its link', async () => {
      const { act, evaluate } = await open(`${LOG}<ul role="tree" onclick="log.push(event.target.id)">
        <li role="treeitem" aria-expanded="true"><span id="root">Root</span>
        <ul role="group">${'<li role="treeitem">Leaf</li>'.repeat(20)}</ul></li></ul>
        <div role="tablist"><div role="tab"><a href="#" onclick="log.push('tab'); return false">Two</a></div></div>`);
      await act('Root', press);
      await act({ role: 'tab' }, press);
      expect(await evaluate('log')).toEqual(['root', 'tab']);
    });

    test('presses an item of a menu that opens on hover, and a cell of a grid', async () => {
      const { act, evaluate } = await open(`${LOG}<style>nav:not(:hover) [role=menu] { display: none }</style>
        <body onclick="log.push(event.target.textContent)"><nav>File<div role="menu"><div role="menuitem">Print</div></div></nav>
        <table role="grid"><tr><td>14<td>15</table>`);
      await act({ label: 'File' }, { kind: 'hover' });
      await act('Print', press);
      await act({ role: 'gridcell', label: '15' }, press);
      expect(await evaluate('log')).toEqual(['Print', '15']);
    });

    test('scrolls a virtual list, and refuses a row that was given to another item', async () => {
      const { act, evaluate, observe } =
        await open(`${LOG}<div id="box" aria-label="List" style="height: 80px; overflow: auto">
        <div style="height: 9000px; position: relative">${'<button style="position: absolute; height: 40px"></button>'.repeat(3)}</div></div>
        <script>(box.onscroll = () => box.querySelectorAll('button').forEach((row, at) => {
          const item = Math.floor(box.scrollTop / 40) + at;
          row.style.top = item * 40 + 'px'; row.textContent = 'Item ' + item; row.onclick = () => log.push(item);
        }))()</script>`);
      const from = await observe();
      for (let turn = 0; turn < 2; turn++) await act('List', { kind: 'scroll', direction: 'down', amount: 'page' });
      await expect(act('Item 0', press, { from })).rejects.toMatchObject({ code: 'stale_snapshot' });
      await act('Item 4', press);
      expect(await evaluate('log')).toEqual([4]);
    });
  });

  describe('moving targets', () => {
    test.each([
      ['an animation', `b.animate({ left: ['0px', '600px'] }, { duration: 400, fill: 'forwards' })`],
      [
        'a script',
        `(function step(x) { b.style.left = x + 'px'; if (x < 600) requestAnimationFrame(() => step(x + 50)) })(0)`,
      ],
    ])('presses a button once %s has brought it to rest', async (_mover, move) => {
      const { act, evaluate, observe } = await open(
        `${LOG}<button id="b" style="position: absolute" onclick="log.push(getComputedStyle(b).left)">Go</button>`,
      );
      const from = await observe();
      await evaluate(`void ${move}`);
      await act('Go', press, { from });
      expect(await evaluate('log')).toEqual(['600px']);
    });

    test('refuses one that never slows down', async () => {
      const { act, evaluate } =
        await open(`${LOG}<body onclick="log.push(1)"><button id="b" style="position: absolute">Go</button>
        <script>(function step(x) { b.style.left = x % 701 + 'px'; requestAnimationFrame(() => step(x + 260)) })(0)</script>`);
      await expect(act('Go', press)).rejects.toMatchObject(refused('moving'));
      expect(await evaluate('log')).toEqual([]);
    });
  });

  describe('covers', () => {
    const BEHIND = `${LOG}<button onclick="log.push('behind')">Save</button>`;

    test('names a cover by its words, without one that was ever masked', async () => {
      const { act, evaluate, observe } = await open(`${BEHIND}<div style="position: fixed; inset: 0">We use cookies
        <span id="s" style="-webkit-text-security: disc">s3cret</span><input type="password" value="s3cret"></div>`);
      await observe();
      await evaluate('s.style = ""');
      const error = await act('Save', press).catch((thrown) => thrown);
      expect(error).toMatchObject(refused('"We use cookies"'));
      expect(error.message).not.toContain('s3cret');
      expect(await evaluate('log')).toEqual([]);
    });

    test('names the dialog of a bare backdrop', async () => {
      const { act } = await open(`${BEHIND}<div style="position: fixed; inset: 0"></div>
        <div role="dialog" aria-modal="true" aria-label="Sign up" style="position: fixed; top: 200px">Now</div>`);
      await expect(act('Save', press)).rejects.toMatchObject(refused('Sign up'));
    });

    test('offers only a modal dialog until it is closed', async () => {
      const { act, evaluate, observe } = await open(`${BEHIND}<label><input type="checkbox" hidden>Gift</label>
        <dialog id="d"><button onclick="d.close()">Close</button></dialog>`);
      const from = await observe();
      await evaluate('d.showModal()');
      expect(outline(await observe())).toEqual(['dialog', 'button Close']);
      await expect(act('Save', press, { from })).rejects.toMatchObject({ code: 'stale_snapshot' });
      await act('Close', press);
      await act('Save', press);
      expect(await evaluate('log')).toEqual(['behind']);
    });
  });

  test('lists rows and cells by their ARIA indices', async () => {
    const row = (n) => `<div role=row aria-rowindex=${n}><span role=gridcell aria-colindex=2>b${n}</span>
      <span role=gridcell aria-colindex=1>a${n}</span></div>`;
    const { observe } = await open(`<div role=grid>${row(10)}<div>${row(9)}</div>${row(2)}</div><p>End`);
    const snapshot = await observe();
    const rows = [2, 9, 10].flatMap((n) => ['row', `gridcell a${n}`, `gridcell b${n}`]);
    expect(outline(snapshot)).toEqual(['grid', ...rows, 'text End']);
    expect(snapshot.elements[3].parent).toBe(snapshot.elements[2].ref);
  });

  test('reports the current item as selected', async () => {
    const { observe } = await open(`<a href=# aria-current=page>Home</a><a href=# aria-current=false>Help</a>
      <p><button>1</button><span aria-current=true>2</span></p><button aria-current=date>Today</button>
      <div role=tablist><b role=tab aria-current=true aria-selected=false>Tab</b></div>`);
    const selected = (await observe()).elements.filter((element) => element.selected);
    expect(selected.map(({ label }) => label)).toEqual(['Home', '2']);
  });
});
