import { matchElements } from '@computer-exec/program-api';
import { ComputerScriptRunner } from '@computer-exec/tool';
import { expect, onTestFinished, test } from 'vitest';
import { queryFor } from '../../shared/query-for.ts';
import { statementOf } from '../../shared/source-text.ts';
import { statementFor } from '../../shared/statement-for.ts';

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

test('a query by position acts on the recorded element, among wrappers and text in contexts too', async () => {
  const long = 'x'.repeat(500);
  const pair = (id) => [
    { ref: `outer ${id}`, role: 'generic', label: 'Open' },
    { ref: `inner ${id}`, role: 'generic', label: 'Open', parent: `outer ${id}` },
  ];
  const elements = windowOf(
    ...pair(1),
    ...pair(2),
    { ref: 'near', role: 'link', label: 'More', context: long },
    { ref: 'long 1', role: 'link', label: long },
    { ref: 'long 2', role: 'link', label: long },
  ).map((element) => ({ ...element, actions: ['press'] }));
  const pressed = [];
  const client = {
    observe: async () => ({ snapshotId: 's', elements }),
    act: async ({ elementRef }) => void pressed.push(elementRef),
  };
  const runner = new ComputerScriptRunner({ client: client as never, scriptRoot: import.meta.dirname });
  onTestFinished(() => runner.close());
  for (const element of elements)
    await runner.act({ kind: 'press', target: queryFor(elements, element), timeoutMs: 0 });
  expect(pressed).toEqual(elements.map(({ ref }) => ref));
});

test('no position is taken from a part of the window', () => {
  const seen = windowOf({ ref: 'a', role: 'button' }, { ref: 'b', role: 'button' });
  expect(queryFor(seen, seen[1], true)).toEqual({ role: 'button' });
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

test.each([
  ['Paper jam #3 Open opened now by · 0 comments', 'Paper jam #3 Closed opened an hour ago by · 2 comments'],
  ['notes Private 1 0 Fork 0 Code Issues 3', 'notes Private 2 1 Fork 0 Code Issues 4'],
  ['No Label', 'Labels'],
  ['Order 1042 40%', 'Order 1042 90%'],
])('a control near "%s" is still found near "%s"', (before, after) => {
  const near = (context) =>
    windowOf(
      { ref: 'other', role: 'link', label: 'More', context: 'Order 1043' },
      { ref: 'meant', role: 'link', label: 'More', context },
    );
  const seen = near(before);
  expect(matchElements(near(after), queryFor(seen, seen[1]))).toMatchObject([{ ref: 'meant' }]);
});

test('a tab is found after its count has changed, and what is read after its text has', () => {
  const showing = (count) =>
    windowOf(
      { ref: 'tabs', role: 'tablist' },
      { ref: 'issues', role: 'tab', label: `Issues ${count}`, parent: 'tabs' },
      { ref: 'title', role: 'heading', label: `Paper jam #${count}` },
      { ref: 'side', role: 'heading', label: 'Labels' },
      ...row('Ada'),
      { ref: 'total', role: 'cell', label: `${count}00`, parent: 'Ada' },
    );
  const [seen, later] = [showing(3), showing(4)];
  for (const element of seen.filter(({ label }) => label?.includes('3')))
    expect(matchElements(later, queryFor(seen, element, false, true))).toMatchObject([{ ref: element.ref }]);
});

test('the statement for a native cell does not empty it', () => {
  const elements = windowOf({ ref: 'a', role: 'cell', label: 'Stapler', actions: ['press', 'set_value'] });
  expect(statementFor({ elements } as never, elements[0])).toContain("kind: 'press'");
});

test.each([
  ['a hint that shows under the pointer', ['Move', undefined, undefined]],
  ['a state in any language', ['Libre', 'Occupé', 'Occupé']],
  ['a state that is known by its word', ['Free', 'Taken']],
])('a row is not named by %s', (_kind, marks) => {
  const table = (firstCells) =>
    windowOf(
      ...firstCells.flatMap((label, index) =>
        row(['Eve', 'Fay', 'Gus'][index]).flatMap((part) =>
          part.role === 'checkbox' ? [part, { ...part, ref: `mark ${index}`, role: 'cell', label }] : part,
        ),
      ),
    );
  const before = table(marks);
  const found = matchElements(table(marks.toReversed()), queryFor(before, before[1]));
  expect(found.map(({ ref }) => ref)).toEqual(['Eve box']);
});
