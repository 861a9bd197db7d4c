import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';
import { executablePath, QUICK_START, useBrowser } from './browser.ts';
import { serve } from './harness.ts';

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const region = (page, name) => page.getByRole('region', { name, exact: true });
export const element = (page, name) => page.getByRole('treeitem', { name });
export const editor = (page) => page.getByRole('textbox', { name: 'Script', exact: true });
export const grantStatus = (page) => page.getByRole('status', { name: 'Grant', exact: true });
export const runStatus = (page) => page.getByRole('status', { name: 'Run', exact: true });
export const show = (page, name) => page.getByRole('tab', { name, exact: true }).click();
export const shows = (locator, text) => expect.poll(() => locator.innerText()).toContain(text);

export async function openGates(page) {
  for (const name of ['Allow computer use', 'Computer-use mode']) {
    await page.getByText(name, { exact: true }).click();
    await page.getByRole('switch', { name, checked: true }).waitFor();
  }
}

export async function openScript(page, name) {
  await show(page, 'Run');
  await page.getByRole('listbox', { name: 'Scripts' }).getByRole('option', { name }).click();
  await shows(region(page, 'Editor').locator('.pane-head'), name);
  await editor(page).waitFor();
}

export async function expectAccessible(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const violations = (options) =>
    page.evaluate(async (given) => {
      const found = await window.axe.run({ ...given, resultTypes: ['violations'] });
      return found.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    }, options);
  await page.emulateMedia({ colorScheme: 'light' });
  expect(await violations({})).toEqual([]);
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await violations({ runOnly: ['color-contrast', 'link-in-text-block'] })).toEqual([]);
}

/** The person's browser, with the harness in it, and another for the applications that they grant. */
export async function useHarnessPages() {
  const browser = useBrowser();
  // The person's own browser. An emulated GPU would make every click wait for slow frames.
  const own = await chromium.launchPersistentContext('', {
    executablePath,
    viewport: { width: 1024, height: 720 },
    args: ['--disable-gpu', QUICK_START],
  });
  own.setDefaultTimeout(20_000);
  afterAll(() => own.close());

  async function newTab() {
    const page = await own.newPage();
    onTestFinished(() => page.close());
    return page;
  }

  async function open(address) {
    const page = await newTab();
    await page.goto(address);
    return page;
  }

  async function granted(args, options) {
    const [server, page] = await Promise.all([serve([...args, '--yes'], options), newTab()]);
    await page.goto(server.address);
    await openGates(page);
    await button(page, 'Request grant').click();
    await page.getByRole('tree').waitFor();
    return { page, ...server };
  }

  /** The harness, with a grant on a tab whose real state the test can read. */
  async function grantedTab(where, options) {
    const app = await browser.newPage(where);
    return { app, ...(await granted(['--cdp', browser.endpoint, '--window', await app.title()], options)) };
  }

  return { browser, newTab, open, granted, grantedTab };
}

/** Presses Run, and gives the status with which that run ends. */
export async function runToEnd(page) {
  const before = await page.locator('[data-run]').getAttribute('data-run');
  await button(page, 'Run').click();
  await expect.poll(() => page.locator('[data-run]').getAttribute('data-run')).not.toBe(before);
  await expect.poll(() => runStatus(page).innerText(), { timeout: 30_000 }).not.toBe('Running');
  return runStatus(page).innerText();
}
