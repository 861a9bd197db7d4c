// Waits for an element to stop moving, so that a press lands where it was aimed.
import { centreOf, type Rect } from '../../common/rects.ts';
import { brieflyAnimated } from '../dom/animations.ts';
import { boxesOf } from '../dom/geometry.ts';
import type { DomNode } from '../dom/nodes.ts';
import { nextFrame } from '../drawing.ts';
import { workStatus } from '../work.ts';
import { entryFor } from './identity.ts';
import { Refusal } from './refusal.ts';
import { surfacesOf } from './surfaces.ts';

const LONGEST_WAIT_MS = 1_000;
/** How long a press may take to arrive. */
const PRESS_LATENCY_MS = 50;
const MOVES = /^(transform|translate|scale|rotate|left|top|right|bottom|inset|margin|(max)?(width|height))/i;
const NOWHERE: Rect = { x: 0, y: 0, width: 0, height: 0 };

const animationsAround = (node: DomNode) => node.lineage.flatMap(({ element }) => element?.getAnimations() ?? []);

export const mayBeMoving = (node: DomNode): boolean =>
  animationsAround(node).some(({ playState }) => playState === 'running') || workStatus().animating;

/** Waits for at least one frame. With `mustStop`, refuses an element that is still moving fast for its size. */
export async function rest(id: number, mustStop: boolean): Promise<void> {
  const entry = entryFor(id);
  const [surface] = entry ? surfacesOf(entry) : [];
  const measure = () => (surface && boxesOf(surface)[0]) ?? NOWHERE;
  const start = performance.now();
  let box = measure();
  let speed = 0;
  for (let then = start; then - start < LONGEST_WAIT_MS; ) {
    const before = centreOf(box);
    await nextFrame();
    box = measure();
    const [x, y] = [Math.abs(centreOf(box).x - before.x), Math.abs(centreOf(box).y - before.y)];
    // An animation that has only just begun has not moved anything yet.
    const animated =
      surface &&
      animationsAround(surface)
        .flatMap(brieflyAnimated)
        .some((name) => MOVES.test(name));
    if (!animated && x + y < 0.1) return;
    const now = performance.now();
    speed = Math.max(x / (box.width || 1), y / (box.height || 1)) / Math.max(now - then, 8);
    then = now;
  }
  if (mustStop && speed * PRESS_LATENCY_MS >= 0.25) throw new Refusal('is moving too fast to be hit');
}

let hovered: Element | undefined;

/** Notes the element's parent, since a hover opens content inside the element or beside it. */
export function noteHover(id: number): void {
  const [own, parent = own] = entryFor(id)?.node.lineage.filter(({ element }) => element) ?? [];
  hovered = parent?.element;
}

/** Whether the last hover may be keeping content open. */
export const isHovering = (): boolean => hovered?.matches(':hover') === true;
