// Held secrets, apart from any browser: the request, the guard and the in-memory application.
import { createLocalSession } from '@computer-exec/grants';
import { describeRequest } from '@computer-exec/program-api';
import { MemoryApp } from '@computer-exec/testing';
import { expect, test } from 'vitest';
import { host } from './fixture.ts';

const SECRET = 'correct horse battery';
const secrets = { PASSWORD: { value: SECRET } };
const FILL = { kind: 'set_value', target: { label: 'Password' }, secret: 'PASSWORD', timeoutMs: 0 };

function signInForm() {
  const onKey = (_key, { value }) =>
    app.elements.push({ role: 'button', label: `Forget ${value}` }, { role: 'textbox', label: 'Copy', value });
  const app = new MemoryApp({
    elements: [
      { role: 'textbox', label: 'Password', secure: true, onKey },
      { role: 'textbox', label: 'Card', secure: true, password: false },
    ],
  });
  return app;
}

test('the in-memory application takes a secret through computer_action, and its echoes are hidden', async () => {
  const { app, call, runner } = await host({ app: signInForm(), secrets });
  await expect(runner.act({ ...FILL, target: { label: 'Card' } })).rejects.toMatchObject({ code: 'secure_element' });
  await call('computer_action', FILL);
  const result = await call('computer_action', { kind: 'press_key', target: FILL.target, key: 'Enter' });
  expect(app.find('Password').value).toBe(SECRET);
  expect(result.text).toMatch(/button "Forget \[hidden]"\n.*textbox "Copy" secure/);
  expect(JSON.stringify([result, app.applied])).not.toContain('horse');
  await runner.act({ kind: 'press', target: { label: 'Forget [hidden]' } });
});

test('an unknown name is refused with the names that there are, and is not repeated', async () => {
  const { runner } = await host({ app: signInForm(), secrets });
  const { code, message } = await runner.act({ ...FILL, secret: 'hunter2' }).catch((error) => error);
  expect([code, message]).toEqual([
    'invalid_action',
    expect.stringContaining('no secret of that name, only "PASSWORD"'),
  ]);
  expect(message).not.toContain('hunter2');
});

test('a driver that knows nothing of secrets gets none, and cannot show one', async () => {
  const inner = new MemoryApp({ title: SECRET, elements: [{ role: 'button', label: 'Go' }] });
  const app = {
    describe: () => inner.describe(),
    observe: () => inner.observe(),
    screenshot: () => inner.screenshot(),
    async act({ beforeSend }) {
      beforeSend();
      throw new Error(`It said ${SECRET}`);
    },
  };
  const { call, session } = await host({ app, secrets });
  const results = [
    await call('computer_action', { ...FILL, target: { label: 'Go' } }),
    await call('computer_state', { includeScreenshot: true }),
    await call('computer_action', { kind: 'press', target: { label: 'Go' } }),
  ];
  expect(results.map(({ details }) => details.code)).toEqual([
    'not_actionable',
    'observation_failed',
    'outcome_uncertain',
  ]);
  expect(JSON.stringify([results, session.view()])).not.toContain('horse');
});

test('the person is told the names and origins, and a secret that cannot be granted is refused before that', async () => {
  const asked = [];
  const session = createLocalSession({ confirm: (request) => asked.push(request) > 0 });
  const app = signInForm();
  const target = { ...(await app.describe()), origins: ['https://shop.test', 'https://id.test'] };
  app.describe = async () => target;
  for (const wrong of [
    { value: '' },
    SECRET,
    { value: `${SECRET}\n` },
    { value: SECRET, origins: ['https://b.test'] },
  ]) {
    const { code, message } = await session.request(app, { secrets: { A: wrong } }).catch((error) => error);
    expect([code, message.includes('horse')]).toEqual(['invalid_input', false]);
  }
  await session.request(app, { secrets: { ...secrets, ID: { value: 'x', origins: ['https://id.test/login'] } } });
  session.close();
  expect(asked.map((request) => describeRequest(request).split('5 minutes')[1])).toEqual([
    ', with the secret "PASSWORD" for https://shop.test and the secret "ID" for https://id.test',
  ]);
  expect(JSON.stringify(asked)).not.toContain('horse');
});
