import { describe, expect, test } from 'vitest';
import { browser, coloursAt, press, setValue, useBrowser } from './fixture.ts';

describe.skipIf(!browser)('secrets that a page shows', () => {
  const { open } = useBrowser();
  const CARD = '4242424242424242';
  const MASK = ['606060'];
  const each = (text, html) => [...text].map(html).join('');
  const boxes = (more = '', code = '739184') => each(code, (digit) => `<input maxlength=1 ${more} value=${digit}>`);
  const labelled = (label, value, more = '') => `<label>${label} <input value="${value}" ${more}></label>`;

  /** Shows each case alone in one tab. Returns those for which some field is not as expected. */
  async function failing(cases, secure) {
    const page = await open('<style>[maxlength="1"] { width: 30px }</style><body>');
    const failed = [];
    for (const html of cases) {
      await page.evaluate('document.body.replaceChildren()');
      await page.observe();
      await page.evaluate(`document.body.innerHTML = ${JSON.stringify(html)}`);
      const fields = (await page.observe()).elements.filter(({ role }) => /^(text|search)box$/.test(role));
      if (fields.length === 0 || fields.some((field) => field.secure !== secure)) failed.push(html);
    }
    return failed;
  }

  test('are known by their wording, the instructions above them and their shape', async () => {
    const cases = [
      ...['Card #', 'Kartennummer', 'Email OTP', 'API key', 'Enter the 6-digit code we sent you', '验证码'].map(
        (label) => labelled(label, 's3cret'),
      ),
      `<p>Enter the verification code we sent you</p>${boxes()}`,
      `<h1>Enter the code we sent to <b>ada@example.com</b></h1><p>It expires in 10 minutes.</p><div>${boxes()}</div>`,
      `<p>Introduce el código que enviamos a tu teléfono</p>${boxes('aria-label="Dígito"')}`,
      `<p>Enter code</p>${boxes('', '7391')}`,
      `<p>Syötä vahvistuskoodi</p>${boxes('inputmode=numeric')}`,
      `<p>We sent a code to your phone.</p>${labelled('Code', '739184')}`,
      '<h1>Enter your verification code</h1><input maxlength=6 placeholder=000000>',
      '<div>API key <b>*</b></div><input>',
      labelled('Credential', 's3cret', 'name=stripe_secret_key'),
      labelled('Korttinumero', '4242 4242 4242 4242'),
      '<input value="3782-822463-10005">',
      each('1234', () => '<input maxlength=4 value=4242>'),
      labelled('Yours', `ghp_${'aB3'.repeat(12)}`, 'readonly'),
      '<label><div><span>Private key</span><textarea>s3cret</textarea></div></label>',
    ];
    expect(await failing(cases, true)).toEqual([]);
  });

  test('do not include ordinary codes, numbers and editors', async () => {
    const cases = [
      ...['Order number', 'Tracking #', 'Meter number', 'Bestellnummer', 'IMEI'].map((label) => labelled(label, CARD)),
      `<input type=search value=${CARD}><input name=order_id value=${CARD}>`,
      '<input value=4242424242424241><input value=490154203237518>',
      labelled('API key name', 'CI', 'placeholder="My API key" name=api_key'),
      labelled('Postal code', '560001', 'placeholder="6-digit code" name=pin'),
      `<h1>Enter the code we sent you</h1>${labelled('Promo code', 'SAVE')}${labelled('Code', 'A1')}`,
      `<h1>Verification code</h1><p>Postal code</p>${boxes('inputmode=numeric')}`,
      `<p>Enter the discount code we sent you</p>${boxes('inputmode=numeric')}`,
      `<p>Guess the word</p>${boxes('', 'planet')}`,
      `<p>Enter your password</p><textarea>${CARD}</textarea>`,
      '<label>Script <div><textarea style="opacity: 0"></textarea><pre>x; enter your password</pre></div></label>',
      '<label>Script <div contenteditable role=textbox>; enter your password</div></label>',
    ];
    expect(await failing(cases, false)).toEqual([]);
  });

  test('are hidden where slots draw the value of an invisible input', async () => {
    const slots = (code) => each(code, (character) => `<div class=slot><span>${character}</span></div>`);
    const page = await open(`<style>.row { position: relative; display: flex; width: 240px }
      .slot { width: 40px; height: 40px } .over { position: absolute; inset: 0; width: 100%; color: transparent }</style>
      <div class=row>${slots('739')}-${slots('184')}<div><input class=over autocomplete=one-time-code value=739184></div></div>
      <label>Security code <input style="position: absolute; left: -999px" value=qz95><div class=row>${slots('QZ95')}</div></label>
      <table><tr><td><button></button><td><p>Enter the code we sent you</p>
        <div class=row id=last>${slots('86')}<input class=over maxlength=6 value=86></div></table><p>Step <b>2</b></p>`);
    const { elements } = await page.observe();
    const said = elements.map(({ label = '', value = '', context = '' }) => label + value + context).join(' ');
    expect(said.match(/[\dQZ]/g)).toEqual(['2']);
    const apart = await page.evaluate('document.querySelector("label .slot").getBoundingClientRect().toJSON()');
    expect(await coloursAt(page, { ...apart, x: Math.round(apart.x), y: Math.round(apart.y) })).toEqual(MASK);

    await page.evaluate(`last.lastChild.remove(); last.querySelector('span').textContent = 'Done'`);
    expect(JSON.stringify(await page.observe())).toContain('Done');
  });

  test('do not include a number that the script typed, until someone else enters another', async () => {
    const page = await open(`<input id=a aria-label=Note><input aria-label=Keyed onkeypress="0">
      <input aria-label=Grouped oninput="value = value.replace(/\\d{4}(?=\\d)/g, '$& ')">`);
    await page.act('Note', setValue(CARD));
    await page.act('Keyed', setValue('4111111111111111110'));
    await expect(page.act('Grouped', setValue('5555555555554444'))).rejects.toMatchObject({ code: 'value_mismatch' });
    const values = async () =>
      (await page.observe()).elements.filter(({ role }) => role === 'textbox').map(({ value }) => value);
    expect(await values()).toEqual([CARD, '4111111111111111110', '5555 5555 5555 4444']);
    await page.evaluate(`a.value = '378282246310005'`);
    expect(await page.find('Note')).toMatchObject({ secure: true });
  });

  test("are hidden in a prompt, whose OK still gives the page's own answer", async () => {
    const page = await open(`<button onclick="answer = prompt('Enter your password', 'hunter2')">Ask</button>`);
    await page.act('Ask', press);
    expect(JSON.stringify(await page.observe())).not.toContain('hunter2');
    await expect(page.act({ role: 'textbox' }, setValue('x'))).rejects.toMatchObject({ code: 'secure_element' });
    await page.act('OK', press);
    expect(await page.evaluate('answer')).toBe('hunter2');
  });
});
