import { isRefusal } from '@computer-exec/program-api';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { browser, press, pressKey, setValue, signal, useBrowser } from './fixture.ts';

describe.skipIf(!browser)("a tab's life", () => {
  const chromium = useBrowser();
  const { open } = chromium;

  test('keeps its snapshots while the page rewrites its address, and ends them on a new route', async () => {
    const page = await open(`<button onclick="window.pressed = true">Go</button>
      <button onclick="history.pushState(0, '', '?page=2')">Route</button><a href="#part">Part</a>
      <script>n = 0; timer = setInterval(() => history.replaceState(0, '', '/at/' + n++), 100)</script>`);
    const from = await page.observe();
    const seen = await page.evaluate('n');
    await expect.poll(() => page.evaluate('n')).toBeGreaterThan(seen + 1);
    await page.act('Go', press, { from });
    expect(await page.evaluate('clearInterval(timer), pressed')).toBe(true);
    const generations = [from.generation];
    for (const label of ['Route', 'Part']) {
      await page.act(label, press);
      generations.push((await page.observe()).generation);
    }
    await page.evaluate('new Promise((done) => { onpopstate = () => done(); history.back() })');
    generations.push((await page.observe()).generation);
    expect(new Set(generations).size).toBe(4);
  });

  test('does not count a press as applied when a dialog got in ahead of it', async () => {
    const page = await open(`<button onpointerover="alert('First')" onclick="window.pressed = true">Go</button>`);
    const error = await page.act('Go', press).catch((thrown) => thrown);
    expect([error?.message, isRefusal(error)]).toEqual([expect.stringContaining('before the input reached'), false]);
    await page.find({ label: 'First' });
  });

  test('counts keys and text that open a dialog as applied', async () => {
    const page = await open(
      `<input aria-label="F" oninput="alert(value)" onkeydown="if (event.key === 'Enter') alert(event.key)">`,
    );
    for (const [action, label] of [
      [setValue('typed'), 'typed'],
      [pressKey('Enter'), 'Enter'],
    ]) {
      await page.act('F', action);
      await page.find({ label });
      await page.act('OK', press);
    }
  });

  test('does not count a value as set when its first key opened a dialog', async () => {
    const page = await open(`<input id="f" aria-label="F" onkeydown="alert('No typing')">`);
    const error = await page.act('F', setValue('typed')).catch((thrown) => thrown);
    expect([error?.message, isRefusal(error)]).toEqual([expect.stringContaining('not been entered in full'), false]);
    await page.act('OK', press);
    expect(await page.evaluate('f.value')).toBe('');
  });

  test('shows a dialog that opens in the middle of an observation', async () => {
    const held = [];
    const hang = chromium.site.add((_request, response) => held.push(response));
    const page = await open('<h1>Page</h1>');
    await page.evaluate(`setTimeout(() => { const request = new XMLHttpRequest();
      request.open('GET', '${hang}', false); request.send(); window.answer = confirm('Late') })`);
    await expect.poll(() => held.length).toBe(1);
    const observing = page.find({ label: 'Late' });
    held[0].end();
    await observing;
    await page.act('OK', press);
    expect(await page.evaluate('answer')).toBe(true);
  });

  test('says that a frozen page is frozen', async () => {
    const held = [];
    const hang = chromium.site.add((_request, response) => held.push(response));
    const page = await open('<button>Go</button>');
    const from = await page.observe();
    await page.evaluate(
      `setTimeout(() => { const r = new XMLHttpRequest(); r.open('GET', '${hang}', false); r.send() })`,
    );
    await expect.poll(() => held.length).toBe(1);
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => vi.useRealTimers());
    const calls = [page.driver.observe(signal), page.act('Go', press, { from })];
    const failing = Promise.all(calls.map((call) => call.catch((error) => error)));
    await vi.advanceTimersByTimeAsync(60_000);
    const message = expect.stringContaining('frozen');
    expect(await failing).toMatchObject([
      { code: 'observation_failed', message },
      { code: 'not_actionable', message },
    ]);
    held[0].end();
  });

  test('mentions a file chooser and a link to a new tab, and stays where it is', async () => {
    const page = await open(`<button onclick="file.click()">Upload</button><input id="file" type="file" hidden>
      <a target="_blank" href="${chromium.otherSite.add('<script>close()</script>')}">Help</a>`);
    await page.act('Upload', press);
    await page.act('Help', press);
    expect((await page.observe()).notices).toEqual([
      expect.stringContaining('asked for a file'),
      expect.stringContaining(chromium.otherSite.origin),
    ]);
    expect(await page.evaluate('[location.href, file.files.length]')).toEqual([page.url, 0]);
  });
});
