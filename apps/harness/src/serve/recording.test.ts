import { matchElements } from '@computer-exec/program-api';
import { expect, test } from 'vitest';
import { queryFor } from '../../shared/query-for.ts';
import { statementOf } from '../../shared/source-text.ts';

const windowOf = (...elements) =>
  elements.map((element) => ({ enabled: true, secure: false, actions: [], ...element }));
const row = (name) => [
  { ref: name, role: 'row' },
  { ref: `${name} box`, role: 'checkbox', parent: name },
  { ref: `${name} cell`, role: 'cell', label: name, parent: name },
  { ref: `${name} delete`, role: 'button', label: 'Delete', parent: name },
];

test('every element gets a query that finds it alone, twins and unlabelled ones too', () => {
  const all = windowOf(
    ...row('Ada'),
    ...row('Bob'),
    { ref: 'a', role: 'button' },
    { ref: 'b', role: 'button' },
    { ref: 'c', role: 'link', label: 'x'.repeat(500) },
  );
  for (const element of all) expect(matchElements(all, queryFor(all, element))).toEqual([element]);
});

test("the query for the only row's button does not find another row's", () => {
  const seen = windowOf(...row('Bob'));
  expect(matchElements(windowOf(...row('Ada')), queryFor(seen, seen[3]))).toEqual([]);
});

test('a step types what was typed, and accepts only the rewrite that was seen', async () => {
  const statement = statementOf({
    target: { label: 'Phone' },
    action: { kind: 'set_value', value: '123' },
    rewrittenTo: '+44 123',
  });
  const replay = (prefix) =>
    new Function('program', `return (async () => { ${statement} })()`)({
      act: async ({ value }) => Promise.reject({ code: 'value_mismatch', actual: prefix + value }),
    });
  await expect(replay('+44 ')).resolves.toBeUndefined();
  await expect(replay('+1 ')).rejects.toMatchObject({ actual: '+1 123' });
});
