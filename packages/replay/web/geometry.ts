import type { ComputerUseElement, Point } from '@computer-exec/program-api';
import type { RecordingFrame, RecordingStep, StepElement } from '../shared/format.ts';
import type { Side } from './replay.ts';

export type Box = NonNullable<ComputerUseElement['bounds']>;

/** What is drawn over a step's picture. */
export interface Outline {
  element?: Box;
  to?: Box;
  /** One point for a press that named it, and more for a drag. */
  path: Point[];
  /** Why the element is not outlined as usual. */
  remark?: string;
  /** The element was not in this frame. Its box is where the step found it. */
  cameLater?: boolean;
}

const inView = (element: Partial<StepElement> | undefined) => (element?.offscreen ? undefined : element?.bounds);
const from = (box: Box, point = { x: box.width / 2, y: box.height / 2 }) => ({
  x: box.x + point.x,
  y: box.y + point.y,
});

function pathOf(
  { kind, points: { at, via = [], toAt } = {}, to: named }: RecordingStep,
  source?: Box,
  to?: Box,
): Point[] {
  if (!source) return [];
  if (kind !== 'drag') return at ? [from(source, at)] : [];
  const end = named ? to && from(to, toAt) : toAt && from(source, toAt);
  return [from(source, at), ...via.map((point) => from(source, point)), ...(end ? [end] : [])];
}

/** Whether the step had to scroll to reach its points, so that the places where it found its elements no longer hold. */
function scrolled(step: RecordingStep, { picture }: RecordingFrame): boolean {
  const { width = 0, height = 0 } = picture ?? {};
  const path = pathOf(step, step.element?.bounds, step.to?.bounds);
  const isOutside = ({ x, y }: Point) => x < 0 || y < 0 || x > width || y > height;
  return Boolean(step.element?.offscreen || step.to?.offscreen) || path.some(isOutside);
}

export function outlineOf(
  step: RecordingStep,
  side: Side,
  frame: RecordingFrame,
  elements?: readonly ComputerUseElement[],
): Outline {
  function seen(named: StepElement | undefined) {
    if (!named || !elements) return named;
    // The frame of a large window lists only what is in view.
    const isUnlisted = frame.elements?.partial && named.offscreen;
    return elements.find(({ ref }) => ref === named.ref) ?? (isUnlisted ? { ...named, bounds: undefined } : undefined);
  }
  const [now, to] = [seen(step.element), seen(step.to)];
  const element = inView(now);
  if (side === 'after') {
    // A drag may have moved its elements, so its path is drawn where it found them.
    const [source, end] = step.kind === 'drag' && !scrolled(step, frame) ? [step.element, step.to] : [now, to];
    return { element, to: inView(to), path: pathOf(step, source?.bounds, end?.bounds) };
  }
  if (step.element && !now) {
    const box = inView(step.element);
    const remark = 'The element came after this picture was taken.';
    return { element: box, path: pathOf(step, box, inView(step.to)), cameLater: true, remark };
  }
  const unseen = now?.offscreen ? 'element' : to?.offscreen && 'destination';
  const remark = unseen ? `The ${unseen} was out of view here.` : undefined;
  return { element, to: inView(to), path: pathOf(step, element, inView(to)), remark };
}
