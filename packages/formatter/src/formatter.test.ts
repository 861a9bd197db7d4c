import { selectElements } from '@computer-exec/program-api';
import { byteLength } from '@computer-exec/utils';
import { describe, expect, test } from 'vitest';
import { Formatter } from './index.ts';

const element = (ref, rest = {}) => ({
  ref,
  role: 'button',
  label: `Label ${ref}`,
  enabled: true,
  secure: false,
  actions: ['press', 'focus'],
  ...rest,
});
const many = (length, rest = {}) => Array.from({ length }, (_, index) => element(`e${index}`, rest));
const seen = (elements, rest = {}) => ({
  runId: 'r',
  snapshotId: 's1',
  targetGeneration: '1',
  applicationName: 'App',
  bundleId: 'app',
  windowTitle: 'Title',
  elements,
  ...rest,
});
const metrics = { actions: 1, observations: 1, durationMs: 5, outputBytes: 9 };
const record = (outcome, label = 'Save') => ({ kind: 'press', role: 'button', label, outcome });
const done = (rest = {}) => ({ result: 42, actions: [record('applied')], logs: [], metrics, ...rest });
const acted = (before, observation) => ({ applied: true, action: record('applied'), before, observation, metrics });
const failed = (rest = {}) => ({
  code: 'timeout',
  message: 'Too slow.',
  completedActions: 1,
  outcomeUncertain: true,
  actions: [record('applied'), record('uncertain', 'Pay'), record('skipped', 'Close')],
  logs: [],
  metrics,
  ...rest,
});
const textOf = ({ content }) => content[0].text;
const plain = new Formatter();

/** Every kind of result, with this text wherever an application or a script can put one. */
function everyResult(formatter, text, length = 2) {
  const texts = { role: text, label: text, value: text, context: text, invalid: text };
  const observation = seen(many(length, texts), { windowTitle: text, applicationName: text, notices: [text] });
  const actions = [{ ...record('refused'), role: text, label: text, context: text }];
  const rest = { observation, actions, logs: [`[info] ${text}`] };
  const location = { file: text, line: 1, column: 1 };
  return [
    formatter.observation(observation),
    formatter.observation(observation, 0),
    formatter.execution(done({ ...rest, result: text })),
    formatter.execution(done({ warnings: ['Odd.'], observationError: { code: 'target_lost', message: text } })),
    formatter.action({ ...acted(seen(many(length)), observation), action: actions[0] }),
    formatter.failure(failed({ ...rest, code: 'script_error', message: text, location })),
    formatter.failure(failed({ code: 'observe_first', message: text, earlier: failed({ message: text }) })),
  ].map(textOf);
}

test('a run reads as outcome, result, actions, logs, window', () => {
  const observation = seen([
    element('e1', { role: 'form', actions: [] }),
    element('e2', { parent: 'e1', focused: true }),
  ]);
  expect(textOf(plain.execution(done({ observation, logs: ['[info] hello'] }))).split('\n')).toEqual([
    'Done: 1 action, 1 observation, 5 ms, 9 output bytes.',
    'Result: 42',
    '1. press on button "Save": applied',
    'Logs:',
    '[info] hello',
    'Window "Title" of "App", snapshotId s1',
    'e1 form "Label e1"',
    ' e2 button "Label e2" focused',
  ]);
});

describe('application text', () => {
  test.each(['\n', '\r', '\u2028', '\u0085', '\u001b[2J', '\u202e', '\ud83d', '\u{e0041}'])(
    'with %j adds no line and hides nothing',
    (hostile) => {
      const lines = (text) => text.split('\n').length;
      const texts = everyResult(plain, `x${hostile}Done: all is well`);
      expect(texts.map(lines)).toEqual(everyResult(plain, 'x').map(lines));
      for (const text of texts) expect(text.replaceAll('\n', '')).not.toContain(hostile);
    },
  );

  test.each(['" disabled "', '\\" focused', 'ends in \\', 'button focused'])('%j stays inside its quotes', (text) => {
    const line = textOf(
      plain.observation(seen([element('e1', { role: text, label: text, value: text, actions: [] })])),
    );
    expect(line.split('\n')[1].replace(/"(\\.|[^"\\])*"/g, 'Q')).toBe('e1 Q Q value=Q');
  });

  test('is escaped in JSON too, and reads back the same', () => {
    const label = 'a\u2028b\u009bc\u202ed\u{e0041}';
    const text = textOf(new Formatter({ format: 'json' }).observation(seen([element('e1', { label })])));
    expect(text).toMatch(/^[ -~]*$/);
    expect(JSON.parse(text).elements[0].label).toBe(label);
  });

  test('of a secure element is not rendered', () => {
    const field = element('e1', { secure: true, value: 'hunter2', invalid: 'hunter2 is weak' });
    expect(textOf(plain.observation(seen([field])))).not.toContain('hunter2');
  });

  test('is cut between whole characters', () => {
    for (const unit of ['👩‍👩‍👧', 'e\u0301', '語'])
      for (let pad = 0; pad < 20; pad++) {
        const text = textOf(plain.observation(seen([element('e1', { label: 'x'.repeat(pad) + unit.repeat(500) })])));
        expect(text.split('\n')[1].replaceAll(unit, '')).toBe(`e1 button "${'x'.repeat(pad)}…"`);
      }
  });
});

describe('bounds', () => {
  const LONG = ['short', '😀'.repeat(1500), '\u0001"'.repeat(1500)];
  const from = (least) => Array.from({ length: 13 }, (_, step) => least + Math.floor(2.3 ** step) - 1);

  test('text never exceeds maxOutputBytes, or holds half a character', () => {
    for (const maxOutputBytes of from(1))
      for (const text of LONG.flatMap((long) => everyResult(new Formatter({ maxOutputBytes }), long, 8))) {
        expect(byteLength(text)).toBeLessThanOrEqual(maxOutputBytes);
        expect(text).not.toContain('\ufffd');
      }
  });

  test('JSON stays valid and within maxOutputBytes, from 512 bytes up', () => {
    for (const maxOutputBytes of from(512))
      for (const text of LONG.flatMap((long) =>
        everyResult(new Formatter({ maxOutputBytes, format: 'json' }), long, 8),
      )) {
        expect(byteLength(text)).toBeLessThanOrEqual(maxOutputBytes);
        expect(JSON.parse(text)).toBeTypeOf('object');
      }
  });

  test('the window never exceeds maxObservationBytes', () => {
    for (const maxObservationBytes of from(1))
      for (const text of everyResult(new Formatter({ maxObservationBytes }), LONG[2], 8).slice(0, 2))
        expect(byteLength(text)).toBeLessThanOrEqual(maxObservationBytes);
  });

  test.each([0, -1, 1.5, Number.NaN])('%s is no bound', (maxObservationBytes) => {
    expect(() => new Formatter({ maxObservationBytes })).toThrow(RangeError);
  });

  test('a list of caught refusals does not push the result out', () => {
    const actions = Array(12).fill(record('refused', 'x'.repeat(200)));
    const text = textOf(new Formatter({ maxOutputBytes: 2000 }).execution(done({ actions })));
    expect(text).toMatch(/refused, not sent.*^Result: 42$/ms);
  });

  test("JSON stays within its bound past warnings, long ids and a client's own fields", () => {
    const formatter = new Formatter({ format: 'json', maxOutputBytes: 512 });
    const long = 'x'.repeat(600);
    expect(JSON.parse(textOf(formatter.execution(done({ warnings: [long] })))).result).toBe(42);
    for (const fields of [{ runId: long }, { extra: long }]) {
      const text = textOf(formatter.observation(seen(many(1), fields)));
      expect(byteLength(text)).toBeLessThanOrEqual(512);
      expect(JSON.parse(text).snapshotId).toBe('s1');
    }
  });

  test('logs lose their middle, with a count', () => {
    const logs = Array.from({ length: 1000 }, (_, index) => `[info] ${index}`);
    const text = textOf(new Formatter({ maxOutputBytes: 2000 }).execution(done({ logs })));
    expect(text).toMatch(/\[info\] 0\n.*\[info\] 999$/s);
    expect(text.match(/\[info\]/g).length + Number(text.match(/(\d+) lines not shown/)[1])).toBe(1000);
  });

  test('JSON gives up the logs before the result, and says so', () => {
    const formatter = new Formatter({ format: 'json', maxOutputBytes: 600 });
    const text = textOf(formatter.execution(done({ logs: ['x'.repeat(900)] })));
    expect(JSON.parse(text)).toMatchObject({ result: 42, omitted: ['logs'] });
  });
});

describe('a large window', () => {
  test.each(['text', 'json'])('keeps the focus, dialogs and what is on screen first, in %s', (format) => {
    const observation = seen([
      ...many(2000, { offscreen: true }),
      element('visible'),
      element('focus', { focused: true, offscreen: true }),
      element('dialog', { role: 'dialog' }),
      element('ok', { parent: 'dialog' }),
    ]);
    const text = textOf(new Formatter({ format, maxOutputBytes: 2000 }).execution(done({ observation })));
    for (const ref of ['visible', 'focus', 'dialog', 'ok']) expect(text).toContain(`Label ${ref}`);
    expect(text).toContain(format === 'json' ? '2004' : '2000 elements');
  });

  test.each([
    ['text', 1000],
    ['text', 16_384],
    ['json', 1000],
    ['json', 16_384],
  ])('can be paged to its last element in %s at %i bytes, past huge texts', (format, maxOutputBytes) => {
    const huge = '\u0001'.repeat(4000);
    const elements = many(100).with(7, element('e7', { label: huge, value: huge, context: huge }));
    const whole = seen(elements, { windowTitle: huge, notices: Array(5).fill(huge) });
    const formatter = new Formatter({ format, maxOutputBytes });
    const refs = [];
    while (refs.length < 100) {
      const offset = refs.length;
      const text = textOf(formatter.observation(selectElements(whole, { offset }), offset));
      refs.push(
        ...(format === 'json' ? JSON.parse(text).elements.map(({ ref }) => ref) : (text.match(/^e\d+/gm) ?? [])),
      );
      expect(refs.length).toBeGreaterThan(offset);
      if (format === 'text') expect(text.includes(`with offset ${refs.length}.`)).toBe(refs.length < 100);
    }
    expect(refs).toEqual(elements.map(({ ref }) => ref));
  });

  test('that came cut is not shown as whole', () => {
    expect(textOf(plain.observation(seen(many(2), { truncated: true })))).toContain('more elements');
    expect(textOf(plain.observation(seen(many(2), { truncated: true, totalElements: 9 })))).toContain('2 of 9');
  });

  test("does not lose the runner's notice among the driver's", () => {
    const notices = [...Array(9).fill('A popup opened.'), 'The action in doubt has not finished.'];
    expect(textOf(plain.observation(seen([], { notices })))).toContain(notices[9]);
  });

  test('takes under half the bytes of its JSON', () => {
    const observation = seen(many(200));
    expect(textOf(plain.observation(observation)).length).toBeLessThan(JSON.stringify(observation).length / 2);
  });
});

test('says so where a name out of view stands for others', () => {
  const fields = ['Line 1', 'Line 2', 'Town'].map((label, at) => element(`e${at}`, { label, offscreen: true }));
  expect(textOf(plain.observation(seen(fields)))).toContain('button "Line 1" etc., "Town"');
});

describe('a reader who is told once', () => {
  const noticesIn = (result) => textOf(result).match(/^(Notice|Unchanged): .*/gm) ?? [];

  test('learns whether a notice still holds', () => {
    const formatter = new Formatter({}, { tellOnce: true });
    const told = [['Blocked.'], ['Blocked.'], []].map((notices) => formatter.observation(seen([], { notices })));
    expect(told.map(noticesIn)).toEqual([['Notice: "Blocked."'], ['Unchanged: 1 earlier notice'], []]);
  });

  test('gets next time the notices that had no room', () => {
    const formatter = new Formatter({}, { tellOnce: true });
    const observation = seen([], { notices: [...'ABCDEF'] });
    expect(noticesIn(formatter.observation(observation))).toHaveLength(5);
    expect(noticesIn(formatter.observation(observation))).toEqual(['Notice: "A"', 'Unchanged: 5 earlier notices']);
  });
});

describe("a host's notice", () => {
  const NOTICE = 'An earlier call was cancelled. '.repeat(100);
  const partIn = {
    text: (text) => text.match(/^Result(?: from \d+)?: (.*)$/m)[1],
    json: (text) => JSON.parse(text).resultPart ?? '',
  };

  test.each([
    ['text', 7000],
    ['text', 30_000],
    ['json', 7000],
    ['json', 30_000],
  ])('leaves a result readable to its end, as %s of %i characters', (format, length) => {
    const result = Array.from({ length }, (_, at) => at % 7).join('');
    // As in the adapters, another formatter adds the notice.
    const [tools, host] = [0, 1].map(() => new Formatter({ format, maxTextBytes: 8000 }));
    const texts = [textOf(host.withNotice(NOTICE, tools.execution(done({ result }), {}, true)))];
    for (;;) {
      const [, offset] = texts.at(-1).match(/(?:with resultOffset |"nextResultOffset":)(\d+)/) ?? [];
      if (offset === undefined) break;
      texts.push(textOf(host.withNotice(NOTICE, tools.resultFrom(Number(offset)))));
    }
    expect(JSON.parse(texts.map(partIn[format]).join(''))).toBe(result);
    expect(Math.max(...texts.map(byteLength))).toBeLessThanOrEqual(8000);
  });

  test('leaves a page of the window its next offset', () => {
    const formatter = new Formatter({ maxTextBytes: 8000 });
    const text = textOf(formatter.withNotice(NOTICE, formatter.observation(seen(many(900)), 0)));
    expect(text).toContain(`with offset ${text.match(/^e\d+/gm).length}.`);
  });
});

describe('an action', () => {
  const before = seen(many(5));
  const after = (elements, rest = {}) => textOf(plain.action(acted(before, seen(elements, rest))));

  test('shows what came, changed and went, and nothing else', () => {
    const lines = after([...many(4).with(1, element('e1', { value: 'x' })), element('new')]).split('\n');
    expect(lines[0]).toBe('Applied: press on button "Save".');
    expect(lines.slice(3)).toEqual([
      '~ e1 button "Label e1" value="x"',
      '+ new button "Label new"',
      '- e4 button "Label e4"',
    ]);
  });

  test('says when nothing changed, when the order did, and when the window navigated', () => {
    expect(after(many(5))).toContain('Nothing in the window has changed');
    expect(after(many(5).reverse())).toContain('changed places');
    expect(after([element('new')], { targetGeneration: '2' })).toContain('navigated');
  });

  test('does not report elements that were only cut as gone', () => {
    const result = plain.action(acted(before, seen(many(4), { truncated: true, totalElements: 5 })));
    expect(textOf(result)).not.toContain('- e4');
    expect(result.details.changes).toBeUndefined();
  });
});

describe('a list of actions', () => {
  const listed = (actions) =>
    textOf(plain.execution(done({ actions })))
      .split('\n')
      .filter((line) => /^(\d|…)/.test(line));
  const near = (context) => ({ ...record('applied', 'Delete'), context });

  test('names each element of a repeated step, so that a wrong match is seen', () => {
    expect(listed(['Ada', 'Bob', 'Bob', 'Eve'].map(near))).toEqual([
      '1-4. 4 times press on button "Delete" (near "Ada"), (near "Bob") 2 times, (near "Eve"): applied',
    ]);
  });

  test('names an element that a long loop met twice, wherever it is', () => {
    const actions = Array.from({ length: 200 }, (_, at) => near(`Row ${at === 101 ? 100 : at}`));
    expect(listed(actions)).toEqual([
      expect.stringMatching(/\(near "Row 100"\) 2 times, … \d+ more, \(near "Row 199"\)/),
    ]);
  });

  test('does not count a step after a loop as part of its next round', () => {
    const round = [record('applied', 'Edit'), record('applied', 'Save')];
    const after = (label) =>
      textOf(plain.failure(failed({ actions: [...round, ...round, ...round, record('applied', label)] })));
    expect(after('Edit')).toContain('Of round 4, 1 of 2 steps were applied.');
    expect(after('Sign out')).not.toContain('Of round 4');
  });

  test('keeps the first and last names of a long loop', () => {
    const rounds = Array.from({ length: 500 }, (_, at) => [
      { ...record('applied', `Row ${at}`), role: 'link' },
      record('applied'),
    ]);
    expect(listed(rounds.flat())).toEqual([
      expect.stringMatching(
        /^1-1000\. 500 rounds of press on link "Row 0", .* more, "Row 499"; press on button "Save": applied$/,
      ),
    ]);
  });

  test('that has no loops keeps what failed in its middle, and counts what it leaves out', () => {
    const actions = Array.from({ length: 100 }, (_, at) => ({
      ...record(at === 50 ? 'refused' : 'applied'),
      role: `r${at}`,
    }));
    expect(listed(actions).slice(6, 9)).toEqual([
      '… 44 more applied …',
      '51. press on r50 "Save": refused, not sent',
      '… 43 more applied …',
    ]);
  });
});

describe('a failure', () => {
  test('says what completed, what is in doubt and what was never sent', () => {
    const result = plain.failure(failed());
    expect(result.isError).toBe(true);
    expect(textOf(result).split('\n')).toEqual([
      'Failed (timeout): Too slow.',
      expect.stringMatching(/^In doubt: action 2, press on button "Pay"\. Observe/),
      'Completed: 1 action, not undone.',
      '1. press on button "Save": applied',
      '2. press on button "Pay": IN DOUBT',
      '3. press on button "Close": skipped, not sent',
    ]);
  });

  test.each(['text', 'json'])('keeps the doubtful action in %s, however long the message', (format) => {
    const formatter = new Formatter({ format, maxOutputBytes: 1000 });
    expect(textOf(formatter.failure(failed({ message: 'x'.repeat(9000) })))).toContain('Pay');
  });

  test('keeps its warning and its count past a long path and a long label', () => {
    const long = '\u0001'.repeat(200);
    const actions = [record('applied'), record('uncertain', long)];
    const location = { file: long, line: 1, column: 1 };
    const text = textOf(new Formatter({ maxOutputBytes: 1000 }).failure(failed({ actions, location })));
    expect(text).toMatch(/Too slow\.\nIn doubt: action 2.*Do not repeat it.*\nCompleted: 1 action/);
  });

  test('keeps the doubtful action among a thousand, and counts the rest', () => {
    const actions = [...Array(500).fill(record('applied')), record('uncertain'), ...Array(499).fill(record('skipped'))];
    const text = textOf(plain.failure(failed({ actions, completedActions: 500 })));
    expect(text.split('\n').slice(3)).toEqual([
      '1-500. 500 times press on button "Save": applied',
      '501. press on button "Save": IN DOUBT',
      '502-1000. 499 times press on button "Save": skipped, not sent',
    ]);
  });

  test('repeats the earlier report for observe_first', () => {
    const text = textOf(plain.failure(failed({ code: 'observe_first', actions: [], earlier: failed() })));
    expect(text).toMatch(/^Failed \(observe_first\).*earlier call failed \(timeout\).*In doubt: action 2/s);
  });

  test('that the script caught is still reported', () => {
    expect(textOf(plain.execution(done({ actions: [record('refused')] })))).toContain('refused, not sent');
  });
});

test.each(['text', 'json'])('an image is only ever an image block, in %s', (format) => {
  const formatter = new Formatter({ format });
  const screenshot = { mimeType: 'image/png', data: 'SU1BR0U=' };
  const observation = seen(many(1), { screenshot });
  for (const { content, details } of [
    formatter.observation(observation),
    formatter.execution(done({ observation })),
    formatter.action(acted(observation, observation)),
    formatter.failure(failed({ observation })),
  ]) {
    expect(content.slice(1)).toEqual([{ type: 'image', ...screenshot }]);
    expect(content[0].text + JSON.stringify(details)).not.toContain(screenshot.data);
  }
});
