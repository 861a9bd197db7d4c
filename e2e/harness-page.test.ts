import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { alwaysAllowing, asksZenity, serve } from './harness.ts';
import {
  button,
  editor,
  element,
  expectAccessible,
  grantStatus,
  openGates,
  openScript,
  region,
  runStatus,
  show,
  shows,
  useHarnessPages,
} from './harness-ui.ts';
import { recorder } from './recordings.ts';

const { browser, open, granted, grantedTab } = await useHarnessPages();

const LONGER_THAN_A_RELOAD_MS = 4200;

test('actions taken in the inspector become a function that repeats them', async () => {
  const { app, page, root } = await grantedTab('/sample/');
  const orders = () => app.locator('tbody tr td:first-child').allInnerTexts();
  await shows(grantStatus(page), 'Supply orders');
  expect(await page.getByRole('timer').innerText()).toMatch(/^\d:\d\d$/);

  await element(page, 'Budget PIN').click();
  await shows(region(page, 'Chosen element'), 'This element is secure');
  expect(await button(page, 'Press').count()).toBe(0);

  await button(page, 'Record').click();
  await element(page, 'textbox "Item"').click();
  await button(page, 'Hover').click();
  await page.getByLabel('Value', { exact: true }).fill("Ada's stapler");
  await button(page, 'Set value').click();
  await shows(region(page, 'Recorder'), '2 steps');
  await button(page, 'Remove step 1').click();

  const add = await app.getByRole('button', { name: 'Add order' }).boundingBox();
  const picture = page.getByRole('img', { name: 'The granted window' });
  const scale = (await picture.boundingBox()).width / (await app.evaluate(() => innerWidth));
  const position = { x: (add.x + add.width / 2) * scale, y: (add.y + add.height / 2) * scale };
  await picture.hover({ position });
  await shows(page.locator('[role=treeitem][data-pointed]'), 'Add order');
  await picture.click({ position });
  await shows(region(page, 'Chosen element'), "{ role: 'button', label: 'Add order' }");
  expect(await orders()).toEqual([]);
  await element(page, 'textbox "Item"').hover();
  const item = await app.getByLabel('Item').boundingBox();
  const mark = region(page, 'Window').locator('[data-mark=pointed]');
  expect(Number(await mark.getAttribute('x'))).toBeCloseTo(item.x, -1);

  await button(page, 'Press').click();
  await expect.poll(orders).toEqual(["Ada's stapler"]);
  await shows(page.getByRole('textbox', { name: 'Recorded function' }), 'Add order');
  await expectAccessible(page);

  await page.getByLabel('Name of the recording').fill('order');
  await button(page, 'Save and open').click();
  await shows(editor(page), 'Add order');
  expect(await readFile(path.join(root, 'order.ts'), 'utf8')).not.toContain('hover');
  await button(page, 'Run').click();
  await shows(runStatus(page), 'Done');
  expect(await orders()).toEqual(["Ada's stapler", "Ada's stapler"]);
  await shows(page.getByRole('list', { name: 'Metrics' }), '2 actions');
  await page.getByRole('option', { name: 'applied press button "Add order"' }).click();
  const acted = region(page, 'Window').locator('[data-mark=element]');
  expect(Number(await acted.getAttribute('x'))).toBeCloseTo(add.x, -1);
  await show(page, 'What the model gets');
  await shows(region(page, 'Output'), 'Done: 2 actions');
});

test('Cancel ends a run, in doubt if an action was on its way, and Stop ends the grant too', async () => {
  const files = {
    'count.ts': `export async function run({ context: { program }, logger }) {
      await program.act({ kind: 'press', target: { label: 'Count' } });
      logger.info('Waiting');
      await program.waitFor({ label: 'Never' }, { timeoutMs: 25_000 });
      await program.act({ kind: 'press', target: { label: 'Count' } });
    }`,
  };
  const html = `<title>Counter</title><button>Count</button><script>
    let count = 0;
    document.querySelector('button').onclick = () => {
      if (++count > 1) return;
      const call = new XMLHttpRequest();
      call.open('GET', '/held', false);
      call.send();
    };
  </script>`;
  const { app, page } = await grantedTab(html, { files });
  const held = new Promise((resolve) => void app.route('**/held', resolve));
  await openScript(page, 'count.ts');

  await button(page, 'Run').click();
  const request = await held;
  await button(page, 'Cancel').click();
  await page.getByRole('option', { name: 'uncertain press' }).waitFor();
  await shows(region(page, 'Output'), 'cancelled');
  await request.fulfill({ body: '' });
  await button(page, 'Run').click();
  await shows(region(page, 'Output'), 'observe_first');
  await button(page, 'Observe the window').click();
  await page.getByText('An action is in doubt', { exact: true }).waitFor({ state: 'detached' });

  await button(page, 'Run').click();
  await page.getByRole('option', { name: 'running waitFor' }).waitFor();
  await shows(page.getByRole('log'), '[info] Waiting');
  await page.getByRole('img', { name: 'The granted window' }).waitFor();
  await button(page, 'Stop').click();
  await shows(grantStatus(page), 'Grant ended: you stopped it');
  await shows(region(page, 'Output').getByRole('alert'), 'no_grant');
  await shows(region(page, 'Window'), 'No window is granted');
  expect(await app.evaluate('count')).toBe(2);
});

test('a failure marks its line, and a fix outlasts another file, a reload and a change on disk', async () => {
  const files = {
    'main.ts': `import { check } from './helper.ts';\nexport function run({ input }) {\n  if (!input) throw new Error('No input');\n  check(input);\n}`,
    'helper.ts': `export function check(input) {\n  throw new Error('Bad ' + input.name);\n}`,
  };
  const { page, root } = await granted(['--sample'], { files });
  await shows(region(page, 'Window'), 'There is no picture');
  await openScript(page, 'main.ts');
  await button(page, 'Run').click();
  await shows(page.locator('.failure-line'), "throw new Error('No input')");
  await expectAccessible(page);

  const input = page.getByRole('textbox', { name: 'Input' });
  await input.fill('{ name: 1 }');
  await shows(region(page, 'Editor'), 'The input is not JSON');
  expect(await button(page, 'Run').isDisabled()).toBe(true);
  await input.fill('{ "name": "Ada" }');
  await button(page, 'Run').click();
  await button(page, 'Open helper.ts:2').click();
  await shows(page.locator('.failure-line'), "throw new Error('Bad '");
  await shows(page.locator('.failure-message'), 'Bad Ada');

  const file = path.join(root, 'helper.ts');
  await editor(page).fill('// mine');
  await page.locator('.failure-line').waitFor({ state: 'detached' });
  await openScript(page, 'main.ts');
  await page.reload();
  await openScript(page, 'helper.ts');
  await shows(editor(page), '// mine');
  await shows(region(page, 'Editor'), 'Unsaved');

  await writeFile(file, '// theirs');
  await page.keyboard.press('Control+s');
  await button(page, 'Overwrite').waitFor();
  expect(await readFile(file, 'utf8')).toBe('// theirs');
  await button(page, 'Overwrite').click();
  await page.getByText('Unsaved').waitFor({ state: 'detached' });
  expect(await readFile(file, 'utf8')).toBe('// mine');

  await editor(page).fill('// mine again');
  await writeFile(file, '// theirs again');
  await button(page, 'Save').click();
  await button(page, 'Load theirs').click();
  await shows(editor(page), '// theirs again');
});

test('a grant needs both switches and an idle agent, and its claim shuts a browser client out', async ({ skip }) => {
  skip(!asksZenity);
  const [app, { address, origin }] = await Promise.all([
    browser.newPage('<title>Ledger</title><button>Post</button>'),
    serve([], { env: await alwaysAllowing() }),
  ]);
  const client = await open(origin);
  await client.getByLabel('Prompt').fill('<b>Order</b> paper');
  await button(client, 'Send').click();
  await shows(client.getByRole('status'), '1 prompt queued');

  const page = await open(address);
  await button(page, 'Request grant').click();
  await shows(page.getByRole('alert'), 'not_enabled');
  await openGates(page);
  await page.getByRole('radio', { name: 'A running window' }).check();
  await page.getByLabel('Debugging endpoint').fill(browser.endpoint);
  await button(page, 'Refresh').click();
  await page.getByRole('radio', { name: await app.title() }).check();
  await button(page, 'Request grant').click();
  await shows(page.getByRole('alert'), 'agent_busy');
  await expectAccessible(page);

  await show(page, 'Ownership');
  await shows(region(page, 'Other clients'), 'Connected');
  await shows(page.getByRole('list', { name: 'Prompt queue' }), '<b>Order</b> paper');
  await expectAccessible(page);
  await button(page, 'Remove prompt 1').click();
  await shows(region(page, 'The agent'), 'Nothing is queued');
  await show(page, 'Grant');
  await button(page, 'Request grant').click();
  await element(page, 'button "Post"').waitFor();

  await button(page, 'Stop').click();
  await show(page, 'Ownership');
  await shows(region(page, 'Other clients'), 'Shut out');
  await shows(client.getByRole('status'), 'Shut out');
  expect(await client.getByLabel('Prompt').count()).toBe(0);
  await expectAccessible(client);
});

test('a reload keeps the grant, closing ends it and keeps the claim, and a page that is not the Desktop says why', async () => {
  const { page, origin, address, child } = await granted(['--sample']);
  expect(page.url()).toBe(`${origin}/`);
  await page.reload();
  await page.getByRole('tree').waitFor();
  await page.close();

  let away = setTimeout(LONGER_THAN_A_RELOAD_MS);
  const second = await open(`${origin}/#secret=wrong`);
  await shows(second.getByRole('main'), 'This secret is not the server’s');
  const third = await open(origin);
  await shows(third.getByRole('status'), 'Shut out');

  // Looking too soon counts as a reload, so the page then leaves again.
  for (;;) {
    await away;
    await second.goto(address);
    if ((await grantStatus(second).innerText()).includes('Grant ended: its page was closed')) break;
    await second.goto('about:blank');
    away = setTimeout(2 * LONGER_THAN_A_RELOAD_MS);
  }

  await third.goto(address);
  await button(third, 'Take over').click();
  await shows(second.getByRole('main'), 'Another tab has taken over');
  await show(third, 'Ownership');
  await shows(region(third, 'The claim'), 'Desktop has claimed this session');
  child.kill();
  await shows(third.getByRole('main'), 'The server is not answering');
});

test('the keyboard alone can grant, act, record, run and stop', async () => {
  const [app, { address }] = await Promise.all([
    browser.newPage('/sample/'),
    serve(['--cdp', browser.endpoint, '--window', 'Supply orders', '--yes']),
  ]);
  const page = await open(address);
  const { keyboard } = page;
  async function tabTo(target, key = 'Tab') {
    const handle = await target.elementHandle();
    for (let presses = 0; !(await handle.evaluate((node) => node === document.activeElement)); presses++) {
      expect(presses).toBeLessThan(30);
      await keyboard.press(key);
    }
  }

  for (const name of ['Allow computer use', 'Computer-use mode']) {
    await tabTo(page.getByRole('switch', { name }));
    await keyboard.press('Space');
    await page.getByRole('switch', { name, checked: true }).waitFor();
  }
  await tabTo(button(page, 'Request grant'));
  await keyboard.press('Enter');
  await page.getByRole('tree').waitFor();
  await tabTo(button(page, 'Record'));
  await keyboard.press('Space');
  await tabTo(page.getByRole('searchbox'), 'Shift+Tab');
  await keyboard.type('textbox');
  await keyboard.press('Enter');
  await keyboard.press('ArrowDown');
  await shows(page.getByRole('treeitem', { selected: true }), 'Budget PIN');
  await keyboard.press('ArrowUp');
  await region(page, 'Window').locator('[data-mark=chosen]').waitFor();
  await tabTo(page.getByLabel('Value', { exact: true }));
  await keyboard.type('Tape');
  await keyboard.press('Enter');
  await tabTo(page.getByLabel('Name of the recording'));
  await keyboard.type('tape');
  await keyboard.press('Enter');
  await shows(editor(page), 'Tape');

  await app.getByLabel('Item').fill('');
  await tabTo(editor(page));
  await tabTo(page.getByRole('textbox', { name: 'Input' }));
  await keyboard.press('Control+Enter');
  await shows(runStatus(page), 'Done');
  expect(await app.getByLabel('Item').inputValue()).toBe('Tape');
  await keyboard.press('Control+.');
  await shows(grantStatus(page), 'you stopped it');
});

test('markup stays text, from the far end of a long window, a script or a file’s name', async () => {
  const hostile = '<img src=x class=hostile>';
  const escaped = hostile.replace('<', '&lt;');
  const files = {
    'a&lt;b.ts': `export function run({ logger }) { logger.info('${hostile}'); throw new Error('${hostile}'); }`,
  };
  const html = `<title>${escaped}</title>${'<p>Line</p>'.repeat(200)}<button>${escaped}</button>`;
  const { page } = await grantedTab(html, { files });
  await shows(grantStatus(page), hostile);
  expect(await page.getByRole('treeitem').count()).toBeLessThan(60);
  await page.getByRole('tree').press('End');
  await shows(page.getByRole('treeitem', { selected: true }), hostile);
  await shows(region(page, 'Chosen element'), `label: '${hostile}'`);
  await openScript(page, 'a&lt;b.ts');
  await button(page, 'Run').click();
  await shows(page.locator('.failure-message'), hostile);
  await shows(page.getByRole('log'), hostile);
  await show(page, 'What the model gets');
  await shows(region(page, 'Output'), hostile);
  expect(await page.locator('.hostile').count()).toBe(0);
  expect(await page.title()).toBe('computer-exec · harness');
});

test('a step shows the window as it was, and its line in the editor, and the run is saved if that was asked for', async () => {
  const files = {
    'main.ts': `import { fill } from './fill.ts';
export async function run({ context: { program } }) {
  await fill(program, 'Tape');
  await fill(program, 'Glue');
  await program.waitFor({ role: 'alert', label: 'Saved' }, { timeoutMs: 0 });
}`,
    'fill.ts': `export async function fill(program, value) {
  await program.observe();
  await program.act({ kind: 'set_value', target: { label: 'Item' }, value });
}`,
  };
  const { options, files: saved } = await recorder();
  const app = await browser.newPage('/sample/');
  const { page } = await granted(
    ['--cdp', browser.endpoint, '--window', await app.title(), '--record', options.recordDir],
    { files },
  );
  await openScript(page, 'main.ts');
  await button(page, 'Run').click();
  await shows(region(page, 'Output'), `Recorded in ${options.recordDir}`);
  expect(await saved()).toHaveLength(1);
  await page.getByRole('option', { name: /failed waitFor alert "Saved".*wait_expired Waited 0 ms/ }).waitFor();

  await page.getByRole('option', { name: '"Glue"' }).click();
  await page.getByRole('img', { name: 'The window before step 4' }).waitFor();
  await shows(page.locator('.step-line'), "kind: 'set_value'");
  await expectAccessible(page);
  await page.keyboard.press('ArrowUp');
  await shows(page.locator('.step-line'), 'program.observe');
  await button(page, 'main.ts:4').click();
  await shows(page.locator('.step-line'), "fill(program, 'Glue')");
  await show(page, 'Elements');
  await page.getByRole('textbox', { name: 'Try a query' }).fill("{ value: 'Tape' }");
  await shows(region(page, 'Output'), '1 match');

  await button(page, 'Expand').click();
  await page.keyboard.press('End');
  await shows(page.getByRole('dialog').getByRole('region', { name: 'Details' }), 'wait_expired');
  await page.keyboard.press('Escape');
  await button(page, 'Show the live window').click();
  await page.getByRole('img', { name: 'The granted window' }).waitFor();
  await shows(region(page, 'Output').getByRole('alert'), 'wait_expired');
});
