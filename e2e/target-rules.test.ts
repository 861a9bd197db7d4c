import { MemoryApp } from '@computer-exec/testing';
import { describe, expect, test } from 'vitest';
import { host } from './fixture.ts';

/** Gives a function that acts, and resolves to the `id` of the element that the application saw used, or the refusal. */
async function windowOf(...elements) {
  let used: string | undefined;
  const watch = (element) => {
    const note = () => {
      used = element.id;
    };
    const isControl = element.id !== undefined;
    return {
      ...element,
      ...(isControl && { onPress: note, onValue: note, onKey: note }),
      children: element.children?.map(watch),
    };
  };
  const { app, runner } = await host({ app: new MemoryApp({ elements: elements.map(watch) }) });
  return (target, action = {}) => {
    used = undefined;
    return runner.act({ kind: 'press', target, timeoutMs: 0, ...action }).then(
      () => used ?? app.applied.at(-1).role,
      ({ code, message }) => `${code}: ${message}`,
    );
  };
}

const AMBIGUOUS = expect.stringMatching(/^ambiguous/);
const SET = { kind: 'set_value', value: 'x' };
const row = (id, label = 'Delete') => ({
  role: 'row',
  children: [{ role: 'cell', label, children: [{ id, role: 'button', label: 'Delete', context: id }] }],
});

describe('text that an element has itself', () => {
  const links = [
    { id: 'user', role: 'link', label: 'ada', context: 'ada attached crash.txt' },
    { id: 'file', role: 'link', label: 'crash.txt' },
  ];

  test.each([
    { role: 'link', text: 'crash.txt' },
    { role: 'link', text: 'crash.txt', nth: 0 },
    {
      anyOf: [
        { text: 'crash.txt', role: 'link' },
        { text: 'crash.txt', role: 'button' },
      ],
    },
    { anyOf: [{ text: 'crash.txt' }, { label: 'Other' }], nth: 0 },
  ])('wins over a context in %j', async (query) => {
    expect(await (await windowOf(...links))(query)).toBe('file');
  });

  test('does not rule out what another option asks for', async () => {
    const act = await windowOf(...links);
    expect(await act({ anyOf: [{ text: 'attached' }, { text: 'crash.txt' }] })).toEqual(AMBIGUOUS);
  });

  test('is not preferred by an observation', async () => {
    const { runner } = await host({ app: new MemoryApp({ elements: links }) });
    expect((await runner.observe(undefined, { query: { text: 'crash.txt' } })).elements).toHaveLength(2);
  });

  test('gives way to the field beside a caption, but not when it is a disabled field', async () => {
    const act = await windowOf(
      { role: 'text', label: 'Town' },
      { id: 'town', role: 'textbox', context: 'Town' },
      { role: 'textbox', label: 'Street', enabled: false },
      { id: 'number', role: 'textbox', context: 'Street' },
    );
    expect(await act({ text: 'Town' }, SET)).toBe('town');
    expect(await act({ text: 'Street' }, SET)).toMatch(/^not_actionable.*disabled/);
  });
});

describe('a wrapper', () => {
  test('makes nth ambiguous wherever counting it matters', async () => {
    const act = await windowOf(row('Ada'), row('Bob'));
    const results = [];
    for (const nth of [0, 1, 2, 3, 4]) results.push(await act({ label: 'Delete', nth }));
    const namesRole = expect.stringMatching(/^ambiguous.*Add role "button"/);
    expect(results).toEqual(['Ada', namesRole, namesRole, namesRole, expect.stringMatching(/^not_found/)]);
  });

  test.each([{ label: 'Delete' }, { text: 'Delete' }, { label: 'Delete', nth: 1 }])(
    'leaves positions that work in the refusal of %j',
    async (query) => {
      const act = await windowOf(row('Ada'), row('Bob'));
      const offered = [...(await act(query)).matchAll(/(?:role "(\w+)", )?nth (\d+): .*?near "(\w+)"/g)];
      expect(offered.map((offer) => offer[3])).toEqual(['Ada', 'Bob']);
      for (const [, role, nth, id] of offered) expect(await act({ ...query, role, nth: Number(nth) })).toBe(id);
    },
  );

  test("of its control's own role leaves no position that does not work", async () => {
    const pair = (id) => ({ role: 'generic', label: 'Open', children: [{ id, role: 'generic', label: 'Open' }] });
    const refusal = await (await windowOf(pair('a'), pair('b')))({ label: 'Open' });
    expect(refusal.match(/nth \d/g)).toEqual(['nth 0']);
    expect(refusal).toContain('use a ref');
  });

  test('with more in its label stands for its control, for keys too', async () => {
    const act = await windowOf({
      id: 'card',
      role: 'generic',
      label: 'Ada Delete',
      children: [row('Ada', 'Ada Delete')],
    });
    expect(await act({ text: 'Delete' })).toBe('Ada');
    expect(await act({ text: 'Delete' }, { kind: 'press_key', key: 'Enter' })).toBe('Ada');
  });

  test('is no way round a disabled control', async () => {
    const children = [{ role: 'button', label: 'Delete', enabled: false }];
    const act = await windowOf({ id: 'card', role: 'generic', label: 'Ada Delete', children });
    expect(await act({ text: 'Delete' })).toMatch(/^not_actionable.*disabled/);
  });

  test('keeps an action that its control does not take', async () => {
    const children = [{ role: 'button', label: 'Size' }];
    const act = await windowOf({ id: 'box', role: 'combobox', label: 'Size', children });
    expect(await act({ label: 'Size' }, SET)).toBe('box');
  });

  test('stands for plain text of the same label', async () => {
    const act = await windowOf({ role: 'cell', label: 'Total', children: [{ role: 'text', label: 'Total' }] });
    // The in-memory application presses only controls, so its refusal shows which element was chosen.
    expect(await act({ label: 'Total' })).toMatch(/^not_actionable: The text "Total"/);
  });

  test('is not what holds two controls, or a tree item around another', async () => {
    const button = (id) => ({ id, role: 'button', label: 'Go' });
    const act = await windowOf(
      { id: 'both', role: 'generic', label: 'Go', children: [button('a'), button('b')] },
      { id: 'folder', role: 'treeitem', label: 'src', children: [{ id: 'item', role: 'treeitem', label: 'src' }] },
    );
    expect([await act({ label: 'Go', nth: 0 }), await act({ label: 'Go', nth: 2 })]).toEqual(['both', 'b']);
    expect([await act({ label: 'src' }), await act({ label: 'src', nth: 0 })]).toEqual([AMBIGUOUS, 'folder']);
  });
});

test('a disabled element is scrolled if it lists that action, and takes no other', async () => {
  const terms = { role: 'textbox', label: 'Terms', enabled: false, scroll: { x: 0, y: 0 } };
  const { runner } = await host({ app: new MemoryApp({ elements: [terms] }) });
  const target = { label: 'Terms' };
  await runner.act({ kind: 'scroll', target, direction: 'down', amount: 'line' });
  expect(terms.scroll.y).toBe(1);
  await expect(runner.act({ kind: 'press', target, timeoutMs: 0 })).rejects.toThrow('disabled');
});
