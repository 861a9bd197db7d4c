import { chordOf, isPasteKey } from '@computer-exec/driver-kit';
import { describe, expect, test } from 'vitest';
import { editingKey } from '../src/input/editing-keys.ts';
import { browser, useBrowser } from './fixture.ts';

test.each([
  ['Mod+a', 'selectAll', 'selectAll'],
  ['Mod+A', 'selectAll', 'selectAll'],
  ['Shift+Mod+z', 'redo', 'redo'],
  ['Mod+ArrowLeft', 'moveToLeftEndOfLine', 'moveWordLeft'],
  ['Alt+ArrowLeft', 'moveWordLeft', undefined],
  ['Alt+Backspace', 'deleteWordBackward', undefined],
  ['Mod+Shift+End', 'moveToEndOfDocumentAndModifySelection', 'moveToEndOfDocumentAndModifySelection'],
  ['Mod+Shift+a', undefined, undefined],
  ['Control+Meta+a', undefined, undefined],
  ['a', undefined, undefined],
  ['Mod+v', undefined, undefined],
  ['Shift+Insert', undefined, undefined],
])('%s is %s on macOS and %s elsewhere', (key, onMac, elsewhere) => {
  expect([true, false].map((isMac) => editingKey(chordOf(key, isMac), isMac)?.command)).toEqual([onMac, elsewhere]);
  expect(isPasteKey(chordOf(key, true))).toBe(/\+(v|Insert)$/.test(key));
});

describe.skipIf(!browser)('editing keys', () => {
  const { open } = useBrowser();
  const TEXT = 'one two\nthree four five\nsix';
  const CARET = TEXT.indexOf('four');

  /** `after` presses keys with the caret before "four", and gives the text with its selection in brackets. */
  async function openOn(platform: string, body = '') {
    const page = await open(`<textarea aria-label="Text" rows="5" cols="40"></textarea>${body}`);
    await page.session.send('Emulation.setUserAgentOverride', { userAgent: platform, platform });
    const press = (key, label = 'Text') => page.act(label, { kind: 'press_key', key });
    async function after(...keys: string[]) {
      await page.evaluate(`window.field = document.querySelector('textarea'); field.focus();
        field.value = ${JSON.stringify(TEXT)}; field.setSelectionRange(${CARET}, ${CARET})`);
      for (const key of keys) await press(key);
      const [text, start, end] = await page.evaluate('[field.value, field.selectionStart, field.selectionEnd]');
      return `${text.slice(0, start)}[${text.slice(start, end)}]${text.slice(end)}`;
    }
    return { ...page, press, after, notices: async () => (await page.observe()).notices ?? [] };
  }

  test.each(['MacIntel', 'Win32', 'Linux x86_64'])('Mod does the same on %s, with no notice', async (platform) => {
    const { after, press, evaluate, notices } = await openOn(
      platform,
      `<div contenteditable role="textbox" aria-label="Rich">word</div>
      <script>log = []; document.oncopy = document.oncut = document.onpaste = (event) => { log.push(event.type) }</script>`,
    );
    expect(await after('Mod+a', 'Mod+c')).toBe(`[${TEXT}]`);
    expect(await after('Mod+Shift+End', 'Mod+x')).toBe('one two\nthree []');
    expect(await after('Mod+Home')).toBe(`[]${TEXT}`);
    expect(await after('x', 'Mod+z')).toBe('one two\nthree []four five\nsix');
    expect(await after('x', 'Mod+z', 'Mod+Shift+z')).toBe('one two\nthree x[]four five\nsix');
    expect(await after('x', 'Mod+z', 'Mod+y')).toBe('one two\nthree x[]four five\nsix');
    await expect(press('Mod+v')).rejects.toMatchObject({ code: 'invalid_action' });
    expect(await evaluate('log')).toEqual(['copy', 'cut']);
    for (const key of ['Mod+a', 'Mod+b', 'Mod+i', 'Mod+u']) await press(key, 'Rich');
    expect(await evaluate('document.querySelector("div").innerHTML')).toBe('<b><i><u>word</u></i></b>');
    expect(await notices()).toEqual([]);
  });

  test('on macOS, Meta goes by lines and Alt by words', async () => {
    const { after, notices } = await openOn('MacIntel');
    const expected = {
      'Meta+ArrowLeft': 'one two\n[]three four five\nsix',
      'Meta+ArrowRight': 'one two\nthree four five[]\nsix',
      'Meta+ArrowUp': `[]${TEXT}`,
      'Meta+ArrowDown': `${TEXT}[]`,
      'Meta+Shift+ArrowLeft': 'one two\n[three ]four five\nsix',
      'Meta+Shift+ArrowRight': 'one two\nthree [four five]\nsix',
      'Meta+Shift+ArrowUp': '[one two\nthree ]four five\nsix',
      'Meta+Backspace': 'one two\n[]four five\nsix',
      'Meta+Delete': 'one two\nthree []\nsix',
      'Alt+ArrowLeft': 'one two\n[]three four five\nsix',
      'Alt+Shift+ArrowLeft': 'one two\n[three ]four five\nsix',
      'Alt+Backspace': 'one two\n[]four five\nsix',
    };
    for (const [key, text] of Object.entries(expected)) expect(await after(key), key).toBe(text);
    // Where a word or paragraph ends depends on the system that the browser really runs on.
    expect(await after('Alt+Shift+ArrowRight')).toMatch(/three \[four ?\]/);
    expect(await after('Alt+Delete')).toMatch(/three \[\] ?five/);
    expect(await after('Alt+Shift+ArrowDown')).toMatch(/three \[four five/);
    expect(await after('Alt+ArrowUp')).toMatch(/\[\].*three/s);
    expect(await notices()).toEqual([]);
  });

  test.each([
    ['MacIntel', 'Meta+ArrowDown'],
    ['Win32', 'Control+End'],
  ])('on %s, %s outside a field scrolls to the end', async (platform, key) => {
    const { press, evaluate } = await openOn(platform, '<button>Button</button><div style="height: 5000px"></div>');
    await press(key, 'Button');
    await expect.poll(() => evaluate('scrollY')).toBeGreaterThan(4000);
  });

  test.each([
    ['MacIntel', 'Control+a', /"Control\+a" .* which is macOS. It was taken to mean selectAll. Write Mod for Control/],
    ['Win32', 'Meta+a', /"Meta\+a" .* which is not macOS. It was taken to mean selectAll. Write Mod for Meta/],
  ])("on %s, the other system's %s keeps its meaning, with a notice", async (platform, key, notice) => {
    const { after, notices } = await openOn(platform);
    expect(await after(key)).toBe(`[${TEXT}]`);
    expect(await notices()).toEqual([expect.stringMatching(notice)]);
  });

  test('on macOS, a key that does nothing, or that the page reads its own way, gets a notice', async () => {
    const { after, notices } = await openOn(
      'MacIntel',
      `<script>onkeydown = (event) => { if ('as'.includes(event.key)) event.preventDefault() }</script>`,
    );
    const expected = {
      'Control+s': [],
      'Control+a': [expect.stringMatching(/"Control\+a" .* The page gave it a meaning of its own/)],
      'Control+e': [expect.stringMatching(/"Control\+e" went only to the page, and edits no text on macOS/)],
      ContextMenu: [expect.stringMatching(/opens no menu on macOS/)],
    };
    for (const [key, said] of Object.entries(expected)) {
      expect(await after(key)).toBe('one two\nthree []four five\nsix');
      expect(await notices()).toEqual(said);
    }
  });
});
