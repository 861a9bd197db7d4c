import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { listAtspiWindows } from '../src/index.ts';
import { openSample, signal, TOOLKITS, useDesktop } from './fixture.ts';
import { hasDesktop } from './has-desktop.ts';

const options = { widgets: false, answerTimeoutMs: 1000 };

describe.skipIf(!hasDesktop)('an application in trouble', () => {
  const desktop = useDesktop();

  describe.each(TOOLKITS)('%s', (...toolkit) => {
    test('is reported as frozen, is sent nothing, and works again when it wakes', async () => {
      const app = await openSample(desktop.env, toolkit, options);
      const count = await app.find('Count');
      app.child.kill('SIGSTOP');
      await expect(app.observe()).rejects.toMatchObject({
        code: 'observation_failed',
        message: expect.stringMatching(/does not answer/),
      });
      await expect(app.actOn(count, { kind: 'press' })).rejects.toMatchObject({ code: 'not_actionable' });
      app.child.kill('SIGCONT');
      expect((await app.ask('state')).presses).toBe(0);
      await app.actOn(count, { kind: 'press' });
      expect((await app.ask('state')).presses).toBe(1);
    });

    test('leaves an action that froze it in doubt, and is lost once it has been killed', async () => {
      const app = await openSample(desktop.env, toolkit, options);
      await app.ask('freeze on count');
      const error = await app.press('Count').catch((thrown) => thrown);
      expect(error.message).toMatch(/stopped answering after the action was sent/);
      expect(error.code).toBeUndefined();
      app.child.kill('SIGKILL');
      await once(app.child, 'exit');
      await expect(app.observe()).rejects.toMatchObject({ code: 'target_lost' });
      await expect(app.driver.describe(signal)).rejects.toMatchObject({ code: 'target_lost' });
    });
  });

  test('does not keep other windows from being listed, or a cancelled call waiting', async () => {
    const frozen = await openSample(desktop.env, TOOLKITS[0], { widgets: false, answerTimeoutMs: 600_000 });
    const well = await openSample(desktop.env, TOOLKITS[2], options);
    frozen.child.kill('SIGSTOP');
    const { windows, unresponsive } = await listAtspiWindows({ ...desktop, ...options });
    expect([windows.map(({ title }) => title), unresponsive]).toEqual([[well.title], ['python3']]);
    await expect(frozen.driver.observe(AbortSignal.timeout(50))).rejects.toMatchObject({ name: 'TimeoutError' });
  });
});
