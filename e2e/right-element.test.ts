import { readFile } from 'node:fs/promises';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { executablePath, fromRoot, useBrowser } from './browser.ts';

const NAMES = ['Ada', 'Bob', 'Eve', 'Flo'];
/** An attribute that records a click, and keeps it from the element's ancestors. */
const records = (name) => `onclick="record.push('${name}'); event.stopPropagation(); event.preventDefault()"`;
const pressOn = (target) => `await program.act({ kind: 'press', target: ${JSON.stringify(target)} });`;

describe.skipIf(!executablePath)('the right element', () => {
  const browser = useBrowser();

  async function grant(html) {
    const granted = await browser.grant(`<script>var record = []</script>${html}`);
    return { ...granted, record: () => granted.page.evaluate('record') };
  }

  describe('a card', () => {
    const card = (inside) => `<div role="button" aria-label="Card" tabindex="0" ${records('Card')}
      style="display:grid; place-items:center; width:300px; height:120px">${inside}</div>`;

    test.each([
      ['a button', `<button ${records('Delete')}>Delete</button>`],
      ['a link', `<a href="#more" ${records('More')}><b>More</b></a>`],
      ['a check box', `<input type="checkbox" aria-label="Pick" ${records('Pick')}>`],
      ['a clickable element with no role', `<span style="cursor:pointer" ${records('Star')}>Star</span>`],
      ['a check box with the same label', `<input type="checkbox" aria-label="Card" ${records('Pick')}>`],
      [
        'a part that a listener further up serves',
        `<i style="cursor:pointer">Star</i>
         <script>addEventListener('click', ({ target }) => target.matches('i') && record.push('Star'), true)</script>`,
      ],
      ['a button that leaves only a rim', `<button style="width:280px;height:100px" ${records('Delete')}>X</button>`],
    ])('is pressed beside %s at its centre', async (_name, inside) => {
      const { run, record } = await grant(card(inside));
      await run(pressOn({ role: 'button', label: 'Card' }));
      expect(await record()).toEqual(['Card']);
    });

    test('is refused when another control fills it', async () => {
      const { fail, record } = await grant(card(`<button style="width:100%;height:100%" ${records('X')}>X</button>`));
      expect((await fail(`await press('Card')`)).code).toBe('not_actionable');
      expect(await record()).toEqual([]);
    });
  });

  describe('a list that changes under the pointer', () => {
    const list = (when) => `<ul id="list"></ul><script>
      const names = ${JSON.stringify(NAMES)};
      const replace = () => list.innerHTML = names.map((name) =>
        '<li><span style="display:inline-block;width:60px">' + name + '</span><button>Open</button>').join('');
      function rewrite() {
        names.push(names.shift());
        list.querySelectorAll('span').forEach((span, at) => span.firstChild.data = names[at]);
      }
      replace();
      list.onclick = ({ target }) => record.push(target.previousSibling.textContent);
      ${when}
    </script>`;
    const onArrival = (change) => `list.addEventListener('pointermove', ${change}, { once: true })`;

    test.each([
      ['rewritten in place every 300 ms', 'setInterval(rewrite, 300)', 40],
      ['rewritten in place as the pointer arrives', onArrival('rewrite'), 1],
      ['replaced every 500 ms', 'setInterval(replace, 500)', 40],
      ['replaced as the pointer arrives', onArrival('replace'), 1],
    ])('gets each press in the named row, when its rows are %s', async (_name, when, times) => {
      const { run, record } = await grant(list(when));
      const target = { role: 'button', within: { role: 'listitem', has: { label: 'Eve' } } };
      await run(`for (let done = 0; done < ${times}; done++) { ${pressOn(target)} await program.sleep(20); }`);
      expect(await record()).toEqual(Array(times).fill('Eve'));
    });
  });

  test.each([
    ['row', 'table', '<tr><td><b>NAME</b><td><ul><li><button>Open</button><li><a href="#edit">Edit</a></ul>'],
    [
      'article',
      'div',
      `<article><p>${'The same in each. '.repeat(20)}</p><h3><b>NAME</b></h3><button>Open</button></article>`,
    ],
  ])('a press stays in the %s that has the name, however far that is from the button', async (role, tag, item) => {
    const { run, record } = await grant(`<style>b { display: inline-block; width: 60px }</style>
      <${tag} id="list" role="${tag === 'table' ? 'table' : 'feed'}">${NAMES.map((name) => item.replace('NAME', name)).join('')}</${tag}><script>
      const names = ${JSON.stringify(NAMES)};
      list.addEventListener('pointermove', () => {
        names.push(names.shift());
        list.querySelectorAll('b').forEach((name, at) => name.firstChild.data = names[at]);
      }, { once: true });
      list.onclick = ({ target }) => record.push(target.closest('tr, article').querySelector('b').textContent);
    </script>`);
    await run(pressOn({ role: 'button', within: { role, has: { label: 'Eve' } } }));
    expect(await record()).toEqual(['Eve']);
  });

  test.each([
    ['at once', 'rows.append(row)'],
    ['on a timer', 'setTimeout(() => rows.append(row))'],
  ])('a button that is put back in its place %s, while it is down, still gets its click', async (_name, move) => {
    const { run, record } = await grant(`<input aria-label="Note" onblur="${move}">
      <ul id="rows"><li id="row"><button ${records('Go')}>Go</button></ul>`);
    await run(`await program.act({ kind: 'focus', target: { label: 'Note' } }); ${pressOn({ label: 'Go' })}`);
    expect(await record()).toEqual(['Go']);
  });

  test('a button that a style moves away while it is down is not reported as pressed', async () => {
    const { fail, record } = await grant(`<style>button:active { margin-left: 300px }</style>
      <button ${records('Go')}>Go</button>`);
    expect((await fail(`await press('Go')`)).actions).toMatchObject([{ outcome: 'refused' }]);
    expect(await record()).toEqual([]);
  });

  describe('nth, where each button has a cell of the same label', () => {
    const rows = NAMES.map((name) => `<tr><td>${name}<td width="400"><button ${records(name)}>Delete</button>`);
    const table = `<table><tr><th>Name<th>Action${rows.join('')}</table>`;

    test('is the first button for 0, and then ambiguous, naming the role to add', async () => {
      const { run, record } = await grant(table);
      const { result } = await run(`const errors = [];
        for (const nth of [0, 1, 2, 3])
          await press('', { target: { label: 'Delete', nth } }).catch(({ code, message }) => errors.push([nth, code, message]));
        return errors;`);
      expect(await record()).toEqual(['Ada']);
      expect(result).toEqual([1, 2, 3].map((nth) => [nth, 'ambiguous', expect.stringMatching(/role\W+button/)]));
    });

    test('counts the buttons once the role is added', async () => {
      const { run, record } = await grant(table);
      await run(NAMES.map((_, nth) => pressOn({ role: 'button', label: 'Delete', nth })).join(''));
      expect(await record()).toEqual(NAMES);
    });
  });

  test('a link that has the text wins over one that is only near it', async () => {
    const link = (name) => `<a href="#${name}" ${records(name)}>${name}</a>`;
    const { run, record } = await grant(
      `<ul><li>${link('ada')} attached ${link('crash.txt')}<li>${link('ada')} attached ${link('notes.txt')}</ul>`,
    );
    await run(pressOn({ role: 'link', text: 'crash.txt', nth: 0 }));
    expect(await record()).toEqual(['crash.txt']);
  });

  test.each([
    ['image', ''],
    ['::before image', '::before'],
  ])('an icon whose %s is swapped on hover, for one that has yet to load, is pressed', async (_name, part) => {
    const hovered = browser.site.hold();
    const image = await readFile(fromRoot('e2e/node_modules/todomvc/site-assets/logo-icon.png'));
    hovered.requested.then(() => setTimeout(hovered.answer, 300, image));
    const { run, record } = await grant(`<style>
        .icon${part} { content: url(/todomvc/site-assets/logo-icon.png) }
        .icon:hover${part} { content: url(${hovered.url}) }
      </style><span class="icon" role="button" aria-label="Go" style="zoom:0.1" ${records('Go')}></span>`);
    await run(pressOn({ label: 'Go' }));
    expect(await record()).toEqual(['Go']);
  });

  const GO = `<button ${records('Go')}>Go</button>`;

  test.each([
    [
      'a control that scrolls to beneath a sticky column',
      `<div style="width:500px; overflow:auto"><div style="display:flex; width:3000px">
        <div style="position:sticky; left:0; width:380px; background:white" ${records('Column')}>Name</div>
        <div style="margin-left:1000px">${GO}</div></div></div>`,
    ],
    [
      'a control that scrolls to beneath a tall fixed header',
      `<header style="position:fixed; inset:0 0 30%; background:white" ${records('Header')}>Shop</header>
        <div style="margin:2000px 0">${GO}</div>`,
    ],
    [
      'a control in a frame beneath a tall fixed header',
      `<header style="position:fixed; inset:0 0 30%; background:white" ${records('Header')}>Shop</header>
        <iframe style="margin:2000px 0" srcdoc="<button onclick=&quot;top.record.push('Go')&quot;>Go</button>"></iframe>`,
    ],
    [
      'a button that rewords itself as the pointer enters',
      `<button style="width:90px" onmouseenter="this.textContent = 'Stay'" ${records('Go')}>Go</button>`,
    ],
    [
      'an icon whose title becomes a tooltip',
      `<button style="padding:20px" title="Go" ${records('Go')}
        onmouseover="this.title = ''; document.body.insertAdjacentHTML('beforeend', '<p role=tooltip>Go</p>')"></button>`,
    ],
    [
      'SVG text that lets the pointer through to its shape',
      `<svg width="300" height="100"><g><rect width="200" height="60" fill="silver" ${records('Go')}/>
        <text x="80" y="35" pointer-events="none">Go</text></g></svg>`,
    ],
  ])('%s is pressed', async (_name, html) => {
    const { run, record } = await grant(html);
    await run(`await press('Go')`);
    expect(await record()).toEqual(['Go']);
  });

  test.each([
    ['is on screen', '', false],
    ['is offscreen when a transform makes that parent hold it', 'transform:scale(1)', true],
  ])('a fixed toast inside a clipped parent %s', async (_name, style, expected) => {
    const { runner } = await grant(`<div style="overflow:hidden; width:100px; height:20px; ${style}">Menu
      <div role="alert" style="position:fixed; left:400px; top:300px"><button>Undo</button></div></div>`);
    const { offscreen = false } = (await runner.observe()).elements.find(({ role }) => role === 'button');
    expect(offscreen).toBe(expected);
  });

  describe('keys', () => {
    const LISTENS = `id="field" aria-label="Name" oninput="record.push(value)" onkeydown="if (event.key === 'Enter') { record.push('Enter'); return false }"`;
    const FIELD = `<input ${LISTENS} style="width:200px; height:30px">`;
    const OVER = 'position:absolute; inset:0; background:white';
    const component = (inside) => `<div style="position:relative; display:inline-block">${inside}</div>`;
    const TYPE = `const codes = [];
      for (const action of [{ kind: 'set_value', value: 'Eve' }, { kind: 'press_key', key: 'Enter' }])
        await program.act({ ...action, target: { role: 'textbox' }, timeoutMs: 0 }).catch(({ code }) => codes.push(code));
      return codes;`;

    test.each([
      ['a field under its floating label', `${FIELD}<label for="field" style="${OVER}">Name</label>`],
      ['a field under its drawn placeholder', `${FIELD}<span style="${OVER}">Type a name</span>`],
      ['a field under its icon', `${FIELD}<svg style="${OVER}" width="100%" height="100%"><circle r="9"/></svg>`],
      [
        "an editor's hidden text area",
        `<textarea ${LISTENS} style="position:absolute; width:1px; height:1px; padding:0; border:0; opacity:0"></textarea>
          <pre style="position:relative; margin:0; width:400px; height:200px; background:white">1</pre>`,
      ],
    ])('reach %s', async (_name, inside) => {
      const { run, record } = await grant(component(inside));
      expect((await run(TYPE)).result).toEqual([]);
      expect(await record()).toEqual(['Eve', 'Enter']);
    });

    const BACKDROP = '<div style="position:fixed; inset:0; background:#0008"></div>';
    const DIALOG =
      '<div role="dialog" aria-modal="true" style="position:fixed; top:300px"><button>Agree</button></div>';
    const form = `<main><h1>Profile</h1>${component(FIELD)}<button>Save</button></main>`;

    test.each([
      ["another component's overlay", `${form}<aside style="${OVER}; height:300px">Offers</aside>`, 'not_actionable'],
      ["a modal's backdrop", form + BACKDROP + DIALOG, 'not_actionable'],
      ['a backdrop that is its sibling', `<div>${FIELD}${BACKDROP}${DIALOG}</div>`, 'not_actionable'],
      ['a backdrop, with the focus', `${form}${BACKDROP}${DIALOG}<script>field.focus()</script>`, 'not_actionable'],
      ['a modal dialog', `${form}<dialog id="modal">Wait</dialog><script>modal.showModal()</script>`, 'not_found'],
    ])('do not reach a field behind %s', async (_name, html, code) => {
      const { run, record } = await grant(html);
      expect((await run(TYPE)).result).toEqual([code, code]);
      expect(await record()).toEqual([]);
    });
  });

  describe('a card number', () => {
    /** The number is the only red on the page. */
    const payment = (when) => `<div id="form"></div><script>
      const draw = (top = 0) => form.innerHTML = '<input autocomplete="cc-number" value="4242 4242 4242 4242" ' +
        'style="color:red; font:bold 40px monospace; margin-top:' + top + 'px">';
      draw();
      ${when}
    </script>`;

    function showsRed(png) {
      const { data } = PNG.sync.read(png);
      for (let at = 0; at < data.length; at += 4) if (data[at] > 200 && data[at + 1] + data[at + 2] < 100) return true;
      return false;
    }

    async function picture(call) {
      const { content } = await call('computer_state', { includeScreenshot: true });
      const image = content.find(({ type }) => type === 'image');
      if (!image) return 'refused';
      return showsRed(Buffer.from(image.data, 'base64')) ? 'readable' : 'masked';
    }

    test('is masked in a picture, where a person sees it', async () => {
      const { page, call } = await grant(payment(''));
      expect([await picture(call), showsRed(await page.screenshot())]).toEqual(['masked', true]);
    });

    test.each([
      '<label>Card number <textarea style="color:red; font:bold 40px monospace">4242 4242</textarea></label>',
      '<div contenteditable aria-label="Card number" style="color:red; font:bold 40px monospace">4242 4242</div>',
    ])('is hidden in %s', async (html) => {
      const { call } = await grant(html);
      expect([await picture(call), (await call('computer_state')).text.includes('4242')]).toEqual(['masked', false]);
    });

    test('is not readable in the picture that a view transition keeps of it', async () => {
      const { page, call } = await grant(`${payment('')}<style>::view-transition-old(*) { animation: 600s steps(1) out }
        ::view-transition-new(*) { display: none } @keyframes out { to { opacity: 0 } }</style>`);
      await page.evaluate('document.startViewTransition(() => form.remove()).ready');
      expect([await picture(call), showsRed(await page.screenshot())]).toEqual(['refused', true]);
    });

    test.each([
      [
        'in a closed shadow root that markup declares',
        `const root = '<div><template shadowrootmode="closed">' + form.innerHTML + '</template></div>';
         setInterval(() => form.setHTMLUnsafe(root), 100)`,
      ],
      ['on a timer', 'setInterval(draw, 20)'],
      ['in every frame', '(function again() { draw(); requestAnimationFrame(again) })()'],
      ['in one of two places by turns', 'let turn = 0; setInterval(() => draw(turn++ % 2 * 200), 40)'],
    ])('is never readable while it is redrawn %s', async (_name, when) => {
      const { call } = await grant(payment(when));
      const pictures = [];
      while (pictures.length < 3) pictures.push(await picture(call));
      expect(pictures).not.toContain('readable');
    });
  });
});
