import { describe, expect, test } from 'vitest';
import { executablePath, useBrowser } from './browser.ts';
import { pageWith } from './libraries.ts';

const lineAt = (at) =>
  [
    `function f${at}(a) {`,
    `\t  return [a, "é\u00a0李 😀", (${at}`,
    '',
    `}  // ${'wide '.repeat(at === 203 ? 900 : 1)}`,
  ][at % 4];
const source = `${Array.from({ length: 400 }, (_, at) => lineAt(at)).join('\n')}\n`;

describe.skipIf(!executablePath)('editors', () => {
  const browser = useBrowser();
  const open = async (entry, globals) => browser.grant(await pageWith(browser.site, entry, globals));

  test.for([
    ['CodeMirror 5', 'codemirror-5.js', {}],
    ['Monaco', 'monaco.js', { editContext: true }],
  ])('%s takes no more keys once it shows a held secret', async ([, entry, globals]) => {
    const value = 'correct horse';
    const html = await pageWith(browser.site, entry, { source: source + value, ...globals });
    const { page, runner } = await browser.grant(html, { secrets: { PASSWORD: { value } } });
    const send = (key) => runner.act({ kind: 'press_key', target: { role: 'textbox', label: 'Source' }, key });
    await send('Mod+End');
    await expect(send('Backspace')).rejects.toMatchObject({ code: 'secure_element' });
    expect(await page.evaluate('held()')).toBe(source + value);
  });

  test.for([
    ['CodeMirror 6', 'codemirror-6.js', {}],
    ['CodeMirror 5', 'codemirror-5.js', {}],
    ['Monaco', 'monaco.js', { editContext: true }],
    ['Monaco with a text area', 'monaco.js', { editContext: false }],
  ])('%s gives all of a long file, and takes exact changes to it', async ([, entry, globals]) => {
    const { page, run } = await open(entry, { source, ...globals });
    const withTarget = async (body) => (await run(`const target = { role: 'textbox', text: 'Source' };${body}`)).result;
    const held = () => page.evaluate('held()');

    const seen = await withTarget(`return (await program.waitFor({ ...target, text: 'function f4(a)' })).elements[0]`);
    expect(seen.value).toBeUndefined();
    expect(seen.partialValue.split('\n').slice(2, 5)).toEqual([
      '',
      expect.stringContaining('// wide'),
      'function f4(a) {',
    ]);

    const text = await withTarget(`const text = await program.readText(target);
      await program.act({ kind: 'set_value', target, value: text.replace('f200(', 'changed(') });
      return text;`);
    expect(text).toBe(source);
    expect(await held()).toBe(source.replace('f200(', 'changed('));

    await withTarget(`await program.act({ kind: 'select_text', target, text: 'f320' });
      await program.act({ kind: 'type', target, text: 'other' });`);
    expect(await held()).toBe(source.replace('f200(', 'changed(').replace('f320', 'other'));

    for (const value of ['(', '', '\n', 'if (a) {\nb\n    }']) {
      const read = await withTarget(`await program.act({ kind: 'set_value', target, value: ${JSON.stringify(value)} });
        return program.readText(target);`);
      expect([read, await held()]).toEqual([value, value]);
    }
    await withTarget(`await program.act({ kind: 'press', target });
      await program.act({ kind: 'press_key', target, key: 'Mod+a' });
      await program.act({ kind: 'type', target, text: '1\\n2' });`);
    expect(await held()).toBe('1\n2');
  });

  test('readText gives all of a viewer, and throws in a Vim mode, which it leaves as it was', async () => {
    const read = `return program.readText({ role: 'textbox' })`;
    expect((await (await open('codemirror-6.js', { source, viewer: true })).run(read)).result).toBe(source);
    const { page, fail } = await open('codemirror-5.js', { source, options: { keyMap: 'vim' } });
    expect((await fail(read)).message).toContain('does not let all of its text be selected');
    expect(await page.evaluate('held()')).toBe(source);
  });

  test.for([{ inputStyle: 'contenteditable' }, { keyMap: 'emacs', screenReaderLabel: 'Search term' }])(
    'a file is written back whole to CodeMirror 5 with %j',
    async (options) => {
      const { page, run } = await open('codemirror-5.js', { source, options });
      await run(`const target = { role: 'textbox' };
        await program.act({ kind: 'set_value', target, value: (await program.readText(target)) + 'end' });`);
      expect(await page.evaluate('held()')).toBe(`${source}end`);
    },
  );

  test('the text that a secure editor draws is hidden with it', async () => {
    const { call } = await open('codemirror-5.js', {
      source: 'hunter2',
      options: { screenReaderLabel: 'Private key' },
    });
    const { text } = await call('computer_state');
    expect([text.includes('"Private key" secure'), text.includes('hunter2')]).toEqual([true, false]);
  });

  test('a box with a mention has a value, and a hidden text area that nothing works for is replaced', async () => {
    const { page, run } = await browser.grant(`
      <div contenteditable aria-label="Chat" style="white-space: pre-wrap"><div>Hi <b contenteditable="false">@Ada</b></div></div>
      <div style="cursor: text; height: 60px">Comment<textarea id="area" aria-label="Note" style="opacity: 0; height: 2px">old</textarea></div>`);
    const { result } = await run(`await program.act({ kind: 'set_value', target: { label: 'Note' }, value: 'new' });
      return (await program.waitFor({ label: 'Chat' })).elements[0].value;`);
    expect([result, await page.evaluate('area.value')]).toEqual(['Hi @Ada', 'new']);
  });

  test('a terminal gets each command once, and gives its output with what has scrolled away', async () => {
    const { page, run } = await open('xterm.js');
    const { result, actions } = await run(`const target = { role: 'textbox' };
      await program.act({ kind: 'type', target, text: 'Count 700\\n' });
      const [{ value = null, partialValue }] = (await program.waitFor({ text: 'line 700' })).elements;
      const text = await program.readText(target);
      await program.act({ kind: 'set_value', target, value: 'ls' });
      return { value, partialValue, text };`);
    const lines = ['$ Count 700', ...Array.from({ length: 700 }, (_, at) => `line ${at + 1}`), '$'];
    expect(result).toEqual({ value: null, partialValue: lines.slice(-10).join('\n'), text: lines.join('\n') });
    expect(actions[1]).toMatchObject({ outcome: 'applied', note: expect.stringContaining('typed at its prompt') });
    expect(await page.evaluate('received')).toBe('Count 700\rls');
  });

  test('a terminal that only paints its text has a notice', async () => {
    const { call } = await browser.grant(`<div style="width: 300px"><canvas></canvas>
      <textarea aria-label="Terminal input" aria-multiline="false" style="position: absolute; opacity: 0; width: 1px"></textarea></div>`);
    expect((await call('computer_state')).text).toContain('only draws its text');
  });

  test('a word of rich text is selected and made bold, by key and by button', async () => {
    const { page, run, fail } = await open('prosemirror.js');
    const { result } = await run(`const target = { label: 'Story' };
      await program.act({ kind: 'type', target, text: '.' });
      await program.act({ kind: 'select_text', target, text: 'quick' });
      await program.act({ kind: 'press_key', target, key: 'Mod+b' });
      await program.act({ kind: 'select_text', target, text: 'wn fox The' });
      await program.act({ kind: 'press', target: { text: 'Toggle strong' } });
      return program.readText(target);`);
    expect(result).toBe('The quick brown fox\nThe end.');
    expect(await page.evaluate('held()')).toBe(
      '<p>The <strong>quick</strong> <em>bro<strong>wn</strong></em><strong> fox</strong></p><p><strong>The</strong> end.</p>',
    );
    const select = (text) =>
      fail(`await program.act({ kind: 'select_text', target: { label: 'Story' }, text: '${text}', timeoutMs: 0 })`);
    expect([(await select('The')).code, (await select('dog')).code]).toEqual(['ambiguous', 'not_found']);
  });
});
