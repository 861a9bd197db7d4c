import { promisify } from 'node:util';
import { paintMask } from '@computer-exec/driver-kit';
import { ComputerUseError, type ComputerUseScreenshot } from '@computer-exec/program-api';
import { PNG } from 'pngjs';
import { intersect, type Rect, toOuter } from '../common/rects.ts';
import { IsolatedWorld } from '../tab/isolated-world.ts';
import { ifFrameGone, type Operation } from '../tab/operation.ts';
import { findClosedRoots } from './closed-roots.ts';
import { inFrame } from './frames.ts';

const ATTEMPTS = 3;
const MASK_GREY = 96;

/** Where a document shows secure elements and frames that are not read. Adds each document that then watches its own. */
async function watchMasks(world: IsolatedWorld, watching: IsolatedWorld[]): Promise<Rect[]> {
  // A quick command goes first, as for a reading.
  await world.call('address');
  await findClosedRoots(world, true);
  watching.push(world);
  const [, { secrets, frames }] = await world.callAll(['awaitTransition'], ['watchMasks']);
  const inFrames = frames.map(async ({ id, box, place }) => {
    const inner = place && (await inFrame(world, { id }, (child) => watchMasks(child, watching)));
    return place && typeof inner === 'object' ? inner.map((mask) => intersect(toOuter(mask, place), place)) : [box];
  });
  return [secrets, ...(await Promise.all(inFrames))].flat();
}

/** Ends a document's watch. A closed shadow root that has come since it began may have shown a secret. */
async function masksHeld(world: IsolatedWorld): Promise<boolean> {
  return (await world.call('masksHeld')) && !(await findClosedRoots(world, true));
}

/** Paints the image and not the page, which could undo or cover a mask and would notice one. */
async function paint(data: string, masks: Rect[]): Promise<string> {
  const parser = new PNG();
  const image = await promisify<Buffer, PNG>(parser.parse.bind(parser))(Buffer.from(data, 'base64'));
  for (const mask of masks) paintMask(image, mask, MASK_GREY);
  return PNG.sync.write(image, { filterType: 2, deflateLevel: 3, deflateStrategy: 0 }).toString('base64');
}

/** Undefined unless everything that must be masked stayed in one place from before the picture until after it. */
async function tryScreenshot(operation: Operation): Promise<ComputerUseScreenshot | undefined> {
  const main = await IsolatedWorld.of(operation, { id: operation.tab.frameId });
  const watching: IsolatedWorld[] = [];
  try {
    const masks = await watchMasks(main, watching);
    const { data } = await operation.send('Page.captureScreenshot', { format: 'png' });
    const held = await Promise.all(watching.map((world) => masksHeld(world).catch(ifFrameGone(operation))));
    if (!held.every(Boolean)) return undefined;
    const [url, { width, zoom, x, y }] = await main.callAll(['address'], ['viewport']);
    operation.tab.assertInScope(url);
    // A PNG gives its width in its first chunk.
    const scale = Buffer.from(data.slice(0, 32), 'base64').readUInt32BE(16) / width;
    const factor = scale * zoom;
    const inImage = { x: -x * factor, y: -y * factor, width: 0, height: 0, scaleX: factor, scaleY: factor };
    const masked =
      masks.length === 0
        ? data
        : await paint(
            data,
            masks.map((mask) => toOuter(mask, inImage)),
          );
    return { mimeType: 'image/png', data: masked, ...(scale !== 1 && Number.isFinite(scale) && { scale }) };
  } catch (error) {
    for (const world of watching) void world.callDetached(['masksHeld']);
    throw error;
  }
}

/** The viewport, with secure elements and other origins' frames painted over. */
export async function takeScreenshot(operation: Operation): Promise<ComputerUseScreenshot> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const screenshot = await tryScreenshot(operation);
    if (screenshot) return screenshot;
  }
  throw new ComputerUseError(
    'observation_failed',
    'No screenshot was taken, because something that may need a mask keeps moving. Try again, or observe without one.',
  );
}
