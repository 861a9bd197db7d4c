import { describe, expect, test } from 'vitest';
import { executablePath, useBrowser } from './browser.ts';

const repeat = (count, part) => Array.from({ length: count }, (_, index) => part(index + 1)).join('');
/** 1,000 characters. */
const PROSE = 'Some plain words, again. '.repeat(40);
const TABLE = `<table role="table" style="table-layout:fixed; width:600px">${repeat(
  20_000,
  (number) => `<tr><td>Part ${number}<td>0<td><button onclick="record.push(${number})">Order</button>`,
)}</table>`;

/** The form comes after the bulk, so it is in view only once an action has scrolled there. */
const pageWith = (bulk) => `<script>var record = []</script><h1>Archive</h1>${bulk}
  <input id="field" aria-label="Note"><span id="note" role="status"></span>
  <button onclick="record.push(field.value); note.textContent = 'Filed ' + field.value">File</button>`;

describe.skipIf(!executablePath)('a very large page', () => {
  const { grant } = useBrowser();

  describe.each([
    ['100,000 elements', TABLE],
    ['5 MB of text in paragraphs', repeat(5000, (number) => `<p>${number}. ${PROSE}</p>`)],
    ['5 MB of text in one node', `<pre style="white-space:pre-wrap">${`${PROSE}\n`.repeat(5000)}</pre>`],
  ])('of %s', (_name, bulk) => {
    test('takes actions, waits and queries, and ends with what is in view', async () => {
      const { page, run } = await grant(pageWith(bulk));
      const { result, observation, observationError } = await run(`
        await program.act({ kind: 'set_value', target: { role: 'textbox', label: 'Note' }, value: 'Eve' });
        await press('File');
        await program.waitFor({ text: 'Filed Eve' });
        await program.waitFor({ role: 'alert' }, { state: 'gone' });
        return (await program.observe({ query: { role: 'textbox' } })).elements;`);

      expect(await page.evaluate('record')).toEqual(['Eve']);
      expect(result).toMatchObject([{ label: 'Note', value: 'Eve' }]);
      expect([observationError, observation?.truncated]).toEqual([undefined, true]);
      expect(observation.elements.map(({ label }) => label)).toEqual(expect.arrayContaining(['Note', 'File']));
    });

    test('refuses a whole observation for its size, and says how to narrow it', async () => {
      const { run } = await grant(pageWith(bulk));
      const { result, observation } = await run(
        'return program.observe().then(() => null, ({ code, message }) => ({ code, message }))',
      );
      expect(result).toEqual({ code: 'observation_limit', message: expect.stringContaining('query') });
      expect(observation?.elements).toContainEqual(expect.objectContaining({ role: 'heading', label: 'Archive' }));
    });
  });

  test('takes a press in one row of 20,000, and ends with the rows around it', async () => {
    const { page, run } = await grant(pageWith(TABLE));
    const { observation } = await run(`await program.act({ kind: 'press',
      target: { role: 'button', within: { role: 'row', has: { label: 'Part 12345' } } } })`);
    expect(await page.evaluate('record')).toEqual([12345]);
    expect(observation?.elements).toContainEqual(expect.objectContaining({ role: 'cell', label: 'Part 12345' }));
  });
});
