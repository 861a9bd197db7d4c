import { setTimeout as sleep } from 'node:timers/promises';
import x11, { type XEvent } from 'x11';
import { type Connection, unlessRejected } from './connection.ts';
import { subtract } from './geometry.ts';
import { waitUntilEventsRead } from './ping.ts';
import type { Rectangle, XWindow } from './types.ts';
import { boundsOf, isViewable, treeOf } from './windows.ts';

const Z_PIXMAP = 2;
const ALL_PLANES = 0xffffffff;
/** On a busy machine, a window that is drawn by OpenGL in software takes seconds. A frozen one is found out before this. */
const FIRST_PAINT_MS = 8000;
/** From the first paint. */
const REPAINT_MS = 2000;
/** A repaint that leaves parts out, such as round corners, counts as finished after a pause this long. */
const PAUSE_MS = 250;

export interface Pixels {
  /** The window's `body`, four bytes a pixel: blue, green, red, and then premultiplied alpha or nothing. */
  data: Buffer;
  hasAlpha: boolean;
  /** On the screen: the parts that the application did not paint, which must not be shown. */
  unpainted: Rectangle[];
}

/**
 * Has the application repaint a window into an off-screen pixmap. The existing pixels cannot be trusted even where the
 * window is visible: X leaves those of a window that covered it until the application paints over them. Undefined if
 * the window is not viewable. What this sets up on the server lasts as long as the connection.
 */
export async function repaint(x: Connection, { id, bounds, body }: XWindow): Promise<Pixels | undefined> {
  const { client } = x;
  const [composite, damage] = await Promise.all([x.extension('composite'), x.extension('damage')]);
  const [pixmap, context, watch] = [client.AllocID(), client.AllocID(), client.AllocID()];
  const wanted = { ...body, x: body.x - bounds.x, y: body.y - bounds.y };
  const uncovered: number[] = [];
  let unpainted: Rectangle[] = [];
  let paintedAt: number | undefined;
  let replaced = false;
  client.on('event', (event: XEvent) => {
    if (event.name === 'Expose' && event.wid === id) uncovered.push(event.x, event.y, event.width, event.height);
    if (event.name === 'DamageNotify' && event.damage === watch) {
      const { w: width, h: height, ...corner } = event.area;
      unpainted = unpainted.flatMap((piece) => subtract(piece, { ...corner, width, height }));
      paintedAt = performance.now();
    }
    // After either of these, the window draws into a new pixmap, and what it paints says nothing about ours.
    if (event.name === 'UnmapNotify' && event.wid === id) replaced = true;
    if (event.name === 'ConfigureNotify' && event.wid1 === id && !sameSize(event, bounds)) replaced = true;
  });

  client.ChangeWindowAttributes(id, { eventMask: x11.eventMask.Exposure | x11.eventMask.StructureNotify });
  composite.RedirectWindow(id, composite.Redirect.Automatic);
  composite.NameWindowPixmap(id, pixmap);
  const [viewable, now, border] = await Promise.all([isViewable(x, id), boundsOf(x, id), borderOf(x, id)]);
  if (!viewable || !now) return undefined;
  if (!sameSize(now, bounds)) throw changed();

  // The redirection has just exposed the parts that other windows cover. Clear them, which the user cannot see.
  client.CreateGC(context, id, { foreground: 0 });
  for (let start = 0; start < uncovered.length; start += 4) {
    client.PolyFillRectangle(id, context, uncovered.slice(start, start + 4));
  }
  // Damage reports can exceed what was painted, so start counting only after the application has read every Expose.
  if (!(await waitUntilEventsRead(x, id))) throw notPainting();
  damage.Create(watch, id, damage.ReportLevel.RawRectangles);
  // A new watch begins by reporting the whole window.
  await x.sync();
  unpainted = [wanted];
  paintedAt = undefined;
  await askToPaint(x, id);
  let deadline = performance.now() + FIRST_PAINT_MS;
  while (unpainted.length > 0 && !replaced) {
    if (paintedAt !== undefined) deadline = Math.min(deadline, paintedAt + REPAINT_MS);
    if (performance.now() > Math.min(deadline, (paintedAt ?? deadline) + PAUSE_MS)) break;
    await sleep(2);
    await x.sync();
  }

  const [painted, missing] = [paintedAt !== undefined, unpainted];
  const image = await unlessRejected(
    x.ask<{ depth: number; data: Buffer }>((done) =>
      client.GetImage(
        Z_PIXMAP,
        pixmap,
        wanted.x + border,
        wanted.y + border,
        body.width,
        body.height,
        ALL_PLANES,
        done,
      ),
    ),
  );
  if (!(await isViewable(x, id))) return undefined;
  if (!image || replaced) throw changed();
  if (!painted) throw notPainting();
  const { depth, data } = image;
  if ((depth !== 24 && depth !== 32) || x.setup.format[depth]?.bits_per_pixel !== 32) {
    throw new Error(`A window with ${depth} bits of colour cannot be captured; it must have 24 or 32.`);
  }
  return {
    data: x.setup.image_byte_order === 0 ? data : data.swap32(),
    hasAlpha: depth === 32,
    unpainted: missing.map((piece) => ({ ...piece, x: piece.x + bounds.x, y: piece.y + bounds.y })),
  };
}

/** Sends a synthetic Expose event, which unlike clearing the window causes no flicker. */
async function askToPaint(x: Connection, window: number): Promise<void> {
  const [bounds, tree] = await Promise.all([boundsOf(x, window), treeOf(x, window)]);
  if (!bounds || !tree) return;
  const event = { name: 'Expose', wid: window, ...bounds, x: 0, y: 0, count: 0 } as const;
  x.client.SendEvent(window, 0, x11.eventMask.Exposure, event);
  await Promise.all(tree.children.map((child) => askToPaint(x, child)));
}

async function borderOf(x: Connection, window: number): Promise<number> {
  const geometry = await unlessRejected(x.ask<{ borderWidth: number }>((done) => x.client.GetGeometry(window, done)));
  return geometry?.borderWidth ?? 0;
}

function sameSize(a: Rectangle, b: Rectangle): boolean {
  return a.width === b.width && a.height === b.height;
}

function changed(): Error {
  return new Error('The window changed while it was being captured. Try again.');
}

function notPainting(): Error {
  return new Error(
    'The application is not painting its window, so there is no picture of it. It may be busy or frozen.',
  );
}
