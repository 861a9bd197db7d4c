import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { attachChromium } from '@computer-exec/driver-chromium';
import { serveComputerMcp } from '@computer-exec/hosts/mcp';
import { createSampleApp } from '@computer-exec/testing';
import { Client, InMemoryTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { listProcesses } from '../packages/driver-chromium/test/process-list.ts';
import { wholeJob } from '../packages/hosts/test/whole-job.ts';
import { executablePath, useBrowser, useSite } from './browser.ts';
import { CLI, NO_DESKTOP, start } from './cli.ts';
import { folderWith, script } from './fixture.ts';
import { alwaysAllowing } from './harness.ts';

const PROTOCOLS = [
  ['the 2025 protocol', {}],
  ['the 2026 protocol', { versionNegotiation: { mode: { pin: '2026-07-28' } } }],
];
const URGENT = { kind: 'press', target: { label: 'Urgent' } };
const ALLOW = { action: 'accept', content: { allow: true } };

/** `answer` makes it a client that can elicit. */
async function connect(transport, { answer = undefined, ...options } = {}) {
  const client = new Client(
    { name: 'test', version: '1' },
    { capabilities: answer ? { elicitation: {} } : {}, ...options },
  );
  if (answer) client.setRequestHandler('elicitation/create', ({ params }) => answer(params));
  await client.connect(transport);
  onTestFinished(() => client.close());
  const call = async (name, args = {}, how = undefined) => {
    const result = await client.callTool({ name, arguments: args }, how);
    return { ...result, text: result.content[0].text };
  };
  return { client, call };
}

async function command(args, { env = {}, files = {}, ...options } = {}) {
  const root = await folderWith(files);
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [CLI, 'mcp', '--root', root, ...args],
    env: JSON.parse(JSON.stringify({ ...process.env, ...NO_DESKTOP, ...env })),
  });
  return { root, transport, ...(await connect(transport, options)) };
}

async function embedded({ files = {}, ...serverOptions } = {}, clientOptions = {}) {
  const app = createSampleApp();
  const [ours, theirs] = InMemoryTransport.createLinkedPair();
  const root = await folderWith(files);
  const server = await serveComputerMcp({ open: () => app, scriptRoot: root, transport: ours, ...serverOptions });
  onTestFinished(() => server.close());
  return { app, root, transport: theirs, ...(await connect(theirs, clientOptions)) };
}

describe.skipIf(!executablePath)('the official client, over stdio, in Chromium', () => {
  const site = useSite();

  test('saves and runs the offered example, with progress, and leaves nothing running', async () => {
    const { client, call, transport } = await command(['--url', `${site.origin}/sample/`, '--yes', '--allow-write']);
    const { resources } = await client.listResources();
    const [contract, example] = await Promise.all(
      resources.map(async ({ uri }) => (await client.readResource({ uri })).contents[0].text),
    );
    expect(contract).toMatch(/export type ComputerScriptRun.*export interface ElementQuery/s);
    await call('computer_write_script', { scriptPath: 'order.ts', source: example });

    const progress = [];
    const { text, content } = await call(
      'computer_exec',
      { scriptPath: 'order.ts', input: '{"items":["Pens","Ink"]}', includeScreenshot: true },
      { onprogress: ({ message }) => progress.push(message) },
    );
    expect(text).toContain('["Pens","1","Design","Normal","Approved","Approve","Ink"');
    expect(content.map(({ type }) => type)).toEqual(['text', 'image']);
    expect(progress).toContainEqual(expect.stringMatching(/^Operation \d+, (set_value|press): applied$/));

    const started = listProcesses().flatMap(({ pid, parent }) => (parent === transport.pid ? [pid, parent] : []));
    expect(started).not.toEqual([]);
    await client.close();
    await expect.poll(() => listProcesses().filter(({ pid }) => started.includes(pid))).toEqual([]);
  });

  test('is told of an uncertain action after cancelling, whichever tool it calls next', async () => {
    const payments = [site.hold(), site.hold()];
    const page = site.add(`<script>const urls = ${JSON.stringify(payments.map(({ url }) => url))}</script>
      <button onclick="for (const url of ['/pressed', urls.shift()]) {
        const request = new XMLHttpRequest(); request.open('GET', url, false); request.send(); }">Pay</button>`);
    const { client, call } = await command(['--url', page, '--yes'], {
      files: { 'pay.ts': script("await press('Pay');") },
    });
    for (const [next, args] of [
      ['computer_exec', { scriptPath: 'pay.ts' }],
      ['computer_state', {}],
    ]) {
      const payment = payments.shift();
      site.requests.length = 0;
      await call('computer_state');
      const cancel = new AbortController();
      const paying = call('computer_exec', { scriptPath: 'pay.ts' }, { signal: cancel.signal });
      await payment.requested;
      cancel.abort();
      await expect(paying).rejects.toThrow();
      // The server reads in order, so the page stays frozen until the cancellation has been heard.
      await client.ping();
      payment.answer();
      expect((await call(next, args)).text).toMatch(/"Pay": IN DOUBT/);
      expect((await call('computer_state')).text).not.toContain('IN DOUBT');
      expect(site.requests.filter((url) => url === '/pressed')).toHaveLength(1);
    }
  });
});

describe.skipIf(!executablePath)('before any grant', () => {
  const [browser, other] = [useBrowser(), useSite()];

  test.each([undefined, 'Bank', 'Absent'])(
    'the tabs are listed for the person and not the model, given the title %s',
    async (windowTitle) => {
      await Promise.all(['Bank statement', 'Bank loan'].map((title) => browser.newPage(`<title>${title}</title>`)));
      const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
      onTestFinished(() => logged.mockRestore());
      const open = () =>
        attachChromium({ endpoint: browser.endpoint, windowTitle }).catch((cause) => {
          throw new Error(`Wrapped by a host: ${cause.message}`, { cause });
        });
      const { call } = await embedded({ open, allowedInAdvance: true });
      const result = await call('computer_state');
      expect(result.text).toMatch(/target_lost.*--window/s);
      expect(JSON.stringify(result)).not.toMatch(/Bank|127\.0\.0\.1/);
      expect(logged).toHaveBeenCalledWith(expect.stringContaining('"Bank loan" at'));
    },
  );

  test('the model is not told the query of an address that does not load', async () => {
    const url = other.answer((response) => response.destroy());
    const { call } = await command(['--url', `${url}/?token=s3cret#s3cret`, '--yes']);
    const { text } = await call('computer_state');
    expect(text).toContain(`Could not load "${url}/"`);
    expect(text).not.toContain('s3cret');
  });

  test('the question names an origin outside the grant that the tab is on, and a sign-in there can be finished', async () => {
    const page = await browser.newPage('<title>Shop</title><p>Signed in');
    const home = page.url();
    const app = await attachChromium({ endpoint: browser.endpoint, windowTitle: 'Shop' });
    await page.goto(`${other.add('<title>Sign in</title>')}/?state=s3cret`);
    const asked = [];
    const answer = async ({ message }) => {
      asked.push(message);
      await page.goto(home);
      return ALLOW;
    };
    const { call } = await embedded({ open: () => app }, { answer });
    expect((await call('computer_state')).text).toContain('Signed in');
    await call('computer_stop');
    await call('computer_state');
    expect(asked).toEqual([
      expect.stringMatching(`now on ${other.origin}, which is not covered.*--allow-origin`),
      expect.not.stringContaining('not covered'),
    ]);
  });
});

describe.each(PROTOCOLS)('consent by elicitation, on %s', (_, protocol) => {
  test('is asked by a call that then does nothing, and again after a stop', async () => {
    const answers = [
      { action: 'decline' },
      { action: 'accept', content: { allow: false } },
      ALLOW,
      { action: 'cancel' },
    ];
    const asked = [];
    const answer = ({ message }) => asked.push(message) && answers.shift();
    const { app, call } = await embedded({ durationMs: 120_000 }, { ...protocol, answer });
    for (const _no of [1, 2]) expect((await call('computer_action', URGENT)).text).toContain('declined');
    expect((await call('computer_action', URGENT)).text).toMatch(/^Nothing was done.*checkbox "Urgent" unchecked/s);
    expect(app.applied).toEqual([]);
    await call('computer_action', { ...URGENT, target: '{"label":"Urgent"}' });
    await call('computer_stop');
    expect((await call('computer_action', URGENT)).isError).toBe(true);
    expect([app.applied.length, asked.length]).toEqual([1, 4]);
    expect(asked[0]).toMatch(/"Supply orders" .* for 2 minutes/);
  });

  test('is not carried over to a call made meanwhile, and a stop withdraws the question', async () => {
    const questions = [];
    const { app, call } = await embedded(
      {},
      { ...protocol, answer: () => new Promise((resolve) => questions.push(resolve)) },
    );
    const first = call('computer_action', URGENT);
    await expect.poll(() => questions).toHaveLength(1);
    expect((await call('computer_action', URGENT)).text).toContain('agent_busy');
    await call('computer_stop');
    questions[0](ALLOW);
    expect((await first).text).toContain('declined');
    expect([app.applied, questions.length]).toEqual([[], 1]);
  });
});

test('a question that its client has dropped is replaced after ten seconds, and its late answer grants nothing', async () => {
  const questions = [];
  const answer = () => new Promise((resolve) => questions.push(resolve));
  const { app, call } = await embedded({}, { ...PROTOCOLS[1][1], answer });
  const dropped = call('computer_action', URGENT);
  await expect.poll(() => questions).toHaveLength(1);

  const now = performance.now.bind(performance);
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now() + 10_001);
  onTestFinished(() => clock.mockRestore());
  const next = call('computer_action', URGENT);
  await expect.poll(() => questions).toHaveLength(2);
  questions[0](ALLOW);
  expect((await dropped).text).toMatch(/declined.*lapsed/);
  questions[1](ALLOW);
  expect((await next).text).toMatch(/^Nothing was done/);
  expect(app.applied).toEqual([]);
  await call('computer_action', URGENT);
  expect(app.find('Urgent').checked).toBe(true);
});

test.each(['text', 'json'])("the server's own words stay within the output limit, in %s", async (format) => {
  const { app, call } = await embedded({ confirm: () => true, format, maxOutputBytes: 1024 });
  app.elements.push(...Array.from({ length: 200 }, () => ({ role: 'text', label: 'Row' })));
  const granted = await call('computer_action', URGENT);
  const cancel = new AbortController();
  app.inject({ at: 'afterAction', run: () => cancel.abort(), delayMs: Infinity });
  await expect(call('computer_action', URGENT, { signal: cancel.signal })).rejects.toThrow();
  const told = await call('computer_state');

  const [first, second] = [granted, told].map(({ text }) => (format === 'json' ? JSON.parse(text).notice : text));
  expect(first).toMatch(/^Nothing was done/);
  expect(second).toMatch(/^An earlier call was cancelled.*may or may not have taken effect/s);
  for (const { text } of [granted, told]) expect(Buffer.byteLength(text)).toBeLessThanOrEqual(1024);
});

test('the person is not asked while a function is still running', async () => {
  let asked = 0;
  const files = { 'busy.ts': script("await press('Urgent'); for (;;);") };
  const { app, call } = await embedded({ files, confirm: () => ++asked > 0 });
  await call('computer_state');
  const cancel = new AbortController();
  call('computer_exec', { scriptPath: 'busy.ts' }, { signal: cancel.signal }).catch(() => {});
  await expect.poll(() => app.applied).toHaveLength(1);
  await call('computer_stop');
  expect((await call('computer_state')).text).toContain('agent_busy');
  expect(asked).toBe(1);
  cancel.abort();
  await expect.poll(async () => (await call('computer_state')).text).toMatch(/cancelled after it had acted.*"Urgent"/s);
});

test('an action is reported again if the cancellation crossed its reply, and to a stop that follows a cancellation', async () => {
  const { app, call, transport } = await embedded({ allowedInAdvance: true });
  const sent = vi.spyOn(transport, 'send');
  await call('computer_action', URGENT);
  await transport.send({
    jsonrpc: '2.0',
    method: 'notifications/cancelled',
    params: { requestId: sent.mock.calls[0][0].id },
  });
  expect((await call('computer_state')).text).toMatch(/cancelled after it had acted.*press on checkbox "Urgent"/s);

  const cancel = new AbortController();
  app.inject({ at: 'afterAction', run: () => cancel.abort(), delayMs: Infinity });
  await expect(call('computer_action', URGENT, { signal: cancel.signal })).rejects.toThrow();
  expect((await call('computer_stop')).text).toMatch(/"Urgent": IN DOUBT.*Stopped/s);
});

test('an answer given in advance serves calls made together, once', async () => {
  const { app, call } = await embedded({ allowedInAdvance: true, confirm: () => true });
  await Promise.all([call('computer_action', URGENT), call('computer_action', URGENT)]);
  await call('computer_stop');
  expect((await call('computer_action', URGENT)).text).toContain('no_grant');
  expect(app.applied).toHaveLength(2);
});

test.runIf(process.platform === 'linux')(
  'a client that cannot elicit gets the dialog, and with no dialog a refusal',
  async () => {
    const [withDialog, without] = await Promise.all([
      command(['--sample'], { env: await alwaysAllowing() }),
      command(['--sample']),
    ]);
    expect((await withDialog.call('computer_action', URGENT)).text).toMatch(/^Nothing was done/);
    expect((await without.call('computer_action', URGENT)).text).toMatch(/no_grant.*--yes/s);
  },
);

test('--timeout-ms lets a call ask for a longer deadline', async () => {
  const files = { 'idle.ts': script('') };
  const servers = [[], ['--timeout-ms', '300000']].map((more) => command(['--sample', '--yes', ...more], { files }));
  const [usual, longer] = await Promise.all(
    servers.map(async (server) => (await server).call('computer_exec', { scriptPath: 'idle.ts', timeoutMs: 300_000 })),
  );
  expect(usual.text).toMatch(/invalid_input.*120000/);
  expect(longer.text).toMatch(/^Done/);
});

test('answers stay within what clients take, or --max-text-bytes, and errors within less', async () => {
  const LOG = `for (let at = 0; at < 999; at++) logger.info('x'.repeat(50));`;
  const files = {
    'long.ts': script(`return 'x'.repeat(200_000);`),
    'bad.ts': script(`${LOG} throw new Error('é'.repeat(9000));`),
  };
  const [usual, wider] = await Promise.all(
    [[], ['--max-text-bytes', '250k']].map((more) => command(['--sample', '--yes', ...more], { files })),
  );
  const { text } = await usual.call('computer_exec', { scriptPath: 'long.ts' });
  expect(text.length).toBeLessThan(50_000);
  expect(text).toMatch(/do not run it again: call computer_state with resultOffset \d+\.\nWindow /);
  expect(Buffer.byteLength((await usual.call('computer_exec', { scriptPath: 'bad.ts' })).text)).toBeLessThan(11_000);
  expect((await wider.call('computer_exec', { scriptPath: 'long.ts' })).text).toContain(`"${'x'.repeat(200_000)}"`);
});

test('the list of tools, with every option on, is under 9 KB', async () => {
  const { client } = await embedded({ allowWrite: true, filesDir: await folderWith() });
  const { tools } = await client.listTools();
  expect(tools).toHaveLength(5);
  expect(Buffer.byteLength(JSON.stringify(tools))).toBeLessThan(9000);
});

test('schemas are flat, and only an action inside the grant names an address or a window', async () => {
  const { tools } = await (await embedded()).client.listTools();
  expect(tools.map(({ name }) => name)).toEqual([
    'computer_exec',
    'computer_state',
    'computer_action',
    'computer_stop',
  ]);
  for (const { name, inputSchema, description } of tools) {
    expect([inputSchema.type, description.length <= 2048]).toEqual(['object', true]);
    expect(JSON.stringify(inputSchema)).not.toMatch(/"\$ref"|"oneOf"|"allOf"|"anyOf":\[|"app":/);
    expect(/"(url|window)":/.test(JSON.stringify(inputSchema))).toBe(name === 'computer_action');
  }
});

test("the write tool follows format 'json', also when it fails", async () => {
  const { call } = await embedded({ allowWrite: true, format: 'json' } as never);
  const write = async (args) => JSON.parse((await call('computer_write_script', args)).text);
  expect(await write({ scriptPath: 'a.ts', source: '' })).toEqual({ saved: true, scriptPath: 'a.ts' });
  expect(await write({ scriptPath: '../a.ts', source: '' })).toMatchObject({ code: 'path_escape' });
  expect(await write({})).toMatchObject({
    code: 'invalid_input',
    message: expect.stringContaining('Nothing was saved'),
  });
});

test('the write tool replaces only its own files, below the root, and never beside an allowlist', async () => {
  const { call, root } = await embedded({ allowWrite: true, files: { 'theirs.ts': 'kept' } });
  const write = async (scriptPath, source) =>
    (await call('computer_write_script', { scriptPath, source })).isError ?? false;
  expect([await write('a.ts', 'one'), await write('./a.ts', 'two')]).toEqual([false, false]);
  for (const name of ['theirs.ts', '../out.ts', 'package.json', '.husky/hook.js'])
    expect(await write(name, 'x'), name).toBe(true);
  expect(await Promise.all(['a.ts', 'theirs.ts'].map((name) => readFile(path.join(root, name), 'utf8')))).toEqual([
    'two',
    'kept',
  ]);

  const env = { DOOMPI_COMPUTER_USE_SCRIPT_PATHS: path.join(root, 'theirs.ts') };
  const { status, stdout, stderr } = await start(['mcp', '--sample', '--allow-write'], root, env).done;
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining('trusted allowlist')]);
});

test('a client signs in, drags, uploads, downloads and moves about, with what the person was shown', async () => {
  const { app, holdings, check } = await wholeJob(await folderWith());
  const answer = vi.fn(() => ALLOW);
  const { call } = await embedded({ open: () => app, ...holdings }, { answer });
  await call('computer_state');
  expect(answer.mock.lastCall[0].message).toMatch(/downloads to ".*files" and the secret "PASSWORD"/);
  await check((action) => call('computer_action', action));
});
