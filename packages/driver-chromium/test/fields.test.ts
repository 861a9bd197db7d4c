import { describe, expect, test } from 'vitest';
import { browser, press, setValue, useBrowser } from './fixture.ts';

const failed = (code, words = '') => ({ code, message: expect.stringContaining(words) });

/** A combo box whose list is added at the end of the page a moment after a press. */
const comboBox = (box, choose = 'box.textContent = label') => `<span id="name">Fruit</span>${box}<script>
  box.onclick = () => setTimeout(() => {
    box.ariaExpanded = 'true';
    document.body.insertAdjacentHTML('beforeend', '<ul role="listbox" id="list"><li role="option">Pear<li role="option">Pear tart<li role="option" aria-disabled="true">Fig</ul>');
    list.onclick = ({ target: { textContent: label } }) => { chosen = label; ${choose}; shut() };
  }, 50);
  shut = () => { list.remove(); box.ariaExpanded = 'false' };
  onkeydown = ({ key }) => key === 'Escape' && shut();
</script>`;
const COMBO = 'id="box" role="combobox" aria-labelledby="name" aria-expanded="false" aria-haspopup="listbox"';
const PLAIN = `<div ${COMBO} tabindex="0" aria-controls="list">Apple</div>`;

describe.skipIf(!browser)('Chromium', () => {
  const { open } = useBrowser();

  describe('combo boxes and list boxes', () => {
    test.each([
      ['names its list', PLAIN, undefined],
      ['is a read-only input', `<input ${COMBO} readonly>`, 'box.value = label'],
      [
        'is a hidden input beside its value',
        `<div onclick="event.target === box || box.click()"><span id="shown">Choose</span>
          <input ${COMBO} inputmode="none" aria-readonly="true" style="opacity: 0; position: fixed; left: -99px; width: 1px"></div>`,
        'shown.textContent = label',
      ],
    ])('picks an option by label in one that %s', async (_kind, box, choose) => {
      const { act, evaluate, find } = await open(comboBox(box, choose));
      expect((await find({ label: 'Fruit' })).actions).toContain('set_value');
      await act('Fruit', setValue('Pear'));
      expect(await evaluate('[chosen, box.ariaExpanded]')).toEqual(['Pear', 'false']);
    });

    test('names the options and closes the list when the one wanted cannot be had', async () => {
      const { act, evaluate } = await open(comboBox(PLAIN));
      await expect(act('Fruit', setValue('Plum'))).rejects.toMatchObject({
        ...failed('value_mismatch', '"Pear", "Pear tart"'),
        actual: 'Apple',
      });
      await expect(act('Fruit', setValue('Fig'))).rejects.toMatchObject(failed('value_mismatch', 'disabled'));
      expect(await evaluate('[window.chosen, box.ariaExpanded]')).toEqual([null, 'false']);
    });

    test.each(['Apple', 'Pear tart'])('reports a choice that the page turns into %s', async (actual) => {
      const { act } = await open(comboBox(PLAIN, `box.textContent = '${actual}'`));
      await expect(act('Fruit', setValue('Pear'))).rejects.toMatchObject({ code: 'value_mismatch', actual });
    });

    test('picks an option that is wrapped in a list item, from a list that is already open', async () => {
      const { act, evaluate, find } =
        await open(`<div id="box" role="combobox" aria-label="Fruit" aria-expanded="true" aria-owns="list">Apple</div>
        <ul id="list" role="listbox" aria-label="Fruit" onclick="box.textContent = event.target.textContent">
        <li><div role="option" tabindex="-1">Pear</div></ul>`);
      expect((await find({ role: 'listbox' })).actions).not.toContain('set_value');
      await act({ role: 'combobox' }, setValue('Pear'));
      expect(await evaluate('box.textContent')).toBe('Pear');
    });

    test('does not open a read-only one', async () => {
      const { act, evaluate } = await open(comboBox(`<div ${COMBO} tabindex="0" aria-readonly="true">Apple</div>`));
      await expect(act('Fruit', setValue('Pear'))).rejects.toMatchObject(failed('not_actionable', 'read-only'));
      expect(await evaluate('box.ariaExpanded')).toBe('false');
    });

    test('selects in a list box, and leaves a choice that has been made', async () => {
      const { act, evaluate } = await open(`<ul role="listbox" aria-label="Tags" aria-multiselectable="true"
        style="height: 30px; overflow: auto" onclick="event.target.ariaSelected = event.target.ariaSelected !== 'true'">
        <li role="option" style="height: 200px">Old<li role="option" id="wanted">New</ul>`);
      for (let time = 0; time < 2; time++) await act('Tags', setValue('New'));
      await expect(act('Tags', setValue('Odd'))).rejects.toMatchObject(failed('not_actionable', '"Old", "New"'));
      expect(await evaluate('wanted.ariaSelected')).toBe('true');
    });
  });

  describe('text fields', () => {
    test.each([
      ['as a key comes up', 'onkeyup = () => seen = f.value'],
      ['soon after a key goes down', 'f.onkeydown = () => setTimeout(() => seen = f.value)'],
    ])('reaches a page that reads the value %s', async (_when, script) => {
      const { act, evaluate } = await open(`<input id="f" aria-label="F" value="old"><script>${script}</script>`);
      await act('F', setValue('Par'));
      await expect.poll(() => evaluate('window.seen')).toBe('Par');
    });

    test.each(['keydown', 'keypress'])('types into a mask that is built on %s', async (type) => {
      const { act, evaluate } = await open(`<input id="f" aria-label="F"><script>digits = '';
        const show = () => f.value = digits.replace(/(..)(?=.)/, '$1/');
        f.addEventListener('${type}', (event) => { event.preventDefault(); if (/^\\d$/.test(event.key)) digits += event.key; show() });
        f.addEventListener('keydown', (event) => { if (event.key === 'Backspace') { event.preventDefault(); digits = digits.slice(0, -1); show() } });
      </script>`);
      await act('F', setValue('12/34'));
      await act('F', setValue('56/78'));
      expect(await evaluate('digits')).toBe('5678');
      await expect(act('F', setValue('9012'))).rejects.toMatchObject({ code: 'value_mismatch', actual: '90/12' });
    });

    test('sends no key after the page has moved the focus', async () => {
      const { act, evaluate } = await open(`<input aria-label="F" onkeypress="0" oninput="next.focus()">
        <input id="next" type="password" onkeydown="reached = true">`);
      await expect(act('F', setValue('abc'))).rejects.toMatchObject({ code: 'value_mismatch', actual: 'a' });
      expect(await evaluate('[next.value, window.reached]')).toEqual(['', null]);
    });

    test('gives a field that checks each input the whole value at once', async () => {
      const { act, evaluate } = await open(
        '<input id="f" aria-label="F" type="number" oninput="value = Math.max(value, 10)">',
      );
      await act('F', setValue('25'));
      expect(await evaluate('f.value')).toBe('25');
    });

    test.each([
      ['<input aria-label="F">', 'copy.value = old.value.toUpperCase()', 'abc', 'ABC'],
      ['<input aria-label="F" type="checkbox">', 'copy.checked = false', 'true', 'false'],
      ['<input aria-label="F" type="date">', 'copy.value = "2030-01-01"', '2031-02-03', '2030-01-01'],
      ['<div aria-label="F" contenteditable></div>', 'copy.textContent = 7', 'abc', '7'],
    ])('compares the value of the field that replaces %s', async (html, rewrite, value, actual) => {
      const { act, evaluate } = await open(`${html}<script>strict = true; oninput = ({ target: old }) => {
        const copy = old.cloneNode(true); if (strict) ${rewrite}; old.replaceWith(copy) }</script>`);
      await expect(act('F', setValue(value))).rejects.toMatchObject({ code: 'value_mismatch', actual });
      await evaluate('strict = false');
      await act('F', setValue(value));
    });
  });

  describe('hidden inputs', () => {
    test.each(['display: none', 'visibility: hidden', 'opacity: 0', 'position: absolute; clip: rect(0 0 0 0)'])(
      'sets a check box and a radio button with %s through their labels',
      async (style) => {
        const { act, evaluate, find } = await open(`<style>input { ${style} }</style>
          <input type="checkbox" id="a"><label for="a">Gift</label><label><input type="radio" id="b">Post</label>
          <label><input type="checkbox" disabled>Fast</label><label hidden><input type="checkbox">Never</label>`);
        for (const label of ['Gift', 'Gift', 'Post']) await act({ label }, setValue('true'));
        expect(await evaluate('[a.checked, b.checked]')).toEqual([true, true]);
        expect(await find({ label: 'Gift' })).toMatchObject({ role: 'checkbox', checked: true });
        await act({ label: 'Gift' }, press);
        expect(await evaluate('a.checked')).toBe(false);
        await expect(act({ label: 'Fast' }, press)).rejects.toMatchObject(failed('not_actionable', 'disabled'));
      },
    );

    test('refuses an undrawn check box whose label has changed', async () => {
      const { act, evaluate, observe } = await open('<input type="checkbox" id="a" hidden><label for="a">Milk</label>');
      const from = await observe();
      await evaluate('a.labels[0].textContent = "Tea"');
      await expect(act('Milk', press, { from })).rejects.toMatchObject(failed('stale_snapshot', '"Tea"'));
      expect(await evaluate('a.checked')).toBe(false);
    });

    test('moves a slider whose input is clipped inside its thumb', async () => {
      const { act, evaluate } = await open(`<span style="display: block; position: relative; width: 20px; height: 20px">
        <input id="f" type="range" aria-label="F" style="position: absolute; width: 100%; clip: rect(0 0 0 0)"></span>`);
      await act('F', setValue('70'));
      expect(await evaluate('f.value')).toBe('70');
    });

    test('sets a custom element that has its role and state from its internals', async () => {
      const { act, evaluate } = await open(`<my-switch>Dark</my-switch><script>
        customElements.define('my-switch', class extends HTMLElement {
          #aria = Object.assign(this.attachInternals(), { role: 'switch', ariaChecked: 'false' });
          connectedCallback() { this.onclick = () => window.on = this.#aria.ariaChecked = String(this.#aria.ariaChecked === 'false') }
        })</script>`);
      for (let time = 0; time < 2; time++) await act({ role: 'switch', label: 'Dark' }, setValue('true'));
      expect(await evaluate('on')).toBe('true');
    });

    test('sets fields in a closed shadow root', async () => {
      const { act, evaluate } = await open(`<div id="host"></div><script>root = host.attachShadow({ mode: 'closed' });
        root.innerHTML = '<label>Town <input></label><input id="c" type="checkbox" hidden><label for="c">Gift</label>'</script>`);
      await act({ label: 'Town' }, setValue('Ely'));
      await act({ label: 'Gift' }, setValue('true'));
      expect(await evaluate('[root.querySelector("input").value, root.querySelector("#c").checked]')).toEqual([
        'Ely',
        true,
      ]);
    });
  });

  describe('editors', () => {
    test.each([
      'contenteditable><p>old</p>',
      'contenteditable>old',
      'contenteditable style="white-space: pre-wrap"><p>old</p>',
      'contenteditable="plaintext-only">old',
    ])('reads back the lines set in <div %s', async (rest) => {
      const { act, find } = await open(`<div role="textbox" aria-label="E" ${rest}</div>`);
      for (const value of ['a\nb', 'a\n\n b c', 'a\n', '']) {
        await act('E', setValue(value));
        expect((await find('E')).value).toBe(value);
      }
    });

    test('reads one line for each block, and no secret', async () => {
      const { find } = await open(`<div contenteditable aria-label="E"> <h1>Plan</h1>
        <ul><li><p>one <b>two</b> <i style="display: inline-block">@ann</i>!</p><li>x<br>y</ul><p hidden>no</p><p><br></p>
        <p>key <span style="-webkit-text-security: disc">s3cret</span></p>end </div>`);
      expect((await find('E')).value).toBe('Plan\none two @ann!\nx\ny\n\nkey\nend');
    });
  });
});
