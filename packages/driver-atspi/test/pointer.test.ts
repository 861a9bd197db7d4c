import { isRefusal } from '@computer-exec/program-api';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { connect } from '../src/x11/connection.ts';
import { heldDown, isGrabbed } from '../src/x11/reach.ts';
import { openSample, signal, startSample, TOOLKITS, useDesktop } from './fixture.ts';
import { hasDesktop } from './has-desktop.ts';
import { startHost } from './host-process.ts';

describe.skipIf(!hasDesktop)('the pointer', () => {
  const desktop = useDesktop();

  async function open(toolkit) {
    const window = await openSample(desktop.env, toolkit);
    const drag = async (from, to, how = {}, { cancel = signal, ...checks } = {}) => {
      const named = { element: await window.find(from), to: to && (await window.find(to)), generation: '1' };
      const request = { action: { kind: 'drag', ...how }, ...named, beforePrepare() {}, beforeSend() {}, ...checks };
      return window.driver.act(request, cancel);
    };
    const buttons = async () => (await window.ask('pointer')).filter(([kind]) => kind !== 'move');
    const drops = async () => (await window.ask('log')).filter((line) => /^(drop|drag ended)$/.test(line));
    return { ...window, drag, buttons, drops };
  }

  async function expectNothingHeld() {
    const x = await connect(desktop.env);
    onTestFinished(x.close);
    await expect.poll(() => heldDown(x)).toBeUndefined();
    await expect.poll(() => isGrabbed(x)).toBe(false);
  }

  const refused = (message) => ({ code: 'not_actionable', message: expect.stringContaining(message) });

  describe.each(TOOLKITS)('%s', (...toolkit) => {
    test('presses and hovers at a point, three times, and with modifiers', async () => {
      const { act, press, ask, buttons } = await open(toolkit);
      await act('Sketch', { kind: 'hover', at: { x: 7, y: 9 } });
      await expect.poll(async () => (await ask('pointer')).at(-1)).toEqual(['move', 7, 9]);
      await press('Sketch', { at: { x: 30, y: 20 }, modifiers: ['Mod', 'Shift'] });
      await press('Sketch', { at: { x: 80, y: 10 }, count: 3 });
      const click = (...details) => ['down', 'up'].map((kind) => [kind, ...details]);
      expect(await buttons()).toEqual([click(30, 20, 'Shift', 'Control'), ...Array(3).fill(click(80, 10))].flat());
      await expectNothingHeld();
    });

    test('scrolls a table to its end and back', async () => {
      const label = 'Orders';
      const { driver, find, all } = await open(toolkit);
      const note = vi.fn();
      const checks = { generation: '1', beforePrepare() {}, beforeSend() {}, note };
      const act = async (name, action) => driver.act({ action, element: await find(name), ...checks }, signal);
      const shows = async (text) => (await all({ text, within: { label } })).some(({ offscreen }) => !offscreen);
      await act(label, { kind: 'scroll', direction: 'down', amount: 'end' });
      expect([await shows('Row 1'), await shows('Row 40')]).toEqual([false, true]);
      await act(label, { kind: 'scroll', direction: 'up', amount: 'end' });
      expect([await shows('Row 1'), await shows('Row 40')]).toEqual([true, false]);
      expect(note).not.toHaveBeenCalled();
    });

    test('scrolls a text to its end', async () => {
      const { act, set, all } = await open(toolkit);
      await set('Notes', 'A line\n'.repeat(300));
      await act('Notes', { kind: 'scroll', direction: 'up', amount: 'end' });
      const atEnd = async () => (await all({ role: 'scrollbar' })).filter(({ value }) => Number(value) > 95);
      expect(await atEnd()).toHaveLength(0);
      await act('Notes', { kind: 'scroll', direction: 'down', amount: 'end' });
      expect(await atEnd()).toHaveLength(1);
    });

    test('draws a stroke through its points', async () => {
      const { drag, ask, buttons } = await open(toolkit);
      await drag('Sketch', undefined, { at: { x: 10, y: 10 }, via: [{ x: 90, y: 10 }], toAt: { x: 90, y: 50 } });
      expect(await buttons()).toEqual([
        ['down', 10, 10],
        ['up', 90, 50],
      ]);
      const moves = (await ask('pointer')).filter(([kind]) => kind === 'move');
      expect(moves).toContainEqual(['move', 90, 10]);
      expect(moves.slice(-8).filter(([, x, y]) => x !== 90 && y !== 10)).toEqual([]);
    });

    test('drags and drops, twice running', async () => {
      const { drag, drops } = await open(toolkit);
      await drag('Pad', 'Items');
      await drag('Pad', 'Items', { toAt: { x: 40, y: 40 } });
      await expect.poll(drops).toEqual(['drop', 'drag ended', 'drop', 'drag ended']);
      await expectNothingHeld();
    });

    test.each(['is cancelled', 'loses its driver'])('drops nothing when a drag %s over the target', async (how) => {
      const { drag, drops, driver } = await open(toolkit);
      const cancel = new AbortController();
      let inputs = 0;
      const beforeSend = () => {
        if (++inputs < 3) return;
        how === 'is cancelled' ? cancel.abort() : void driver.close();
        throw new Error('Stopped.');
      };
      const error = await drag('Pad', 'Items', {}, { beforeSend, cancel: cancel.signal }).catch((thrown) => thrown);
      expect([isRefusal(error), error.message]).toEqual([false, expect.stringContaining('Stopped.')]);
      await expect.poll(drops).toEqual(['drag ended']);
      await expectNothingHeld();
    });

    test('drops nothing, and lets go, when its host is killed over the target', async () => {
      const { title, drops } = await open(toolkit);
      const host = `
        import { attachAtspi } from '@computer-exec/driver-atspi';
        const { signal } = new AbortController();
        const driver = await attachAtspi({ windowTitle: ${JSON.stringify(title)} });
        const { elements } = await driver.observe(signal);
        const [element, to] = ['Pad', 'Items'].map((name) => elements.find(({ label }) => label === name));
        let inputs = 0;
        const beforeSend = () => ++inputs === 3 && process.kill(process.pid, 'SIGKILL');
        await driver.act({ action: { kind: 'drag' }, element, to, generation: '1', beforePrepare() {}, beforeSend }, signal);`;
      await (await startHost(host, desktop.env)).output;
      await expect.poll(drops).toEqual(['drag ended']);
      await expectNothingHeld();
    });

    test('lets go of a stroke that is cut short where it began', async () => {
      const { drag, buttons } = await open(toolkit);
      let inputs = 0;
      const beforeSend = () => {
        if (++inputs === 3) throw new Error('Stopped.');
      };
      const stroke = { at: { x: 10, y: 10 }, via: [{ x: 90, y: 10 }], toAt: { x: 90, y: 50 } };
      await expect(drag('Sketch', undefined, stroke, { beforeSend })).rejects.toThrow('its effect is not known');
      await expect.poll(buttons).toEqual([
        ['down', 10, 10],
        ['up', 10, 10],
      ]);
    });
  });

  test('refuses a point outside the element or the window, on a secure field, or that the desktop would take', async () => {
    const { press, drag, find, buttons } = await open(TOOLKITS[0]);
    const [window, password, sketch] = await Promise.all([{ role: 'window' }, 'Password', 'Sketch'].map(find));
    const onPassword = ({ bounds }) => ({ x: password.bounds.x + 5 - bounds.x, y: password.bounds.y + 5 - bounds.y });
    await expect(press('Sketch', { at: { x: 5, y: 500 } })).rejects.toMatchObject(refused('is outside it'));
    await expect(press({ role: 'window' }, { at: onPassword(window) })).rejects.toMatchObject(refused('secure field'));
    await expect(drag('Sketch', undefined, { toAt: onPassword(sketch) })).rejects.toMatchObject(
      refused('secure field'),
    );
    await expect(drag('Sketch', { role: 'window' }, { toAt: onPassword(window) })).rejects.toMatchObject(
      refused('secure field'),
    );
    await expect(drag('Sketch', 'Items', { via: [{ x: 5, y: 120 }] })).rejects.toMatchObject(
      refused('outside the window'),
    );
    for (const modifier of ['Alt', 'Meta'])
      await expect(press('Sketch', { modifiers: [modifier] })).rejects.toMatchObject(refused('The desktop would take'));
    expect(await buttons()).toEqual([]);
  });

  test('says which row a drop on a full list was over', async () => {
    const { drag, drops } = await open(TOOLKITS[2]);
    const note = vi.fn();
    await drag('Pad', 'Items', {}, { note });
    expect(note.mock.calls).toEqual([[expect.stringMatching(/no free room.*"Row \d"/)]]);
    await expect.poll(drops).toEqual(['drop', 'drag ended']);
  });

  test('does not paste through a point or a drag', async () => {
    const { press, key, drag, find, ask } = await open(TOOLKITS[0]);
    await key('Name', 'Control+a');
    await key('Name', 'Control+c');
    await ask('relabel', 'Sketch', 'Paste');
    const [window, paste] = await Promise.all([{ role: 'window' }, 'Paste'].map(find));
    const at = { x: paste.bounds.x + 5 - window.bounds.x, y: paste.bounds.y + 5 - window.bounds.y };
    const pasting = { message: expect.stringMatching(/past(e|ing)|clipboard/i) };
    await expect(press({ role: 'window' }, { at })).rejects.toMatchObject(pasting);
    await expect(drag({ role: 'window' }, undefined, { at, toAt: at })).rejects.toMatchObject(pasting);
    expect(await ask('pointer')).toEqual([]);
  });

  test('drops nothing on another program’s window that comes over the target', async () => {
    const other = await startSample(desktop.env, TOOLKITS[0], 'widgets');
    const { drag, drops } = await open(TOOLKITS[2]);
    let inputs = 0;
    const beforeSend = () => void (++inputs === 2 && other.ask('cover'));
    const via = Array.from({ length: 20 }, (_, index) => ({ x: -30 * (index % 2), y: 60 }));
    await expect(drag('Pad', 'Items', { via }, { beforeSend })).rejects.toThrow('Another window came in the way');
    await expect.poll(drops).toEqual(['drag ended']);
    expect(await other.ask('log')).not.toContain('drop');
    await expectNothingHeld();
  });
});
