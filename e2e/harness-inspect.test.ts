import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { declaredActions, matchElements, withHints } from '@computer-exec/program-api';
import { expect, test } from 'vitest';
import { queryFor } from '../apps/harness/shared/query-for.ts';
import { statementFor } from '../apps/harness/shared/statement-for.ts';
import { folderWith } from './fixture.ts';
import { alwaysAllowing, asksZenity, serve } from './harness.ts';
import {
  button,
  editor,
  element,
  expectAccessible,
  openGates,
  region,
  runToEnd,
  shows,
  useHarnessPages,
} from './harness-ui.ts';

const { browser, open, grantedTab } = await useHarnessPages();

const chosen = (page) => region(page, 'Chosen element');
const reply = (page) => page.getByRole('status', { name: 'Result of the action' });

/** Clicks in the picture, at a share of the way across and down one of the application's elements. */
async function clickOn(page, app, selector, [across, down] = [0.5, 0.5], modifiers = []) {
  const box = await app.locator(selector).boundingBox();
  const picture = page.getByRole('img', { name: 'The granted window' });
  const scale = (await picture.boundingBox()).width / (await app.evaluate(() => innerWidth));
  const position = { x: (box.x + box.width * across) * scale, y: (box.y + box.height * down) * scale };
  await picture.click({ position, modifiers });
}

const KINDS = `<title>Kinds</title><h1>Every kind</h1>
<label>Team <select><option>Design<optgroup label=More><option>Finance<option disabled>Gone</optgroup></select></label>
<label>Tags <select size=3><option>a<option>b</select></label> <label>None <select size=2></select></label>
<label>Many <select multiple><option selected>m<option selected>n<option>o</select></label>
<label>Twins <select><option>same<option>same<option>other</select></label>
<label>Locked <select disabled><option>x<option>y</select></label>
<label><input type=radio name=r checked>Small</label><label><input type=radio name=r>Large</label>
<label><input type=checkbox id=mixed>Mixed</label><label><input type=checkbox checked role=switch>On</label>
<label>Name <input value="Ada's"></label><label>Fixed <input readonly value=x></label><label>Off <input disabled></label>
<label>Count <input type=number></label><label>Size <input type=number value=3></label>
<label>Level <input type=range aria-valuetext=half></label><label>Day <input type=date></label>
<label>When <input type=time value=13:45></label><label>Tint <input type=color></label>
<label>Town <input list=towns></label><datalist id=towns><option>Oslo</datalist>
<label>Notes <textarea>${'long '.repeat(100)}</textarea></label><label>File <input type=file></label>
<label>PIN <input type=password></label><div contenteditable aria-label=Rich>Rich text</div>
<div role=listbox aria-label=Drawn tabindex=0><div role=option aria-selected=false>One</div><div role=option aria-selected=false>Two</div></div>
<div role=listbox aria-label=Empty tabindex=0 style="height:9px"></div>
<div role=combobox aria-label=Closed aria-expanded=false tabindex=0>Select…</div>
<div role=slider aria-label=Volume aria-valuenow=5 tabindex=0>Volume</div>
<button aria-pressed=true>Bold</button><button disabled>Later</button><button>Cart (3)</button><a href=#top>Top</a>
<details><summary>More</summary>Inside</details><progress value=.5></progress><p role=status>2 left</p>
<table><tr><th>Who<th>Do<tr><td>Ada<td><button>Edit</button><tr><td>Ada<td><button>Edit</button></table>
<ul><li class=todo><span>Milk</span> <button>×</button><li class=todo><span>Eggs</span> <button>×</button></ul>
<p style="position:relative"><input aria-label=Behind><span style="position:absolute;inset:-40px -9px;left:-9px;top:-9px;background:#eee"></span></p>
<style>.todo button { display: none } .todo:hover button { display: inline }</style>
<script>
mixed.indeterminate = true;
for (const option of document.querySelectorAll('div[role=option]'))
  option.onclick = () => [...option.parentNode.children].forEach((one) => (one.ariaSelected = one === option));
</script>`;

test('the statement that is offered for each kind of element works when it is pasted', {
  timeout: 180_000,
}, async () => {
  const filesDir = await folderWith({ 'a.txt': 'a' });
  const secrets = { PIN: { value: 'correct horse' } };
  const { page, session, run } = await browser.grant(KINDS, { filesDir, secrets });
  await page.getByText('Milk').hover();
  const seen = await session.client.observe(undefined, withHints({}, { forPointing: true }));
  expect(declaredActions(session.client)).toHaveProperty('upload');
  const statements = seen.elements.map((one) => statementFor(seen, one));
  expect(statements.join('\n')).toMatch(/secret: 'PIN'.*readTable.*kind: 'hover'/s);
  await page.mouse.move(0, 0);

  const attempts = statements.map(
    (statement, index) => `try { ${statement} } catch (error) { failed[${index}] = error.message; }`,
  );
  const failed = {};
  for (let at = 0; at < attempts.length; at += 5) {
    const { result } = await run(`const failed = {};\n${attempts.slice(at, at + 5).join('\n')}\nreturn failed;`);
    for (const [index, message] of Object.entries(result)) failed[statements[index]] = message;
  }
  expect(failed).toEqual({});
});

test('a query still finds its element once the pointer has moved and passing things have passed', async () => {
  const row = (name, state) =>
    `<tr><td><input type=checkbox data-id><td>${name} <button class=hover>×</button><td class=state>${state}<td class=age>2 minutes ago`;
  const item = (name) =>
    `<li><a href=# class=hover>Edit</a><input type=checkbox data-id> <span>${name}</span> <i class=hover>drag me</i><button class=hover>×</button>`;
  const card = (name) =>
    `<div class=card><b>${name}</b> <span class=age>2 minutes ago</span> <button data-id>Open</button><button class=hover>Pin</button></div>`;
  const { page, runner } =
    await browser.grant(`<style>.hover { display: none } :hover > .hover, tr:hover .hover { display: inline }</style>
    <ul>${['Milk', 'Milk', 'Eggs'].map(item).join('')}</ul>
    <table><tr><th><th>Item<th>Status<th>Age${row('Pens', 'Shipping') + row('Pens', 'Packed') + row('Ink', 'Packed')}</table>
    <ul><li><input type=checkbox data-id> Tea <span class=passing>Saving…</span><li><input type=checkbox data-id> Tea</ul>
    ${card('Alpha') + card('Beta')}<button data-id class=count>Cart (3)</button>
    <script>document.querySelectorAll('[data-id]').forEach((one, id) => (one.onclick = () => (window.pressed = id)))</script>`);
  const targets = await page.locator('[data-id]').all();
  const queries = [];
  for (const target of targets) {
    await target.hover();
    await target.focus();
    const { elements } = await runner.observe();
    queries.push(queryFor(elements, matchElements(elements, { focused: true })[0]));
  }
  expect(JSON.stringify(queries)).not.toMatch(/×|Edit|drag|Pin|ago|Saving|Shipping|Packed|\(3\)/);

  await page.evaluate(() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    for (const [index, cell] of all('.state').entries()) cell.replaceChildren(index === 1 ? 'Shipping' : 'Packed');
    for (const age of all('.age')) age.replaceChildren('an hour ago');
    all('li').at(-1).append(all('.passing')[0]);
    all('.count')[0].replaceChildren('Cart (4)');
  });
  const pressed = [];
  for (const [index, target] of queries.entries()) {
    await targets[(index + 1) % targets.length].hover();
    await runner.act({ kind: 'press', target, timeoutMs: 0 });
    pressed.push(await page.evaluate('pressed'));
  }
  expect(pressed).toEqual([...queries.keys()]);
});

test('a click in the picture chooses what is on top there', async () => {
  const layer = (top) => `position:fixed;left:0;top:${top}px;width:600px;height:140px;background:#eee`;
  const field = (name, top) =>
    `<input id=${name} aria-label=${name} style="position:absolute;left:200px;top:${top}px">`;
  const { app, page } = await grantedTab(`<title>Layers</title>
    <div role=dialog aria-label=Ask style="${layer(0)};z-index:1">Sure?</div>${field('first', 60)}
    ${field('second', 260)}<div style="${layer(200)}"><button style="width:500px;height:130px">Wide</button></div>
    ${field('third', 460)}<div style="${layer(400)}"></div>${field('free', 600)}`);
  const head = chosen(page).locator('.pane-head');
  for (const [id, name] of [
    ['first', 'dialog "Ask"'],
    ['second', 'button "Wide"'],
    ['third', 'document'],
    ['free', 'textbox "free"'],
  ]) {
    await clickOn(page, app, `#${id}`);
    await shows(head, name);
  }
  await clickOn(page, app, '#third', undefined, ['Alt']);
  await shows(head, 'textbox "third"');
  await shows(chosen(page), 'covered');
});

test('the newer actions, files and a secret are recorded by hand, and run', { timeout: 180_000 }, async ({ skip }) => {
  skip(!asksZenity);
  const PASSWORD = 'correct horse battery';
  const { site } = browser;
  const help = site.add('<title>Help</title><p>Read me');
  const html = `<title>Workbench</title><label>Note <input value="one two"></label><label>Key <input type=password></label>
    <label>Attach <input type=file></label><a href=${help} target=_blank>Help</a>
    <p id=card draggable=true style="width:90px">Card</p><div id=bin aria-label=Bin role=group style="height:60px;background:#eee"></div>
    <canvas id=pad aria-label=Pad width=300 height=100 style="background:#ddd"></canvas><table><tr><th>A<tr><td>1</table>
    <script>
    const note = (text) => (sessionStorage.log += '|' + text);
    for (const input of document.querySelectorAll('input')) input.oninput = () => (sessionStorage[input.type] = input.value);
    bin.ondragover = (event) => event.preventDefault();
    bin.ondrop = () => note('dropped');
    pad.onclick = (event) => note([event.shiftKey, event.offsetX < 100]);
    note('loaded');
    </script>`;
  const [app, files, server] = await Promise.all([
    browser.newPage(html),
    folderWith({ 'a.txt': 'a' }),
    serve(['--cdp', browser.endpoint, '--window', 'Workbench'], { env: await alwaysAllowing() }),
  ]);
  const start = app.url();
  const outcome = async () => {
    const stored = await app.evaluate(() => ({ ...sessionStorage }));
    await app.evaluate(() => Object.assign(sessionStorage, { log: '', text: '', password: '', file: '' }));
    return stored;
  };
  await outcome();
  const page = await open(server.address);
  const traffic = [];
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Network.enable');
  cdp.on('Network.responseReceived', ({ requestId }) =>
    cdp.send('Network.streamResourceContent', { requestId }).then(
      ({ bufferedData }) => traffic.push(atob(bufferedData)),
      () => {},
    ),
  );
  cdp.on('Network.dataReceived', ({ data = '' }) => traffic.push(atob(data)));
  await page.reload();

  await openGates(page);
  await page.getByText('Files and secrets').click();
  await page.getByLabel('Folder').fill(server.root);
  await button(page, 'Add a secret').click();
  await page.getByLabel('Name', { exact: true }).fill('KEY');
  await page.getByLabel('Password').fill(PASSWORD);
  expect(await page.content()).not.toContain(PASSWORD);
  await button(page, 'Request grant').click();
  await shows(page.getByRole('alert'), 'is the script root');
  await expectAccessible(page);
  await page.getByLabel('Folder').fill(files);
  await button(page, 'Request grant').click();
  await button(page, 'Record').click();
  expect(await page.locator('[type=password]').inputValue()).toBe('');

  let steps = 0;
  async function press(name) {
    await button(page, name).click();
    await expect
      .poll(async () => `${await region(page, 'Recorder').innerText()}${await reply(page).innerText()}`)
      .toContain(`· ${++steps} step`);
  }
  await element(page, 'textbox "Note"').click();
  await page.getByLabel('Text', { exact: true }).fill('two');
  await press('Select it');
  await page.getByLabel('Text', { exact: true }).fill('three');
  await press('Type');
  await press('Read text');
  await shows(reply(page), 'one three');
  await expectAccessible(page);
  await element(page, 'textbox "Key"').click();
  await press('Type the secret');
  await element(page, 'button "Attach"').click();
  await press('Upload');
  await clickOn(page, app, '#card', [0.2, 0.5]);
  await button(page, 'Drag…').click();
  await clickOn(page, app, '#bin');
  await press('Drop');
  await clickOn(page, app, '#pad', [0.1, 0.5]);
  await page.getByLabel('Shift').check();
  await page.getByLabel(/^At \d/).check();
  await press('Press');
  await page.getByRole('searchbox').fill('table');
  await element(page, 'table').click();
  await press('Read table');
  await page.getByRole('searchbox').fill('Help');
  await element(page, 'link "Help"').click();
  await press('Press');
  await press('Help');
  await press('Close Help');
  await page.getByLabel('Page address').first().fill(new URL(help).pathname);
  await page.keyboard.press('Enter');
  await shows(region(page, 'Recorder'), `${++steps} steps`);
  await press('Back');
  await press('Reload');
  expect(app.url()).toBe(start);
  const byHand = await outcome();
  expect(byHand).toMatchObject({ text: 'one three', password: PASSWORD, file: 'C:\\fakepath\\a.txt' });
  expect(byHand.log).toMatch(/^\|dropped\|true,true(\|loaded)+$/);

  await page.getByLabel('Name of the recording').fill('all.js');
  await button(page, 'Save and open').click();
  await shows(editor(page), 'select_text');
  await app.goto('about:blank');
  await app.goto(start);
  await outcome();
  expect(await runToEnd(page), await region(page, 'Output').innerText()).toBe('Done');
  expect(await outcome()).toEqual(byHand);
  await shows(region(page, 'Output'), 'one three');

  const stored = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, document.cookie]));
  expect(traffic.join()).toContain('event: state');
  const source = await readFile(path.join(server.root, 'all.js'), 'utf8');
  expect([stored, source, await page.content(), ...traffic].join()).not.toContain(PASSWORD);
});

test('what a hover brought up is offered with that hover, and Back leads out of a page outside the grant', async () => {
  const card = (name) => `<div class=card><b>${name}</b> <button>×</button></div>`;
  const away = browser.site.add('<title>Away</title>').replace('127.0.0.1', 'localhost');
  const { app, page } = await grantedTab(`<title>Cards</title>${card('Alpha') + card('Beta')}<a href=${away}>Away</a>
    <style>button { display: none } .card:hover button { display: inline }</style>`);
  const start = app.url();
  await element(page, 'text "Beta"').click();
  await button(page, 'Hover').click();
  await element(page, 'button "×"').click();
  await shows(chosen(page), "kind: 'hover', target: { role: 'text', label: 'Beta' }");

  await element(page, 'link "Away"').click();
  await button(page, 'Press').click();
  await shows(region(page, 'Window'), 'Press Back, or go to an address in');
  await button(page, 'Back').click();
  await element(page, 'text "Alpha"').waitFor();
  expect(app.url()).toBe(start);
});
