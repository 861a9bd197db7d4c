import { once } from 'node:events';
import { createServer } from 'node:http';
import { attachChromium } from '@computer-exec/driver-chromium';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { WebSocketServer } from 'ws';
import { executablePath, useBrowser } from './browser.ts';
import { host } from './fixture.ts';
import { traced } from './timing.ts';

/**
 * A server that takes its time. `/after/300` answers in 300 ms, `/held/…` only once `/release` is asked for, and
 * `/stream` never ends. A WebSocket echoes in 300 ms. Every page has a `record`, and `later(ms)` to make a request.
 */
function useSlowSite() {
  const pages = [];
  const held = new Set();
  const routes = {
    page: (response, index) => response.writeHead(200, { 'content-type': 'text/html' }).end(pages[index]),
    after: (response, ms) => setTimeout(() => response.setHeader('content-type', 'text/javascript').end(), Number(ms)),
    held: (response) => held.add(response.on('close', () => held.delete(response))),
    release(response) {
      site.release();
      setTimeout(() => response.end(), 100);
    },
    stream(response) {
      response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
      const timer = setInterval(() => response.write('data: tick\n\n'), 100);
      response.on('close', () => clearInterval(timer));
    },
  };
  const server = createServer((request, response) => {
    const [, route, argument] = request.url.split(/[/?]/);
    response.setHeader('cache-control', 'no-store');
    return route in routes ? routes[route](response, argument) : response.writeHead(404).end();
  });
  new WebSocketServer({ server }).on('connection', (socket) =>
    socket.on('message', (data) => setTimeout(() => socket.send(data), 300)),
  );
  const site = {
    origin: '',
    add(html) {
      const prelude = `<!doctype html><script>var record = top.record ?? [], later = (ms) => fetch('/after/' + ms)</script>`;
      return `${site.origin}/page/${pages.push(prelude + html) - 1}`;
    },
    isHolding: () => held.size > 0,
    release() {
      for (const response of held) response.end();
    },
  };
  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    site.origin = `http://127.0.0.1:${server.address().port}`;
  });
  afterAll(() => {
    server.closeAllConnections();
    server.close();
  });
  return site;
}

/** A list with a search field. `answer` runs on input, and calls `show` to draw the matches. */
const search = (answer, setUp = '') => `<input id="field" aria-label="Search"><ul id="list"></ul><script>
  function show() {
    list.innerHTML = ['Ada', 'Bob', 'Eve'].filter((name) => name.includes(field.value))
      .map((name) => '<li>' + name + ' <button onclick="record.push(\\'' + name + '\\')">Delete</button>').join('');
  }
  show();
  field.oninput = async () => { ${answer} };
  ${setUp}
</script>`;
const TYPE_EVE = `await program.act({ kind: 'set_value', target: { role: 'textbox', label: 'Search' }, value: 'Eve' });`;
const DELETE_FIRST = `await program.act({ kind: 'press', target: { role: 'button', label: 'Delete', nth: 0 } });`;

/** A button that records its press and then runs `work`, which may write in `note`. */
const button = (work, setUp = '') => `<button id="go">Go</button><p id="note" role="status">Ready</p><script>
  go.onclick = async () => { record.push('Go'); ${work} };
  ${setUp}
</script>`;
/** Longer than a run's deadline, so a run that waits for endless work fails. */
const FOR_EVER = '{ settleMs: 60000 }';

describe.skipIf(!executablePath)('the settled page', () => {
  const browser = useBrowser();
  const site = useSlowSite();

  async function grant(html) {
    const page = await browser.newPage('');
    await page.goto(site.add(html));
    const { targetInfo } = await (await page.context().newCDPSession(page)).send('Target.getTargetInfo');
    const endpoint = `${browser.endpoint.replace('http', 'ws')}/devtools/page/${targetInfo.targetId}`;
    const app = await attachChromium({ endpoint });
    onTestFinished(() => app.close());
    return { page, record: () => page.evaluate('record'), ...(await host({ app })) };
  }

  describe('the next action waits for', () => {
    test.each([
      ['a fetch', 'await later(800); show()'],
      ['a debounce', 'clearTimeout(window.timer); window.timer = setTimeout(show, 300)'],
      ['an XMLHttpRequest', `const r = new XMLHttpRequest(); r.onload = show; r.open('GET', '/after/400'); r.send()`],
      ['a fetch, a timer and a fetch', 'await later(150); setTimeout(() => later(250).then(show), 200)'],
      ['a module that is imported late', `await import('/after/400'); show()`],
      ['the drawing after a fetch', 'await later(300); requestAnimationFrame(() => requestAnimationFrame(show))'],
      [
        "a WebSocket's answer",
        'await opened; socket.send(field.value)',
        `const socket = new WebSocket('ws://' + location.host); socket.onmessage = show;
         const opened = new Promise((resolve) => socket.onopen = resolve);`,
      ],
      ['a fetch among polling', 'await later(500); show()', 'setInterval(() => later(150), 100)'],
      [
        'three pauses in a loop',
        'for (const _ of [1, 2, 3]) await new Promise((done) => setTimeout(done, 300)); show()',
      ],
      [
        'requests to one address that differ only in their bodies',
        `for (const id of [1, 2, 3, 4, 5]) {
           await (await fetch('/after/300', { method: 'POST', body: new URLSearchParams({ id }) })).text();
         }
         show()`,
      ],
      ['a look in a cache, and a fetch', `await (await caches.open('a')).match('/a'); await later(300); show()`],
      [
        "a worker's answer that follows a receipt",
        'worker.postMessage(0)',
        `const source = 'onmessage = () => { postMessage("started"); setTimeout(() => postMessage("done"), 150) }';
         const worker = new Worker(URL.createObjectURL(new Blob([source])));
         worker.onmessage = ({ data }) => data === 'done' && show();`,
      ],
    ])('%s', async (_name, answer, setUp = '') => {
      const { run, record } = await grant(search(answer, setUp));
      await run(TYPE_EVE + DELETE_FIRST);
      expect(await record()).toEqual(['Eve']);
    });

    test("a worker's answer, though it left another message unanswered", async () => {
      const setUp = `const source = 'onmessage = ({ data }) => data && setTimeout(() => postMessage(0), 300)';
        const worker = new Worker(URL.createObjectURL(new Blob([source])));
        worker.onmessage = show;`;
      const note = '<button onclick="worker.postMessage(false)">Note</button>';
      const { run, record } = await grant(note + search('worker.postMessage(true)', setUp));
      await run(`await press('Note'); ${TYPE_EVE}${DELETE_FIRST}`);
      expect(await record()).toEqual(['Eve']);
    });

    test('a timer and a fetch inside a frame', async () => {
      const inner = site.add(search('setTimeout(() => later(300).then(show), 200)'));
      const { run, record } = await grant(`<iframe src="${inner}" height="300"></iframe>`);
      await run(TYPE_EVE + DELETE_FIRST);
      expect(await record()).toEqual(['Eve']);
    });

    test('a new page that fetches its content', async () => {
      const next = site.add(search('', `field.value = 'Eve'; later(500).then(show)`));
      const { run, record } = await grant(`<a href="${next}">People</a>`);
      await run(`await press('People'); ${DELETE_FIRST}`);
      expect(await record()).toEqual(['Eve']);
    });

    test.each([
      ['transition', 'transition: opacity 400ms; opacity: 0'],
      ['animation', 'animation: fade 400ms'],
    ])('a row that is removed when its %s ends', async (kind, style) => {
      const fade = `list.onclick = ({ target }) => target.closest('li').style = '${style}';
        list.on${kind}end = ({ target }) => target.remove();`;
      const { run, record } = await grant(`<style>@keyframes fade { to { opacity: 0 } }</style>${search('', fade)}`);
      await run(DELETE_FIRST.repeat(2));
      expect(await record()).toEqual(['Ada', 'Bob']);
    });

    test('a form that resets after it has saved', async () => {
      const { run, record } = await grant(`<form onsubmit="record.push([who.value, city.value]);
        setTimeout(() => this.reset(), 200); return false">
        <input name="who" aria-label="Name"><input name="city" aria-label="City"><button>Save</button></form>`);
      const input = [1, 2, 3, 4, 5].map((number) => [`Name ${number}`, `City ${number}`]);
      // The sleep puts the reset between the two fields, unless the first has waited for it.
      const body = `for (const [name, city] of input) {
        await program.act({ kind: 'set_value', target: { label: 'Name' }, value: name });
        await program.sleep(200);
        await program.act({ kind: 'set_value', target: { label: 'City' }, value: city });
        await press('Save');
      }`;
      await run(body, { input });
      expect(await record()).toEqual(input);
    });

    test('a fetch, when it names its element by ref', async () => {
      const { run, record } = await grant(
        `${button(`await later(400); record.push('Answered')`)}<input aria-label="Next" onfocus="record.push('Next')">`,
      );
      await run(`await press('Go');
        const { snapshotId, elements } = await program.waitFor({ label: 'Next' });
        await program.act({ kind: 'focus', snapshotId, elementRef: elements[0].ref });`);
      expect(await record()).toEqual(['Go', 'Answered', 'Next']);
    });
  });

  describe('an observation waits', () => {
    const paged = button(`await later(250); note.textContent = 'p' + (record.length + 1)`, `note.textContent = 'p1'`);

    test('for each page of a list', async () => {
      const { run } = await grant(paged);
      const { result } = await run(`const pages = [];
        while (pages.length < 4) {
          pages.push(JSON.stringify((await program.observe()).elements).match(/"(p\\d)"/)[1]);
          await press('Go');
        }
        return pages;`);
      expect(result).toEqual(['p1', 'p2', 'p3', 'p4']);
    });

    test('at the end of a run', async () => {
      const { exec } = await grant(paged);
      expect((await exec(`await press('Go')`)).text).toContain('"p2"');
    });

    test('after computer_action', async () => {
      const { call } = await grant(paged);
      expect((await call('computer_action', { kind: 'press', target: { label: 'Go' } })).text).toContain('"p2"');
    });
  });

  describe('a value that differs is compared again', () => {
    const setValue = (value) => `await program.act({ kind: 'set_value', target: { label: 'It' }, value: '${value}' })`;
    const toggle = (work) => `<button id="it" role="switch" aria-checked="false">It</button>
      <script>it.onclick = () => { record.push('click'); ${work} }</script>`;
    const field = (rewritten) => `<input id="it" aria-label="It"><script>it.oninput = () => {
      const typed = it.value; it.value = ''; setTimeout(() => it.value = ${rewritten}, 200) }</script>`;

    test.each([
      ['a timer', 'setTimeout(() => it.ariaChecked = true, 150)'],
      ['a fetch', 'later(300).then(() => it.ariaChecked = true)'],
    ])('so a switch that turns on after %s is pressed once, and applied', async (_name, work) => {
      const { page, run, record } = await grant(toggle(work));
      await run(setValue('true'));
      expect([await record(), await page.evaluate('it.ariaChecked')]).toEqual([['click'], 'true']);
    });

    test('and a switch that stays off is pressed once, and a mismatch', async () => {
      const { fail, record } = await grant(toggle('later(150)'));
      expect(await fail(setValue('true'))).toMatchObject({ code: 'value_mismatch', actual: 'false' });
      expect(await record()).toEqual(['click']);
    });

    test('so a field that shows its text late is applied', async () => {
      const { page, run } = await grant(field('typed'));
      await run(setValue('Eve'));
      expect(await page.evaluate('it.value')).toBe('Eve');
    });

    test('and a mismatch gives the value that the page settled on', async () => {
      const { fail } = await grant(field(`typed + ' Smith'`));
      expect(await fail(setValue('Eve'))).toMatchObject({ code: 'value_mismatch', actual: 'Eve Smith' });
    });
  });

  describe('nothing is held back by', () => {
    const ENDLESS = Object.entries({
      'polling on an interval': 'setInterval(() => later(150), 100);',
      'polling in a loop': '(function poll() { later(50).then(() => setTimeout(poll, 100)) })();',
      'pauses of any length': '(function tick() { setTimeout(tick, 100 + Math.random() * 100) })();',
      'a clock': '(function tick() { note.textContent = Date.now(); setTimeout(tick, 100) })();',
      'an EventSource': `new EventSource('/stream').onmessage = () => note.textContent = Date.now();`,
      'a streamed response': `fetch('/stream').then(({ body }) => body.pipeTo(new WritableStream()));`,
      'an endless animation': 'note.animate({ opacity: [1, 0.5] }, { duration: 300, iterations: Infinity });',
      'drawing in every frame': '(function draw(at) { note.textContent = at; requestAnimationFrame(draw) })();',
    });
    const everything = ENDLESS.map(([, work]) => work).join('\n');
    const LONG_POLL = `(async () => { for (;;) await fetch('/held') })();`;

    async function expectNoWait({ run, record }, first = 'Go') {
      const { result, observation } = await run(`await press('${first}', ${FOR_EVER});
        const { busy = false } = await program.observe();
        await press('Go', ${FOR_EVER});
        return busy;`);
      expect([result, observation.busy]).toEqual([false, undefined]);
      expect(await record()).toEqual(first === 'Go' ? ['Go', 'Go'] : ['Go']);
    }

    test.each([
      ['polling, a clock, streams and animations', everything],
      ['a long poll', LONG_POLL],
    ])('%s from before the action', async (_name, work) => expectNoWait(await grant(button('later(100)', work))));

    test('an earlier long poll that is answered and renewed during the action', async () => {
      const granted = await grant(button(`fetch('/release')`));
      await granted.page.evaluate(`void ${LONG_POLL}`);
      await expect.poll(site.isHolding).toBe(true);
      await expectNoWait(granted);
    });

    test.each([
      ...ENDLESS,
      ['a long timer', 'setTimeout(() => {}, 120000);'],
      ['a cancelled timer', `clearTimeout(setTimeout(() => fetch('/held'), 100));`],
      ['an aborted request', `fetch('/held', { signal: AbortSignal.timeout(100) }).catch(() => {});`],
    ])('%s that the action starts', async (_name, work) =>
      expectNoWait(await grant(button(`if (record.length === 1) { ${work} }`))),
    );

    test('polling, a clock, streams and animations that a new page starts', async () =>
      expectNoWait(await grant(`<a href="${site.add(button('', everything))}">Open</a>`), 'Open'));
  });

  describe('while a request is unanswered', () => {
    const saving = button(`note.textContent = 'Saving';
      await fetch('/held/orders?token=hunter2'); note.textContent = 'Saved'`);

    test('sleep and waitFor go on, and see a message that then goes', async () => {
      const { run, runner } = await grant(saving);
      traced(runner, { type: 'operation_ended', operation: 'waitFor' })
        .then(() => expect.poll(site.isHolding).toBe(true))
        .then(site.release);
      const { result, observation } = await run(`await press('Go', ${FOR_EVER});
        await program.sleep(1);
        return program.waitFor({ text: 'Saving' });`);
      expect(JSON.stringify(result.elements)).toContain('"Saving"');
      expect(JSON.stringify(observation.elements)).toContain('"Saved"');
    });

    test.each([
      ['a settleMs of 0', { settleMs: 0 }],
      ['a settleMs that has passed', { settleMs: 200 }],
      ['the default settleMs', {}],
    ])('after %s, observations are busy and name it, until it ends', async (_name, input) => {
      const { run, runner } = await grant(saving);
      await run(`await press('Go', input)`, { input });
      await expect.poll(site.isHolding).toBe(true);
      const { busy, notices } = await runner.observe();
      expect({ busy, notices }).toEqual({ busy: true, notices: [expect.stringContaining('/held/orders')] });
      expect(notices[0]).not.toMatch(/token|hunter2/);

      site.release();
      await expect.poll(async () => (await runner.observe()).busy).toBeUndefined();
      expect((await runner.observe()).notices).toBeUndefined();
    });

    test.each([
      ['a navigation', '<a href="/held/orders?token=hunter2">Go</a>', '{}'],
      ['a fetch', saving, FOR_EVER],
    ])('a run that times out on %s names the request', async (_name, html, options) => {
      const { fail } = await grant(html);
      const { code, message } = await fail(`await press('Go', ${options}); await program.observe()`, {
        timeoutMs: 2500,
      });
      expect({ code, message }).toEqual({ code: 'timeout', message: expect.stringContaining('/held/orders') });
      expect(message).not.toMatch(/Do less in one call|hunter2/);
    });
  });

  test('aria-busy marks its element as busy', async () => {
    const { runner } = await grant(
      '<ul aria-label="Orders" aria-busy="true"><li>One</ul><ul aria-label="People" aria-busy="false"><li>Ada</ul>',
    );
    const { elements } = await runner.observe();
    expect(elements.filter(({ busy }) => busy).map(({ label }) => label)).toEqual(['Orders']);
  });

  describe("the page's own globals", () => {
    const each = (change) => `for (const name of ['setTimeout', 'setInterval', 'clearTimeout', 'fetch',
      'requestAnimationFrame', 'queueMicrotask', 'MessageChannel', 'Promise']) ${change};`;

    test.each([
      ['never call back', 'show()', each('window[name] = function () { return 1 }')],
      ['throw', 'show()', each(`window[name] = function () { throw new Error('No') }`)],
      ['are frozen', 'show()', each('Object.defineProperty(window, name, { writable: false, configurable: false })')],
      ['are replaced during an action', `show(); ${each('window[name] = undefined')}`, ''],
      ['tell the wrong time', 'show()', 'Date.now = performance.now = () => 0;'],
    ])('may be ones that %s, and actions are still right', async (_name, answer, setUp) => {
      const { run, record } = await grant(search(answer, setUp));
      await run(TYPE_EVE + DELETE_FIRST);
      expect(await record()).toEqual(['Eve']);
    });

    test('work as before while they are watched', async () => {
      const { run, record } = await grant(
        button(`clearInterval(setTimeout(() => record.push('cancelled'), 10));
          setTimeout("record.push('source')", 20);
          setTimeout(function (a, b) { 'use strict'; record.push([this === window, a, b]) }, '40', 1, 2);`),
      );
      await run(`await press('Go')`);
      await expect.poll(record).toEqual(['Go', 'source', [true, 1, 2]]);
    });
  });
});
