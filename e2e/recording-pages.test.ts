import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { useBrowser } from './browser.ts';
import { recorder } from './recordings.ts';

const browser = useBrowser();

async function recorded(html, options = {}) {
  const saving = await recorder();
  return { ...saving, ...(await browser.grant(html, { ...saving.options, ...options })) };
}

/** Opens a saved file, and notes every request and complaint of its page. */
async function view({ file }) {
  const page = await browser.newPage('<p>');
  const noted = [];
  page.on('request', (request) => /^(data|file):/.test(request.url()) || noted.push(request.url()));
  page.on('console', (message) => noted.push(message.text()));
  page.on('pageerror', (error) => noted.push(error.message));
  await page.goto(pathToFileURL(file).href);
  const region = (name) => page.getByRole('region', { name, exact: true });
  return { page, noted, region, mark: (name) => region('Picture').locator(`[data-mark=${name}]`) };
}

const shows = (locator, text) => expect.poll(() => locator.innerText()).toContain(text);

function colourAt(saved, frame, label) {
  const { x, y, width, height } = saved.elementsOf(frame).find((element) => element.label === label).bounds;
  const image = PNG.sync.read(Buffer.from(saved.pictureOf(frame)));
  const at = (Math.round(y + height / 2) * image.width + Math.round(x + width / 2)) * 4;
  return [...image.data.subarray(at, at + 3)];
}

test('pictures are masked and show the settled page, whose wait is measured, and the page notices nothing', async () => {
  const slow = browser.site.answer((response) => setTimeout(() => response.end(), 400));
  const { page, run, latest } = await recorded(`<input type=password aria-label=Password value=hunter2>
    <button onclick="fetch('${slow}').then(() => { lamp.style.background = 'lime' })">Load</button>
    <button id=lamp aria-label=Lamp style="width: 80px; height: 40px; background: red"></button><div style="height: 3000px"></div>
    <script>seen = []; for (const type of ['scroll', 'resize', 'focusin', 'pointerover']) addEventListener(type, (e) => seen.push(type), true);</script>`);
  await run(`await program.observe(); await program.waitFor({ label: 'Lamp' }); await program.sleep(400);`);
  expect(await page.evaluate('seen')).toEqual([]);
  await run(`await press('Load'); await press('Lamp');`);
  const saved = await latest();
  expect(['before', 'after'].map((side) => colourAt(saved, saved.frame(1, side), 'Lamp'))).toEqual([
    [255, 0, 0],
    [0, 255, 0],
  ]);
  expect(colourAt(saved, saved.frame(1, 'before'), 'Password')).toEqual([96, 96, 96]);
  expect(saved.steps[1].waitedForPageMs).toBeGreaterThan(0);
  expect(saved.everything).not.toContain('hunter2');
});

test('a dialog has elements and no picture, and a page outside the grant has neither', async () => {
  const outside = browser.site.add('<h1>Private</h1>').replace('127.0.0.1', 'localhost');
  const { exec, latest } = await recorded(
    `<button onclick="alert('Sure?')">Ask</button><a href="${outside}">Leave</a>`,
  );
  await exec(`await press('Ask'); await press('OK'); await press('Leave'); await program.observe();`);
  const saved = await latest();
  expect(saved.steps.map(({ outcome }) => outcome)).toEqual(['applied', 'applied', 'applied', 'failed']);
  expect(saved.frame(2, 'before').missing).toContain('dialog');
  expect(saved.elementsOf(saved.frame(2, 'before')).map(({ label }) => label)).toContain('OK');
  expect(saved.frame(3, 'after')).toEqual({ atMs: expect.any(Number), missing: expect.stringContaining('outside') });
  expect(saved.everything).not.toContain('Private');
});

test('the saved file opens offline at the failure, and keys, filmstrip and queries lead through the run', async () => {
  const { fail, latest } = await recorded(
    `<title>Board</title><input aria-label=Name><button style="position: absolute; left: 100px; top: 100px; width: 60px; height: 40px">Card</button>
    <button style="position: absolute; left: 400px; top: 200px; width: 100px; height: 60px">Bin</button>`,
    {
      files: {
        'fill.ts': `export const fill = (program, value) =>\n  program.act({ kind: 'set_value', target: { label: 'Name' }, value });`,
      },
    },
  );
  await fail(`const { fill } = await import('./fill.ts');
    await fill(program, 'Ada');
    await fill(program, 'Grace');
    await program.act({ kind: 'drag', target: { label: 'Card' }, via: [{ x: 10, y: 200 }], to: { label: 'Bin' } });
    await program.waitFor({ role: 'alert', label: 'Saved' }, { timeoutMs: 0 });`);
  const { page, noted, region, mark } = await view(await latest());
  const chosen = page.getByRole('listbox', { name: 'Steps' }).getByRole('option', { selected: true });
  const line = region('Source').locator('[aria-current]');
  await shows(chosen, 'waitFor alert "Saved"');
  await shows(chosen, 'wait_expired Waited 0 ms');
  await shows(line, 'program.waitFor');

  await page.keyboard.press('ArrowUp');
  await expect.poll(() => mark('path').getAttribute('points')).toBe('130,120 110,300 450,230');
  await page.keyboard.press('ArrowUp');
  await shows(chosen, '"Grace"');
  await shows(line, "kind: 'set_value'");
  await page.getByRole('button', { name: 'main.ts:5' }).click();
  await shows(line, "fill(program, 'Grace')");

  await page.getByRole('tab', { name: 'Elements' }).click();
  const query = page.getByRole('textbox', { name: 'Try a query' });
  const verdict = region('Details').getByRole('status');
  await shows(verdict, '1 match. set_value goes to textbox "Name"');
  await query.fill("{ value: 'Grace' }");
  await shows(verdict, 'No matches');
  await query.blur();
  await page.keyboard.press('ArrowRight');
  await page.getByRole('img', { name: 'The window after step 2' }).waitFor();
  await shows(verdict, '1 match');
  await query.fill("{ role: 'button' }");
  await shows(verdict, '2 matches. set_value gives ambiguous');
  await expect.poll(() => mark('found').count()).toBe(2);
  await query.fill("{ name: 'Bin' }");
  await shows(verdict, 'Invalid query');

  await page.getByRole('button', { name: '1 set_value' }).click();
  await shows(chosen, '"Ada"');
  await mark('element').waitFor();
  expect(noted).toEqual([]);

  await page.evaluate(axe.source);
  for (const [colorScheme, width] of [
    ['light', 1280],
    ['dark', 375],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
  }
  const requests = browser.site.requests.length;
  await expect(page.evaluate((url) => fetch(url, { mode: 'no-cors' }), browser.site.origin)).rejects.toThrow();
  expect(browser.site.requests).toHaveLength(requests);
});

test('a drag that scrolls has its path where the picture shows its elements, and only a failed step has a red line', async () => {
  const { fail, latest } = await recorded(`<button style="margin-top: 600px; height: 60px">Card</button>
    <button style="display: block; margin: 300px 400px 2000px">Bin</button>`);
  await fail(`for (const label of ['Bin', 'Nowhere'])
    await program.act({ kind: 'drag', target: { label: 'Card' }, to: { label }, timeoutMs: 0 });`);
  const saved = await latest();
  const { page, region, mark } = await view(saved);
  const red = region('Source').locator('[data-failed]');
  await shows(red, "kind: 'drag'");
  await page.keyboard.press('ArrowUp');
  await shows(region('Picture'), 'The destination was out of view here.');
  expect(await red.count()).toBe(0);
  await page.keyboard.press('ArrowRight');
  const middles = saved
    .elementsOf(saved.frame(1, 'after'))
    .filter(({ role }) => role === 'button')
    .map(({ bounds: { x, y, width, height } }) => `${x + width / 2},${y + height / 2}`);
  await expect.poll(() => mark('path').getAttribute('points')).toBe(middles.join(' '));
});

test('an element that a large page has out of view is said to be so', async () => {
  const { run, latest } = await recorded(`${'<p>Row'.repeat(5100)}<button>Last</button>`);
  await run(`await press('Last');`);
  const saved = await latest();
  expect(saved.frame(1, 'before').elements.partial).toBe(true);
  await shows((await view(saved)).region('Picture'), 'The element was out of view here.');
});

test("the application's text and the script's stay text", async () => {
  const hostile = '</script><!--<img src=x class=hostile>\u202eevil';
  const escaped = hostile.replaceAll('<', '&lt;');
  const { fail, latest } = await recorded(`<title>${escaped}</title><button>${escaped}</button>`);
  await fail(
    `await program.act({ kind: 'press', target: { role: 'button' } }); // ${hostile}\nlogger.info(input); throw new Error(input);`,
    { input: hostile },
  );
  const { page, noted, region } = await view(await latest());
  const spelled = hostile.replace('\u202e', '\\u202e');
  for (const name of ['All steps', 'Picture', 'Source', 'Details']) await shows(region(name), spelled);
  for (const name of ['Step', 'Elements', 'Run']) {
    await page.getByRole('tab', { name, exact: true }).click();
    await shows(region('Details'), spelled);
    expect(await page.locator('#root').innerText()).not.toContain('\u202e');
  }
  expect([await page.locator('.hostile').count(), noted]).toEqual([0, []]);
});
