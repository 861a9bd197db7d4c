import { expect, test } from 'vitest';
import { encodeMessage } from './encode.ts';

test.each(['', 'AQID+/8=', '"}}}\n{', 'é'])('a screenshot of %j arrives as it was, in one line', (data) => {
  const value = { screenshot: { data, mimeType: 'image/png', scale: 2 }, elements: [] };
  const [line, ...rest] = encodeMessage({ type: 'resolve', value, id: 1 }).join('').split('\n');
  expect([JSON.parse(line), rest]).toEqual([{ type: 'resolve', id: 1, value }, ['']]);
});
