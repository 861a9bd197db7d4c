import { PassThrough } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { constants } from 'node:zlib';
import { paintMask } from '@computer-exec/driver-kit';
import { PNG } from 'pngjs';
import type { Connection } from './connection.ts';
import { enclose, intersect } from './geometry.ts';
import { type Pixels, repaint } from './repaint.ts';
import type { Rectangle, XWindow } from './types.ts';

/** Shades of grey. */
const BACKDROP = 128;
const MASK = 0;
const MAX_PIXELS = 8192 * 8192;
const ROWS_PER_TURN = 256;

interface Canvas {
  area: Rectangle;
  data: Buffer;
}

export async function capture(
  x: Connection,
  windows: readonly XWindow[],
  masks: readonly (Rectangle & { window: number })[],
): Promise<Buffer> {
  if (windows.length === 0) throw new Error('There is no window to capture.');
  const whole = enclose(windows.map((window) => window.body));
  if (whole.width * whole.height > MAX_PIXELS) throw new Error('The window is too large to capture.');
  const painted = await Promise.all(
    windows.map(async (window, index) => {
      const pixels = window.viewable ? await repaint(x, window) : undefined;
      if (pixels) return [{ window, pixels }];
      if (index > 0 && window.popup) return [];
      throw new Error('The window is not viewable: it is minimised, on another workspace, or closed.');
    }),
  );
  const layers = painted.flat();
  const area = enclose(layers.map(({ window }) => window.body));
  // Trying each of the five filters on every row, as the default does, would block for several times as long.
  const png = new PNG({
    width: area.width,
    height: area.height,
    filterType: 0,
    deflateLevel: 4,
    deflateStrategy: constants.Z_DEFAULT_STRATEGY,
  });
  const canvas = { area, data: png.data };
  fill(canvas, area, BACKDROP);
  for (const { window, pixels } of layers) {
    await draw(canvas, window.body, pixels);
    for (const piece of pixels.unpainted) fill(canvas, piece, BACKDROP);
    for (const mask of masks) {
      const ownerless = !windows.some(({ id }) => id === mask.window);
      if (ownerless || mask.window === window.id) fill(canvas, intersect(enclose([mask]), window.body), MASK);
    }
  }
  const encoded = new PassThrough();
  png.on('error', (error) => encoded.destroy(error));
  return buffer(png.pack().pipe(encoded));
}

function offsetOf({ area }: Canvas, x: number, y: number): number {
  return ((y - area.y) * area.width + x - area.x) * 4;
}

async function draw(canvas: Canvas, at: Rectangle, { data, hasAlpha }: Pixels): Promise<void> {
  const out = canvas.data;
  for (let row = 0; row < at.height; row++) {
    if (row % ROWS_PER_TURN === 0) await yieldToEventLoop();
    let to = offsetOf(canvas, at.x, at.y + row);
    for (let from = row * at.width * 4, end = from + at.width * 4; from < end; from += 4, to += 4) {
      const through = hasAlpha ? 1 - (data[from + 3] ?? 0) / 255 : 0;
      out[to] = Math.min(255, (data[from + 2] ?? 0) + (out[to] ?? 0) * through);
      out[to + 1] = Math.min(255, (data[from + 1] ?? 0) + (out[to + 1] ?? 0) * through);
      out[to + 2] = Math.min(255, (data[from] ?? 0) + (out[to + 2] ?? 0) * through);
    }
  }
}

function fill({ area, data }: Canvas, piece: Rectangle, grey: number): void {
  paintMask({ ...area, data }, { ...piece, x: piece.x - area.x, y: piece.y - area.y }, grey);
}
