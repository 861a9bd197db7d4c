// Held secrets in a real browser.
import { describe, expect, test } from 'vitest';
import { executablePath, useBrowser, useSite } from './browser.ts';

const SECRET = 'Tr0ub4dor &3/ü"x';
const secrets = { PASSWORD: { value: SECRET } };
const FILL = { kind: 'set_value', target: { label: 'Password' }, secret: 'PASSWORD', timeoutMs: 0 };
const FIELD = '<label>Password <input type="password" id="pw"></label>';
const codeOf = (promise) =>
  promise.then(
    () => 'applied',
    ({ code }) => code,
  );
const expectNoSecret = (seen) => expect(JSON.stringify(seen)).not.toMatch(/Tr0u|4dor/);

describe.skipIf(!executablePath)('a held secret', () => {
  const browser = useBrowser();
  const other = useSite();
  const grant = (html) => browser.grant(html, { secrets });

  test('signs in, and is in no result or trace', async () => {
    const { page, exec, runner, session } = await grant(`<form onsubmit="sent = pw.value; return false">
      <label>User <input></label>
      <label>Password <input type="password" id="pw" value="old" onkeyup="go.disabled = false"></label>
      <label><input type="checkbox"> Show password</label><button id="go" disabled>Sign in</button></form>`);
    const trace = [];
    for (const source of [runner, session]) source.onTrace((event) => trace.push(event));
    const result =
      await exec(`await program.act({ kind: 'set_value', target: { text: 'password' }, secret: 'PASSWORD' });
      await program.act({ kind: 'press_key', target: { label: 'Password' }, key: 'Enter' });
      await program.act({ kind: 'press_key', target: { label: 'Password' }, key: 'Tab' });`);
    expect(result.details.actions.map(({ outcome }) => outcome)).toEqual(['applied', 'applied', 'applied']);
    expect(await page.evaluate('[sent, document.activeElement.type]')).toEqual([SECRET, 'checkbox']);
    expect(result.text).toContain('Secrets for set_value: "PASSWORD"');
    expect(trace.find(({ action }) => action).action).toEqual({
      ...{ kind: 'set_value', outcome: 'applied', ref: expect.any(String), role: 'textbox' },
      secret: true,
    });
    expectNoSecret([result, trace]);
  });

  test('goes only into a password input, and only Enter and Tab follow it', async () => {
    const { page, runner } = await grant(`${FIELD}<label>Name <input></label><label>API key <input></label>
      <label>Masked <input style="-webkit-text-security: disc"></label>
      <label>Short <input type="password" maxlength="8"></label>
      <label>Shown <input type="password" id="shown"></label>`);
    await page.evaluate('shown.type = "text"');
    const fill = (label) => codeOf(runner.act({ ...FILL, target: { label } }));
    const key = (key) => codeOf(runner.act({ kind: 'press_key', target: { label: 'Password' }, key }));
    expect(await fill('Name')).toBe('not_actionable');
    for (const label of ['API key', 'Masked', 'Shown']) expect(await fill(label)).toBe('secure_element');
    expect(await fill('Short')).toBe('invalid_action');
    expect(await key('Enter')).toBe('secure_element');
    expect(await page.evaluate('[...document.querySelectorAll("input")].map(({ value }) => value).join("")')).toBe('');

    await runner.act(FILL);
    for (const other of ['Backspace', 'Control+a', 'Control+c', 'x']) expect(await key(other)).toBe('secure_element');
    for (const action of [{ kind: 'select_text' }, { kind: 'type', text: 'x' }, { kind: 'press', count: 2 }])
      expect(await codeOf(runner.act({ ...action, target: FILL.target }))).toBe('secure_element');
    expect(await page.evaluate('pw.value')).toBe(SECRET);
  });

  test('stays on its own origins, also among those that are granted', async () => {
    const frame = other.add(FIELD.replace('Password', 'Other'));
    const html = `<iframe src="${frame}"></iframe><iframe sandbox="allow-scripts" srcdoc='${FIELD}'></iframe>`;
    const { page, runner, session, app } = await browser.grant(html, { secrets, allowOrigins: [other.origin] });
    for (const label of ['Other', 'Password']) {
      await expect(runner.act({ ...FILL, target: { label }, timeoutMs: 5000 })).rejects.toMatchObject({
        code: 'outside_grant',
      });
    }
    expect(await Promise.all(page.frames().map((one) => one.evaluate('window.pw?.value')))).toEqual([
      undefined,
      '',
      '',
    ]);
    await session.request(app, { secrets: { PASSWORD: { value: SECRET, origins: [other.origin] } } });
    await runner.act({ ...FILL, target: { label: 'Other' } });
    expect(await page.frame({ url: frame }).evaluate('pw.value')).toBe(SECRET);
  });

  test.each([
    ['shows its text', 'pw.type = "text"'],
    ['is replaced', 'pw.replaceWith(plain); plain.focus()'],
    ['passes the focus to a field', 'plain.focus()'],
    ["passes the focus to another origin's frame", 'frames[0].focus()'],
  ])('is not sent if at the last moment the field %s', async (_name, swap) => {
    const frame = other.add('<input id="plain" autofocus><script>onfocus = () => plain.focus()</script>');
    const { page, app } = await grant(`${FIELD}<input id="plain"><iframe src="${frame}"></iframe>
      <script>const field = pw; const swap = () => { ${swap} }</script>`);
    const { generation, elements } = await app.observe(AbortSignal.timeout(60_000));
    await page.evaluate('pw.onfocus = () => setTimeout(swap)');
    const request = {
      ...{
        action: { kind: 'set_value', secret: 'PASSWORD' },
        element: elements.find(({ secure }) => secure),
        generation,
      },
      ...{ secret: { value: SECRET, origins: [browser.site.origin] }, mayBeSecure: true },
      ...{ beforePrepare() {}, heldBack() {} },
      // Holds the host until the page's timer has run.
      beforeSend: () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 500),
    };
    await expect(app.act(request, AbortSignal.timeout(60_000))).rejects.toMatchObject({ code: 'stale_snapshot' });
    expect(await page.evaluate('field.value + plain.value')).toBe('');
    expect(await page.frames()[1].evaluate('plain.value')).toBe('');
  });

  const ECHOES = `${FIELD}<button onclick="echo(pw.value)">Echo</button><div id="out"></div>
    <script>function echo(text) {
      pw.type = 'text';
      document.title = 'Hello ' + text;
      history.replaceState(null, '', '?' + new URLSearchParams({ next: '/a?p=' + encodeURIComponent(text) }));
      out.innerHTML = \`<p id="plain"></p><p id="split">Split: <mark></mark><span></span></p><pre id="json"></pre>
        <a id="link">Link</a><button id="named"></button><input aria-label="Copy" id="copy">
        <div contenteditable aria-label="Notes" id="notes"></div><select aria-label="Pick"><option id="option"></select>
        <table><tr><th>Who<th>What<tr><td>\${'x'.repeat(70)} <td id="cell"><td><button>Edit</button>
          <tr><td>Bob<td>None<td><button>Edit</button></table>\`;
      plain.textContent = 'Wrong password ' + text + ' for ada';
      [split.children[0].textContent, split.children[1].textContent] = [text.slice(0, 4), text.slice(4)];
      json.textContent = JSON.stringify({ text });
      link.href = '/' + encodeURIComponent(text);
      named.ariaLabel = 'Forget ' + text;
      named.onclick = () => alert('Forgot ' + text);
      copy.value = notes.textContent = option.textContent = cell.textContent = text;
    }</script>`;

  async function echoed(value = SECRET) {
    const granted = await browser.grant(ECHOES, { secrets: { PASSWORD: { value } } });
    await granted.runner.act(FILL);
    await granted.runner.act({ kind: 'press', target: { label: 'Echo' } });
    return granted;
  }

  test('is hidden wherever the page shows it, and the rest stays usable', async () => {
    const { run, runner } = await echoed();
    const execution = await run(`const { elements } = await program.observe();
      const read = [await program.readText({ role: 'document' }), await program.readTable({ role: 'table' })];
      await press('Forget [hidden]');
      return { elements, read };`);
    expectNoSecret(execution);
    const { elements, read } = execution.result;
    expect(elements.map(({ label }) => label)).toContain('Wrong password [hidden] for ada');
    expect(elements.filter(({ secure }) => secure).map(({ label }) => label)).toEqual(['Password', 'Copy', 'Notes']);
    expect(read[1].rows[0][1]).toBe('[hidden]');
    expect(execution.observation.windowTitle).toBe('Hello [hidden]');
    expect(execution.observation.elements.map(({ label }) => label)).toContain('Forgot [hidden]');
    await runner.act({ kind: 'press', target: { label: 'OK' } });
  });

  test('cannot be guessed piece by piece: a right piece gets the same answers as a wrong one', async () => {
    const askWith = async (secret) => {
      const { run } = await echoed(secret);
      const { result } = await run(
        `const tries = [
          () => program.observe({ query: { text: input } }).then(({ elements }) => elements.length),
          () => program.waitFor({ text: input }, { timeoutMs: 0 }),
          () => program.act({ kind: 'hover', target: { text: input }, timeoutMs: 0 }),
          () => program.act({ kind: 'select_text', target: { text: 'Wrong password' }, text: input, timeoutMs: 0 }),
          () => program.act({ kind: 'select_text', target: { role: 'document' }, text: input, timeoutMs: 0 }),
          () => program.act({ kind: 'select_text', target: { label: 'Copy' }, text: input, timeoutMs: 0 }),
          () => program.act({ kind: 'set_value', target: { label: 'Pick' }, value: input, timeoutMs: 0 }),
        ];
        const answers = [];
        for (const one of tries) answers.push(await one().catch(({ message }) => message));
        return answers;`,
        { input: 'Tr0ub4' },
      );
      return result;
    };
    const wrong = await askWith('Zq9yk7something');
    expect(wrong[0]).toBe(0);
    expect(await askWith(SECRET)).toEqual(wrong);
  });

  test('cannot be searched for through an address', async () => {
    const { run, page } = await grant(`<div style="height: 5000px"></div><p>${SECRET.replace('&', '&amp;')}`);
    await run(`await program.act({ kind: 'navigate', url: '?next#top:~:text=Tr0ub4dor' });`);
    expect(await page.evaluate('performance.getEntriesByType("navigation")[0].name')).toMatch(/\?next#top$/);
  });

  test("is hidden whole where an address, a popup's title or a download's name is cut or rewritten", async () => {
    const value = 'Tr0u&4dor/9?4dor#4dor';
    const popup = browser.site.add(`<title>At /a?token=${value.replace('&', '&amp;')}</title>`);
    const { run } = await browser.grant(
      `<a target="_blank" href="${popup}">Open</a><a href="data:,x" download="${'x'.repeat(65)}${value}.txt">Save</a>
      <script>history.replaceState(null, '', '?password=${value}')</script>`,
      { secrets: { PASSWORD: { value } } },
    );
    const { observation } = await run(`await press('Save'); await press('Open');`);
    expect(observation.windows[1].title).toBe('At /a?token=[hidden]');
    expect(observation.notices).toEqual([expect.stringContaining('x[hidden].txt')]);
    expectNoSecret(observation);
  });

  test('cannot be selected in part, so that it could be copied or quoted', async () => {
    const { page, runner } = await grant(`<span style="font: 20px monospace">x</span><button>Other</button>
      <p style="float: left">${SECRET.replace('&', '&amp;')}</p>
      <script>seen = []; onmouseup = onkeydown = oncopy = () => seen.push(String(getSelection()))</script>`);
    await runner.act({ kind: 'press', target: { label: '[hidden]' }, count: 2 });
    await runner.act({ kind: 'press_key', target: { role: 'document' }, key: 'Control+a' });
    await runner.act({ kind: 'press_key', target: { role: 'document' }, key: 'Control+c' });
    expect(await page.evaluate('[...new Set(seen)]')).toEqual(['']);
  });

  test('is masked in a picture, which is the same whatever the secret', async () => {
    const picture = async (value, name = 'Ada') => {
      const { runner } = await browser.grant(
        `<body style="font: 20px monospace"><p>Your password is ${value}, ${name}</p><b>${value.slice(0, 3)}</b>${value.slice(3)}
        <input style="font: inherit" value="${value}"><input style="font: inherit" placeholder="${value}">
        <select style="font: inherit"><option>${value}</select>
        <style>i::after { content: attr(title) }</style><i title="${value}"></i>`,
        { secrets: { PASSWORD: { value } } },
      );
      const { screenshot } = await runner.observe(undefined, { includeScreenshot: true });
      return screenshot.data;
    };
    const first = await picture('mnmnmnmnmn');
    expect(await picture('WQgjWQgjWQ')).toBe(first);
    expect(await picture('mnmnmnmnmn', 'Bob')).not.toBe(first);
  });

  test('ends with its grant', async () => {
    const { runner, session, app } = await grant(FIELD);
    await runner.act(FILL);
    await session.request(app);
    await expect(runner.act(FILL)).rejects.toMatchObject({ message: expect.stringContaining('--secret NAME') });
    expect(await codeOf(runner.act({ kind: 'press_key', target: FILL.target, key: 'Enter' }))).toBe('secure_element');
    expect((await runner.observe()).grant).toEqual({ remainingMs: expect.any(Number) });
  });
});
