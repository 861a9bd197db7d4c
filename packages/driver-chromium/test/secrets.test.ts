import { describe, expect, test } from 'vitest';
import { browser, coloursAt, press, pressKey, useBrowser } from './fixture.ts';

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
});
