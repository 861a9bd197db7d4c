import { expect, test } from 'vitest';
import { paintMask } from './masks.ts';

test.each([
  [{ x: 1.9, y: 0.5, width: 0.2, height: 0.1 }, '.##. ....'],
  [{ x: 3, y: -5, width: 9, height: 6 }, '...# ....'],
  [{ x: -2, y: 1, width: 3, height: 9 }, '.... #...'],
  [{ x: 4, y: 0, width: 2, height: 2 }, '.... ....'],
  [{ x: 1.5, y: 0, width: 0, height: 2 }, '.... ....'],
])('a mask at %j covers each pixel that it touches, and no other', (area, picture) => {
  const image = { width: 4, height: 2, data: Buffer.alloc(32) };
  paintMask(image, area, 96);
  const pixels = image.data.toString('hex').replace(/.{8}/g, (pixel) => (pixel === '606060ff' ? '#' : '.'));
  expect(pixels).toBe(picture.replace(' ', ''));
});
