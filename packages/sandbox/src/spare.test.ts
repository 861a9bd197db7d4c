import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Spare } from './spare.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A spare that was taken after waiting this long, and the function that starts its children. */
function takenAfter(ms) {
  const start = vi.fn().mockImplementation(() => ({ usable: true, hold() {}, send() {}, async kill() {} }));
  const spare = new Spare(start);
  spare.refill();
  vi.advanceTimersByTime(ms);
  spare.take();
  return { spare, start };
}

test('a child that is taken straight after a run is replaced at once, but the first one is not', () => {
  const { spare, start } = takenAfter(10);
  vi.advanceTimersByTime(100);
  expect(start).toHaveBeenCalledTimes(1);
  spare.runEnded();
  vi.advanceTimersByTime(100);
  spare.take();
  vi.advanceTimersByTime(1);
  expect(start).toHaveBeenCalledTimes(3);
});

test('a child that was left waiting is replaced after its run', () => {
  const { spare, start } = takenAfter(5000);
  vi.advanceTimersByTime(500);
  expect(start).toHaveBeenCalledTimes(1);
  spare.runEnded();
  vi.advanceTimersByTime(100);
  expect(start).toHaveBeenCalledTimes(2);
});

test('a long run does not put the replacement off for more than five seconds', () => {
  const { start } = takenAfter(5000);
  vi.advanceTimersByTime(5000);
  expect(start).toHaveBeenCalledTimes(2);
});

test('nothing is started after close', async () => {
  const { spare, start } = takenAfter(5000);
  await spare.close();
  spare.runEnded();
  vi.advanceTimersByTime(5000);
  expect(start).toHaveBeenCalledTimes(1);
});
