import { describe, expect, test } from 'vitest';
import { executablePath, fromRoot, useBrowser } from './browser.ts';

const FRAMEWORKS = ['vanillajs', 'react', 'vue', 'angularjs'];

describe.skipIf(!executablePath)('the examples', () => {
  const browser = useBrowser();

  async function open(where) {
    const granted = await browser.grant(where, { scriptRoot: fromRoot('examples') });
    return {
      ...granted,
      example: (scriptPath, input = undefined) =>
        granted.call('computer_exec', { scriptPath, input, timeoutMs: 55_000 }),
    };
  }

  test.each(FRAMEWORKS)('todos.ts works on the %s build of TodoMVC', async (framework) => {
    const { page, example } = await open(`/todomvc/examples/${framework}/`);
    const { text, details } = await example('todos.ts');

    expect(details.result, text.slice(0, 1500)).toEqual({ left: 9, completed: 10 });
    const shown = await page
      .locator('li:has(input[type=checkbox])')
      .evaluateAll((items) =>
        items.map((item) => [item.querySelector('label').textContent.trim(), item.classList.contains('completed')]),
      );
    const expected = Array.from({ length: 20 }, (_, index) => [
      index === 2 ? 'Todo 3, edited' : `Todo ${index + 1}`,
      index % 2 === 1,
    ]);
    expect(shown).toEqual(expected.toSpliced(4, 1));
  });

  const SIGN_UP = `<form onsubmit="event.preventDefault(); window.sent = Object.fromEntries(new FormData(this));
      setTimeout(() => this.replaceWith('Thank you, ' + sent.name), 150)">
    <label>Full name: <input name="name" required></label>
    <label for="mail">E-mail *</label> <input id="mail" name="mail" type="email">
    <label>Start <input name="start" type="date"></label>
    <label>Plan <select name="plan"><option value="f">Free<option value="t">Team</select></label>
    <label><input name="terms" type="checkbox"> I agree</label>
    <button>Sign up</button></form>`;
  const fields = {
    'Full name': 'Zoë <b>',
    'E-mail': 'zoe@example.test',
    Start: '2031-02-03',
    Plan: 'Team',
    'I agree': true,
  };

  test('fill-form.ts fills and sends a form, and waits for its late answer', async () => {
    const { page, example } = await open(SIGN_UP);
    const { details, text } = await example('fill-form.ts', { fields, submit: 'Sign up', expect: 'thank you' });
    expect(details.result, text).toEqual({ sent: true, confirmation: 'Thank you, Zoë <b>' });
    expect(await page.evaluate('sent')).toEqual({
      name: 'Zoë <b>',
      mail: 'zoe@example.test',
      start: '2031-02-03',
      plan: 't',
      terms: 'on',
    });
  });

  test('fill-form.ts does not send a form that the page finds fault with', async () => {
    const { page, example } = await open(SIGN_UP);
    const { details } = await example('fill-form.ts', {
      fields: { ...fields, 'E-mail': 'zoe' },
      submit: 'Sign up',
      expect: 'thank you',
    });
    expect(details.result).toEqual({
      sent: false,
      problems: [{ label: 'E-mail *', invalid: expect.stringContaining('@') }],
    });
    expect(await page.evaluate('window.sent')).toBeUndefined();
  });

  test('fill-form.ts does not take words that were there before for a confirmation', async () => {
    const { example } = await open(
      `<p>You will get a thank you mail.</p><button onclick="this.after('Server error')">Send</button>`,
    );
    const { details } = await example('fill-form.ts', { fields: {}, submit: 'Send', expect: 'thank you' });
    expect(details).toMatchObject({
      code: 'script_error',
      completedActions: 1,
      message: expect.stringContaining('nothing new'),
    });
  });

  test('read-table.ts repeats a merged cell', async () => {
    const { example } = await open('<table><tr><th>Team<th>Name<tr><td rowspan=2>Eng<td>Ada<tr><td>Bob</table>');
    expect((await example('read-table.ts')).details.result).toEqual([
      { Team: 'Eng', Name: 'Ada' },
      { Team: 'Eng', Name: 'Bob' },
    ]);
  });

  test('read-table.ts keeps empty cells in their columns and whole texts in their cells', async () => {
    const { example } = await open(`<table aria-label="Other"><tr><th>A<tr><td>1</table>
      <table><caption>Stock</caption><thead><tr><th>Part<th>Note<th>Left</thead>
      <tr><th>Bolt<td><td>12<tr><th>Nut<td>See <a href="#a">the <b>M4</b> sheet</a>.<td>0</table>`);
    expect((await example('read-table.ts', { label: 'Stock' })).details.result).toEqual([
      { Part: 'Bolt', Note: '', Left: '12' },
      { Part: 'Nut', Note: 'See the M4 sheet.', Left: '0' },
    ]);
  });

  test("press-in-row.ts presses one row's button among 5,000, and the text keeps to its budget", async () => {
    const rows = Array.from(
      { length: 5000 },
      (_, index) => `<tr><td>Order ${index}<td>${index % 97} items<td><button>Ship</button>`,
    );
    const { page, example } =
      await open(`<table onclick="shipped.push(event.target.closest('tr').cells[0].textContent)">
      <tr><th>Order<th>Size<th>Action${rows.join('')}</table><script>var shipped = []</script>`);
    const { details, text } = await example('press-in-row.ts', { row: 'Order 4321', button: 'Ship' });

    expect(await page.evaluate('shipped')).toEqual(['Order 4321']);
    expect(details.metrics).toMatchObject({
      actions: 1,
      outputBytes: expect.toSatisfy((bytes) => bytes <= 256 * 1024),
    });
    expect(Buffer.byteLength(text)).toBeLessThan(17 * 1024);
    // On a slow machine a page of this size can use up the final observation's own 5 s, and the text then says so.
    expect(text).toMatch(
      details.observation ? /cell "Order 4321".*Showing \d+ of \d{5} elements/s : /No observation \(timeout\)/,
    );
  });
});
