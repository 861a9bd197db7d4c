import { crc32, inflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { actionSuite, driverSuite, MemoryApp, SUITE_PASSWORD } from './index.ts';

function openWindow() {
  let presses = 0;
  let submitted = false;
  let hovers = 0;
  let drops = 0;
  let uploaded: string | undefined;
  const counting = (label, rest = {}) => ({ role: 'button', label, onPress: () => presses++, ...rest });
  const app = new MemoryApp({
    elements: [
      counting('Count'),
      counting('Locked', { enabled: false }),
      counting('Temporary'),
      counting('Changing'),
      {
        role: 'button',
        label: 'Rearrange',
        onPress() {
          app.remove(app.find('Temporary'));
          app.elements.push(counting('Temporary'));
          app.find('Changing').label = 'Changed';
        },
      },
      { role: 'textbox', label: 'Name', value: 'old', onKey: (key) => (submitted = key === 'Enter') },
      { role: 'textbox', label: 'Code', onValue: (field) => (field.value = field.value.toUpperCase()) },
      { role: 'textbox', label: 'Serial', value: '7', readOnly: true },
      {
        role: 'textbox',
        label: 'Password',
        value: SUITE_PASSWORD,
        secure: true,
        children: [{ role: 'text', label: SUITE_PASSWORD }],
      },
      { role: 'checkbox', label: 'Subscribe' },
      { role: 'list', label: 'Items', scroll: { x: 0, y: 0 }, onDrop: () => drops++ },
      { role: 'button', label: 'Pad', onHover: () => hovers++ },
      { role: 'combobox', label: 'Size', value: 'Small', options: ['Small', 'Large'] },
      ...['File', 'Attach'].map((label) => ({ role: 'button', label, onFiles: ([file]) => (uploaded = file.name) })),
      { role: 'radio', label: 'Tea', checked: true },
    ],
  });
  const state = () => ({
    presses,
    submitted,
    name: app.find('Name').value,
    subscribed: app.find('Subscribe').checked === true,
    scrolled: app.find('Items').scroll.y > 0,
  });
  const moreState = () => ({ uploaded, hovers, drops, size: app.find('Size').value });
  return { driver: app, state, moreState, closeWindow: () => app.closeWindow() };
}

describe('the driver suite', () => {
  for (const { name, run } of [...driverSuite(openWindow), ...actionSuite(openWindow)]) test(name, run);

  test.each([
    [
      'calls an action refused after a click that prepared it',
      (request) => [request.beforeSend(), request.beforeSend()],
    ],
    ['calls an action applied that it could not finish', (request) => request.beforeSend()],
  ])('fails a driver that %s', async (_name, prepare) => {
    const [, press] = actionSuite(() => {
      const window = openWindow();
      const act = window.driver.act.bind(window.driver);
      window.driver.act = async (request) => {
        await prepare(request);
        await act(request).catch(() => {});
      };
      return window;
    }, ['press']);
    await expect(press.run()).rejects.toThrow('When cut short at call 2 of beforeSend');
  });

  test('fails a driver that acknowledges actions without doing them', async () => {
    const suite = driverSuite(() => {
      const window = openWindow();
      window.driver.act = async () => {};
      return window;
    });
    const results = await Promise.allSettled(suite.map(({ run }) => run()));
    const passed = suite.filter((_, index) => results[index].status === 'fulfilled').map(({ name }) => name);
    expect(passed.filter((name) => /press|refuses|sends|sets|scrolls|replaces|moves/.test(name))).toEqual([]);
  });
});

describe('faults', () => {
  async function press(app, signal) {
    const { elements, generation } = await app.observe();
    return app.act({ action: { kind: 'press' }, element: elements[0], generation, beforeSend() {} }, signal);
  }

  test('strike once, after the calls they were told to skip', async () => {
    const { driver: app } = openWindow();
    app.inject({ at: 'beforeAction', skip: 1, error: new Error('broken') });
    await press(app);
    await expect(press(app)).rejects.toThrow('broken');
    await press(app);
    expect(app.applied).toHaveLength(2);
  });

  test('can withhold the acknowledgement of an applied action until it is aborted', async () => {
    const { driver: app } = openWindow();
    const controller = new AbortController();
    app.inject({ at: 'afterAction', run: () => void setImmediate(() => controller.abort()), delayMs: Infinity });
    await expect(press(app, controller.signal)).rejects.toThrow('aborted');
    expect(app.applied).toEqual([{ kind: 'press', role: 'button', label: 'Count' }]);
  });
});

test('the default screenshot is a PNG that decodes', async () => {
  const png = Buffer.from((await new MemoryApp().screenshot()).data, 'base64');
  for (let at = 8; at < png.length; at += 12 + png.readUInt32BE(at)) {
    const chunk = png.subarray(at + 4, at + 8 + png.readUInt32BE(at));
    expect(png.readUInt32BE(at + 4 + chunk.length)).toBe(crc32(chunk));
    if (chunk.toString('latin1', 0, 4) === 'IDAT') expect([...inflateSync(chunk.subarray(4))]).toEqual([0, 128]);
  }
});
