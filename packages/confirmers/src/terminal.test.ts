import { PassThrough } from 'node:stream';
import { expect, test } from 'vitest';
import { createTerminalConfirmer } from './terminal.ts';

function terminal() {
  const [input, output] = [new PassThrough(), new PassThrough()];
  let screen = '';
  output.on('data', (text) => (screen += text));
  function ask(windowTitle) {
    const withdrawn = new AbortController();
    const target = { id: '1', applicationName: 'App', bundleId: 'app', windowTitle };
    let answer: unknown;
    const shown = new Promise((onShown) => {
      answer = createTerminalConfirmer({ input, output, onShown })({ target, durationMs: 60_000 }, withdrawn.signal);
    });
    return { answer, shown, withdraw: () => withdrawn.abort() };
  }
  return { input, ask, screen: () => screen };
}

test.each([
  ['y\n', true],
  [' YES \r\n', true],
  ['\n', false],
  ['yes please\n', false],
])('the answer %j is %s', async (typed, allowed) => {
  const { input, ask } = terminal();
  const { answer, shown } = ask('Notes');
  await shown;
  input.write(typed);
  expect(await answer).toBe(allowed);
});

test.each(['y\n', 'y', 'y\ny\ny\n'])('%j, typed before the question, is no part of its answer', async (early) => {
  const { input, ask } = terminal();
  input.write(early);
  const { answer, shown } = ask('Notes');
  await shown;
  input.write('\n');
  expect(await answer).toBe(false);
});

test('a withdrawn question says so, and a late answer does not go to the one that was waiting', async () => {
  const { input, ask, screen } = terminal();
  const [first, second] = [ask('Notes'), ask('Bank')];
  await first.shown;
  first.withdraw();
  expect(await first.answer).toBe(false);
  expect(screen()).toMatch(/The question about "Notes" .* was withdrawn. Nothing was allowed.\n$/);
  input.write('y\n');
  await second.shown;
  input.write('\n');
  expect(await second.answer).toBe(false);
});

test('questions take turns, and each needs its own answer', async () => {
  const { input, ask, screen } = terminal();
  const [first, second] = [ask('Notes'), ask('Bank')];
  await first.shown;
  expect(screen()).not.toContain('Bank');
  input.write('y\ny\n');
  await second.shown;
  input.write('n\n');
  expect([await first.answer, await second.answer]).toEqual([true, false]);
});

test('a question that is withdrawn while it waits is never shown, and input that has ended is a no', async () => {
  const { input, ask, screen } = terminal();
  const first = ask('Notes');
  first.withdraw();
  input.end('y\n');
  expect([await first.answer, await ask('Bank').answer, screen()]).toEqual([false, false, '']);
});
