import { type FramePlace, hasArea, intersect, type Rect } from '../../common/rects.ts';
import { observeAll } from '../dom/changes.ts';
import { boxOf, placeOfFrame, viewport } from '../dom/geometry.ts';
import { idOf } from '../dom/ids.ts';
import { Dom, type DomNode, FRAME_TAGS } from '../dom/nodes.ts';
import { isDrawn, styleOf } from '../dom/style.ts';
import { nextFrame } from '../drawing.ts';
import { locateEchoes } from './echoes.ts';
import { isSecure } from './secure.ts';

interface FrameArea {
  id: number;
  box: Rect;
  /** Absent if the frame is rotated or mirrored, so that a place inside it cannot be worked out. */
  place?: FramePlace;
}

/** Where a document shows its secrets and its frames, in its own viewport. */
export interface Masks {
  secrets: Rect[];
  frames: FrameArea[];
}

/** In case the host dies before it ends the watch. */
const LONGEST_WATCH_MS = 30_000;
const MAX_TRANSITION_FRAMES = 60;

/** A view transition draws a picture of what was there before, in which no secret can be located. */
const isInTransition = () => document.querySelector(':active-view-transition') !== null;

export async function awaitTransition(): Promise<void> {
  for (let frame = 0; frame < MAX_TRANSITION_FRAMES && isInTransition(); frame++) await nextFrame();
}

function isUpright(node: DomNode): boolean {
  return node.lineage.every((at) => {
    const { transform, rotate, scale } = styleOf(at);
    const { a, b, c, d, is2D } = new DOMMatrix(transform);
    return is2D && a > 0 && d > 0 && b === 0 && c === 0 && rotate === 'none' && !scale.includes('-');
  });
}

function measure(sensitive: DomNode[], echoes: Rect[]): Masks {
  const masks: Masks = { secrets: echoes.filter((box) => hasArea(intersect(box, viewport()))), frames: [] };
  for (const node of sensitive) {
    const box = boxOf(node);
    if (!box || !hasArea(intersect(box, viewport()))) continue;
    if (isSecure(node)) masks.secrets.push(box);
    else masks.frames.push({ id: idOf(node.node), box, place: isUpright(node) ? placeOfFrame(node) : undefined });
  }
  return masks;
}

let stop = (): boolean => false;

/** Measures the masks, and then again after every change to the DOM and in every frame, until `masksHeld`. */
export function watchMasks(): Masks {
  stop();
  let sensitive: DomNode[] = [];
  let measureEchoes = (): Rect[] => [];
  let held = !isInTransition();
  const observer = new MutationObserver(() => compare(look()));
  function look(): Masks {
    const dom = new Dom();
    observeAll(observer, dom);
    sensitive = dom.nodes.filter((node) => isDrawn(node) && (FRAME_TAGS.has(node.tag) || isSecure(node)));
    measureEchoes = locateEchoes(dom);
    return measure(sensitive, measureEchoes());
  }
  const masks = look();
  const first = JSON.stringify(masks);
  function compare(now: Masks): void {
    if (JSON.stringify(now) !== first || isInTransition()) end(false);
  }
  let frame = requestAnimationFrame(function follow() {
    frame = requestAnimationFrame(follow);
    compare(measure(sensitive, measureEchoes()));
  });
  const expiry = setTimeout(() => end(false), LONGEST_WATCH_MS);
  function end(still: boolean): void {
    held &&= still;
    observer.disconnect();
    cancelAnimationFrame(frame);
    clearTimeout(expiry);
  }
  stop = () => {
    if (held) compare(look());
    end(true);
    stop = () => false;
    return held;
  };
  return masks;
}

/** Ends the watch. Returns whether all that must be masked has stayed where it was. */
export const masksHeld = (): boolean => stop();
