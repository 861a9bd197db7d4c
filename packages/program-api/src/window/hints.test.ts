import { expect, test } from 'vitest';
import { hintsOf, parseObservationOptions, withHints } from '../index.ts';

test('hints are read back, and are hidden from code that does not ask for them', () => {
  const options = withHints({ includeScreenshot: true }, { maxWaitMs: 0 });
  expect(hintsOf(options)).toEqual({ maxWaitMs: 0 });
  expect(options).toStrictEqual({ includeScreenshot: true });
  expect(parseObservationOptions(options)).toEqual({ includeScreenshot: true });
});

test.each([undefined, null, {}])('options of %j have no hints', (options) => {
  expect(hintsOf(options)).toEqual({});
});
