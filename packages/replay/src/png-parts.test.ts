import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { partsOf } from './png-parts.ts';

function picture(changedRow?: number, options = {}) {
  const image = new PNG({ width: 50, height: 100 });
  image.data.forEach((_, at) => {
    image.data[at] = at % 4 === 3 ? 255 : Math.floor(at / 200) === changedRow ? 0 : (at * at) % 251;
  });
  return { pixels: image.data, png: PNG.sync.write(image, options) };
}

test.each([6, 2])('the parts of a picture of colour type %i join to a PNG with its pixels', (colorType) => {
  const { pixels, png } = picture(undefined, { colorType });
  const parts = partsOf(png);
  expect(parts).toHaveLength(6);
  expect(PNG.sync.read(Buffer.concat(parts.map((part) => part.encode()))).data).toEqual(pixels);
});

test('a changed row changes its own band, and the checksum at the end', () => {
  const [before, after] = [partsOf(picture().png), partsOf(picture(40).png)];
  expect(before.map((part, at) => part.content.equals(after[at].content))).toEqual([
    true,
    true,
    false,
    true,
    true,
    false,
  ]);
});

test('a damaged picture stays whole', () => {
  const damaged = picture().png.subarray(0, 200);
  expect(partsOf(damaged).map((part) => part.encode())).toEqual([damaged]);
});
