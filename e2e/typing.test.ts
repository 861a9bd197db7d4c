import { MemoryApp } from '@computer-exec/testing';
import { describe, expect, test } from 'vitest';
import { executablePath, useBrowser } from './browser.ts';
import { host } from './fixture.ts';

const act = (label, action) =>
  `await program.act({ target: { label: '${label}' }, timeoutMs: 0, ...${JSON.stringify(action)} });`;
const type = (label, text) => act(label, { kind: 'type', text });
const select = (label, text) => act(label, { kind: 'select_text', text });

describe('in memory', () => {
  const row = (role, ...labels) => ({ role: 'row', children: labels.map((label) => ({ role, label })) });
  const newApp = () =>
    new MemoryApp({
      elements: [
        { role: 'textbox', label: 'File', value: 'one two', partialValue: 'one' },
        { role: 'textbox', label: 'Key', value: 'hunter2', secure: true },
        { role: 'heading', label: 'Stock' },
        {
          role: 'table',
          label: 'Stock',
          children: [row('columnheader', 'A', 'B'), row('cell', '1', '2'), row('cell', '3')],
        },
      ],
    });

  test.for([false, true])(
    'a script types, selects and reads, with trusted %s, and the trace has no text',
    async (trusted) => {
      const { run, runner } = await host({ app: newApp(), trusted });
      const trace = [];
      runner.onTrace((event) => trace.push(event));
      const { result } = await run(`${select('File', 'two') + type('File', 'three') + type('File', '\nfour')}
      const [{ value = null, partialValue }] = (await program.observe()).elements;
      const stock = { label: 'Stock' };
      return [value, partialValue, await program.readText({ label: 'File' }),
        await program.readTable(stock, { limit: 1 }), await program.readTable(stock, { offset: 1 })];`);
      expect(result).toEqual([
        ...[null, 'one', 'one three\nfour'],
        { headers: ['A', 'B'], rows: [['1', '2']], complete: false },
        { headers: ['A', 'B'], rows: [['3', '']], complete: true },
      ]);
      expect(trace.filter(({ type }) => type === 'operation_ended').map(({ operation }) => operation)).toContain(
        'readTable',
      );
      expect(JSON.stringify(trace)).not.toMatch(/two|three|four/);
    },
  );

  test('a text of the longest length is written and read back, and a longer one is refused', async () => {
    const { run, fail } = await host({ app: newApp() });
    const write = (length) =>
      `await program.act({ kind: 'set_value', target: { label: 'File' }, value: '\\x01'.repeat(${length}) });`;
    expect((await run(`${write(262_144)} return (await program.readText({ label: 'File' })).length`)).result).toBe(
      262_144,
    );
    expect((await fail(write(262_145))).code).toBe('invalid_action');
  });

  test('nothing is read of a secure field, or once the grant has ended', async () => {
    const { app, fail, session } = await host({ app: newApp() });
    expect((await fail(`await program.readText({ label: 'Key' })`)).code).toBe('secure_element');
    app.inject({ at: 'observe', skip: 1, run: () => session.stop() });
    expect((await fail(`return program.readText({ label: 'File' })`)).code).toBe('no_grant');
  });

  test('a driver that declares nothing is given no new kind, key or reading', async () => {
    const inner = newApp();
    const app = {
      describe: () => inner.describe(),
      observe: () => inner.observe(),
      act: (request) => inner.act(request),
    };
    const { fail } = await host({ app });
    const bodies = [
      type('File', 'a'),
      act('File', { kind: 'press_key', key: 'Mod+a' }),
      `await program.readText({ label: 'File' })`,
    ];
    for (const body of bodies) expect((await fail(body)).message).toContain('This window does not take');
    expect(inner.applied).toEqual([]);
  });
});

describe.skipIf(!executablePath)('on a page', () => {
  const browser = useBrowser();

  test('type adds to the end of a field or replaces the selection, with a key for each character', async () => {
    const { page, run } = await browser.grant(`<script>keys = ''</script>
      <input aria-label="Name" value="Ada" onkeydown="keys += event.key"><input aria-label="Mail" type="email" value="a@b.org">
      <textarea aria-label="Notes">one</textarea>`);
    await run(
      type('Name', ' Lé') +
        select('Name', 'da') +
        type('Name', '👍🏽') +
        select('Mail', 'b') +
        type('Mail', 'cd') +
        type('Notes', '\r\n\ttwo'),
    );
    const values = await page.evaluate(
      '[keys, ...[...document.querySelectorAll("input, textarea")].map((field) => field.value)]',
    );
    expect(values).toEqual([' Lé', 'A👍🏽 Lé', 'a@cd.org', 'one\n\ttwo']);
  });

  test('after Enter it waits for the page to clear the field, and it answers a prompt', async () => {
    const { page, run } = await browser.grant(`<script>sent = []</script><input aria-label="Say"
      onkeydown="if (event.key === 'Enter') { sent.push(this.value); setTimeout(() => { this.value = '' }, 200) }">
      <button onclick="sent.push(prompt('Name', 'old'))">Ask</button>`);
    await run(
      `${type('Say', 'a\nb\n')} await press('Ask'); await program.act({ kind: 'type', target: { role: 'textbox' }, text: 'new\\n' });`,
    );
    expect(await page.evaluate('sent')).toEqual(['a', 'b', 'new']);
  });

  test('it stops when the focus leaves, and no key reaches the password field', async () => {
    const { page, fail } =
      await browser.grant(`<input aria-label="User" oninput="if (this.value.length === 2) secret.focus()">
      <input id="secret" type="password">`);
    expect(await fail(type('User', 'abcd'))).toMatchObject({
      outcomeUncertain: true,
      message: expect.stringContaining('after 2 of 4 characters'),
    });
    expect(await page.evaluate('secret.value')).toBe('');
  });

  test('Mod is the modifier that the page expects, and cannot paste', async () => {
    const { page, run, fail } = await browser.grant('<input aria-label="Name" onkeydown="held = event.ctrlKey">');
    await run(act('Name', { kind: 'press_key', key: 'Mod+k' }));
    expect(await page.evaluate('held')).toBe(process.platform !== 'darwin');
    expect((await fail(act('Name', { kind: 'press_key', key: 'Mod+v' }))).code).toBe('invalid_action');
  });
});
