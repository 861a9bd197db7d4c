import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { executablePath, useBrowser } from './browser.ts';
import { CLI, NO_DESKTOP, start } from './cli.ts';
import { folderWith, script } from './fixture.ts';

const SAMPLE = ['--sample', '--yes'];

const command = async (args, files = {}, env = {}) => start(args, await folderWith(files), env).done;
const echo = { 'echo.ts': script('return input') };

describe('run', () => {
  test('prints what a model would read', async () => {
    const { stdout, status } = await command(['run', 'echo.ts', '--input', '{"a":"é"}', ...SAMPLE], echo);
    expect(status).toBe(0);
    expect(stdout).toMatch(/^Done: .*\nResult: {"a":"é"}\nWindow "Supply orders"/);
  });

  test('finds the script below --root, or from the working directory', async () => {
    for (const given of ['echo.ts', 'my scripts/echo.ts']) {
      const { json } = await command(['run', given, '--root', 'my scripts', '--input', '1', '--json', ...SAMPLE], {
        'my scripts/echo.ts': script('return input'),
      });
      expect(json.result).toBe(1);
    }
  });

  test('reads an input file saved with a byte-order mark and CRLF', async () => {
    const { json } = await command(['run', 'echo.ts', '--input-file', 'in.json', '--json', ...SAMPLE], {
      ...echo,
      'in.json': '\ufeff{\r\n"a": 1\r\n}\r\n',
    });
    expect(json.result).toEqual({ a: 1 });
  });

  test("a failure is one object with the error's fields, and status 1", async () => {
    const { json, status } = await command(['run', 'a.ts', '--json', ...SAMPLE], {
      'a.ts': script("await press('Urgent');\nthrow new Error('No.')"),
    });
    expect(status).toBe(1);
    expect(json).toMatchObject({
      code: 'script_error',
      error: 'No.',
      completedActions: 1,
      outcomeUncertain: false,
      location: { file: 'a.ts', line: 4 },
    });
  });

  test('with no terminal and no --yes it refuses', async () => {
    expect(await command(['run', 'echo.ts', '--sample', '--json'], echo)).toMatchObject({
      status: 1,
      json: { code: 'no_grant' },
    });
  });

  test('the grant of --yes runs out and is not renewed', async () => {
    const { json } = await command(['run', 'a.ts', '--minutes', '0.02', '--json', ...SAMPLE], {
      'a.ts': script("await program.sleep(20000); await press('Urgent')"),
    });
    expect(json).toMatchObject({ code: 'grant_expired', completedActions: 0 });
  });

  test('--trusted needs the allowlist, and says what is wrong with it', async () => {
    const files = { 'a.ts': script('return process.env.GREETING') };
    const args = ['run', 'a.ts', '--trusted', '--json', ...SAMPLE];
    const refused = await command(args, files, { DOOMPI_COMPUTER_USE_SCRIPT_PATHS: '.' });
    expect(refused).toMatchObject({ json: { code: 'not_trusted' }, stderr: expect.stringContaining('is a directory') });
    const allowed = await command(args, files, {
      DOOMPI_COMPUTER_USE_SCRIPT_PATHS: `b.ts${path.delimiter}a.ts`,
      GREETING: 'hello',
    });
    expect(allowed.json.result).toBe('hello');
  });

  test('--trace appends versioned lines that hold no typed text', async () => {
    const root = await folderWith({
      'a.ts': script(
        "await program.act({ kind: 'set_value', target: { label: 'Item' }, value: 'Zanzibar' }); await press('Add order'); await press('Zanzibar')",
      ),
    });
    for (const _ of [1, 2]) await start(['run', 'a.ts', '--trace', 'trace.jsonl', ...SAMPLE], root).done;
    const trace = await readFile(path.join(root, 'trace.jsonl'), 'utf8');
    const events = trace
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    const operation = ['operation_started', 'operation_ended'];
    const oneRun = [
      'session_claimed',
      'grant_requested',
      'grant_started',
      'run_started',
      ...operation,
      ...operation,
      ...operation,
      'run_ended',
      'grant_ended',
    ];
    expect(events.map(({ type }) => type)).toEqual([...oneRun, ...oneRun]);
    expect(events.every(({ version }) => version === 1)).toBe(true);
    expect(events[5].action).toMatchObject({ kind: 'set_value', outcome: 'applied', textLength: 8 });
    expect(trace).not.toContain('Zanzibar');
  });

  test.each([
    [['run', 'echo.ts'], 'Name the window'],
    [['run', ...SAMPLE], "missing required argument 'script'"],
    [['run', 'echo.ts', '--url', 'ftp://localhost'], 'such as localhost:3000'],
    [['run', 'echo.ts', '--url', 'http://localhost', '--sample'], 'cannot be used with'],
    [['run', 'echo.ts', '--minutes', '31', ...SAMPLE], 'up to 30'],
    [['run', 'echo.ts', '--input', "{'a':1}", ...SAMPLE], '--input is not JSON'],
    [['run', 'echo.ts', '--input-file', 'utf16.json', ...SAMPLE], 'not UTF-8'],
    [['run', 'echo.ts', '--input-file', 'none.json', ...SAMPLE], 'cannot be read (ENOENT)'],
    [['run', 'echo.ts', '--root', 'none', ...SAMPLE], 'is not a folder'],
    [['run', 'echo.ts', '--screenshot', 'none/a.png', ...SAMPLE], 'cannot be written'],
    [['run', 'echo.ts', '--input', '{"id":12345678901234567890}', ...SAMPLE], 'Put it in quotes'],
    [['run', 'echo.ts', '--root', 'echo.ts/x', ...SAMPLE], 'is not a folder'],
    [['observe', '--app', 'mousepad', '--sample'], 'cannot be used with'],
    [['observe', '--app', 'mousepad', '--cdp', 'http://localhost'], 'cannot be used with'],
    [['observe', '--window', 'Notes', '--allow-origin', 'http://localhost'], 'has no origins'],
    [['observe', '--window', ''], 'Give a title'],
    [['observe', '--smaple'], 'Did you mean --sample?'],
  ])('%j is wrong usage: %s', async (args, cause) => {
    const { status, stderr, json } = await command([...args, '--json'], {
      ...echo,
      'utf16.json': Buffer.from('\ufeff{}', 'utf16le'),
    });
    expect(status).toBe(2);
    expect(stderr).toContain(cause);
    expect(json.error).toContain(cause);
  });
});

describe.skipIf(process.platform !== 'linux' || spawnSync('script', ['--version']).status !== 0)(
  'at a terminal',
  () => {
    test.each([
      ['y\n', 0, 'Result: 7'],
      ['\n', 1, 'Failed (declined)'],
      ['\u0003', 1, 'Failed (declined)'],
    ])('the answer %j gives status %i', async (answer, status, outcome) => {
      const line = 'exec "$NODE" "$CLI" run echo.ts --input 7 --sample --minutes 2';
      const child = spawn('script', ['-qec', line, '/dev/null'], {
        cwd: await folderWith(echo),
        env: { ...process.env, SHELL: '/bin/sh', NODE: process.execPath, CLI },
      });
      onTestFinished(() => void child.kill('SIGKILL'));
      let screen = '';
      child.stdout.on('data', (chunk) => (screen += chunk));
      await expect.poll(() => screen).toContain('Allow control of "Supply orders" of "In-memory" for 2 minutes? [y/N]');
      child.stdin.write(answer);
      expect((await once(child, 'close'))[0]).toBe(status);
      expect(screen).toContain(outcome);
    });
  },
);

test('doctor names the fix for a browser that cannot be found', async () => {
  const { stdout, status } = await command(['doctor'], {}, { ...NO_DESKTOP, CHROME_PATH: '/no/such/browser' });
  expect(status).toBe(1);
  expect(stdout).toMatch(/ok +sandbox +ran a function of 22 actions/);
  expect(stdout).toMatch(/broken +chromium +CHROME_PATH .* Correct it or unset it/);
});

describe.skipIf(!executablePath)('with Chromium', () => {
  const browser = useBrowser();
  const { site } = browser;

  test('run --url launches a browser, presses, and saves a screenshot', async () => {
    const root = await folderWith({ 'a.ts': script("await press('Ring'); await program.waitFor({ label: 'Rung' })") });
    const url = site.add("<button onclick=\"fetch('/rung').then(() => this.textContent = 'Rung')\">Ring</button>");
    const { status } = await start(['run', 'a.ts', '--url', url, '--yes', '--screenshot', 'a.png'], root).done;
    expect(status).toBe(0);
    expect(site.requests.filter((request) => request === '/rung')).toHaveLength(1);
    expect((await readFile(path.join(root, 'a.png'))).toString('latin1', 1, 4)).toBe('PNG');
  });

  test('observe --cdp reads the named tab, hides its password, and leaves it open', async () => {
    await browser.newPage('<title>Other</title>');
    const page = await browser.newPage('/sample/');
    const { json } = await command([
      'observe',
      '--cdp',
      browser.endpoint,
      '--window',
      'Supply orders',
      '--yes',
      '--json',
    ]);
    const pin = json.elements.find(({ secure }) => secure);
    expect(pin).toMatchObject({ label: 'Budget PIN', actions: [] });
    expect(pin).not.toHaveProperty('value');
    expect(await page.title()).toBe('Supply orders');
    expect(await command(['observe', '--cdp', browser.endpoint, '--yes', '--json'])).toMatchObject({
      status: 1,
      json: { error: expect.stringContaining('"Other"') },
    });
  });

  test('windows --cdp lists tabs with no query or fragment, and says why there are no native windows', async () => {
    const url = site.add(
      '<title>Inbox "1"</title><script>history.replaceState(0, "", "?key=hunter2#hunter3")</script>',
    );
    await browser.newPage(new URL(url).pathname);
    const { stdout, status } = await command(['windows', '--cdp', browser.endpoint], {}, NO_DESKTOP);
    expect(status).toBe(0);
    expect(stdout).toMatch(/^Native windows are unavailable: \w/);
    expect(stdout).toContain(`\n  "Inbox \\"1\\"" at "${url}"`);
    expect(stdout).not.toContain('hunter');
  });

  test.skipIf(process.platform === 'win32')(
    'Ctrl-C during a press that the page never answers gives status 3 and names the action',
    async () => {
      const url = site.add(
        "<button onclick=\"const x = new XMLHttpRequest(); x.open('GET', '/frozen', false); x.send(); for (;;);\">Pay</button>",
      );
      const { child, done } = start(
        ['run', 'a.ts', '--url', url, '--yes'],
        await folderWith({ 'a.ts': script("await press('Pay')") }),
      );
      await expect.poll(() => site.requests, { timeout: 40_000 }).toContain('/frozen');
      child.kill('SIGINT');
      expect(await done).toMatchObject({
        status: 3,
        stdout: expect.stringContaining('In doubt: action 1, press on button "Pay"'),
      });
    },
  );

  test('doctor finds everything that it needs, and only notes that there is no desktop', async () => {
    const { json, status } = await command(['doctor', '--json'], {}, NO_DESKTOP);
    expect(status).toBe(0);
    expect(json.checks).toContainEqual(expect.objectContaining({ name: 'chromium', status: 'ok' }));
    const name = process.platform === 'linux' ? 'dbus' : 'native';
    expect(json.checks).toContainEqual(expect.objectContaining({ name, status: 'note' }));
  });
});
