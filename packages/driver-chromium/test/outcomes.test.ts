import { isRefusal } from '@computer-exec/program-api';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import WebSocket from 'ws';
import { browser, press, pressKey, setValue, signal, useBrowser } from './fixture.ts';

const outcomeOf = (action) =>
  action.then(
    () => 'applied',
    (error) => (isRefusal(error) ? 'refused' : (error.code ?? 'uncertain')),
  );
const combo = (onclick) => `<div role="combobox" aria-label="F" tabindex="0" onclick="${onclick}">Free</div>`;

describe.skipIf(!browser)('Chromium', () => {
  const { open } = useBrowser();

  test.each([
    [combo("alert('Locked')"), 'Pro'],
    [combo("location = '?upgrade'"), 'Pro'],
    [combo('this.remove()'), 'Pro'],
    ['<input aria-label="F" onkeydown="this.remove()">', 'abc'],
    ['<input aria-label="F" onkeydown="this.remove()">', 'a'],
    ['<input aria-label="F" value="old" onkeydown="this.remove()">', ''],
    ['<input aria-label="F" onkeypress="value.length > 0 && this.remove()">', 'abc'],
    [`<input aria-label="F" onkeypress="alert('No'); return false">`, 'a'],
    ['<input aria-label="F" onbeforeinput="this.remove()">', 'abc'],
    [`<input aria-label="F" onbeforeinput="alert('No'); return false">`, 'abc'],
    [`<input aria-label="F" onbeforeinput="type = 'password'; return false">`, 'abc'],
    ['<textarea aria-label="F" onbeforeinput="this.remove()"></textarea>', 'two\nlines'],
    ['<div aria-label="F" contenteditable onbeforeinput="this.remove()">old</div>', 'abc'],
    ['<div aria-label="F" role="slider" tabindex="0" aria-valuenow="1" onkeydown="this.remove()">o</div>', '5'],
    [`<div aria-label="F" role="checkbox" aria-checked="mixed" onclick="alert('Locked')">o</div>`, 'false'],
    ['<input aria-label="F" type="checkbox" onmousedown="this.remove()">', 'true'],
    [`<input aria-label="F" type="checkbox" onclick="alert('Locked'); return false">`, 'true'],
    [`<div aria-label="F" role="switch" aria-checked="false" onclick="alert('Locked')">o</div>`, 'true'],
    [`<div aria-label="F" role="listbox"><div role="option" onclick="alert('Locked')">Pro</div></div>`, 'Pro'],
    [
      `${combo('list.hidden = false')}<p id="list" role="listbox" hidden><b role="option" onclick="alert('No')">Pro`,
      'Pro',
    ],
  ])('a value that never reached %s is in doubt (%j)', async (html, value) => {
    const { act } = await open(html);
    expect(await outcomeOf(act('F', setValue(value)))).toBe('uncertain');
  });

  test.each([
    ['<input aria-label="F" oninput="got = value; value = null; this.remove()">', 'abc'],
    ['<input aria-label="F" onkeypress="" oninput="got = value; value.length > 2 && this.remove()">', 'abc'],
    [`<input aria-label="F" oninput="got = value; type = 'password'">`, 'abc'],
    ['<input aria-label="F" onbeforeinput="got = value = event.data; return false">', 'abc'],
    ['<select aria-label="F" onchange="got = value; this.remove()"><option>Free<option>Pro</select>', 'Pro'],
    ['<input aria-label="F" type="checkbox" onchange="got = String(checked); this.remove()">', 'true'],
  ])('a value that reached %s is applied', async (html, value) => {
    const { act, evaluate } = await open(html);
    expect([await outcomeOf(act('F', setValue(value))), await evaluate('got')]).toEqual(['applied', value]);
  });

  test.each([
    ['an alert once it has changed', `onchange="alert('Saved')"`],
    ['a question', `onclick="return confirm('Sure?')"`],
  ])('a check box that answers with %s is applied', async (_answer, handler) => {
    const { act, evaluate } = await open(`<input id="f" aria-label="F" type="checkbox" ${handler}>`);
    await act('F', setValue('true'));
    await act('OK', press);
    expect(await evaluate('f.checked')).toBe(true);
  });

  describe('for a guard that can be told so, input that was held back', () => {
    async function actCounting({ driver, observe }, label, action) {
      const { elements, generation } = await observe();
      const element = elements.find((one) => one.label === label);
      let inputs = 0;
      const checks = { beforePrepare() {}, beforeSend: () => inputs++, heldBack: () => inputs-- };
      return [await outcomeOf(driver.act({ action, element, generation, ...checks }, signal)), inputs];
    }

    test('was not sent', async () => {
      const page = await open(`<script>log = []</script><button onmousemove="trap.hidden = false">Safe</button>
        <button id="trap" hidden style="position: fixed; inset: 0; width: 100%" onmousedown="log.push(1)" onclick="log.push(2)">Trap</button>`);
      expect([...(await actCounting(page, 'Safe', press)), await page.evaluate('log')]).toEqual(['refused', 0, []]);
    });

    test.each([
      ['a press', 'Go', press],
      ['text', 'Note', setValue('x')],
      ['a key', 'Note', pressKey('x')],
    ])('was not sent, when the row was given to another item just before %s arrived', async (_input, label, action) => {
      const page =
        await open(`<script>log = []</script><li onclick="log.push(1)" oninput="log.push(2)"><b id="who">Eve</b>
        <button>Go</button><input aria-label="Note"></li>`);
      const { send } = WebSocket.prototype;
      const sent = vi.spyOn(WebSocket.prototype, 'send').mockImplementation(async function (message, ...rest) {
        if (message.includes('"Input.')) await page.evaluate('who.textContent += "!"');
        send.call(this, message, ...rest);
      });
      onTestFinished(() => sent.mockRestore());
      expect([...(await actCounting(page, label, action)), await page.evaluate('log')]).toEqual(['refused', 0, []]);
    });

    test('was sent if the page had a part of it', async () => {
      const page = await open('<input aria-label="Note" onkeydown="s.focus()"><input id="s" type="password">');
      expect(await actCounting(page, 'Note', pressKey('a'))).toEqual(['uncertain', 1]);
    });
  });
});
