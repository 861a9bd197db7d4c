import { declaredFind, matchElements, parseDriverSnapshot } from '@computer-exec/program-api';
import { describe, expect, test } from 'vitest';
import { differencesOn } from './browser-tree.ts';
import { browser, press, signal, useBrowser } from './fixture.ts';

const STYLE = `<style>
  .gear::before { content: "\\f013" } .material { font-family: "Material Icons" }
  .home::before { content: "home"; font-family: "Material Symbols Outlined" }
  .box { display: inline-block; width: 20px; height: 20px }
</style>`;

const PDF =
  '%PDF-1.1\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj 2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj ' +
  '3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 99 99]>>endobj\ntrailer<</Root 1 0 R>>';

const say = ({ label, context }) => [label, context && `[${context}]`].filter(Boolean).join(' ');

describe.skipIf(!browser)('finding and naming', () => {
  const chromium = useBrowser();
  const { open } = chromium;

  /** Each case is some markup, and the label and context of all that can be pressed in it. They share one page. */
  async function expectControls(cases) {
    const sections = cases.map(
      ([html], at) => `<section aria-label=${at}><div><div><div>${html}</div></div></div></section>`,
    );
    const page = await open(chromium.site.add(STYLE + sections.join('')));
    const { elements } = await page.observe();
    const controlsIn = (at) =>
      matchElements(elements, { within: { role: 'region', label: String(at) } }).filter(({ actions }) =>
        actions.includes('press'),
      );
    expect(cases.map(([html], at) => [html, ...controlsIn(at).map(say)])).toEqual(cases);
    expect(await differencesOn(page)).toEqual({});
    return page;
  }

  async function expectFound({ driver }, queries) {
    for (const [query, expected] of queries) {
      const { elements } = parseDriverSnapshot(await declaredFind(driver)(query, signal));
      expect(matchElements(elements, query).map(say), JSON.stringify(query)).toEqual([expected]);
    }
  }

  test('leaves icon fonts out of labels, and finds a label with or without them', async () => {
    const page = await expectControls([
      ['<button><i class=gear></i> Setup</button>', 'Setup'],
      ['<a href=#>&#xf019; Download &#xf0d7;</a>', 'Download'],
      ['<button><i class=material>settings</i> Options</button>', 'Options'],
      ['<a href=# class=home> Start</a>', 'Start'],
      ['<span onclick=0>&#xf02f; Print</span>', 'Print'],
      ['<input placeholder="&#xf002; Search">', 'Search'],
      ['<label><i class=material>mail</i> Email <input></label>', 'Email'],
      ['<button title=Configure><i class=gear></i></button>', 'Configure'],
      ['<button><i class=material>delete</i></button>', 'delete'],
      ['<button style="font-family: Lexicon"><i>open</i> file</button>', 'open file'],
    ]);
    await expectFound(page, [
      [{ label: 'Setup' }, 'Setup'],
      [{ label: '\uf013 Setup' }, 'Setup'],
      [{ label: 'Download' }, 'Download'],
      [{ label: 'settings Options' }, 'Options'],
      [{ text: 'home start' }, 'Start'],
      [{ label: '\uf013' }, 'Configure'],
    ]);
  });

  test('knows a control with no words by its icon, its id, or its colour and shape', async () => {
    const page = await expectControls([
      ['<button><i class="gear fa fa-cog fa-lg"></i></button>', '[fa-cog]'],
      ['<i class="box ti ti-pencil" onclick=0></i>', '[ti-pencil]'],
      ['<button id=go><svg class=box data-icon=play></svg></button>', '[play go]'],
      ['<svg class=box onclick=0><use href=#bin /></svg>', '[bin]'],
      ['<img class=box src=/img/upload.png onclick=0>', '[upload]'],
      ['<span class=box style="background: url(/img/zoom-in.svg)" onclick=0></span>', '[zoom-in]'],
      ['<button><i class=material aria-hidden=true>archive</i></button>', '[archive]'],
      ['<button>&#xf1f8;</button>', '[icon f1f8]'],
      ['<button id=next></button>', '[next]'],
      [
        '<div style="width: 20px; height: 20px; border-radius: 50%; background: #2a2" onclick=0></div>',
        '[green circle]',
      ],
      [
        '<svg height=30><circle cx=9 cy=9 r=9 fill=#d00 onclick=0 /><rect id=b4 x=30 width=20 height=20 style="fill: oklch(0.5 0.2 260)" onclick=0 /></svg>',
        ...['[red circle]', '[blue rect b4]'],
      ],
      ['<ul><li>Milk <button><i class="gear icon-trash"></i></button></ul>', '[Milk (icon-trash)]'],
    ]);
    await expectFound(page, [
      [{ text: 'zoom' }, '[zoom-in]'],
      [{ text: 'green circle' }, '[green circle]'],
      [{ text: 'blue' }, '[blue rect b4]'],
      [{ text: 'bin' }, '[bin]'],
    ]);
  });

  test("knows a diagram's shapes by the caption of their group, and its canvas whatever is on it", async () => {
    const port = (side, x) => `<g class=${side}><rect class=port x=${x} width=10 height=10 onmousedown=0 /></g>`;
    const box = (name, y) => `<g transform="translate(0 ${y})"><rect width=80 height=20 fill=red onmousedown=0 />
      <g><text x=15 y=15>${name}</text></g>${port('in', 0)}${port('out', 70)}</g>`;
    const canvas = (boxes) =>
      `<svg width=200 height=90><g id=sheet onmousedown=0><rect width=200 height=90 fill=white />${boxes}</g></svg>`;
    const partsOf = (name) =>
      ['red rect', 'black rect port in', 'black rect port out'].map((is) => `[${name} (${is})]`);
    const page = await expectControls([
      [canvas(''), '[white rect sheet]'],
      [canvas(box('Mix', 0)), '[white rect sheet]', ...partsOf('Mix')],
      [canvas(box('Bake', 0) + box('Cool', 40)), '[white rect sheet]', ...partsOf('Bake'), ...partsOf('Cool')],
      ['<svg height=40><g><circle r=9 onclick=0 /><text y=20>0</text><text y=35>5</text></g></svg>', '[black circle]'],
    ]);
    await expectFound(page, [[{ text: 'Cool', anyOf: [{ text: 'port in' }] }, '[Cool (black rect port in)]']]);
  });

  test('presses a shape that changes colour under the pointer, and then gives its new colour', async () => {
    const { act, find } = await open(`<svg><circle cx=20 cy=20 r=20 fill=green onmouseover="style.fill = 'orange'"
      onclick="style.fill = 'red'" /></svg>`);
    await act({ text: 'green circle' }, press);
    expect((await find({ role: 'graphics-symbol' })).context).toBe('red circle');
  });

  test("gives a control its own words, and never its neighbour's", async () => {
    const icon = '<i class=box onclick=0></i>';
    await expectControls([
      ['<input><br><input><br>Phone: <input>', '', '', '[Phone:]'],
      ['Name: <input><br><input name=extra>', '[Name:]', '[extra]'],
      ['<input><br>Town<br><input>', '', '[Town]'],
      ['<input> First<br><input> Last', '[First]', '[Last]'],
      ['Date <input size=2> / <input size=2>', '[Date]', '[Date]'],
      ['<input><div role=tab>Next</div>', '', 'Next'],
      ['Weight <b>*</b><br><input> kg', '[Weight]'],
      ['Tea <input type=checkbox><br>Jam <input type=checkbox><br>Thanks', '[Tea]', '[Jam]'],
      ['<div><input><p>Optional</p></div><div><input></div>', '[Optional]', ''],
      ['<div style="display: grid; grid: auto / 1fr 1fr"><b>From</b><b>To</b><input><input></div>', '[From]', '[To]'],
      [`${icon} Eve<br>${icon} Joe`, '[Eve]', '[Joe]'],
      [
        '<div style="cursor: pointer">Cy <button>Drop</button></div><div style="cursor: pointer">Di <button>Drop</button></div>',
        ...['[Cy]', 'Drop [Cy]', '[Di]', 'Drop [Di]'],
      ],
    ]);
  });

  test('lists a row that listens for clicks around its controls, and not a list that listens for its rows', async () => {
    const page = await expectControls([
      [
        '<div onclick="opened = event.target.localName">Ada <button>x</button></div><div onclick=0>Bob <button>x</button></div>',
        ...['[Ada]', 'x [Ada]', '[Bob]', 'x [Bob]'],
      ],
      ['<div onclick=0>Cy <span onclick=0>Star</span></div>', '[Cy Star]', 'Star'],
      ['<div onclick=0><p>Di <button>One</button><p>Ed <button>Two</button></div>', 'One', 'Two'],
      ['<div onclick=0 onkeypress=0>Welcome <button>Enter</button></div>', 'Enter'],
      ['<div onclick=0><div role=dialog>Sure? <button>Yes</button></div></div>', 'Yes'],
    ]);
    await page.act({ role: 'generic', text: 'Ada' }, press);
    expect(await page.evaluate('opened')).toBe('div');
  });

  test('lists the controls under aria-hidden that a person can use', async () => {
    const page = await expectControls([
      ['<div aria-hidden=true>Note <button onclick="pressed = true"><b>Accept</b></button></div>', 'Accept'],
      ['<div aria-hidden=true><label><b>Coupon</b> <input></label></div>', 'Coupon'],
      ['<i class="box fa-trash" aria-hidden=true onclick=0></i>', '[fa-trash]'],
      ['<div role=tab>File <button aria-hidden=true>Close</button></div>', 'File', 'Close'],
      ['<a href=/a aria-hidden=true>Picture</a> <a href=/a>Title</a>', 'Title'],
      ['<div role=option><input type=checkbox aria-hidden=true> Pear</div>', 'Pear'],
      ['<input aria-hidden=true style="opacity: 0"><input aria-hidden=true style="position: absolute; left: -999px">'],
      [
        '<div style="overflow: hidden; width: 99px"><p aria-hidden=true style="margin-left: 99px"><button>Slide</button></div>',
      ],
    ]);
    await page.act('Accept', press);
    expect(await page.evaluate('pressed')).toBe(true);
  });

  test('leaves out the page that is hidden behind a dialog or a backdrop', async () => {
    const { observe, evaluate } = await open(`<div aria-hidden=true><button>Near</button>
      <p style="margin-top: 3000px"><button>Far</button></div><div id=layer></div>`);
    for (const [layer, expected] of [
      ['<div role=dialog aria-modal=true><button>OK</button></div>', ['OK']],
      ['<div style="position: fixed; inset: 0"><button>OK</button></div>', ['OK']],
      ['', ['Near', 'Far']],
    ]) {
      await evaluate(`layer.innerHTML = '${layer}'`);
      expect(matchElements((await observe()).elements, { role: 'button' }).map(say)).toEqual(expected);
    }
  });

  test('lists and presses what content-visibility has not yet rendered', async () => {
    const part = (name) => `<div style="content-visibility: auto; margin-top: 5000px"><p>About ${name}</p>
      <span onclick="pressed.push('${name}')">Open ${name}</span><div style="content-visibility: auto"><input placeholder=${name}></div></div>`;
    const { act, observe, evaluate } = await open(
      chromium.site.add(`<script>pressed = []</script>${part('A')}${part('B')}`),
    );
    expect((await observe()).elements.slice(1).map(say)).toEqual(['About A', 'Open A', 'A', 'About B', 'Open B', 'B']);
    await act('Open B', press);
    expect(await evaluate('pressed')).toEqual(['B']);
  });

  test('scrolls a disabled text area, and does nothing else to it', async () => {
    const { act, find, evaluate } = await open(
      `<textarea id=terms aria-label=Terms disabled>${'Line\n'.repeat(50)}</textarea>`,
    );
    expect(await find('Terms')).toMatchObject({ enabled: false, actions: ['scroll'] });
    await act('Terms', { kind: 'scroll', direction: 'down', amount: 'line' });
    expect(await evaluate('terms.scrollTop')).toBe(40);
    await expect(act('Terms', press)).rejects.toMatchObject({ code: 'not_actionable' });
  });

  test('says that a PDF is one', async () => {
    const pdf = chromium.site.add((_request, response) =>
      response.setHeader('content-type', 'application/pdf').end(PDF),
    );
    const { observe } = await open(`<iframe src=${pdf}></iframe>`);
    await expect.poll(async () => (await observe()).elements.at(-1).label).toBe('(content from a PDF is not shown)');
  });
});
