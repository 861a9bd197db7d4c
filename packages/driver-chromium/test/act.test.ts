import { ComputerUseError, isRefusal } from '@computer-exec/program-api';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import WebSocket from 'ws';
import { browser, press, pressKey, setValue, signal, useBrowser } from './fixture.ts';

const refused = (code, words = '') => ({ code, message: expect.stringContaining(words) });
const scroll = (direction, amount) => ({ kind: 'scroll', direction, amount });
const LOG = '<script>log = []</script>';

describe.skipIf(!browser)('Chromium', () => {
  const chromium = useBrowser();
  const { open } = chromium;

  describe('a press that takes the focus from a field', () => {
    const page = (
      answer,
      button = '',
    ) => `${LOG}<input aria-label="Note" ${answer}><p id="hint" hidden style="height:80px">Too short</p>
      <div id="bar"><button id="save" ${button} onclick="log.push('saved')">Save</button></div>`;

    test.each(['onblur="hint.hidden = false"', 'onchange="hint.hidden = false"', ''])(
      'still clicks when the field has: %s',
      async (answer) => {
        const { act, evaluate } = await open(page(answer));
        await act('Note', setValue('a'));
        await act('Save', press);
        expect(await evaluate('log')).toEqual(['saved']);
      },
    );

    test.each([
      'bar.innerHTML = bar.innerHTML',
      'save.disabled = true',
      'bar.hidden = true',
      `hint.hidden = false; hint.style = 'position:fixed;inset:0;margin:0'`,
    ])('claims neither success nor refusal after: %s', async (answer) => {
      const { act, evaluate } = await open(page(`onchange="${answer}"`));
      await act('Note', setValue('a'));
      await expect(act('Save', press)).rejects.toSatisfy(
        (error) => !error.code && error.message.includes('got no click'),
      );
      expect(await evaluate('log')).toEqual([]);
    });

    test('is not counted when the field answers with a dialog', async () => {
      const { act } = await open(page(`onchange="alert('Too short')"`));
      await act('Note', setValue('a'));
      await expect(act('Save', press)).rejects.toSatisfy(
        (error) => !error.code && error.message.includes('before its click'),
      );
    });

    test('is applied to a control that acts, and goes, as the button goes down', async () => {
      const { act, evaluate } = await open(page('', `onmousedown="log.push('picked'); this.remove()"`));
      await act('Note', setValue('a'));
      await act('Save', press);
      expect(await evaluate('log')).toEqual(['picked']);
    });
  });

  describe('input', () => {
    test('is real, with the count and button asked for, on an element that lists no actions', async () => {
      const { act, evaluate, find } = await open(`${LOG}<p>Words</p><script>
        for (const type of ['mouseover', 'click', 'dblclick', 'contextmenu'])
          addEventListener(type, (event) => { event.preventDefault(); event.isTrusted && log.push(type) })</script>`);
      const words = { label: 'Words' };
      expect((await find(words)).actions).toEqual([]);
      await act(words, { kind: 'hover' });
      expect(await evaluate('document.querySelector("p:hover") && log.splice(0)')).toContain('mouseover');
      await act(words, { kind: 'press', count: 2 });
      await act(words, { kind: 'press', button: 'secondary' });
      expect(await evaluate('log')).toEqual(['click', 'click', 'dblclick', 'contextmenu']);
    });

    test('leaves time between the clicks of a double press, for a page that counts them by the clock', async () => {
      const { act, evaluate } = await open(`<script>var [last, doubles] = [0, 0]</script>
        <button onclick="last = Date.now()" onmousedown="doubles += event.detail === 2 && Date.now() > last">Open</button>`);
      for (let time = 0; time < 10; time++) await act('Open', { kind: 'press', count: 2 });
      expect(await evaluate('doubles')).toBe(10);
    });

    test('types, edits and moves on with keys', async () => {
      const { act, evaluate } = await open('<input id="a" aria-label="A" value="old"><input id="b">');
      for (const key of ['Control+a', 'x', 'Shift+y', 'Space', 'é', '?', '1', 'Backspace', 'Tab'])
        await act('A', pressKey(key));
      expect(await evaluate('[a.value, document.activeElement.id]')).toEqual(['xY é?', 'b']);
    });

    test('scrolls the scroller that was named, and no other once that is at its end', async () => {
      const { act, evaluate } = await open(`<div id="box" aria-label="Box" style="height: 400px; overflow: auto">
        <div style="height: 500px; width: 5000px">Wide</div></div><div style="height: 5000px"></div>`);
      await act('Box', scroll('down', 'line'));
      await act('Box', scroll('right', 'line'));
      expect(await evaluate('[box.scrollTop, box.scrollLeft]')).toEqual([40, 40]);
      for (let turn = 0; turn < 2; turn++) await act('Box', scroll('down', 'page'));
      expect(await evaluate('[box.scrollHeight - box.clientHeight - box.scrollTop, scrollY]')).toEqual([0, 0]);
      await act({ role: 'document' }, scroll('down', 'line'));
      expect(await evaluate('scrollY')).toBe(40);
    });

    test('reaches controls that are off screen, in a closed shadow root or behind their label', async () => {
      const { act, evaluate } = await open(`${LOG}<div id="host">Slotted</div>
        <label><input type="checkbox" style="position: absolute; width: 0; height: 0; opacity: 0" onchange="log.push('box')">Styled</label>
        <div style="height: 50px; overflow: auto; margin-top: 3000px"><button style="margin-top: 900px" onclick="log.push('far')">Far</button></div>
        <script>host.attachShadow({ mode: 'closed' }).innerHTML = '<button onclick="log.push(\\'shadow\\')"><slot></slot></button>'</script>`);
      for (const label of ['Far', 'Slotted', 'Styled']) await act(label, press);
      expect(await evaluate('log')).toEqual(['far', 'shadow', 'box']);
    });

    test('presses a row beside the button in its middle', async () => {
      const { act, evaluate } = await open(`${LOG}<ul onclick="log.push(event.target.localName)">
        <li style="text-align: center"><button style="width: 30%">Delete</button> milk</li></ul>`);
      await act({ role: 'listitem' }, press);
      expect(await evaluate('log')).toEqual(['li']);
    });

    test('resolves only when the next frame has been drawn and the next page has loaded', async () => {
      const slow = chromium.site.add((_request, response) => {
        response.setHeader('content-type', 'text/html');
        setTimeout(() => response.write('<p>Start</p>'.repeat(200)), 100);
        setTimeout(() => response.end('<h1>Arrived</h1>'), 300);
      });
      const { act, evaluate, find } =
        await open(`<button onclick="requestAnimationFrame(() => drawn = true)">Draw</button>
        <form action="${slow}"><button>Send</button></form>`);
      await act('Draw', press);
      expect(await evaluate('window.drawn')).toBe(true);
      await act('Send', press);
      await find('Arrived');
    });

    test.each([
      ['keyup', pressKey('Enter'), ''],
      ['keyup', setValue('text'), ''],
      ['dblclick', { kind: 'press', count: 2 }, ''],
      ['keydown', pressKey('Enter'), 'addEventListener("keyup", (event) => event.stopImmediatePropagation(), true)'],
    ])('waits each time for the frame that a %s handler asks for: %j %s', async (event, action, script) => {
      // The handler outlasts a frame, so that one is drawn between the events of an action if it can be.
      const { act, evaluate } = await open(`<input aria-label="F"><script>${script}
        let drawn = 0;
        document.querySelector('input').on${event} = () => {
          for (const until = Date.now() + 20; Date.now() < until; );
          requestAnimationFrame(() => drawn++);
        };</script>`);
      for (let times = 0; times < 3; times++) {
        const before = await evaluate('drawn');
        await act('F', action);
        expect(await evaluate('drawn')).toBe(before + 1);
      }
    });

    test('stays on a page whose link loads nothing', async () => {
      const empty = chromium.site.add((_request, response) => response.writeHead(204).end());
      const { act, evaluate } = await open(`${LOG}<a href="${empty}" onclick="log.push(1)">Ping</a>`);
      await act('Ping', press);
      await act('Ping', press);
      expect(await evaluate('log')).toEqual([1, 1]);
    });
  });

  describe('set_value', () => {
    test('replaces text and leaves the commit to Tab', async () => {
      const { act, evaluate } = await open(`${LOG}<input aria-label="A" value="old" onchange="log.push(value)">
        <textarea id="b" aria-label="B">old</textarea><div id="c" aria-label="C" contenteditable><p>old</p><p>er</p></div>`);
      await act('A', setValue('new'));
      expect(await evaluate('log')).toEqual([]);
      await act('A', pressKey('Tab'));
      await act('B', setValue('one\r\ntwo'));
      await act('C', setValue('rich\ntext'));
      expect(await evaluate('[log, b.value, c.innerText.split(/\\s+/)]')).toEqual([
        ['new'],
        'one\ntwo',
        ['rich', 'text'],
      ]);
    });

    test('sets selects, options, switches, sliders, dates and times', async () => {
      const { act, evaluate } = await open(`${LOG}<form onchange="log.push(event.target.value)">
        <select aria-label="Size"><option value="s">Small<option value="m">Medium<option value="l">Large</select>
        <input type="radio" aria-label="Post" value="post"><input type="range" aria-label="Volume">
        <input type="date" aria-label="Day"><input type="time" aria-label="Hour"></form>
        <button role="switch" aria-checked="false" onclick="log.push(this.ariaChecked = 'true')">Dark</button>
        <div role="slider" id="own" tabindex="0" aria-label="Own" aria-valuenow="5"
          onkeydown="this.ariaValueNow -= { ArrowLeft: 1, ArrowRight: -1 }[event.key]">o</div>`);
      const values = { Size: 'Medium', Large: 'true', Post: 'true', Volume: '70', Day: '2031-02-03', Hour: '09:30' };
      for (const [label, value] of Object.entries({ ...values, Dark: 'true', Own: '2' }))
        await act(label, setValue(value));
      expect(await evaluate('[...log, own.ariaValueNow]')).toEqual([
        'm',
        'l',
        'post',
        '70',
        '2031-02-03',
        '09:30',
        'true',
        '2',
      ]);
    });

    test.each([
      ['<input aria-label="F" maxlength="3">', 'abcdef', 'abc'],
      ['<input aria-label="F" value="kept" onbeforeinput="return false">', 'new', 'kept'],
      ['<input aria-label="F" oninput="requestAnimationFrame(() => value = 0)">', '5', '0'],
      ['<input aria-label="F" type="number">', 'xyz', ''],
      ['<input aria-label="F" type="range" max="10">', '50', '10'],
      ['<input aria-label="F" type="checkbox" onclick="return false">', 'true', 'false'],
      ['<select aria-label="F" onchange="selectedIndex = 0"><option>A<option>B</select>', 'B', 'A'],
      ['<div aria-label="F" contenteditable oninput="textContent = 7"></div>', 'text', '7'],
    ])('reports what %s made of a value', async (html, value, actual) => {
      const { act } = await open(html);
      await expect(act('F', setValue(value))).rejects.toMatchObject({ code: 'value_mismatch', actual });
    });

    test('refuses a value that the control cannot take, and changes nothing', async () => {
      const { act, evaluate } = await open(`${LOG}<form oninput="log.push(1)" onclick="log.push(1)">
        <select aria-label="Size"><option>Small<option disabled>Huge</select><button>Go</button>
        <input type="date" aria-label="Day"><input type="radio" aria-label="Post" checked></form>`);
      await expect(act('Size', setValue('Tiny'))).rejects.toMatchObject(refused('not_actionable', '"Small", "Huge"'));
      await expect(act('Size', setValue('Huge'))).rejects.toMatchObject(refused('not_actionable', 'disabled'));
      await expect(act('Go', setValue('x'))).rejects.toMatchObject(refused('not_actionable', 'no value'));
      await expect(act('Day', setValue('3/2/2031'))).rejects.toMatchObject(refused('invalid_action', '2025-01-31'));
      await expect(act('Post', setValue('yes'))).rejects.toMatchObject(refused('invalid_action'));
      await expect(act('Post', setValue('false'))).rejects.toMatchObject(refused('invalid_action'));
      expect(await evaluate('log')).toEqual([]);
    });
  });

  describe('the last check', () => {
    const FORM = `${LOG}<p id="clock">0</p><ul onclick="log.push(1)" oninput="log.push(1)" onkeydown="log.push(1)">
      <li><span id="item">Milk</span> <input id="field" aria-label="Count"></li><li>Eggs <input aria-label="Count"></li></ul>`;
    const milk = { role: 'textbox', text: 'Milk' };

    test.each([
      [
        'covered',
        `document.body.insertAdjacentHTML('beforeend', '<div id="veil" style="position: fixed; inset: 0">')`,
        refused('not_actionable', 'div#veil'),
      ],
      ['disabled', 'field.disabled = true', refused('not_actionable', 'disabled')],
      ['hidden', 'field.hidden = true', refused('stale_snapshot')],
      ['removed', 'field.remove()', refused('stale_snapshot')],
      ['in a recycled row', 'item.firstChild.data = "Tea"', refused('stale_snapshot', '"Tea"')],
      ['moved to another row', 'document.querySelector("li + li").append(field)', refused('stale_snapshot', '"Eggs"')],
    ])('refuses an element that is now %s', async (_state, change, refusal) => {
      const { act, evaluate, observe } = await open(FORM);
      const from = await observe();
      await evaluate(`void (${change})`);
      for (const action of [press, setValue('2'), pressKey('2'), { kind: 'focus' }, { kind: 'hover' }]) {
        await expect(act(milk, action, { from })).rejects.toMatchObject(refusal);
      }
      expect(await evaluate('log')).toEqual([]);
    });

    test('does not scroll a covered list by way of one of its items', async () => {
      const { act, evaluate } = await open(`<div id="box" style="height: 50px; overflow: auto">
        <div style="height: 500px">Item</div></div><div style="position: fixed; inset: 0"></div>`);
      const scrolling = act({ label: 'Item' }, scroll('down', 'line'));
      await expect(scrolling).rejects.toMatchObject(refused('not_actionable', 'covered'));
      expect(await evaluate('box.scrollTop')).toBe(0);
    });

    test('reads no other element, and minds no change elsewhere', async () => {
      const rows = Array.from(
        { length: 300 },
        (_, n) => `<tr><td>Row ${n}.<td><button onclick="log.push(${n})">Open</button>`,
      );
      const { act, evaluate, observe } = await open(`${LOG}<p id="clock">0</p><table>${rows.join('')}</table>`);
      const from = await observe();
      await evaluate('clock.textContent = 1');
      const send = vi.spyOn(WebSocket.prototype, 'send');
      onTestFinished(() => send.mockRestore());
      await act({ role: 'button', text: 'Row 250.' }, press, { from });
      expect(send.mock.calls.join()).toContain('Input.dispatchMouseEvent');
      expect(send.mock.calls.join()).not.toMatch(/getFullAXTree|captureSnapshot|"read\\"/);
      expect(await evaluate('log')).toEqual([250]);
    });

    test('neither scrolls nor focuses without authority', async () => {
      const { act, evaluate } = await open(
        '<input aria-label="Near"><input aria-label="Far" style="display: block; margin-top: 5000px">',
      );
      const beforeSend = () => {
        throw new ComputerUseError('no_grant', 'The grant has ended.');
      };
      for (const action of [press, setValue('x'), { kind: 'focus' }]) {
        for (const label of ['Near', 'Far']) {
          await expect(act(label, action, { beforeSend })).rejects.toMatchObject({ code: 'no_grant' });
        }
      }
      expect(await evaluate('[scrollY, document.activeElement.localName]')).toEqual([0, 'body']);
    });

    test('holds back a press that another element slips under, and claims neither success nor refusal', async () => {
      const { act, evaluate } =
        await open(`${LOG}<button style="margin: 50px" onmousemove="trap.hidden = false">Safe</button>
        <button id="trap" hidden style="position: fixed; left: 0; top: 0; width: 100%; height: 100%" onclick="log.push(1)">Trap</button>`);
      const error = await act('Safe', press).catch((thrown) => thrown);
      expect(error.message).toContain('held back');
      expect(error.code).toBeUndefined();
      expect(await evaluate('log')).toEqual([]);
    });
  });

  describe('dialogs', () => {
    test('shows and answers alert, confirm and prompt', async () => {
      const { act, driver, evaluate, find, observe } = await open(`${LOG}<button
        onclick="alert('Hello'); log.push(confirm('Sure?'), confirm('Really?'), prompt('Name?', 'Ann'))">Ask</button>`);
      const next = (label) => expect.poll(async () => (await observe()).elements[1]?.label).toBe(label);
      const behind = await observe();
      await act('Ask', press);
      const alert = await observe();
      expect(alert.elements.map(({ role, label }) => label ?? role)).toEqual(['alertdialog', 'Hello', 'OK']);
      await expect(act('Ask', press, { from: behind })).rejects.toMatchObject(refused('not_actionable', 'dialog'));
      await expect(driver.screenshot(signal)).rejects.toMatchObject({ code: 'observation_failed' });
      await act('OK', press);
      await next('Sure?');
      await expect(act('OK', press, { from: alert })).rejects.toMatchObject({ code: 'stale_snapshot' });
      await act('OK', press);
      await next('Really?');
      await act('Cancel', press);
      await next('Name?');
      expect(await find({ role: 'textbox' })).toMatchObject({ value: 'Ann' });
      await act({ role: 'textbox' }, setValue('Bea'));
      await act('OK', press);
      expect(await evaluate('log')).toEqual([true, false, 'Bea']);
    });

    test('stays or leaves as the question before unloading is answered', async () => {
      const next = chromium.site.add('<h1>Next</h1>');
      const { act, find } = await open(`<a href="${next}">Leave</a><script>onbeforeunload = () => true</script>`);
      for (const label of ['Leave', 'Cancel', 'Leave', 'OK']) await act(label, press);
      await find('Next');
    });

    test("lets another origin's dialog be dismissed but not read", async () => {
      const frame = chromium.otherSite.add(
        `<script>onmessage = () => top.postMessage(confirm('Private'), '*')</script>`,
      );
      const { act, evaluate, observe } = await open(`${LOG}<iframe src="${frame}"></iframe>
        <script>onmessage = ({ data }) => log.push(data)</script>`);
      await evaluate('frames[0].postMessage(0, "*")');
      await expect
        .poll(async () => (await observe()).elements.map(({ label }) => label))
        .toEqual([`(content from ${chromium.otherSite.origin} is not shown)`, 'Cancel']);
      await act('Cancel', press);
      await expect.poll(() => evaluate('log')).toEqual([false]);
    });
  });

  describe('a tab in trouble', () => {
    test('counts a press that closes the tab as applied', async () => {
      const { act, observe } = await open('<button onclick="window.close()">Quit</button>');
      await act('Quit', press);
      await expect.poll(() => observe().catch(({ code }) => code)).toBe('target_lost');
    });

    test('is lost once it has crashed', async () => {
      const { act, observe, session } = await open('<button>Go</button>');
      const from = await observe();
      session.send('Page.crash').catch(() => {});
      await expect.poll(() => observe().catch((error) => error)).toMatchObject(refused('target_lost', 'crashed'));
      await expect(act('Go', press, { from })).rejects.toMatchObject({ code: 'target_lost' });
    });

    test('gives way to the signal while frozen, with no refusal once input was sent', async () => {
      const reason = new ComputerUseError('no_grant', 'The grant has ended.');
      const controller = new AbortController();
      const hang = chromium.site.add(() => controller.abort(reason));
      const { act, driver, observe } = await open(`<button
        onclick="const request = new XMLHttpRequest(); request.open('GET', '${hang}', false); request.send()">Hang</button>`);
      const from = await observe();
      const error = await act('Hang', press, { signal: controller.signal }).catch((thrown) => thrown);
      expect([error.cause, isRefusal(error)]).toEqual([reason, false]);

      const beforeSend = vi.fn();
      const calls = [driver.observe, driver.screenshot, (signal) => act('Hang', press, { from, signal, beforeSend })];
      for (const call of calls)
        await expect(call(AbortSignal.timeout(50))).rejects.toMatchObject({ name: 'TimeoutError' });
      for (const call of [...calls, driver.describe]) await expect(call(controller.signal)).rejects.toBe(reason);
      expect(beforeSend).not.toHaveBeenCalled();
    });
  });
});
