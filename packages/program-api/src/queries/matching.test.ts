import { expect, test } from 'vitest';
import { matchElements, nearestElements, selectElements } from './matching.ts';

const elements = [
  { ref: 'row1', role: 'row' },
  { ref: 'cell1', role: 'cell', label: 'Café  au\u00a0lait', parent: 'row1' },
  { ref: 'delete1', role: 'button', label: 'Delete', parent: 'cell1' },
  { ref: 'row2', role: 'row', selected: true },
  { ref: 'delete2', role: 'button', label: 'Delete', context: 'Green tea', parent: 'row2', enabled: false },
  { ref: 'caption', role: 'text', label: 'Name' },
  { ref: 'name', role: 'textbox', label: 'Name: *', value: 'Ada', focused: true },
  { ref: 'save', role: 'button', label: 'Save as…' },
  { ref: 'all', role: 'checkbox', checked: 'mixed' },
  { ref: 'one', role: 'checkbox', checked: false },
].map((element) => ({ enabled: true, secure: false, actions: [], ...element }));

const refs = (found) => found.map(({ ref }) => ref).join(' ');

test.each([
  [{ label: 'Delete' }, 'delete1 delete2'],
  [{ label: 'delete' }, ''],
  [{ label: 'Del' }, ''],
  [{ label: ' Cafe\u0301 au lait' }, 'cell1'],
  [{ label: 'Name' }, 'caption'],
  [{ label: 'Name', role: 'textbox' }, 'name'],
  [{ role: 'textbox', anyOf: [{ label: 'Name' }, { label: 'Title' }] }, 'name'],
  [{ label: 'Save as' }, 'save'],
  [{ label: 'Save as...' }, 'save'],
  [{ label: '*' }, ''],
  [{ text: 'TEA' }, 'delete2'],
  [{ text: 'ad' }, 'name'],
  [{ value: 'Ad' }, ''],
  [{ focused: true }, 'name'],
  [{ checked: false }, 'one'],
  [{ selected: true }, 'row2'],
  [{ label: 'Delete', enabled: true }, 'delete1'],
  [{ role: 'button', within: { role: 'row', has: { text: 'café' } } }, 'delete1'],
  [{ role: 'row', within: { role: 'row' } }, ''],
  [{ anyOf: [{ role: 'textbox' }, { role: 'cell' }, { value: 'Ada' }] }, 'cell1 name'],
  [{ label: 'Delete', nth: 1 }, 'delete2'],
  [{ label: 'Delete', nth: 2 }, ''],
])('%j matches "%s"', (query, expected) => {
  expect(refs(matchElements(elements, query))).toBe(expected);
});

test.each([
  [{ label: 'Remove', within: { label: 'Tags' } }, 'remove'],
  [{ label: 'Remove', within: { label: 'Tags' }, nth: 0 }, 'remove'],
  [{ label: 'Remove', within: { role: 'listitem', within: { label: 'Tags' } } }, 'remove'],
  [{ role: 'button', within: { label: 'Tags' } }, 'help'],
  [{ role: 'button', within: { label: 'Tags' }, nth: 1 }, ''],
  [{ label: 'Remove', within: { label: 'Tags', nth: 1 } }, ''],
  [{ label: 'Help', within: { label: 'Tags:' } }, 'help'],
])('a container with a trailing mark is tried if the exact one holds no match: %j gives "%s"', (query, expected) => {
  const page = [
    { ref: 'heading', role: 'heading', label: 'Tags' },
    { ref: 'help', role: 'button', label: 'Help', parent: 'heading' },
    { ref: 'list', role: 'list', label: 'Tags:' },
    { ref: 'item', role: 'listitem', parent: 'list' },
    { ref: 'remove', role: 'button', label: 'Remove', parent: 'item' },
  ];
  expect(refs(matchElements(page, query))).toBe(expected);
});

test('a page of the matches says that it is a part', () => {
  const part = selectElements({ elements }, { query: { role: 'button' }, offset: 1, limit: 1 });
  expect([refs(part.elements), part.truncated, part.totalElements]).toEqual(['delete2', true, 3]);
  expect(selectElements({ elements }, { limit: 100 }).truncated).toBeUndefined();
});

test('the nearest element to a misspelt label is the one that was meant', () => {
  expect(refs(nearestElements(elements, { label: 'Svae as' }, 1))).toBe('save');
});

test.each([
  [{ role: 'row', text: 'order 1' }, 'row'],
  [{ anyOf: [{ role: 'row' }], text: '2 items' }, 'row'],
  [{ role: 'row', text: 'Order 12' }, ''],
  [{ text: 'Order 1' }, 'order'],
  [{ text: 'total: $15' }, 'total amount'],
  [{ role: 'alert', text: 'Total: $15.00' }, 'alert'],
  [{ text: '.00 Next line' }, ''],
])('text that is inside or split: %j', (query, expected) => {
  const words = (ref, label, y) => ({
    ref,
    role: 'text',
    label,
    parent: 'alert',
    bounds: { x: 0, y, width: 9, height: 18 },
  });
  const page = [
    { ref: 'row', role: 'row' },
    { ref: 'order', role: 'cell', label: 'Order 1', parent: 'row' },
    { ref: 'size', role: 'cell', label: '2 items', parent: 'row' },
    { ref: 'alert', role: 'alert' },
    ...[
      words('total', 'Total:', 0),
      words('amount', '$15', 0),
      words('cents', '.00', 0),
      words('next', 'Next line', 18),
    ],
  ];
  expect(refs(matchElements(page, query))).toBe(expected);
});

test.each([
  [{ label: 'Move' }, 'left right'],
  [{ label: '\uf060 Move' }, 'left'],
  [{ label: '\uf062 Move' }, ''],
  [{ text: '\uf061 move' }, 'right'],
  [{ label: '\uf1f8' }, 'bin'],
  [{ label: '\uf013' }, ''],
  [{ label: 'settings Setup' }, 'setup'],
  [{ label: 'delete Setup' }, ''],
  [{ label: 'Print' }, 'print'],
  [{ label: '\uf0c7 Save' }, 'save'],
  [{ text: '\uf0c7 save' }, 'save'],
])('a label with or without its icon: %j', (query, expected) => {
  const page = [
    { ref: 'left', label: 'Move', rawLabel: '\uf060 Move' },
    { ref: 'right', label: 'Move', rawLabel: '\uf061 Move' },
    { ref: 'bin', rawLabel: '\uf1f8' },
    { ref: 'setup', label: 'Setup', rawLabel: 'settings Setup' },
    { ref: 'print', label: '\uf02f Print' },
    { ref: 'save', label: 'Save' },
    { ref: 'blank' },
  ];
  expect(refs(matchElements(page, query))).toBe(expected);
});
