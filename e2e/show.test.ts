import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { MemoryApp } from '@computer-exec/testing';
import { describe, expect, test } from 'vitest';
import { buttons, folderWith, host } from './fixture.ts';

const form = () =>
  new MemoryApp({
    elements: [
      { role: 'textbox', label: 'Name' },
      { role: 'checkbox', label: 'Paid', checked: false },
      { role: 'button', label: 'Save' },
      ...Array.from({ length: 400 }, (_, at) => ({ role: 'link', label: `Chapter ${at}` })),
    ],
  });
const FILL = `await program.act({ kind: 'set_value', target: { label: 'Name' }, value: 'Ada' });`;

describe('show', () => {
  test('is the window by default, in about 6 KiB', async () => {
    const { text } = await (await host({ app: form() })).exec(FILL);
    expect(text).toMatch(/textbox "Name" value="Ada".*Showing \d+ of 403 elements/s);
    expect(Buffer.byteLength(text)).toBeLessThan(6400);
  });

  test.each(['text', 'json'])("'none' leaves a few hundred bytes, as %s", async (format) => {
    const { exec, call } = await host({ app: form(), format });
    const results = [
      await exec(`${FILL} return 7;`, { show: 'none' }),
      await exec(`${FILL} throw new Error('No.');`, { show: 'none' }),
      await call('computer_action', { kind: 'press', target: { label: 'Save' }, show: 'none' }),
    ];
    for (const { text } of results) {
      expect(text).not.toContain('Chapter');
      expect(Buffer.byteLength(text)).toBeLessThan(700);
    }
  });

  test("'changes' gives what a function changed, and nothing else", async () => {
    const { text, details } = await (await host({ app: form() })).exec(FILL, { show: 'changes' });
    expect(text.split('\n').filter((line) => /^[+~-] /.test(line))).toEqual([
      '~ e1 textbox "Name" value="Ada" focused',
    ]);
    expect(details.changes.changed.map(({ label }) => label)).toEqual(['Name']);
    expect(details).not.toHaveProperty('before');
  });

  test('does not call an element gone that has only stopped matching the query', async () => {
    const { exec } = await host({ app: form() });
    const { text } = await exec(`${FILL} await press('Paid');`, { show: 'changes', query: { checked: false } });
    expect(text.split('\n').filter((line) => /^[+~-] /.test(line))).toEqual(['~ e2 checkbox "Paid" checked focused']);
  });

  test('or a query that is wrong is refused before anything runs', async () => {
    const { exec, call, pressed } = await host();
    const results = [
      await exec(`await press('A');`, { query: { name: 'A' } }),
      await exec(`await press('A');`, { show: 'all' }),
      await call('computer_action', { kind: 'press', target: { label: 'A' }, query: { name: 'A' } }),
    ];
    expect(results.map(({ isError }) => isError)).toEqual([true, true, true]);
    expect(pressed()).toEqual([]);
  });
});

describe('a failure', () => {
  test('that did nothing gives the window only on request', async () => {
    const { exec, call } = await host({ app: form() });
    const refused = { kind: 'press', target: { label: 'Quit' }, timeoutMs: 0 };
    const showsWindow = ({ text }) => text.includes('e3 button "Save"');
    expect(
      [
        await exec(`await press('Quit');`),
        await call('computer_action', refused),
        await call('computer_action', { ...refused, show: 'window' }),
        await exec(`${FILL} await press('Quit');`),
      ].map(showsWindow),
    ).toEqual([false, false, true, true]);
  });

  test('in a loop gives the loop once, and says how far it came', async () => {
    const { exec } = await host({ app: form() });
    const { text } = await exec(
      `await press('Chapter 1');
      for (let at = 0; ; at++) { ${FILL} await press(at < 40 ? 'Save' : 'Quit'); }`,
      { show: 'none' },
    );
    expect(text.split('\n').slice(2, 7)).toEqual([
      '1. press on link "Chapter 1": applied',
      '2-81. 40 rounds of set_value on textbox "Name"; press on button "Save": applied',
      '82. set_value on textbox "Name": applied',
      '83. press on element "Quit": refused, not sent (not_found)',
      'The steps from action 2 were repeated for 40 whole rounds. Of round 41, 1 of 2 steps were applied.',
    ]);
  });
});

describe("the names of a grant's secrets and files", () => {
  const namesIn = ({ text }) => text.split('\n').filter((line) => /^(Secrets|Files)/.test(line));
  const BOTH = ['Secrets for set_value: "PIN"', 'Files: "a.txt"'];
  const setUp = async () => {
    const holdings = { filesDir: await folderWith({ 'a.txt': '' }), secrets: { PIN: { value: 'long enough' } } };
    return { holdings, ...(await host(holdings)) };
  };

  test('are given when they are first known, when they change, and for a new grant', async () => {
    const { call, holdings, session, app } = await setUp();
    expect(namesIn(await call('computer_state'))).toEqual(BOTH);
    expect(namesIn(await call('computer_state'))).toEqual([]);
    session.stop();
    await session.request(app, { ...holdings, durationMs: 60_000 });
    expect(namesIn(await call('computer_state'))).toEqual(BOTH);
    await writeFile(path.join(holdings.filesDir, 'b.txt'), '');
    expect(namesIn(await call('computer_state'))).toEqual(['Files: "a.txt", "b.txt"']);
  });

  test('are given again after a cancelled call, which the model does not see', async () => {
    const { call } = await setUp();
    await call('computer_state');
    await call('computer_state', {}, AbortSignal.abort());
    expect(namesIn(await call('computer_state'))).toEqual(BOTH);
  });
});

describe("a result that is longer than a host's limit", () => {
  const LONG = `await press('A'); return Array.from({ length: 900 }, (_, at) => 'Zoë "😀"\\n' + at);`;
  const EXPECTED = Array.from({ length: 900 }, (_, at) => `Zoë "😀"\n${at}`);

  test.each([
    ['text', (text) => text.match(/^Result(?: from \d+)?: (.*)$/m)[1]],
    ['json', (text) => JSON.parse(text).resultPart ?? ''],
  ])('is read to its end without a second run, as %s', async (format, partIn) => {
    const { exec, call, pressed } = await host({ app: buttons('A'), format, maxTextBytes: 4000 });
    const texts = [(await exec(LONG)).text];
    for (;;) {
      const [, offset] = texts.at(-1).match(/(?:with resultOffset |"nextResultOffset":)(\d+)/) ?? [];
      if (offset === undefined) break;
      texts.push((await call('computer_state', { resultOffset: Number(offset) })).text);
    }
    expect(JSON.parse(texts.map(partIn).join(''))).toEqual(EXPECTED);
    expect(Math.max(...texts.map((text) => Buffer.byteLength(text)))).toBeLessThanOrEqual(4000);
    expect(pressed()).toEqual(['A']);
  });

  test('is not mistaken for that of a later run', async () => {
    const { exec, call } = await host({ maxTextBytes: 4000 });
    await exec(LONG);
    await exec(`throw new Error('No.');`);
    expect((await call('computer_state', { resultOffset: 0 })).details.code).toBe('invalid_input');
  });
});
