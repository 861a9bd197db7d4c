/** Four bytes for each pixel, row by row. */
export interface Bitmap {
  width: number;
  height: number;
  data: Buffer;
}

/** In the bitmap's pixels. It may have fractions, and may lie partly outside. */
export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Paints over every pixel that the area touches, in an opaque shade of grey from 0 to 255. */
export function paintMask(image: Bitmap, { x, y, width, height }: Area, grey: number): void {
  if (width <= 0 || height <= 0) return;
  const colour = Buffer.from([grey, grey, grey, 255]);
  const left = Math.max(0, Math.floor(x));
  const right = Math.min(image.width, Math.ceil(x + width));
  const bottom = Math.min(image.height, Math.ceil(y + height));
  for (let row = Math.max(0, Math.floor(y)); row < bottom && left < right; row++) {
    image.data.fill(colour, (row * image.width + left) * 4, (row * image.width + right) * 4);
  }
}
