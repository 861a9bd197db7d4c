import { paced } from '@computer-exec/utils';
import { expect, test } from 'vitest';
import { encodeInParts } from './encode.ts';

test.each([
  ...['', 'AQID+/8=', '"}}}\n{', 'é'].map((data) => [0, { data, mimeType: 'image/png', scale: 2 }]),
  ...[1, 2500, 5001].map((count) => [count, undefined]),
])('%i elements and the screenshot %j arrive as they were, in one line', async (length, screenshot) => {
  const value = { screenshot, elements: Array.from({ length }, (_, n) => ({ ref: `№\n${n}` })), snapshotId: 's' };
  const parts = await paced(encodeInParts(1, value as never), new AbortController().signal);
  const [line, ...rest] = Buffer.concat(parts).toString().split('\n');
  expect([JSON.parse(line), rest]).toEqual([{ type: 'resolve', id: 1, value }, ['']]);
});
