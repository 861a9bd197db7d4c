import { describe, expect, test } from 'vitest';
import { browser, coloursAt, press, pressKey, setValue, useBrowser } from './fixture.ts';

describe.skipIf(!browser)('secure fields', () => {
  const chromium = useBrowser();
  const { open } = chromium;
  const fields = async (page) => (await page.observe()).elements.filter(({ role }) => role === 'textbox');

  test('are recognised by their wording alone', async () => {
    const kinds = [
      '<label>Card number * <input value="s3cret"></label>',
      '<label for="a">Confirm your new password:</label><input id="a" value="s3cret">',
      '<input placeholder="CVC" value="s3cret">',
      '<input aria-label="Enter the 6-digit verification code" value="s3cret">',
      '<span id="b">Security code (on the back)</span><input aria-labelledby="b" value="s3cret">',
      '<table><tr><td>One-time code</td><td><input value="s3cret"></td></tr></table>',
      '<input name="userPassword" value="s3cret">',
    ];
    const page = await open(kinds.join(''));
    expect((await fields(page)).map(({ secure }) => secure)).toEqual(kinds.map(() => true));
    expect(JSON.stringify(await page.observe())).not.toContain('s3cret');
  });

  test('do not include fields that only sound like them', async () => {
    const labels = [
      'Password hint',
      'Name on card',
      'Library card number',
      'Postal code',
      'PIN code',
      'Promo code',
      'Search passwords',
      'Email for password reset',
      'Code',
      'Card title',
    ];
    const page = await open(`${labels.map((label) => `<label>${label} <input></label>`).join('')}
      <input name="password_length" aria-label="Length"><h2>Password</h2><input>`);
    expect((await fields(page)).filter(({ secure }) => secure)).toEqual([]);
  });

  test.each([
    ['replaces the input', `box.innerHTML = '<input value=s3cret>'`],
    ['replaces the input later', `box.innerHTML = ''; setTimeout(() => box.innerHTML = '<b><input value=s3cret></b>')`],
    ['shows a twin', 'twin.value = s.value; s.hidden = true; twin.hidden = false'],
  ])('stay secure and masked when a toggle %s', async (_how, toggle) => {
    const page = await open(`<p id="box"><input id="s" type="password" value="s3cret"></p><input id="twin" hidden>
      <button onclick="${toggle}">Show</button>`);
    await page.act('Show', press);
    await page.evaluate('new Promise((done) => setTimeout(done))');
    const [field] = await fields(page);
    expect(field).toMatchObject({ secure: true });
    expect(await coloursAt(page, field.bounds)).toEqual(['606060']);
  });

  test('stay secure when a person reveals one that was never observed', async () => {
    const next = chromium.site.add(
      '<input id="a" type="password" value="s3cret"><input id="b" type="password" value="s3cret2">',
    );
    const page = await open('<p>Start');
    await page.session.send('Page.navigate', { url: next });
    await expect.poll(() => page.evaluate('!!window.b')).toBe(true);
    await page.evaluate(`a.type = 'text'; b.outerHTML = '<input value="s3cret2">'`);
    expect((await fields(page)).map(({ secure }) => secure)).toEqual([true, true]);
  });

  test.each([
    ['declared in markup', (html) => `<div><template shadowrootmode="closed">${html}</template></div>`, () => '0'],
    [
      'declared later',
      () => '<div id="box"></div>',
      (html) => `box.setHTMLUnsafe('<p><template shadowrootmode=closed>${html}</template></p>')`,
    ],
    [
      'attached later',
      () => '<div id="box"></div>',
      (html) => `box.attachShadow({ mode: 'closed' }).innerHTML = '${html}'`,
    ],
  ])('are masked in a closed shadow root that was %s', async (_when, markup, script) => {
    const html = '<input name=cvv value=737 style=position:fixed;left:20px;top:20px;width:60px;height:30px>';
    const page = await open(markup(html));
    await page.observe();
    await page.evaluate(script(html));
    expect(await coloursAt(page, { x: 20, y: 20, width: 60, height: 30 })).toEqual(['606060']);
    expect(await fields(page)).toMatchObject([{ secure: true }]);
  });

  test("do not pass their secrecy to a form's next step", async () => {
    const page = await open(`<p id="box"><input type="password" aria-label="Key" value="s3cret"></p>
      <button onclick="box.innerHTML = '<input aria-label=Nickname>'">Next</button>`);
    await page.act('Next', press);
    expect(await page.find('Nickname')).toMatchObject({ secure: false });
  });

  test('get no character from a key whose handler moves the focus to them', async () => {
    const page = await open('<input aria-label="Note" onkeydown="s.focus()"><input id="s" type="password">');
    await expect(page.act('Note', pressKey('a'))).rejects.toThrow('held back');
    expect(await page.evaluate('s.value')).toBe('');
  });

  const boxes = (box, values = [...'7391']) => values.map((value, at) => box(`value="${value}"`, at + 1)).join('');
  const CARD = ['4111', '2222', '3333', '4444'];
  const marked = (at, token) => `autocomplete="${at === 1 ? token : 'off'}"`;

  test.each([
    [
      'one marked box',
      boxes((v, n) => `<input maxlength=1 aria-label="Digit ${n}" ${marked(n, 'one-time-code')} ${v}>`),
    ],
    [
      'wrappers',
      boxes(
        (v, n) => `<div><label><i>Ziffer ${n}</i><input maxlength=1 ${marked(n, 'one-time-code')} ${v}></label></div>`,
      ),
    ],
    ['no maxlength', boxes((v, n) => `<input style="width: 30px" ${marked(n, 'one-time-code')} ${v}>`)],
    [
      'a legend',
      `<fieldset><legend>Verification code</legend><p>Use the code sent to your phone</p>${boxes((v, n) => `<input maxlength=1 aria-label="Digit ${n} of 4" ${v}>`)}</fieldset>`,
    ],
    [
      'a group label',
      `<div role=group aria-label="Card number">${boxes((v) => `<span><input maxlength=4 ${v}></span> - `, CARD)}</div>`,
    ],
    ['a caption', `<h2>Enter your PIN</h2>${boxes((v, n) => `<input maxlength=1 aria-label="Digit ${n}" ${v}>`)}`],
    ['numbered labels', boxes((v, n) => `<input maxlength=4 aria-label="Card number, part ${n}" ${v}>`, CARD)],
    [
      'uneven parts',
      `<label for=c1>Card number</label>${boxes((v, n) => `<input id=c${n} maxlength=${[4, 6, 5][n - 1]} ${v}>`, ['3782', '822463', '10005'])}`,
    ],
  ])('cover every box of a split secret with %s', async (_kind, html) => {
    const page = await open(`${html}<button onclick="document.querySelectorAll('input')[1].focus()">Go</button>`);
    const found = await fields(page);
    expect(found).toHaveLength(html.split('<input').length - 1);
    for (const { secure, value, actions } of found) expect([secure, value, actions]).toEqual([true, undefined, []]);
    expect(await coloursAt(page, found.at(-1).bounds)).toEqual(['606060']);
    const from = { ...(await page.observe()), elements: [found[1]] };
    for (const action of [setValue('5'), pressKey('5')]) {
      await expect(page.act({ role: 'textbox' }, action, { from })).rejects.toMatchObject({ code: 'secure_element' });
    }
    await page.act('Go', press);
    await expect(page.act({ role: 'document' }, pressKey('Backspace'))).rejects.toMatchObject({
      code: 'secure_element',
    });
  });

  test('leave the ordinary neighbours of a secret usable', async () => {
    const page = await open(`<style>input { width: 50px }</style><fieldset><legend>Credit card</legend>
      ${boxes((v, n) => `<input maxlength=4 aria-label="Part ${n}" ${v}>`, CARD)}
      <input maxlength=2 aria-label=Month value=01><input maxlength=4 placeholder=YYYY value=2031>
      <input maxlength=4 aria-label=CVC value=737><input maxlength=4 name=exp_year value=2032>
      <input maxlength=4 name=cvv value=737><input maxlength=4 aria-label=Room value=12>
      <p>Phone</p>${boxes((v, n) => `<input maxlength=3 aria-label="Part ${n}" ${v}>`, ['555', '010'])}</fieldset>
      <fieldset><legend>Date of birth</legend>${boxes((v) => `<input maxlength=1 ${v}>`, ['2', '8'])}</fieldset>`);
    await page.act('Month', setValue('02'));
    const values = (await fields(page)).map(({ secure, value }) => (secure ? '*' : value));
    expect(values.join(' ')).toBe('* * * * 02 2031 * 2032 * 12 555 010 2 8');
  });
});
