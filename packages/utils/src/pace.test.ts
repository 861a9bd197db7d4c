import { expect, test } from 'vitest';
import { paced } from './pace.ts';

function* until(isDone) {
  while (!isDone()) yield;
  return 'done';
}

test('paced work lets timers run', async () => {
  let fired = false;
  setTimeout(() => (fired = true), 20);
  const searches = [1, 2].map(() =>
    paced(
      until(() => fired),
      new AbortController().signal,
    ),
  );
  expect(await Promise.all(searches)).toEqual(['done', 'done']);
});

test('paced work ends with the reason of its signal', async () => {
  const controller = new AbortController();
  setTimeout(() => controller.abort('enough'), 20);
  await expect(
    paced(
      until(() => false),
      controller.signal,
    ),
  ).rejects.toBe('enough');
});
