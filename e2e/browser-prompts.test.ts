import { launchChromium } from '@computer-exec/driver-chromium';
import { startHeadlessDesktop } from '@computer-exec/testing';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { missingHeadlessPackages } from '../packages/driver-atspi/test/desktop-packages.mjs';
import { executablePath, useBrowser, useSite } from './browser.ts';
import { host } from './fixture.ts';

const hasDesktop = process.platform === 'linux' && missingHeadlessPackages().length === 0;
const site = useSite();

/** The title counts the keys that arrive, and is `Quirks` if the page's doctype has been upset. */
const pageWith = (html) => `<title>0</title>${html}
  <input aria-label="Name" onkeydown="document.title = document.compatMode === 'CSS1Compat' ? ++keys : 'Quirks'">
  <p style="height: 300vh">Long</p><script>var keys = 0</script>`;
const onPress = (code) => `<button onclick="${code}">Go</button>`;
const inFrame = (url) =>
  `document.body.append(Object.assign(document.createElement('iframe'), { hidden: true, src: '${url}' }))`;
const ENTER = "program.act({ kind: 'press_key', key: 'Enter', target: { label: 'Name' }, timeoutMs: 0 })";

/** The site's usual policy would itself keep a frame from another application's address. */
async function show(granted, on, html) {
  const url = on.answer((response) => {
    response.removeHeader('content-security-policy');
    response.end(`<!doctype html>${pageWith(html)}`);
  });
  await granted.run(`await program.act({ kind: 'navigate', url: '${url}' })`);
  return granted;
}

function useLaunched(headed, firstPage = '') {
  let app: Awaited<ReturnType<typeof launchChromium>>;
  let desktop: Awaited<ReturnType<typeof startHeadlessDesktop>>;
  beforeAll(async () => {
    desktop = headed && (await startHeadlessDesktop());
    for (const [name, value] of Object.entries(headed ? { ...desktop.env, WAYLAND_DISPLAY: undefined } : {}))
      vi.stubEnv(name, value);
    app = await launchChromium({ url: site.add(firstPage), headed }).finally(() => vi.unstubAllEnvs());
  });
  afterAll(async () => {
    await app?.close();
    if (desktop) await desktop.close();
  });
  return async (html) => (html === undefined ? host({ app }) : show(await host({ app }), site, html));
}

async function expectDeclined({ run }, said) {
  const { result } = await run(`await press('Go');
    const { notices } = await program.observe();
    await ${ENTER};
    return { notices, keys: (await program.observe()).windowTitle };`);
  expect(result).toEqual({ notices: [expect.stringMatching(said)], keys: '1' });
}

const redirect = () => site.answer((response) => response.writeHead(302, { location: 'no-such-app://x' }).end());
const NOT_OPENED = /"(tel|no-such-app):" address in another application.* not opened/;
const NOT_PRINTED = /nothing was printed/;
const ADDRESSES = {
  'a link': () => '<a href="tel:+15550100">Go</a>',
  'a link to a new tab': () => '<a href="no-such-app:x" target="_blank">Go</a>',
  'a link under a base target': () => '<base target="_blank"><a href="tel:1">Go</a>',
  'a link whose click is stopped': () => '<a href="tel:1" target="_blank" onclick="event.stopPropagation()">Go</a>',
  'a link in no document': () =>
    onPress("Object.assign(document.createElement('a'), { href: 'tel:1', target: '_blank' }).click()"),
  'a form for a new tab': () => '<form target="_blank"><button formaction="no-such-app:x">Go</button></form>',
  'a form that a script sends': () =>
    `<form action="tel:1" target="_blank"></form>${onPress('document.forms[0].submit()')}`,
  'a form': () => '<form action="no-such-app:x"><button>Go</button></form>',
  'a script, later': () => onPress("setTimeout(() => location = 'no-such-app://x', 200)"),
  'window.open': () => onPress("window.open('no-such-app:x')"),
  'a redirect': () => `<a href="${redirect()}">Go</a>`,
  "a new tab's redirect": () => `<a href="${redirect()}" target="_blank">Go</a>`,
  'a link in a frame': () => `<iframe src="${site.add('<a href="tel:1">Go</a>')}"></iframe>`,
  'a hidden frame': () => onPress(inFrame('no-such-app://x')),
};
const PRINTS = {
  'the page': () => onPress('print()'),
  execCommand: () => onPress("document.execCommand('print')"),
  'a hidden frame': () => onPress(inFrame(site.add('<body onload="print()">'))),
  'a blank frame': () => `<iframe hidden></iframe>${onPress('frames[0].print()')}`,
  'a written popup': () => onPress("const w = window.open(); w.document.write('Bill'); w.print(); w.close()"),
};

/** Presses a key until the prompt has come. Then each kind of input must be refused, and the job can go on. */
async function expectNamedAndLeft({ run, fail, runner }, way) {
  const named = expect.stringContaining("behind a prompt of the browser's own");
  const { message } = await fail(`await press('Go');
    for (let keys = 1; ; keys++) {
      await ${ENTER};
      if ((await program.observe()).windowTitle !== String(keys)) return 'A lost key was applied.';
    }`);
  expect(message).toEqual(named);
  await runner.observe();
  const { result } = await run(`const faults = [];
    const scroll = { kind: 'scroll', direction: 'down', amount: 'page', target: { role: 'document' } };
    for (const action of [{ kind: 'press' }, { kind: 'hover' }, { kind: 'type', text: 'a' }, scroll])
      await program.act({ target: { label: 'Name' }, ...action, timeoutMs: 0 }).catch(({ message }) => faults.push(message));
    await program.act({ kind: 'navigate', ${way} });
    await ${ENTER};
    return { faults, keys: (await program.observe()).windowTitle };`);
  expect(result).toEqual({ faults: Array(4).fill(named), keys: '1' });
}

const challenge = () =>
  site.answer((response) => response.writeHead(401, { 'www-authenticate': 'Basic realm=a' }).end());

describe.skipIf(!executablePath)('a headless browser', () => {
  const open = useLaunched(false);

  test.each(Object.keys(ADDRESSES))(
    "another application's address in %s is declined, and the job goes on",
    async (how) => {
      await expectDeclined(await open(ADDRESSES[how]()), NOT_OPENED);
    },
  );

  test('an address that the page handles itself is left to it', async () => {
    const { run } = await open(`<a href="route:next" target="_blank">Go</a><script>
      addEventListener('click', (event) => event.defaultPrevented || (event.preventDefault(), document.title = 'Routed'))</script>`);
    const { result } = await run(`await press('Go');
      const { windowTitle, notices = [] } = await program.observe();
      return [windowTitle, notices];`);
    expect(result).toEqual(['Routed', []]);
  });

  test('the next observation shows where a key has scrolled to', async () => {
    const { run } = await open('<button style="position: fixed">Go</button>');
    const { result } = await run(`await program.act({ kind: 'press_key', key: 'End', target: { label: 'Go' } });
      return (await program.observe()).elements.find(({ label }) => label === 'Name').bounds.y;`);
    expect(result).toBeLessThan(-1000);
  });

  test('a request to print is named', async () => {
    await expectDeclined(await open(PRINTS['the page']()), NOT_PRINTED);
  });

  test('a prompt that the page asks for refuses input by name, and a reload dismisses it', async () => {
    await expectNamedAndLeft(await open(onPress('navigator.mediaDevices.getDisplayMedia()')), "to: 'reload'");
  });

  test.each([
    "{ kind: 'press_key', key: 'Enter' }",
    "{ kind: 'hover' }",
    "{ kind: 'scroll', direction: 'down', amount: 'line', target: { role: 'document' } }",
  ])('%s behind a prompt that nothing announced is uncertain, and named', async (action) => {
    const { run, fail, runner } = await open(onPress(`new Image().src = '${challenge()}'`));
    const failure = await fail(`await press('Go', { settleMs: 0 });
      for (;;) await program.act({ target: { label: 'Name' }, ...${action}, timeoutMs: 0 });`);
    expect(failure).toMatchObject({ outcomeUncertain: true, message: expect.stringContaining('behind a prompt') });
    await runner.observe();
    const { result } = await run(`await program.act({ kind: 'navigate', url: '${site.add(pageWith(''))}' });
      await ${ENTER};
      return (await program.observe()).windowTitle;`);
    expect(result).toBe('1');
  });

  test('keys for an open native list are applied', async () => {
    const { run } = await open(
      '<select aria-label="Size" onchange="document.title = value"><option>S<option>M</select>',
    );
    const { result } =
      await run(`const key = (key) => program.act({ kind: 'press_key', key, target: { label: 'Size' } });
      for (const name of ['Space', 'ArrowDown', 'Enter']) await key(name);
      return (await program.observe()).windowTitle;`);
    expect(result).toBe('M');
  });

  test('a menu that opens only where the pointer can hover opens', async () => {
    const { run } =
      await open(`<style>a { display: none } @media (hover: hover) and (pointer: fine) { nav:hover a { display: inline } }</style>
      <nav><button>Menu</button> <a href="#" onclick="document.title = 'Chosen'">Item</a></nav>`);
    const { result } = await run(`await program.act({ kind: 'hover', target: { label: 'Menu' } });
      await press('Item');
      return (await program.observe()).windowTitle;`);
    expect(result).toBe('Chosen');
  });
});

describe.skipIf(!executablePath || !hasDesktop)('a headed browser', () => {
  const open = useLaunched(true);

  test('a page that reads the clipboard is denied at once, and does not wait for the person', async () => {
    const { run } = await open(onPress('navigator.clipboard.read().catch(({ name }) => document.title = name)'));
    const { result } = await run("await press('Go'); return (await program.observe()).windowTitle;");
    expect(result).toBe('NotAllowedError');
  });

  test.each(Object.keys(PRINTS))('printing from %s is declined, and the job goes on', async (how) => {
    await expectDeclined(await open(PRINTS[how]()), NOT_PRINTED);
  });

  test.each(['a link', 'a hidden frame'])("another application's address in %s is declined", async (how) => {
    await expectDeclined(await open(ADDRESSES[how]()), NOT_OPENED);
  });

  test('a question about a permission keeps no input from the page', async () => {
    const { run } = await open(onPress('navigator.geolocation.getCurrentPosition(() => {})'));
    const { result } = await run(`await press('Go'); await ${ENTER}; return (await program.observe()).windowTitle;`);
    expect(result).toBe('1');
  });
});

describe.skipIf(!executablePath || !hasDesktop)('a headed browser whose page prints before the grant', () => {
  const open = useLaunched(true, pageWith('<body onload="print()">'));

  test('has the dialog named, takes no input behind it, and is freed by a reload', async () => {
    const { run } = await open();
    const { result } = await run(`const refusal = await ${ENTER}.catch(({ code, message }) => code + ': ' + message);
      await program.act({ kind: 'navigate', to: 'reload' });
      await ${ENTER};
      return [refusal, (await program.observe()).windowTitle];`);
    expect(result).toEqual([expect.stringMatching(/^not_actionable: .*print dialog/), '1']);
  });
});

describe.skipIf(!executablePath)('an attached browser', () => {
  const browser = useBrowser();

  test('declines during a grant, and leaves printing to the person after it', async () => {
    const granted = await browser.grant(pageWith(ADDRESSES['a link']()));
    await expectDeclined(granted, NOT_OPENED);
    const prints = () =>
      granted.page.evaluate(() => {
        let isReal = false;
        addEventListener('beforeprint', ({ isTrusted }) => {
          isReal = isTrusted;
        });
        print();
        return isReal;
      });
    expect(await prints()).toBe(false);
    await granted.app.close();
    expect(await prints()).toBe(true);
  });

  test('a page that is only busy is not taken for one that is printing', async () => {
    const busy = 'setInterval(() => { for (const end = Date.now() + 200; Date.now() < end; ); })';
    const { run, page } = await browser.grant(pageWith(''));
    await page.evaluate(busy);
    await run(
      `await program.act({ kind: 'press_key', key: 'Enter', target: { label: 'Name' }, timeoutMs: 0, settleMs: 0 })`,
    );
    expect(await page.title()).toBe('1');
  });

  test("names the prompt for a hidden frame's address, and an address dismisses it", async () => {
    await expectNamedAndLeft(
      await show(await browser.grant(''), browser.site, ADDRESSES['a hidden frame']()),
      `url: '${browser.site.add(pageWith(''))}'`,
    );
  });
});
