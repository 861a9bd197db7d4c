import { MemoryApp } from '@computer-exec/testing';
import { expect, test } from 'vitest';
import { host } from './fixture.ts';

const text = (label) => ({ role: 'text', label });

test('the in-memory application navigates within its origin', async () => {
  const pages = ({ pathname }) => ({ title: pathname, elements: [text(pathname)] });
  const app = new MemoryApp({ title: 'Home', url: 'https://shop.example/', pages });
  const { run } = await host({ app });
  const { result } = await run(`const seen = [];
    for (const where of [{ url: 'cart?token=1' }, { url: '//other.example' }, { to: 'back' }, { to: 'back' }, { to: 'forward' }]) {
      const code = await program.act({ kind: 'navigate', ...where }).then(() => 'applied', (error) => error.code);
      const { windowTitle, url } = await program.observe();
      seen.push([code, windowTitle, url].join(' '));
    }
    return seen;`);
  expect(result).toEqual([
    'applied /cart https://shop.example/cart?token=[hidden]',
    'outside_grant /cart https://shop.example/cart?token=[hidden]',
    'applied Home https://shop.example/',
    'not_actionable Home https://shop.example/',
    'applied /cart https://shop.example/cart?token=[hidden]',
  ]);
});

test('its popups are switched to and closed, through computer_action too', async () => {
  const done = { role: 'button', label: 'Done', onPress: () => app.closePopup('w2') };
  const open = () => {
    app.openPopup({ title: 'Picker', elements: [done] });
    app.openPopup({ title: 'Private', elements: [text('Private')], url: 'https://other.example/private' });
  };
  const app = new MemoryApp({ title: 'Home', elements: [{ role: 'button', label: 'Open', onPress: open }] });
  const { call } = await host({ app });
  const act = async (action) => (await call('computer_action', action)).text;
  expect(await act({ kind: 'press', target: { label: 'Open' } })).toContain(
    'Windows: w1 (this one), w2 "Picker", w3 "https://other.example"\n',
  );
  expect(await act({ kind: 'close_window', window: 'w1' })).toContain('not_actionable');
  await act({ kind: 'close_window', window: 'w3' });
  expect(await act({ kind: 'switch_window', window: 'w2' })).toContain('button "Done"');
  expect(await act({ kind: 'press', target: { label: 'Done' } })).not.toContain('Windows:');
  expect(app.title).toBe('Home');
  expect(app.applied.map(({ kind }) => kind)).toEqual(['press', 'close_window', 'switch_window', 'press']);
});
