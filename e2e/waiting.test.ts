import { MemoryApp } from '@computer-exec/testing';
import { describe, expect, test } from 'vitest';
import { buttons, host } from './fixture.ts';
import { gate, stopClock } from './timing.ts';

const row = (name) => ({
  role: 'row',
  children: [
    { role: 'cell', label: name },
    { role: 'button', label: 'Edit', context: name, onPress: (button) => Object.assign(button, { selected: true }) },
  ],
});

describe('an action with a target', () => {
  test.each([
    ['appears', (app, save) => app.remove(save), (app, save) => app.elements.push(save)],
    [
      'is enabled',
      (_app, save) => Object.assign(save, { enabled: false }),
      (_app, save) => Object.assign(save, { enabled: true }),
    ],
    [
      'is uncovered',
      (_app, save) => Object.assign(save, { coveredBy: 'a spinner' }),
      (_app, save) => Object.assign(save, { coveredBy: undefined }),
    ],
    ['is the only match', (app, save) => app.elements.push({ ...save }), (app) => app.elements.pop()],
  ])('waits until its element %s', async (_name, spoil, mend) => {
    const { app, run, pressed } = await host({ app: buttons('Save') });
    const save = app.find('Save');
    spoil(app, save);
    app.inject({ at: 'observe', skip: 3, run: () => mend(app, save) });
    expect((await run("await program.act({ kind: 'press', target: { label: 'Save' } })")).actions).toMatchObject([
      { outcome: 'applied' },
    ]);
    expect(pressed()).toEqual(['Save']);
  });

  describe("on a driver's quick reading", () => {
    /** Its quick readings show the window as `stale` has it. */
    async function hostWith(stale) {
      const app = buttons('Save', 'Cancel');
      const observe = app.observe.bind(app);
      const hints = [];
      app.observe = async (signal, { forTarget = false } = {}) => {
        hints.push(forTarget);
        const snapshot = await observe(signal);
        return forTarget ? { ...snapshot, elements: stale(snapshot.elements) } : snapshot;
      };
      return { hints, ...(await host({ app })) };
    }
    const relabelled = (labels) => (elements) => elements.map((element, at) => ({ ...element, label: labels[at] }));

    test.each([
      ['is right', ['Save', 'Cancel'], [true, false]],
      ['lacks the target', ['Gone', 'Cancel'], [true, false, false]],
      ['has it twice', ['Save', 'Save'], [true, false, false]],
      ['has the wrong element', ['Cancel', 'Save'], [true, false, false]],
    ])('presses the right element, without waiting, when it %s', async (_name, labels, readings) => {
      const { run, pressed, hints } = await hostWith(relabelled(labels));
      await run("await press('Save')");
      expect([pressed(), hints]).toEqual([['Save'], readings]);
    });

    test('is not used for a query about state, or for anything that a script sees', async () => {
      const { run, fail, hints } = await hostWith(() => []);
      await run(`await program.act({ kind: 'press', target: { label: 'Save', anyOf: [{ focused: false }] } });
        await program.waitFor({ label: 'Save' });
        await program.observe();`);
      expect(await fail('await program.observe({ forTarget: true })')).toMatchObject({ code: 'invalid_action' });
      expect(hints).toEqual([false, false, false, false]);
    });
  });

  test('finds an element again that was replaced between the look and the press', async () => {
    const { app, run, pressed } = await host({ app: buttons('Save') });
    app.inject({ at: 'beforeAction', run: () => app.elements.splice(0, 1, { role: 'button', label: 'Save' }) });
    await run("await press('Save')");
    expect(pressed()).toEqual(['Save']);
  });

  test('prefers the match that lists the action', async () => {
    const { app, run } = await host({
      app: new MemoryApp({
        elements: [
          { role: 'heading', label: 'Save' },
          { role: 'button', label: 'Save' },
        ],
      }),
    });
    await run("await press('Save')");
    expect(app.applied).toMatchObject([{ role: 'button' }]);
  });

  test('takes a control and its wrapper of the same label for one, but not two such pairs', async () => {
    const tab = (label) => ({ role: 'tab', label, children: [{ role: 'link', label }] });
    const { app, fail } = await host({ app: new MemoryApp({ elements: ['Home', 'Help', 'Help'].map(tab) }) });
    expect(await fail("await press('Home'); await press('Help')")).toMatchObject({ code: 'ambiguous' });
    expect(app.applied).toEqual([{ kind: 'press', role: 'link', label: 'Home' }]);
  });

  test('never guesses, and says how to mend the query', async () => {
    const elements = [
      row('Ada'),
      row('Grace'),
      { role: 'text', label: 'PIN' },
      { role: 'textbox', label: 'PIN', secure: true },
      { role: 'textbox', label: 'Serial', readOnly: true },
      { role: 'button', label: 'Save changes', enabled: false },
    ];
    const { app, run } = await host({ app: new MemoryApp({ elements }) });
    const { result } = await run(`const why = (error) => error.code + ': ' + error.message;
      const set = { kind: 'set_value', value: '1' };
      return [await press('Save chnages').catch(why), await press('Edit').catch(why), await press('Save changes').catch(why),
        await press('PIN', set).catch(why), await press('Serial', set).catch(why), await press('Ada', set).catch(why)];`);
    expect(result).toEqual([
      expect.stringMatching(/^not_found: .*nearest are: button "Save changes"/),
      expect.stringMatching(
        /^ambiguous: 2 elements.*nth 0: button "Edit" \(near "Ada"\).*nth 1: button "Edit" \(near "Grace"\)/,
      ),
      expect.stringMatching(/^not_actionable: .* is disabled/),
      expect.stringMatching(/^secure_element: /),
      expect.stringMatching(/^not_actionable: .* is read-only/),
      expect.stringMatching(/^not_actionable: .* cannot take set_value/),
    ]);
    expect(app.applied).toEqual([]);
  });

  test('that is still waiting at the deadline is named, and nothing is in doubt', async () => {
    const { app, fail } = await host({ timeoutMs: 2000 });
    const clock = stopClock();
    const firstLook = gate(app, 'observe');
    const failure = fail("await press('Z', { timeoutMs: 60000 })");
    await firstLook.reached;
    firstLook.open();
    await clock.advance(1999);
    clock.advanceAndRestart(1);
    expect(await failure).toMatchObject({
      code: 'timeout',
      outcomeUncertain: false,
      message: expect.stringContaining('{"label":"Z"} to be ready for press'),
    });
  });
});

describe('waitFor', () => {
  test('gives the matches in a snapshot that can be acted on', async () => {
    const { app, run, pressed } = await host();
    app.inject({ at: 'observe', skip: 2, run: () => app.elements.push({ role: 'button', label: 'Late' }) });
    const { result, metrics } = await run(`const { snapshotId, elements } = await program.waitFor({ label: 'Late' });
      await program.act({ kind: 'press', snapshotId, elementRef: elements[0].ref });
      return elements.length`);
    expect([result, metrics.observations, pressed()]).toEqual([1, 2, ['Late']]);
  });

  test('holds the queue only while it looks', async () => {
    const app = new MemoryApp({
      elements: [{ role: 'button', label: 'Close', onPress: (button) => app.remove(button) }],
    });
    const { run } = await host({ app });
    expect(
      (
        await run(
          "const [gone] = await Promise.all([program.waitFor({ label: 'Close' }, { state: 'gone' }), press('Close')]); return gone.elements",
        )
      ).result,
    ).toEqual([]);
  });

  test('expires with what it saw instead', async () => {
    const { fail } = await host();
    expect(await fail("await program.waitFor({ label: 'AA' }, { timeoutMs: 30 })")).toMatchObject({
      code: 'wait_expired',
      message: expect.stringContaining('nearest are: button "A"'),
      location: { line: 3 },
    });
    expect(await fail("await program.waitFor({ label: 'A' }, { state: 'gone', timeoutMs: 30 })")).toMatchObject({
      code: 'wait_expired',
      message: expect.stringContaining('Still there: button "A"'),
    });
  });
});

test('sleep waits at least as long as it was asked, and refuses what is no time', async () => {
  const { run } = await host();
  const { result } = await run(
    'const start = Date.now(); await program.sleep(80); return [Date.now() - start >= 78, await program.sleep(-1).catch(({ code }) => code)]',
  );
  expect(result).toEqual([true, 'invalid_action']);
});

test('observe filters and pages a whole snapshot', async () => {
  const { run } = await host({ app: new MemoryApp({ elements: ['Ada', 'Grace', 'Linus'].map(row) }) });
  const { result } = await run(
    "return program.observe({ query: { role: 'button', within: { role: 'row' } }, offset: 1, limit: 1 })",
  );
  expect(result).toMatchObject({ elements: [{ context: 'Grace' }], totalElements: 3, truncated: true });
});

test('queries and waits work over a client with only observe and act, whose refs change every time', async () => {
  let snapshots = 0;
  const received = [];
  const client = {
    async observe() {
      const id = ++snapshots;
      return {
        snapshotId: `s${id}`,
        elements:
          id < 3
            ? []
            : [{ ref: `r${id}`, role: 'button', label: 'Go', enabled: true, secure: false, actions: ['press'] }],
      };
    },
    act: async (action) => void received.push(action),
  };
  const { run } = await host({ client });
  await run("await program.waitFor({ label: 'Go' }); await press('Go', { count: 2, button: 'secondary' })");
  expect(received).toEqual([{ kind: 'press', count: 2, button: 'secondary', snapshotId: 's4', elementRef: 'r4' }]);
});
