import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { createSampleApp } from '@computer-exec/testing';
import {
  createAgentSessionFromServices,
  createAgentSessionRuntime,
  createAgentSessionServices,
  createEventBus,
  type ExtensionUIContext,
  SessionManager,
} from '@earendil-works/pi-coding-agent';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { PiExtensionOptions } from '../src/pi.ts';
import { createScriptRoot } from './script-root.ts';
import { wholeJob } from './whole-job.ts';

/** The built adapter as a user loads it, and a model that makes the tool call which its prompt spells out. */
const EXTENSION = `
import { fauxAssistantMessage, fauxProvider, fauxToolCall } from '@earendil-works/pi-ai';
import { createPiExtension } from ${JSON.stringify(fileURLToPath(new URL('../dist/pi.js', import.meta.url)))};

export default function (pi) {
  const faux = fauxProvider({ provider: 'faux' });
  pi.registerProvider(faux.provider);
  pi.on('before_agent_start', ({ prompt }) => {
    const call = fauxAssistantMessage(fauxToolCall(...JSON.parse(prompt)), { stopReason: 'toolUse' });
    faux.setResponses([call, fauxAssistantMessage('Done.')]);
  });
  pi.on('session_start', async (_event, context) => {
    const model = context.modelRegistry.find('faux', faux.getModel().id);
    // Pi checks a new provider in the background, and declines its models until then.
    while (!(await pi.setModel(model))) await new Promise((resolve) => setTimeout(resolve, 10));
  });

  const options = {};
  pi.events.emit('options', options);
  createPiExtension(options)(pi);
}
`;

async function startPi({ hasUI = true, app: given = createSampleApp(), holdings = {} } = {}) {
  const cwd = await createScriptRoot();
  const agentDir = path.join(cwd, 'agent');
  for (const name of ['HOME', 'USERPROFILE']) vi.stubEnv(name, cwd);
  vi.stubEnv('PI_CODING_AGENT_DIR', agentDir);
  vi.stubEnv('PI_OFFLINE', '1');
  const extension = path.join(cwd, 'extension.ts');
  await writeFile(extension, EXTENSION);

  const app = Object.assign(given, { close: vi.fn() });
  const open = vi.fn<PiExtensionOptions['open']>(() => app);
  const eventBus = createEventBus();
  eventBus.on('options', (options) => Object.assign(Object(options), { open }, holdings));
  const ui = {
    confirm: vi.fn<ExtensionUIContext['confirm']>(async () => true),
    notify: vi.fn<ExtensionUIContext['notify']>(),
    setStatus: vi.fn<ExtensionUIContext['setStatus']>(),
  };
  const errors: string[] = [];

  const runtime = await createAgentSessionRuntime(
    async ({ sessionManager, sessionStartEvent }) => {
      const resourceLoaderOptions = { eventBus, additionalExtensionPaths: [extension] };
      const services = await createAgentSessionServices({ cwd, agentDir, resourceLoaderOptions });
      expect(services.resourceLoader.getExtensions().errors).toEqual([]);
      const created = await createAgentSessionFromServices({ services, sessionManager, sessionStartEvent });
      await created.session.bindExtensions({
        uiContext: hasUI ? { ...created.session.extensionRunner.getUIContext(), ...ui } : undefined,
        onError: ({ error }) => errors.push(error),
      });
      return { ...created, services, diagnostics: services.diagnostics };
    },
    { cwd, agentDir, sessionManager: SessionManager.create(cwd, path.join(agentDir, 'sessions')) },
  );
  onTestFinished(async () => {
    await runtime.dispose();
    vi.unstubAllEnvs();
    expect(errors).toEqual([]);
  });

  /** Types the slash command, and gives the last notice. */
  async function command(text: string) {
    await runtime.session.prompt(`/computer ${text}`.trim());
    return ui.notify.mock.lastCall?.join(' ');
  }

  /** Has the model call a tool, and gives the result as the conversation holds it. */
  async function call(name: string, args: object) {
    await runtime.session.prompt(JSON.stringify([name, args]));
    return runtime.session.messages.findLast((message) => message.role === 'toolResult');
  }

  const order = (args: object = {}) =>
    call('computer_exec', { scriptPath: 'order.ts', input: { item: 'Pens' }, ...args });

  /** Starts an order whose first action is applied and never acknowledged. */
  async function startHangingOrder() {
    app.inject({ at: 'afterAction', delayMs: Infinity });
    const result = order();
    await expect.poll(() => app.applied).toHaveLength(1);
    return { result };
  }

  const status = () => ui.setStatus.mock.lastCall?.[1];
  return { app, open, ui, errors, runtime, command, call, order, startHangingOrder, status };
}

type Pi = Awaited<ReturnType<typeof startPi>>;

const failure = (pattern: RegExp) => ({ isError: true, content: [{ text: expect.stringMatching(pattern) }] });

test('the model can act only once the person has granted a window', async () => {
  const { app, open, ui, runtime, command, order, status } = await startPi();
  expect(await order()).toMatchObject(failure(/no_grant/));
  expect(open).not.toHaveBeenCalled();
  expect(await command('')).toMatch(/controls no window/);

  await command('grant Supply orders --minutes 2');
  expect(open.mock.calls).toEqual([['Supply orders', expect.any(AbortSignal)]]);
  expect(ui.confirm.mock.lastCall?.[1]).toMatch(/^"Supply orders" of .* for 2 minutes$/);
  expect(status()).toMatch(/controls "Supply orders" until/);

  expect(await order({ input: '{"item":"Ink"}', includeScreenshot: true })).toMatchObject({
    isError: false,
    content: [{ text: expect.stringContaining('1 order, 0 approved') }, { type: 'image', mimeType: 'image/png' }],
  });
  expect(app.find('Ink')).toMatchObject({ role: 'cell' });
  expect(await order({ input: { item: 'Pens', fail: true } })).toMatchObject(failure(/Out of budget.*2 orders/s));
  expect(JSON.stringify(runtime.session.messages)).not.toContain('"4821"');
  expect(runtime.session.getToolDefinition('computer_exec')?.executionMode).toBe('sequential');
});

test('a target or query sent as JSON text is mended before Pi checks it, and a value is left as text', async () => {
  const { app, command, call } = await startPi();
  await command('grant orders');
  const item = JSON.stringify({ role: 'textbox', label: 'Item' });
  expect(await call('computer_action', { kind: 'set_value', target: item, value: item })).toMatchObject({
    isError: false,
  });
  expect(app.applied).toMatchObject([{ label: 'Item', value: item }]);
  expect(await call('computer_state', { query: item })).toMatchObject({ details: { elements: [{ label: 'Item' }] } });
});

test("a long result is cut below Pi's limit, and says how to get the rest", async () => {
  const { command, call, runtime } = await startPi();
  await writeFile(path.join(runtime.cwd, 'long.ts'), `export const run = () => 'x'.repeat(100_000);`);
  await command('grant sample');
  const { text } = Object((await call('computer_exec', { scriptPath: 'long.ts' }))?.content[0]);
  expect(text.length).toBeLessThan(50_000);
  expect(text).toContain('resultOffset');
});

test('a declined request gives no grant, and closes the window that it opened', async () => {
  const { app, ui, command, order } = await startPi();
  ui.confirm.mockResolvedValue(false);
  expect(await command('grant orders')).toMatch(/did not allow/);
  expect(app.close).toHaveBeenCalledOnce();
  expect(await order()).toMatchObject(failure(/no_grant/));
  expect(app.applied).toEqual([]);
});

test('a malformed command, or one with a message queued, opens nothing', async () => {
  const { open, runtime, command } = await startPi();
  expect(await command('grant')).toMatch(/^Use .* error$/);
  for (const minutes of [0, -1, 31, 'ten'])
    expect(await command(`grant orders --minutes ${minutes}`)).toMatch(/30 minutes/);
  await runtime.session.followUp('Later.');
  expect(await command('grant orders')).toMatch(/busy/);
  expect(open).not.toHaveBeenCalled();
});

test('with no interface a grant is refused', async () => {
  const { open, errors, command } = await startPi({ hasUI: false });
  await command('grant orders');
  expect(errors.splice(0)).toEqual([expect.stringMatching(/no interface/)]);
  expect(open).not.toHaveBeenCalled();
});

test('mid-script a grant is refused and stop works; the window stays for the next grant', async () => {
  const { app, open, command, startHangingOrder, status } = await startPi();
  await command('grant orders');
  const { result } = await startHangingOrder();
  expect(await command('grant another')).toMatch(/busy/);
  await command('stop');
  expect(status()).toBeUndefined();
  expect(await result).toMatchObject({ isError: true, details: { outcomeUncertain: true } });
  expect(app.applied).toHaveLength(1);

  expect(await command('grant orders')).toMatch(/controls "Supply orders"/);
  expect(open).toHaveBeenCalledOnce();
  expect(app.close).not.toHaveBeenCalled();

  app.closeWindow();
  open.mockReturnValue(createSampleApp());
  expect(await command('grant orders')).toMatch(/controls "Supply orders"/);
  expect(open).toHaveBeenCalledTimes(2);
  expect(app.close).toHaveBeenCalledOnce();
});

test('aborting the agent cancels the function and keeps its report', async () => {
  const { app, runtime, command, startHangingOrder } = await startPi();
  await command('grant orders');
  const { result } = await startHangingOrder();
  await runtime.session.abort();
  expect(await result).toMatchObject({ isError: true, details: { outcomeUncertain: true } });
  expect(app.applied).toHaveLength(1);
});

test('stop withdraws the question, and a late yes grants nothing', async () => {
  const { app, ui, command, order } = await startPi();
  ui.confirm.mockImplementation(
    (_title, _message, options) =>
      new Promise((resolve) => options?.signal?.addEventListener('abort', () => resolve(true))),
  );
  const granting = command('grant orders');
  await expect.poll(() => ui.confirm.mock.calls).toHaveLength(1);
  await command('stop');
  await granting;
  expect(ui.confirm.mock.lastCall?.[2]?.signal?.aborted).toBe(true);
  expect(app.close).toHaveBeenCalledOnce();
  expect(await order()).toMatchObject(failure(/no_grant/));
});

test('a window that finishes opening as the session ends is closed unasked', async () => {
  const { app, open, ui, runtime, command } = await startPi();
  open.mockImplementation(
    (_target, signal) => new Promise((resolve) => signal.addEventListener('abort', () => resolve(app))),
  );
  const granting = command('grant orders');
  await expect.poll(() => open.mock.calls).toHaveLength(1);
  await runtime.newSession();
  expect(app.close).toHaveBeenCalledOnce();
  await granting;
  expect(ui.confirm).not.toHaveBeenCalled();
});

test.for<[string, (runtime: Pi['runtime']) => Promise<unknown>]>([
  ['a new session', (runtime) => runtime.newSession()],
  ['resuming', (runtime) => runtime.switchSession(String(runtime.session.sessionFile))],
  ['a fork', (runtime) => runtime.fork(String(runtime.session.sessionManager.getLeafId()), { position: 'at' })],
  ['a reload', (runtime) => runtime.session.reload()],
])('%s ends the grant and closes the window', async ([, replace]) => {
  const { app, runtime, command, order, status } = await startPi();
  await command('grant orders');
  expect(await order()).toMatchObject({ isError: false });
  await replace(runtime);
  expect(app.close).toHaveBeenCalledOnce();
  expect(status()).toBeUndefined();
  expect(await order()).toMatchObject(failure(/no_grant/));
  expect(app.applied).toHaveLength(2);
});

test('the model signs in, drags, uploads, downloads and moves about, with what the person was shown', async () => {
  const job = await wholeJob(await createScriptRoot());
  const { command, call, ui } = await startPi(job);
  await command('grant Shop');
  expect(ui.confirm.mock.lastCall?.[1]).toMatch(/downloads to ".*files" and the secret "PASSWORD"/);
  await job.check((action) => call('computer_action', action));
});
