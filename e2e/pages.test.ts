import { declaredFind, declareFind } from '@computer-exec/program-api';
import { describe, expect, test, vi } from 'vitest';
import { executablePath, useBrowser } from './browser.ts';
import { deferred, stopClock, traced } from './timing.ts';

const bytes = (text) => Buffer.byteLength(text);

describe.skipIf(!executablePath)('on real pages', () => {
  const { grant, site } = useBrowser();

  test.each(['/sample/', '/todomvc/examples/react/', '/todomvc/'])(
    'the text for %s is at most half its JSON',
    async (where) => {
      const { call } = await grant(where, { maxObservationBytes: 200_000 });
      const { text, details } = await call('computer_state');
      const links = details.elements.filter(({ role, offscreen }) => role === 'link' && !offscreen);
      expect(text).toMatch(/^e\d+ document/m);
      for (const { ref } of links) expect(text).toContain(`${ref} link`);
      expect(bytes(text)).toBeLessThanOrEqual(bytes(JSON.stringify(details)) / 2);
    },
  );

  test('a long page gives up its far end, and keeps the dialog, the focus and what is on screen', async () => {
    const { page, call } =
      await grant(`${Array.from({ length: 1500 }, (_, index) => `<p>Paragraph 😀 ${index}</p>`).join('')}
      <div role="dialog" aria-label="Newsletter" style="position:fixed;top:0"><button>No thanks</button></div><input aria-label="Last">`);
    await page.evaluate(
      "document.querySelector('input').focus({ preventScroll: true }); document.querySelectorAll('p')[900].scrollIntoView()",
    );
    const { text } = await call('computer_state');
    expect(bytes(text)).toBeLessThanOrEqual(16 * 1024);
    for (const kept of ['button "No thanks"', 'textbox "Last" focused', '"Paragraph 😀 905"', 'Out of view'])
      expect(text).toContain(kept);
    expect(text).not.toContain('Paragraph 😀 1400');
  });

  test("a closed select's options do not crowd out what is on screen after it", async () => {
    const options = Array.from({ length: 1500 }, (_, index) => `<option>Country ${index}`);
    const { call } = await grant(`<select aria-label="Country">${options.join('')}</select><button>Continue</button>`);
    expect((await call('computer_state')).text).toMatch(/options "Country 0", "Country 1".*button "Continue"/s);
  });

  test('computer_action shows what changed, and its snapshot serves for the next action', async () => {
    const { page, call } = await grant('/sample/');
    const { elements } = (await call('computer_state')).details;
    const typed = await call('computer_action', {
      kind: 'set_value',
      target: { label: 'Item', role: 'textbox' },
      value: 'Tape',
    });
    const elementRef = elements.find(({ label }) => label === 'Add order').ref;
    const { text } = await call('computer_action', {
      kind: 'press',
      snapshotId: /snapshotId (\S+)/.exec(typed.text)[1],
      elementRef,
    });

    expect(await page.evaluate('orders.length')).toBe(1);
    expect(text).toMatch(/^Applied: press on button "Add order"/);
    expect(text).toMatch(/^\+ \w+ row: cell "Tape" \| /m);
    expect(text).not.toMatch(/heading|columnheader/);
  });

  test('a failed run shows the window, unless the grant has gone', async () => {
    const { exec, session } = await grant('/sample/');
    expect((await exec("await press('Add order'); await press('Add')")).text).toMatch(
      /^Failed \(not_found\).*\nWindow "Supply orders".* button "Add order"/s,
    );
    session.stop();
    expect((await exec("await press('Add')")).text).not.toContain('Supply orders');
  });

  test('a function follows a link, a client-side route and content that arrives late', async () => {
    const mail = site.hold();
    const second = site.add(`<button onclick="history.pushState(0, '', '?inbox');
      fetch('${mail.url}').then(async (reply) => document.body.innerHTML = await reply.text())">Inbox</button>`);
    const { app, page, runner, exec } = await grant(`<a href="${second}">Mail</a>`);
    // The third press takes a quick look and a full one before it waits. The mail arrives at the look after those.
    traced(runner, { type: 'operation_started', operationId: 3 }).then(() => {
      const observe = app.observe.bind(app);
      let looks = 0;
      vi.spyOn(app, 'observe').mockImplementation((...args) => {
        if (++looks === 3) mail.answer(`<button onclick="document.title = 'read'">Read</button>`);
        return observe(...args);
      });
    });
    const { text } = await exec(
      "for (const label of ['Mail', 'Inbox', 'Read']) await press(label, { timeoutMs: 30000 })",
    );
    expect(text).toMatch(/^Done: 3 actions/);
    expect([await page.title(), page.url()]).toEqual(['read', `${second}?inbox`]);
  });

  test('text finds a sentence with markup in it, and a row by what it shows', async () => {
    const { page, exec } = await grant(
      `<p>Saving <b>3</b> files</p><p>4 left</p><ul><li>Order 2 <button>Ship</button><li>Order 3 <button onclick="document.title = 3">Ship</button></ul>`,
    );
    const { details } =
      await exec(`await press('Ship', { target: { label: 'Ship', within: { role: 'listitem', text: 'Order 3' } } });
      const isGone = (text) => program.waitFor({ text }, { state: 'gone', timeoutMs: 0 }).then(() => true, () => false);
      return [await isGone('Saving 3 files'), await isGone('files 4')];`);
    expect([details.result, await page.title()]).toEqual([[false, true], '3']);
  });

  test('a function answers a confirm and a prompt that a timer opens', async () => {
    const start = site.hold();
    const { page, runner, exec } = await grant(`<button onclick="fetch('${start.url}').then(() =>
      setTimeout(() => document.title = confirm('Sure?') && prompt('Name?')))">Rename</button>`);
    traced(runner, { type: 'operation_ended', operation: 'act' }).then(() => start.answer());
    const { text } = await exec(`await press('Rename');
      await press('OK', { timeoutMs: 30000 });
      await program.act({ kind: 'set_value', target: { role: 'textbox' }, value: 'Ada', timeoutMs: 30000 });
      await press('OK');`);
    expect(text).toMatch(/^Done: 4 actions/);
    expect(await page.title()).toBe('Ada');
  });

  test('the result lists a popup, and stays on the page that opened it', async () => {
    const { page, exec } = await grant(
      `<button onclick="window.open('${site.add('<title>Popup</title><p>Private')}')">Open</button>`,
    );
    const [popup, { text }] = await Promise.all([page.waitForEvent('popup'), exec("await press('Open')")]);
    expect(text).toMatch(/^Windows: w1 \(this one\), w2 "Popup"/m);
    expect(text).not.toContain('Private');
    expect(await popup.textContent('p')).toBe('Private');
    await popup.close();
  });

  test('a closed tab is target_lost, and a frozen one a timeout that names the wait', async () => {
    const closed = await grant('<button>A</button>');
    await closed.page.close();
    expect((await closed.exec("await press('A')")).details).toMatchObject({
      code: 'target_lost',
      outcomeUncertain: false,
    });

    const frozen = await grant('<button>A</button>');
    const thaw = site.hold();
    await frozen.page.evaluate(`setTimeout(() => {
      const request = new XMLHttpRequest(); request.open('GET', '${thaw.url}', false); request.send(); })`);
    await thaw.requested;
    const looking = deferred();
    const find = declaredFind(frozen.app);
    declareFind((...args) => {
      looking.resolve();
      return find(...args);
    }, frozen.app.observe);
    const clock = stopClock();
    const running = frozen.exec("await press('A')", { timeoutMs: 2500 });
    await looking.promise;
    clock.advanceAndRestart(2500);
    const { details } = await running;
    thaw.answer();
    expect(details.observation).toBeUndefined();
    expect(details).toMatchObject({
      code: 'timeout',
      outcomeUncertain: false,
      message: expect.stringContaining('an observation of the window'),
    });
  });
});
