import { promisify } from 'node:util';
import { paintMask } from '@computer-exec/driver-kit';
import { ComputerUseError, type ComputerUseScreenshot } from '@computer-exec/program-api';
import { PNG } from 'pngjs';
import { ifGone } from '../protocol/connection.ts';
import { type Frame, lineageOf, type NodeAddress } from '../tab/frame-tracker.ts';
import { IsolatedWorld } from '../tab/isolated-world.ts';
import type { Operation } from '../tab/operation.ts';
import { flattenFrames, readFrames } from './frames.ts';
import type { Registry } from './registry.ts';

type Edges = [left: number, top: number, right: number, bottom: number];

const ATTEMPTS = 3;
const MASK_GREY = 96;

function edgesOf(quad: number[]): Edges {
  const xs = quad.filter((_, at) => at % 2 === 0);
  const ys = quad.filter((_, at) => at % 2 === 1);
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

async function boxOf(operation: Operation, { frame, backendNodeId }: NodeAddress) {
  return (await operation.in(frame).send('DOM.getBoxModel', { backendNodeId }).catch(ifGone))?.model;
}

/** Converts coordinates to the tab's viewport. Each renderer process measures from its own outermost frame. */
async function inViewport(operation: Operation, frame: Frame, edges: Edges): Promise<Edges | undefined> {
  const owner = lineageOf(frame).find(({ id }) => id === frame.remote?.id)?.owner;
  if (!owner) return edges;
  const box = await boxOf(operation, owner);
  if (!box) return undefined;
  const [left, top, right, bottom] = edgesOf(box.content);
  const outer = edgesOf(box.border);
  const x = (at: number) => Math.max(left, Math.min(right, left + (at * (outer[2] - outer[0])) / box.width));
  const y = (at: number) => Math.max(top, Math.min(bottom, top + (at * (outer[3] - outer[1])) / box.height));
  const upright = [left, top, right, top, right, bottom, left, bottom].every((at, i) => at === box.content[i]);
  // A frame that is rotated or mirrored is masked whole.
  return inViewport(operation, owner.frame, upright ? [x(edges[0]), y(edges[1]), x(edges[2]), y(edges[3])] : outer);
}

/** Where the secure elements and the frames that are not read are, in the viewport. */
async function findMasks(operation: Operation, registry: Registry): Promise<Edges[]> {
  const masks = flattenFrames(await readFrames(operation, registry)).flatMap(({ frame, dom, children }) =>
    dom.nodes
      .filter((node) => node.layout && (node.secure || typeof children.get(node) === 'string'))
      .map(async ({ id }) => {
        const box = await boxOf(operation, { frame, backendNodeId: id });
        return box && inViewport(operation, frame, edgesOf(box.border));
      }),
  );
  return (await Promise.all(masks)).filter((mask) => mask !== undefined);
}

/** Paints the image and not the page, which could undo or cover a mask and would notice one. */
async function paint(data: string, masks: Edges[], viewportWidth: number): Promise<string> {
  const parser = new PNG();
  const image = await promisify<Buffer, PNG>(parser.parse.bind(parser))(Buffer.from(data, 'base64'));
  const scale = image.width / viewportWidth;
  for (const [left, top, right, bottom] of masks) {
    const area = { x: left * scale, y: top * scale, width: (right - left) * scale, height: (bottom - top) * scale };
    paintMask(image, area, MASK_GREY);
  }
  return PNG.sync.write(image, { filterType: 2, deflateLevel: 3, deflateStrategy: 0 }).toString('base64');
}

/** The viewport, with secure elements and other origins' frames painted over. */
export async function takeScreenshot(operation: Operation, registry: Registry): Promise<ComputerUseScreenshot> {
  let masks = await findMasks(operation, registry);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const { data } = await operation.send('Page.captureScreenshot', { format: 'png' });
    const before = masks;
    masks = await findMasks(operation, registry);
    if (JSON.stringify(masks) !== JSON.stringify(before)) continue;
    const world = await IsolatedWorld.of(operation, { id: operation.tab.frameId });
    const viewportWidth = await world.call('viewportWidth');
    // A PNG gives its width in its first chunk.
    const scale = Buffer.from(data.slice(0, 32), 'base64').readUInt32BE(16) / viewportWidth;
    const masked = masks.length === 0 ? data : await paint(data, masks, viewportWidth);
    return { mimeType: 'image/png', data: masked, ...(scale !== 1 && Number.isFinite(scale) && { scale }) };
  }
  throw new ComputerUseError(
    'observation_failed',
    'No screenshot was taken, because something that must be masked keeps moving. Try again, or observe without one.',
  );
}
