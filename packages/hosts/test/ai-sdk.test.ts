import { createLocalSession } from '@computer-exec/grants';
import { createSampleApp } from '@computer-exec/testing';
import { generateText, isStepCount } from 'ai';
import { MockLanguageModelV4 } from 'ai/test';
import { expect, onTestFinished, test } from 'vitest';
import { createAiSdkTools } from '../src/ai-sdk.ts';
import { createScriptRoot } from './script-root.ts';
import { wholeJob } from './whole-job.ts';

type Reply = Awaited<ReturnType<MockLanguageModelV4['doGenerate']>>;

const reply = (part: Reply['content'][number]): Reply => ({
  content: [part],
  finishReason: { unified: part.type === 'tool-call' ? 'tool-calls' : 'stop', raw: undefined },
  usage: {
    inputTokens: { total: 1, noCache: 1, cacheRead: 0, cacheWrite: 0 },
    outputTokens: { total: 1, text: 1, reasoning: 0 },
  },
  warnings: [],
});

async function setUp({ app = createSampleApp(), holdings = {} } = {}) {
  const session = createLocalSession({ confirm: () => true });
  await session.request(app, holdings);
  const { tools, close } = createAiSdkTools({ client: session.client, scriptRoot: await createScriptRoot() });
  onTestFinished(async () => {
    session.close();
    await close();
  });

  /** Has the model call one tool, and gives what the model was sent in return. */
  async function call(toolName: string, args: object, abortSignal?: AbortSignal) {
    const model = new MockLanguageModelV4({
      doGenerate: [
        reply({ type: 'tool-call', toolCallId: 'call', toolName, input: JSON.stringify(args) }),
        reply({ type: 'text', text: 'Done.' }),
      ],
    });
    const { steps } = await generateText({ model, tools, prompt: 'Go.', stopWhen: isStepCount(2), abortSignal });
    const part = model.doGenerateCalls[1].prompt.findLast((message) => message.role === 'tool')?.content[0];
    return {
      seen: part?.type === 'tool-result' ? part.output : undefined,
      steps,
      offered: model.doGenerateCalls[0].tools,
    };
  }
  return { app, call, tools };
}

const order = { scriptPath: 'order.ts', input: { item: 'Pens' } };
const text = (type: string, pattern: RegExp) => ({ type, value: expect.stringMatching(pattern) });

test('the model runs a function and reads its report as text, while the host gets the details', async () => {
  const { app, call } = await setUp();
  const { seen, steps, offered } = await call('computer_exec', order);
  expect(app.find('Pens')).toMatchObject({ role: 'cell' });
  expect(seen).toEqual(text('text', /1 order, 0 approved/));
  expect(JSON.stringify(steps)).not.toContain('"4821"');
  expect(steps[0].toolResults[0].output).toMatchObject({ details: { result: { ordered: 'Pens' } } });
  expect(offered).toMatchObject([
    { name: 'computer_exec', inputSchema: { type: 'object', required: ['scriptPath'] } },
    { name: 'computer_state' },
    { name: 'computer_action' },
    { name: 'computer_stop' },
  ]);
});

test("a secret's name is told once in each conversation", async () => {
  const { tools } = await setUp({ holdings: { secrets: { PIN: { value: 'long enough' } } } });
  const look = (toolCallId: string) =>
    reply({ type: 'tool-call', toolCallId, toolName: 'computer_state', input: '{}' });
  for (const id of ['first', 'second']) {
    const model = new MockLanguageModelV4({ doGenerate: [look(`${id}-1`), look(`${id}-2`)] });
    const { steps } = await generateText({ model, tools, prompt: 'Go.', stopWhen: isStepCount(2) });
    const told = steps.map(({ toolResults }) => Object(toolResults[0].output).content[0].text.includes('Secrets for'));
    expect(told).toEqual([true, false]);
  }
});

test('input sent as JSON text arrives as an object', async () => {
  const { app, call } = await setUp();
  await call('computer_exec', { ...order, input: JSON.stringify(order.input) });
  expect(app.find('Pens')).toMatchObject({ role: 'cell' });
});

test('a screenshot is a file part after the text', async () => {
  const { app, call } = await setUp();
  const { data, mimeType } = await app.screenshot(new AbortController().signal);
  expect((await call('computer_exec', { ...order, includeScreenshot: true })).seen).toMatchObject({
    type: 'content',
    value: [{ type: 'text' }, { type: 'file', mediaType: mimeType, data: { type: 'data', data } }],
  });
});

test('a failure is an error that says what was done and what the window shows', async () => {
  const { app, call } = await setUp();
  const input = { item: 'Pens', fail: true };
  const { seen } = await call('computer_exec', { ...order, input, includeScreenshot: true });
  expect(app.applied).toHaveLength(2);
  expect(seen).toEqual(text('error-text', /Out of budget.*Add order.*1 order, 0 approved/s));
});

test('bad arguments are an error, and nothing is done', async () => {
  const { app, call } = await setUp();
  expect((await call('computer_exec', { source: 'run()' })).seen).toEqual(text('error-text', /invalid_input/));
  expect(app.applied).toEqual([]);
});

test('aborting cancels the function, and the next call learns that an action is in doubt', async () => {
  const { app, call } = await setUp();
  const controller = new AbortController();
  app.inject({ at: 'afterAction', run: () => controller.abort(), delayMs: Infinity });
  await expect(call('computer_exec', order, controller.signal)).rejects.toMatchObject({ name: 'AbortError' });
  expect((await call('computer_exec', order)).seen).toEqual(text('error-text', /observe_first/));
  expect(app.applied).toMatchObject([{ kind: 'set_value' }]);
});

test('what an aborted call had done goes ahead of the next result, once', async () => {
  const { app, call } = await setUp();
  const controller = new AbortController();
  // The second action looks for its button after the first was acknowledged, so nothing is in doubt.
  const abortAtNextLook = () => app.inject({ at: 'observe', run: () => controller.abort() });
  app.inject({ at: 'afterAction', run: abortAtNextLook });
  await expect(call('computer_exec', order, controller.signal)).rejects.toMatchObject({ name: 'AbortError' });
  expect((await call('computer_state', {})).seen).toEqual(
    text('text', /^An earlier call was cancelled.*set_value on textbox "Item": applied.*this call:\n\nWindow /s),
  );
  expect((await call('computer_state', {})).seen).toEqual(text('text', /^Window /));
  expect(app.applied).toMatchObject([{ kind: 'set_value' }]);
});

test('after computer_stop the model can do nothing', async () => {
  const { app, call } = await setUp();
  await call('computer_stop', {});
  expect((await call('computer_exec', order)).seen).toEqual(text('error-text', /no_grant/));
  expect(app.applied).toEqual([]);
});

test('the model signs in, drags, uploads, downloads and moves about', async () => {
  const job = await wholeJob(await createScriptRoot());
  const { call } = await setUp(job);
  await job.check((action) => call('computer_action', action));
});
