import { cp, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { expect, test } from 'vitest';
import { tagIn } from '../apps/harness/shared/script-text.ts';
import { fromRoot } from './browser.ts';
import { serve } from './harness.ts';
import {
  button,
  editor,
  expectAccessible,
  openScript,
  region,
  runToEnd,
  show,
  shows,
  useHarnessPages,
} from './harness-ui.ts';

const { open, granted, grantedTab } = await useHarnessPages();

const listed = (page, group) => page.getByRole('group', { name: group }).getByRole('option').allInnerTexts();

test('every script that is offered runs as it comes, or says what it needs', { timeout: 240_000 }, async () => {
  const { app, page, root } = await grantedTab('/sample/');
  await cp(fromRoot('examples'), root, { recursive: true, filter: (file) => !file.endsWith('node_modules') });
  await show(page, 'Run');
  await button(page, 'Refresh the scripts').click();
  await page.getByRole('option', { name: 'todos.ts' }).waitFor();
  const offered = await listed(page, path.basename(root));
  expect(offered.slice(0, 3)).toEqual(['fill-form.ts', 'press-in-row.ts', 'read-table.ts']);
  expect(offered.join()).not.toMatch(/embedding|helpers/);
  for (const name of offered) {
    const source = await readFile(path.join(root, name), 'utf8');
    expect(tagIn(source, 'needs'), name).toMatch(/\w/);
    if (/input as |String\(input\)/.test(source)) expect(JSON.parse(tagIn(source, 'input')), name).toBeTruthy();
  }

  for (const name of ['fill-form.ts', 'press-in-row.ts', 'read-table.ts', 'fill-form.ts', 'Order supplies']) {
    await openScript(page, name);
    expect(await runToEnd(page), name).toBe('Done');
  }
  expect(await runToEnd(page)).toBe('Done');
  expect(await app.getByRole('status').innerText()).toBe('10 orders, 5 approved');

  await openScript(page, 'gitea/sign-in.ts');
  await shows(region(page, 'Editor'), 'Needs: Gitea with nobody signed in');
  await openScript(page, 'helpers/steps.ts');
  await shows(region(page, 'Editor'), 'cannot be run by itself');
  expect(await button(page, 'Run').isDisabled()).toBe(true);

  await button(page, 'New script').click();
  await page.getByLabel('Name of the new script').fill('plain.js');
  await button(page, 'Create').click();
  await shows(editor(page), 'Looking at');
  expect(await runToEnd(page)).toBe('Done');
});

test('a failure is marked on its own line, and only in the text that ran', async () => {
  const body = (line) => `export async function run({ context: { program }, input }) {
  await program.act({ kind: 'press', target: { label: 'Urgent' } });

  ${line}
}`;
  const lines = [
    'const { item } = input;',
    "throw 'boom';",
    "program.act({ kind: 'press', target: { label: 'None' }, timeoutMs: 0 });",
  ];
  const { page, root } = await granted(['--sample'], { files: { 'main.ts': '' } });
  await openScript(page, 'main.ts');
  const marked = page.locator('.failure-line');
  for (const line of lines) {
    await editor(page).fill(body(line));
    expect(await runToEnd(page)).toBe('Failed');
    await shows(marked, line);
    if (line.includes('input')) await shows(region(page, 'Editor'), 'Input below is empty');
  }

  await page.reload();
  await shows(marked, 'None');
  await editor(page).fill(`// one\n// two\n${body('return 1;')}`);
  await page.reload();
  await shows(region(page, 'Editor'), 'failed on line 4 of an earlier text');
  expect(await marked.count()).toBe(0);
  await button(page, 'Discard').click();
  await shows(marked, 'None');
  await writeFile(path.join(root, 'main.ts'), `// moved\n${body('return 1;')}`);
  await shows(editor(page), '// moved');
  expect(await marked.count()).toBe(0);
});

test('what runs is what the editor shows', async () => {
  const files = {
    'main.ts': "import { word } from './lib/helper.ts';\nexport const run = () => word;",
    'lib/helper.ts': "// import '../other.ts';\nexport { word } from /* the one */ '../word.ts';",
    'word.ts': "export const word = 'saved';",
    'other.ts': '// as it was',
  };
  const { page, root } = await granted(['--sample'], { files });
  const result = page.getByRole('region', { name: 'Result' });
  const onDisk = (name) => readFile(path.join(root, name), 'utf8');
  await openScript(page, 'other.ts');
  await editor(page).fill('// half done');
  await openScript(page, 'word.ts');
  await editor(page).fill("export const word = 'edited';");
  await button(page, 'Compare with disk').click();
  await shows(page.locator('.cm-deletedChunk'), 'saved');
  await expectAccessible(page);
  await openScript(page, 'main.ts');
  await runToEnd(page);
  await shows(result, 'edited');
  expect(await onDisk('other.ts')).toBe('// as it was');

  // The page has not yet seen this change when Run is pressed.
  const shown = await (await page.waitForResponse('**/readScript')).json();
  await page.route('**/readScript', (route, request) =>
    request.postDataJSON().path === 'main.ts' ? route.fulfill({ json: shown }) : route.continue(),
  );
  await writeFile(path.join(root, 'main.ts'), `${files['main.ts'].slice(0, -1)} + ' elsewhere';`);
  await button(page, 'Run').click();
  await shows(region(page, 'Editor'), 'had changed on disk, so nothing was run');
  await page.unroute('**/readScript');
  await shows(editor(page), 'elsewhere');
  expect(await result.innerText()).not.toContain('elsewhere');

  await openScript(page, 'word.ts');
  await editor(page).fill("export const word = 'mine';");
  await openScript(page, 'main.ts');
  await writeFile(path.join(root, 'word.ts'), "export const word = 'theirs';");
  await button(page, 'Run').click();
  await button(page, 'Overwrite').click();
  await expect.poll(() => onDisk('word.ts')).toContain('mine');

  await openScript(page, 'other.ts');
  await rm(path.join(root, 'other.ts'));
  await button(page, 'Save again').click();
  await expect.poll(() => onDisk('other.ts')).toBe('// half done');
});

test('unsaved edits outlast a restart on another port, also those that only the browser had', async () => {
  const first = await serve([], { files: { 'a.ts': '// a', 'b.ts': '// b', 'c.ts': '// c' } });
  const page = await open(first.origin);
  const legacy = JSON.stringify({ 'b.ts': { source: '// from the release' } });
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [`drafts:${first.root}`, legacy]);
  await page.goto(first.address);
  for (const name of ['a.ts', 'c.ts']) {
    await openScript(page, name);
    await editor(page).fill('// mine');
  }
  await button(page, 'Discard').click();
  await shows(editor(page), '// c');
  await expect.poll(() => page.evaluate((key) => localStorage.getItem(key), `drafts:${first.root}`)).toBe('{}');
  first.child.kill();
  await shows(page.getByRole('main'), 'Unsaved edits to scripts are kept');

  await page.goto((await serve([], { earlier: first })).address);
  const texts = { 'a.ts': '// mine', 'b.ts': '// from the release', 'c.ts': '// c' };
  for (const [name, text] of Object.entries(texts)) {
    await openScript(page, name);
    expect(await editor(page).innerText()).toBe(text);
  }
  expect(await readFile(path.join(first.root, 'a.ts'), 'utf8')).toBe('// a');
});

test('edits that the server never got are offered when it has gone', async () => {
  const { address, child } = await serve([], { files: { 'a.ts': '// a' } });
  const page = await open(address);
  await openScript(page, 'a.ts');
  await page.route('**/keepDraft', () => {});
  await Promise.all([page.waitForRequest('**/keepDraft'), editor(page).fill('// last words')]);
  child.kill();
  await shows(page.getByRole('main'), `--port ${new URL(address).port}`);
  expect(await page.getByRole('textbox', { name: 'a.ts' }).inputValue()).toBe('// last words');
  expect(await page.getByRole('main').innerText()).not.toContain('are kept');
});
