import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile, symlink } from 'node:fs/promises';
import { request } from 'node:http';
import path from 'node:path';
import { matchElements } from '@computer-exec/program-api';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readDialog } from '../packages/driver-atspi/test/dialog.ts';
import { startSample, TOOLKITS, useDesktop } from '../packages/driver-atspi/test/fixture.ts';
import { hasDesktop } from '../packages/driver-atspi/test/has-desktop.ts';
import { executablePath } from './browser.ts';
import { CLI, NO_DESKTOP } from './cli.ts';
import { folderWith, script } from './fixture.ts';
import { alwaysAllowing, desktopOf, listen, post, serve } from './harness.ts';

async function granted(options = {}) {
  const server = await serve(['--sample', '--yes'], options);
  const desktop = await desktopOf(server);
  await desktop.grant();
  return { ...server, ...desktop };
}

async function mcpClient(origin, name, options = {}) {
  const client = new Client({ name, version: '1' }, options);
  await client.connect(new StreamableHTTPClientTransport(new URL('/mcp', origin)));
  onTestFinished(() => client.close());
  return async (tool, args = {}) => {
    const { content, isError } = await client.callTool({ name: tool, arguments: args });
    return isError ? /no_grant|session_claimed/.exec(content[0].text)[0] : content[0].text;
  };
}

describe('ownership', () => {
  test('clients that connected before the claim are refused after it, after stop, and after the page has gone', async () => {
    const server = await serve(['--sample', '--yes']);
    const { origin } = server;
    const desktop = await desktopOf(server);
    const older = await mcpClient(origin, 'Older <b>');
    const newer = await mcpClient(origin, 'Newer', { versionNegotiation: { mode: 'auto' } });
    const browser = await listen(`${origin}/api/session/events`);
    const prompt = (text) => post(`${origin}/api/session/prompt`, { id: browser.latest.welcome.id, text });

    expect(await older('send_prompt', { text: 'one' })).toBe('Queued.');
    await prompt('two');
    expect(await newer('session_status')).toContain('2 queued');
    expect(await older('computer_state')).toBe('no_grant');
    await expect(desktop.grant()).rejects.toMatchObject({ code: 'agent_busy' });
    await expect
      .poll(() => desktop.latest.state.agent.prompts.map(({ from }) => from))
      .toEqual(['Older <b>', 'Browser']);
    for (const { id } of desktop.latest.state.agent.prompts) await desktop.call('removePrompt', { id });
    await desktop.call('markBusy', { on: true });
    await expect(desktop.grant()).rejects.toMatchObject({ code: 'agent_busy' });
    expect(await older('session_status')).toContain('busy');
    await desktop.call('markBusy', { on: false });

    async function expectAllRefused() {
      for (const call of [older, newer, await mcpClient(origin, 'Late')]) {
        expect(await call('send_prompt', { text: 'x' })).toBe('session_claimed');
        expect(await call('session_status')).toBe('session_claimed');
        expect(await call('computer_action', { kind: 'press', target: { label: 'Urgent' } })).toBe('session_claimed');
        expect(await call('computer_stop')).toBe('session_claimed');
      }
      await expect(prompt('x')).rejects.toMatchObject({ status: 403, code: 'session_claimed' });
    }
    await desktop.grant();
    await expectAllRefused();
    expect(browser.latest.state).toEqual({ shutOut: true });
    await expect
      .poll(() => desktop.latest.state.clients.map(({ name, shutOut }) => shutOut && name))
      .toEqual(['Older <b>', 'Newer', 'Browser', 'Late']);
    expect(desktop.latest.state).toMatchObject({ session: { grant: {} }, agent: { prompts: [] } });
    await desktop.call('stop');
    await expectAllRefused();
    desktop.close();
    await expect.poll(() => desktop.call('stop').catch(({ status }) => status)).toBe(401);
    await expectAllRefused();
  });

  test('a second page with the secret must take over, which ends the grant and the first page’s proof', async () => {
    const first = await granted();
    expect((await desktopOf(first)).status).toBe(409);
    const second = await desktopOf(first, '?takeover=1');
    expect(second.latest.state.session).toMatchObject({ ended: 'desktop_lost', claimed: true });
    await expect.poll(() => 'replaced' in first.latest).toBe(true);
    await expect(first.call('look')).rejects.toMatchObject({ status: 401 });
  });
});

describe('granting', () => {
  test('each gate is needed, and --yes answers once, for its own target and no longer than its minutes', async () => {
    const desktop = await desktopOf(await serve(['--sample', '--yes', '--minutes', '2']));
    const ask = (kind = 'command-line', minutes = 2) =>
      desktop.call('grant', { window: { kind }, minutes }).catch(({ code }) => code);
    expect(await ask()).toBe('not_enabled');
    await desktop.call('setEnabled', { on: true });
    expect(await ask()).toBe('not_enabled');
    await desktop.call('setMode', { on: true });
    await expect(desktop.call('look')).rejects.toMatchObject({ code: 'no_grant' });
    expect([
      await ask('command-line', 31),
      await ask('command-line', 3),
      await ask(),
      await ask(),
      await ask('again'),
    ]).toEqual([...['invalid_input', 'declined', null, 'declined', 'declined']]);
    await desktop.call('look');
    await desktop.call('setMode', { on: false });
    await expect(desktop.call('look')).rejects.toMatchObject({ code: 'no_grant' });
  });

  test.skipIf(process.platform !== 'linux')('with no dialog, the terminal is asked', async () => {
    const env = { ...process.env, ...NO_DESKTOP, SHELL: '/bin/sh', NODE: process.execPath, CLI };
    // Without exec, some shells stay in between, and it is their death by Ctrl-C that gives the status.
    const terminal = spawn('script', ['-qec', 'exec "$NODE" "$CLI" serve --sample', '/dev/null'], {
      env,
      cwd: await folderWith(),
    });
    const exited = once(terminal, 'exit');
    onTestFinished(() => void terminal.kill());
    let shown = '';
    terminal.stdout.on('data', (chunk) => (shown += chunk));
    await expect.poll(() => shown).toContain('in this terminal');
    const [, origin, secret] = /(http:\S+)\/#secret=(\S+)/.exec(shown);
    const desktop = await desktopOf({ origin, secret });
    const asking = desktop.grant();
    await expect.poll(() => shown).toContain('Allow control of "Supply orders"');
    await expect.poll(() => desktop.latest.state.request).toBe('terminal');
    terminal.stdin.write('y\n');
    await asking;
    terminal.stdin.write('\x03');
    expect(await exited).toEqual([0, null]);
  });

  describe.skipIf(!hasDesktop)('on a desktop', () => {
    const screen = useDesktop();

    test('a running window is picked and confirmed in the dialog, and is refused while it shows the harness', async () => {
      const app = await startSample(screen.env, TOOLKITS[0]);
      const desktop = await desktopOf(await serve([], { env: screen.env }));
      const { windows } = await desktop.call('listWindows');
      const asking = desktop.grant({ kind: 'native', id: windows[0].id });
      const dialog = await readDialog(screen.env);
      expect(dialog.texts.join()).toContain(app.title);
      expect((await desktop.call('listWindows')).windows).toHaveLength(1);
      await dialog.press('Allow');
      await asking;

      const { snapshotId, observation } = await desktop.call('look');
      const [{ ref }] = matchElements(observation.elements, { label: 'Count' });
      const press = () => desktop.call('act', { snapshotId, elementRef: ref, action: { kind: 'press' } });
      await app.ask('retitle', 'computer-exec · harness - A browser');
      expect((await press()).text).toContain('outside_grant');
      await expect(desktop.call('look')).rejects.toMatchObject({ code: 'outside_grant' });
      await app.ask('retitle', 'Another tab');
      expect((await press()).isError).toBe(false);
      expect((await app.ask('state')).presses).toBe(1);
    });
  });

  test.runIf(executablePath && process.platform === 'linux')("the harness's own page cannot be granted", async () => {
    const server = await serve([], { env: await alwaysAllowing() });
    const desktop = await desktopOf(server);
    await expect(desktop.grant({ kind: 'url', url: server.origin })).rejects.toMatchObject({ code: 'outside_grant' });
  });
});

describe('running', () => {
  test('every ready example ends as it says, and the uncertain one holds up all else until the window is observed', async () => {
    const harness = await granted();
    const { examples } = await harness.call('listScripts');
    for (const { id, ends } of examples) {
      await harness.start({ example: id });
      const { failure, text } = await harness.report();
      expect(failure?.code, text).toBe(ends);
      expect(failure?.outcomeUncertain ?? false).toBe(id === 'uncertain');
      if (id !== 'uncertain') continue;
      expect(failure.message).toContain('while waiting for the application to acknowledge');
      expect(harness.latest.run.recording.steps[0]).toMatchObject({
        outcome: 'uncertain',
        element: { label: 'Send to supplier' },
      });
      expect(harness.latest.run.operations[0].action).toMatchObject({
        outcome: 'uncertain',
        label: 'Send to supplier',
      });
      await harness.call('look');
      await harness.start({ example: 'mistake' });
      expect((await harness.report()).failure.code).toBe('observe_first');
      expect(harness.latest.state.inDoubt).toBe(true);
      expect((await harness.call('observe')).text).toContain('Sent to the supplier');
    }
    expect(examples.map(({ ends }) => ends)).toEqual(
      expect.arrayContaining([
        'timeout',
        ...['input', 'output', 'image', 'memory', 'stack', 'source', 'operation'].map((limit) => `${limit}_limit`),
      ]),
    );
  });

  test('operations and logs arrive while a function runs, and one that only computes ends with its grant', async () => {
    const harness = await granted({
      files: { 'a.ts': script("await press('Urgent'); logger.info('looping'); for (;;);") },
    });
    await harness.start({ path: 'a.ts' });
    await expect.poll(() => harness.latest.run.logs).toEqual(['[info] looping']);
    expect(harness.latest.run.recording.steps[0]).toMatchObject({ outcome: 'applied', element: { label: 'Urgent' } });
    expect(harness.latest.run).toMatchObject({
      operations: [{ operation: 'act', action: { outcome: 'applied', label: 'Urgent' } }],
      operationCount: 1,
    });
    await expect(harness.start({ path: 'a.ts' })).rejects.toMatchObject({ code: 'agent_busy' });
    await harness.call('setMode', { on: false });
    // It starts no operation that could be refused, so the harness cancels it.
    expect((await harness.report()).failure.code).toBe('cancelled');
  });

  test('a recording of awkward text and of one row among its twins runs as it is', async () => {
    const harness = await granted();
    const act = async (query, action) => {
      const { snapshotId, observation } = await harness.call('look');
      const [{ ref }] = matchElements(observation.elements, query);
      return harness.call('act', { snapshotId, elementRef: ref, action });
    };
    const items = ['Pens', "'); throw 1 // \\ `$&` </script> \u2028 😀"];
    await harness.call('record', { on: true });
    for (const value of items) {
      await act({ role: 'textbox', label: 'Item' }, { kind: 'set_value', value });
      await act({ label: 'Add order' }, { kind: 'press' });
    }
    expect((await act({ label: 'Budget PIN' }, { kind: 'set_value', value: '1234' })).isError).toBe(true);
    await act({ role: 'button', label: 'Approve', nth: 1 }, { kind: 'press' });
    const { source } = await harness.call('saveRecording', { path: 'made/order.ts' });
    expect(source).toBe(await readFile(path.join(harness.root, 'made/order.ts'), 'utf8'));
    expect(source).not.toMatch(/nth|1234/);

    const fresh = await granted({ files: { 'order.ts': source } });
    await fresh.start({ path: 'order.ts' });
    expect((await fresh.report()).failure).toBeUndefined();
    const cells = matchElements((await fresh.call('look')).observation.elements, { role: 'cell' }).map(
      ({ label }) => label,
    );
    expect([cells[0], cells[4], cells[6], cells[10]]).toEqual([items[0], 'Waiting', items[1], 'Approved']);
  });
});

test('the server answers only its own pages, on loopback, within its limits and its root', async () => {
  const outside = await folderWith({ 'private.ts': 'private' });
  const server = await serve([], { files: { 'a.ts': 'one' } });
  const { origin, secret, root } = server;
  const { call, latest } = await desktopOf(server);
  const authorization = `Bearer ${latest.welcome.proof}`;
  const status = async (route, { method = 'POST', body = '{}', ...headers } = {}) => {
    const sent = request(origin, { path: route, method, headers, agent: false }).on('error', () => {});
    const [response] = await once(sent.end(method === 'POST' ? body : undefined), 'response');
    sent.destroy();
    return response.statusCode;
  };

  expect(await status('/api/desktop/stop', { authorization })).toBe(200);
  for (const wrong of [{}, { authorization: 'Bearer guess' }, { authorization: `Bearer ${secret}` }]) {
    expect(await status('/api/desktop/stop', wrong)).toBe(401);
  }
  expect(await status('/api/desktop/events', { method: 'GET', authorization: 'Bearer guess' })).toBe(401);
  for (const route of ['/', '/mcp', '/api/session/prompt', '/api/desktop/stop']) {
    for (const foreign of [
      { host: 'rebound.example' },
      { origin: 'http://localhost:1' },
      { origin: 'null' },
      { 'sec-fetch-site': 'cross-site' },
    ]) {
      expect(await status(route, { authorization, ...foreign }), route).toBe(403);
    }
    expect(await status(route, { authorization, 'content-length': 3_000_000 })).toBe(413);
  }
  expect(await status('/mcp', { body: 'x'.repeat(2_100_000), 'transfer-encoding': 'chunked' })).toBe(413);
  expect(await status('/api/desktop/stop', { authorization, body: '{' })).toBe(400);
  expect(await status('/api/desktop/constructor', { authorization })).toBe(404);
  expect(await status('/../cli.js', { method: 'GET' })).toBe(404);
  expect(await status('/%2e%2e/cli.js', { method: 'GET' })).toBe(400);
  expect(await status('/..%2fcli.js', { method: 'GET' })).toBe(404);
  const page = await fetch(origin);
  expect(page.headers.get('content-security-policy')).toContain("frame-ancestors 'none'");
  expect(await page.text()).not.toContain(secret);
  if (process.platform === 'linux') {
    const port = Number(new URL(origin).port).toString(16).toUpperCase();
    expect(await readFile('/proc/net/tcp', 'utf8')).toContain(`0100007F:${port} 00000000:0000 0A`);
  }

  await symlink(outside, path.join(root, 'link'));
  for (const name of ['link/private.ts', path.join(outside, 'private.ts'), '../new.ts']) {
    await expect(call('readScript', { path: name })).rejects.toMatchObject({ code: 'path_escape' });
    await expect(call('saveScript', { path: name, source: '' })).rejects.toMatchObject({ code: 'path_escape' });
  }
  await expect(call('saveScript', { path: 'a.ts', source: '' })).rejects.toMatchObject({ code: 'exists' });
  expect((await call('listScripts')).paths).toEqual(['a.ts']);
});
