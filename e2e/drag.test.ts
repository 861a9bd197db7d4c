import { MemoryApp } from '@computer-exec/testing';
import { describe, expect, test } from 'vitest';
import { executablePath, useBrowser } from './browser.ts';
import { host } from './fixture.ts';
import { pageWith } from './libraries.ts';

const drag = (from, to) => ({ kind: 'drag', target: { label: from }, to: { label: to } });

describe('the element to drop on', () => {
  async function dropOn(to, ...elements) {
    const dropped = [];
    const card = { role: 'listitem', label: 'Card', onDrag: (way) => dropped.push(`${way.to.role} ${way.to.label}`) };
    const { runner } = await host({ app: new MemoryApp({ elements: [card, ...elements] }) });
    await runner
      .act({ kind: 'drag', target: { label: 'Card' }, to, timeoutMs: 0 })
      .catch(({ code }) => dropped.push(code));
    return dropped;
  }
  const one = (role, label, ...children) => ({ role, label, children });

  test.each([
    [
      'a column, and not its heading or button',
      [one('region', 'Done', one('heading', 'Done'), one('button', 'Done'))],
      'region Done',
    ],
    [
      'a list, and not a control that has a part of its name',
      [one('list', 'Done today', one('link', 'Done'))],
      'list Done today',
    ],
    ['a list, and not the heading beside it', [one('heading', 'Done'), one('list', 'Done')], 'list Done'],
    ['the link that a row is named after', [one('row', 'Done 3 files', one('link', 'Done'))], 'link Done'],
    ['not guessed between a list and a button in it', [one('list', 'Done', one('button', 'Add to Done'))], 'ambiguous'],
    ['not guessed between a tree and its folder', [one('tree', 'Done', one('treeitem', 'Done'))], 'ambiguous'],
  ])('is %s', async (_name, elements, expected) => {
    expect(await dropOn({ text: 'Done' }, ...elements)).toEqual([expected]);
  });
});

test('a drag must lead somewhere, and the in-memory application takes points, modifiers and the end', async () => {
  const map = { role: 'button', label: 'Map', bounds: { x: 0, y: 0, width: 50, height: 50 } };
  const list = { role: 'list', label: 'List', scroll: { x: 0, y: 0 }, scrollEnd: { x: 0, y: 35 } };
  const { app, runner, call } = await host({ app: new MemoryApp({ elements: [map, list] }) });
  const target = { label: 'Map' };
  for (const rest of [{}, { via: [] }, { at: { x: 1, y: 1 } }])
    await expect(runner.act({ kind: 'drag', target, ...rest })).rejects.toMatchObject({ code: 'invalid_action' });
  const outside = { kind: 'press', target, at: { x: 51, y: 1 }, timeoutMs: 0 };
  await expect(runner.act(outside)).rejects.toMatchObject({ code: 'not_actionable' });
  const press = { kind: 'press', at: { x: 5, y: 5 }, modifiers: ['Shift'], count: 3 };
  await call('computer_action', { ...press, target });
  expect(app.applied).toMatchObject([press]);
  await runner.act({ kind: 'scroll', target: { label: 'List' }, direction: 'down', amount: 'end' });
  expect(list.scroll.y).toBe(35);
  expect((await call('computer_action', drag('Map', 'List'))).text).toContain('did not accept the drop');
});

describe.skipIf(!executablePath)('on a page', () => {
  const browser = useBrowser();
  const STYLE =
    '<style>section { float: left; width: 200px } ul { min-height: 40px; padding: 0 } li { padding: 8px }</style>';
  const script = (...actions) => actions.map((action) => `await program.act(${JSON.stringify(action)});`).join('');

  test('a drag that is stopped over its target is uncertain, and is let go where it began', async () => {
    const held = browser.site.hold();
    const { page, fail, session } = await browser.grant(`<button id="knob">Knob</button>
      <section id="bin" aria-label="Bin" style="height: 80px"></section><script>log = [];
        onpointerdown = onpointerup = onclick = ({ type, target }) => log.push(type + ' ' + target.id);
        bin.onpointerenter = () => { const wait = new XMLHttpRequest(); wait.open('GET', '${held.url}', false); wait.send() };
      </script>`);
    const failure = fail(script(drag('Knob', 'Bin')));
    await held.requested;
    session.stop();
    held.answer('');
    expect((await failure).actions).toMatchObject([{ kind: 'drag', outcome: 'uncertain' }]);
    await expect.poll(() => page.evaluate('log')).toEqual(['pointerdown knob', 'pointerup knob']);
  });

  test("a drag in an attached browser's popup is let go before the popup is left to the person", async () => {
    const held = browser.site.hold();
    const url =
      browser.site.add(`<button>Knob</button><section id="bin" aria-label="Bin" style="height: 80px"></section>
      <script>log = []; onpointerdown = onpointerup = ({ type }) => log.push(type);
        bin.onpointerenter = () => { const wait = new XMLHttpRequest(); wait.open('GET', '${held.url}', false); wait.send() };
      </script>`);
    const { page, fail, session } = await browser.grant(`<a target="_blank" href="${url}">Open</a>`);
    const popup = page.waitForEvent('popup');
    const failure = fail(
      `await press('Open'); ${script({ kind: 'switch_window', window: 'w2' }, drag('Knob', 'Bin'))}`,
    );
    await held.requested;
    session.stop();
    held.answer('');
    expect((await failure).actions.at(-1)).toMatchObject({ kind: 'drag', outcome: 'uncertain' });
    await expect.poll(async () => (await popup).evaluate('log')).toEqual(['pointerdown', 'pointerup']);
    await (await popup).close();
  });

  test('a drag is let go before an attached driver closes, as when the command is interrupted', async () => {
    const held = browser.site.hold();
    const { page, fail, app } = await browser.grant(`<button>Knob</button>
      <section id="bin" aria-label="Bin" style="height: 80px"></section>
      <script>log = []; onpointerdown = onpointerup = ({ type, target }) => log.push(type + ' ' + target.tagName);
        bin.onpointerenter = () => { const wait = new XMLHttpRequest(); wait.open('GET', '${held.url}', false); wait.send() };
      </script>`);
    const failure = fail(script(drag('Knob', 'Bin')));
    await held.requested;
    const closed = app.close();
    held.answer('');
    await closed;
    expect((await failure).actions).toMatchObject([{ kind: 'drag', outcome: 'uncertain' }]);
    expect(await page.evaluate('log')).toEqual(['pointerdown BUTTON', 'pointerup BUTTON']);
  });

  test('SortableJS moves cards down, up, and to the end of another column', async () => {
    const columns = { Todo: ['Ann', 'Bob', 'Cy', 'Di'], Done: [] };
    const { page, run } = await browser.grant(STYLE + (await pageWith(browser.site, 'sortable.js', { columns })));
    await run(script(drag('Ann', 'Cy'), drag('Di', 'Bob'), drag('Cy', 'Done'), drag('Bob', 'Done')));
    expect(await page.evaluate('order()')).toEqual([
      ['Di', 'Ann'],
      ['Cy', 'Bob'],
    ]);
  });

  test('a card from another column takes the place of the one that it is dropped on, from either side', async () => {
    const columns = { Todo: ['Ann'], Doing: ['Bob', 'Cy'], Done: ['Di'] };
    const { page, run } = await browser.grant(STYLE + (await pageWith(browser.site, 'sortable.js', { columns })));
    await run(script(drag('Ann', 'Bob'), drag('Di', 'Cy')));
    expect(await page.evaluate('order()')).toEqual([[], ['Ann', 'Bob', 'Di', 'Cy'], []]);
  });

  test('dnd-kit, which wants the button held, moves cards down and up', async () => {
    const cards = ['Ann', 'Bob', 'Cy', 'Di'];
    const { page, run } = await browser.grant(STYLE + (await pageWith(browser.site, 'dnd-kit.jsx', { cards })));
    await run(script(drag('Ann', 'Bob'), drag('Di', 'Bob')));
    expect(await page.evaluate('order()')).toEqual(['Di', 'Bob', 'Ann', 'Cy']);
  });
});
