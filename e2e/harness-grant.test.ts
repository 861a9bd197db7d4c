import { chmod, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { forAuthor } from '../apps/harness/src/serve/wording.ts';
import { fromRoot } from './browser.ts';
import { folderWith, script } from './fixture.ts';
import { asksZenity, serve } from './harness.ts';
import {
  button,
  element,
  grantStatus,
  openGates,
  openScript,
  region,
  runToEnd,
  show,
  shows,
  useHarnessPages,
} from './harness-ui.ts';

const { open, granted, grantedTab } = await useHarnessPages();

const alerts = async (page) => (await page.getByRole('alert').allInnerTexts()).join('\n');
const alerted = (page, text) => expect.poll(() => alerts(page)).toContain(text);
const focused = (page) => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);

/** The harness, with a stand-in for the dialog that waits for the test's answer. */
async function asking() {
  const folder = await folderWith({
    zenity: `#!/bin/sh
[ "$1" = --version ] && exit
until [ -s "$0.answer" ]; do sleep 0.05; done
[ "$(cat "$0.answer")" = yes ] && exit $ZENITY_OK || exit $ZENITY_CANCEL`,
  });
  const zenity = path.join(folder, 'zenity');
  await chmod(zenity, 0o755);
  const env = { DISPLAY: 'stand-in', PATH: `${folder}${path.delimiter}${process.env.PATH}` };
  const server = await serve(['--sample'], { env });
  const page = await open(server.address);
  await openGates(page);
  async function ask(how = 'click') {
    await rm(`${zenity}.answer`, { force: true });
    await button(page, 'Request grant')[how]();
    await shows(grantStatus(page), 'Waiting for your answer');
  }
  return { page, ask, answer: (word) => writeFile(`${zenity}.answer`, word) };
}

test('every request ends with a word, on whichever screen is open', async ({ skip }) => {
  skip(!asksZenity);
  const { page, ask, answer } = await asking();
  await ask();
  await page.reload();
  await alerted(page, 'withdrawn, because this page was reloaded');
  await ask();
  await button(page, 'Stop').click();
  await alerted(page, 'withdrawn, because you pressed Stop');
  await shows(grantStatus(page), 'Request withdrawn');

  await ask();
  await show(page, 'Run');
  await answer('no');
  await alerted(page, 'You declined the request');
  await button(page, 'Go to Grant').click();

  await ask('dblclick');
  await show(page, 'Ownership');
  await answer('yes');
  await shows(grantStatus(page), 'Supply orders');
  expect(await page.getByRole('tab', { selected: true }).first().innerText()).toContain('Ownership');
  await show(page, 'Grant');
  expect(await alerts(page)).toBe('');
});

test('a double click runs a function once, and removes one prompt', async () => {
  const { page } = await granted(['--sample'], { files: { 'a.ts': script("await press('Urgent')") } });
  await openScript(page, 'a.ts');
  const sent = [];
  page.on('request', (request) => sent.push(request.url().split('/').at(-1)));
  await button(page, 'Run').dblclick({ delay: 100 });
  await shows(region(page, 'Output'), 'Done');
  await show(page, 'Ownership');
  for (const text of ['one', 'two']) {
    await page.getByLabel('Prompt', { exact: true }).fill(text);
    await button(page, 'Queue').click();
    await shows(region(page, 'The agent').getByRole('list'), text);
  }
  await button(page, 'Remove prompt 1').dblclick({ delay: 100 });
  await expect.poll(() => focused(page)).toBe('Remove prompt 1');
  expect(sent.filter((name) => /^(run|removePrompt)$/.test(name))).toEqual(['run', 'removePrompt']);
  await page.keyboard.press('Enter');
  await expect.poll(() => focused(page)).toBe('Prompt');
});

test.skipIf(process.platform === 'win32')('Stop says so while the server does not answer', async () => {
  const { page, child } = await granted(['--sample']);
  child.kill('SIGSTOP');
  onTestFinished(() => void child.kill('SIGCONT'));
  await button(page, 'Stop').click();
  await button(page, 'Stopping…').waitFor();
  await alerted(page, 'a grant may still be in force');
  child.kill('SIGCONT');
  await shows(grantStatus(page), 'you stopped it');
  await expect.poll(() => alerts(page)).toBe('');
});

test('after Stop, the banner of an action in doubt leads the way out', async ({ skip }) => {
  skip(!asksZenity);
  const { page, ask, answer } = await asking();
  await ask();
  await answer('yes');
  await page.getByRole('tree').waitFor();
  await openScript(page, 'An uncertain action');
  expect(await runToEnd(page)).toBe('Uncertain');
  await openScript(page, 'Refusals');
  await runToEnd(page);
  await alerted(page, 'Press “Observe the window” above');
  expect(await alerts(page)).not.toMatch(/computer_state|runner/);
  await button(page, 'Stop').click();
  await button(page, 'Grant it again').click();
  await button(page, 'Request grant').click();
  await button(page, 'Observe the window').click();
  await page.getByText('An action is in doubt', { exact: true }).waitFor({ state: 'detached' });
  expect(await page.evaluate(() => document.activeElement.tagName)).not.toBe('BODY');
});

test('a refusal names the control that it is about', async () => {
  const { address } = await serve(['--sample', '--yes'], { files: { 'a.ts': script('await program.observe()') } });
  const page = await open(address);
  for (const name of ['Allow computer use', 'Computer-use mode']) {
    await button(page, 'Request grant').click();
    await alerted(page, `Turn on “${name}” first.`);
    await page.getByText(name, { exact: true }).click();
    await expect.poll(() => alerts(page)).toBe('');
  }
  for (const minutes of ['0.001', '31', '']) {
    await page.getByLabel('Duration').fill(minutes);
    await alerted(page, 'Give a duration from 1 second to 30 minutes');
  }
  await page.getByLabel('Duration').fill('1');
  await page.getByRole('radio', { name: 'A URL' }).check();
  await page.getByRole('textbox', { name: 'Address' }).fill('ftp://example');
  await button(page, 'Request grant').click();
  await alerted(page, 'The address cannot be used: give');

  await openScript(page, 'a.ts');
  await runToEnd(page);
  await alerted(page, 'No window has been granted. Grant a window under Grant.');
  await page.getByLabel('Deadline in seconds').fill('9999');
  await shows(region(page, 'Editor'), 'at most 1800 seconds');
  await show(page, 'Ownership');
  await page.getByLabel('Prompt', { exact: true }).fill('x'.repeat(4001));
  await button(page, 'Queue').click();
  await alerted(page, 'The prompt can have at most 4,000 characters.');
});

test('no message that can reach the page speaks of the person, or of a model’s tools', async () => {
  const left = [];
  for (const name of [
    'grants',
    'supervisor',
    'program-api',
    'trusted-node',
    'driver-kit',
    'driver-chromium',
    'driver-atspi',
  ]) {
    const folder = fromRoot(`packages/${name}/src`);
    for (const file of await readdir(folder, { recursive: true })) {
      if (!/(?<!\.test)\.ts$/.test(file)) continue;
      const code = (await readFile(path.join(folder, file), 'utf8')).replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*/gm, '');
      const lines = code.replace(/\$\{first\} the window/, 'Observe the window').split('\n');
      left.push(...lines.map(forAuthor).filter((line) => /[Tt]he person\b|computer_[a-z]+|for a host/.test(line)));
    }
  }
  expect(left).toEqual([]);
});

test('Ownership says what the Desktop is, and how to lose it, and Try again keeps the focus', async () => {
  const { page } = await granted(['--sample']);
  await show(page, 'Ownership');
  await shows(region(page, 'The claim'), '“Desktop” is this page');
  const [second] = await Promise.all([page.waitForEvent('popup'), button(page, 'Open a second tab').click()]);
  onTestFinished(() => second.close());
  await button(second, 'Try again').press('Enter');
  await shows(second.getByRole('status'), 'Trying again');
  await expect.poll(() => second.getByRole('status').innerText()).not.toContain('Trying again');
  expect(await focused(second)).toBe('Try again');
  await button(second, 'Take over').press('Enter');
  await shows(grantStatus(second), 'taken over');
  expect(await second.evaluate(() => document.activeElement.role)).toBe('tab');
});

test.each([375, 320])('at %i px nothing is cut off, squeezed or pushed out of the page', async (width) => {
  const { page } = await grantedTab('<title>Quarterly report</title><input aria-label=Name><input type=password>');
  await page.setViewportSize({ width, height: 700 });
  const faults = () =>
    page.evaluate(() => {
      const shown = (selector) => [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility());
      const squeezed = shown('input:not([type=checkbox], [type=radio]), select, textarea').filter(
        (one) => one.clientWidth < (one.matches('[type=number], [size]') ? 60 : 100),
      );
      const outside = shown('button, input, a, [role=tab], .badge').filter(
        (one) => one.getBoundingClientRect().right > innerWidth,
      );
      const cut = shown('.grant-status > .clip, .screen').filter((one) => one.scrollWidth > one.clientWidth);
      return [...squeezed, ...outside, ...cut].map((one) => one.outerHTML.slice(0, 120));
    });
  await button(page, 'Record').click();
  await element(page, 'textbox "Name"').click();
  await button(page, 'Focus').click();
  await shows(region(page, 'Recorder'), '1 step');
  expect(await faults()).toEqual([]);
  await show(page, 'Grant');
  await page.getByText('Files and secrets').click();
  await button(page, 'Add a secret').click();
  for (const name of ['A URL', 'A running window']) {
    await page.getByRole('radio', { name }).check();
    expect(await faults()).toEqual([]);
  }
  await openScript(page, 'Refusals');
  await runToEnd(page);
  expect(await faults()).toEqual([]);
  await show(page, 'Ownership');
  expect(await faults()).toEqual([]);
});
