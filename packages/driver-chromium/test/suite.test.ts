import { actionSuite, driverSuite, SUITE_PASSWORD } from '@computer-exec/testing';
import { describe, expect, test } from 'vitest';
import { browser, press, pressKey, setValue, signal, useBrowser } from './fixture.ts';

const SUITE_PAGE = `<title>Suite</title><script>presses = 0; submitted = false; hovers = 0; drops = 0</script>
  <button onclick="presses++">Count</button>
  <button onclick="presses++" disabled>Locked</button>
  <button onclick="presses++" id="temporary">Temporary</button>
  <button onclick="presses++" id="changing">Changing</button>
  <button onclick="temporary.replaceWith(temporary.cloneNode(true)); changing.textContent = 'Changed'">Rearrange</button>
  <label>Name <input id="who" value="old" onkeydown="submitted ||= event.key === 'Enter'"></label>
  <label>Code <input oninput="this.value = this.value.toUpperCase()"></label>
  <label>Serial <input readonly value="42"></label>
  <label>Password <input type="password" value="${SUITE_PASSWORD}"></label>
  <label><input type="checkbox" id="subscribe"> Subscribe</label>
  <ul aria-label="Items" id="items" onpointerup="drops++" style="height: 80px; overflow: auto">${'<li>Item</li>'.repeat(40)}</ul>
  <button onmouseenter="hovers++">Pad</button>
  <input type="file" aria-label="File" id="file"><button onclick="file.click()">Attach</button>
  <label><input type="radio" checked> Tea</label>
  <div role="combobox" aria-label="Size" id="size" tabindex="0" aria-controls="sizes" onclick="sizes.hidden = false">Small</div>
  <ul role="listbox" id="sizes" hidden onclick="size.textContent = event.target.textContent; hidden = true"><li role="option">Small<li role="option">Large</ul>`;

describe.skipIf(!browser)('Chromium', () => {
  const chromium = useBrowser();
  const { open } = chromium;

  describe('the driver suite', () => {
    const openWindow = async () => {
      const { driver, evaluate, closeTab } = await open(SUITE_PAGE);
      return {
        driver,
        state: () =>
          evaluate(
            '({ presses, submitted, name: who.value, subscribed: subscribe.checked, scrolled: items.scrollTop > 0 })',
          ),
        moreState: () => evaluate('({ uploaded: file.files[0]?.name, hovers, drops, size: size.textContent })'),
        dispose: closeTab,
        async closeWindow() {
          await closeTab();
          await expect.poll(() => driver.describe(signal).catch(({ code }) => code)).toBe('target_lost');
        },
      };
    };
    for (const { name, run } of [...driverSuite(openWindow), ...actionSuite(openWindow)]) test(name, run);
  });

  test.each(['vanillajs', 'react', 'vue', 'backbone'])(
    'adds, completes, edits and deletes in TodoMVC on %s',
    async (build) => {
      const { act, evaluate } = await open(`${chromium.site.origin}/examples/${build}/index.html`);
      // Its router navigates once as it starts, which ends every snapshot.
      if (build === 'react') await expect.poll(() => evaluate('location.hash')).toBe('#/');
      const field = { role: 'textbox', label: 'What needs to be done?' };
      for (const title of ['Buy milk', 'Walk the dog', 'Call Zoë']) {
        await act(field, setValue(title));
        await act(field, pressKey('Enter'));
      }
      await act({ role: 'checkbox', text: 'Walk the dog' }, press);
      await act({ role: 'text', label: 'Call Zoë' }, { kind: 'press', count: 2 });
      await act({ role: 'textbox', value: 'Call Zoë' }, setValue('Call Ana'));
      await act({ role: 'textbox', value: 'Call Ana' }, pressKey('Enter'));
      await act({ role: 'text', label: 'Buy milk' }, { kind: 'hover' });
      await act({ role: 'button', within: { role: 'listitem', has: { label: 'Buy milk' } } }, press);

      const todos = `[...document.querySelectorAll('#todo-list li')].map((li) =>
      [li.querySelector('label').textContent, li.querySelector('.toggle').checked])`;
      expect(await evaluate(todos)).toEqual([
        ['Walk the dog', true],
        ['Call Ana', false],
      ]);
    },
  );
});
