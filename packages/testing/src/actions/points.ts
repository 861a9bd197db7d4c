import { ComputerUseError, describeElement, type Point } from '@computer-exec/program-api';
import type { MemoryElement } from '../memory-element.ts';

/** Refuses a point outside the element's `bounds`. One that has none reaches as far right and down as is asked. */
export function assertInside(element: MemoryElement, point: Point | undefined): void {
  const { width = Number.POSITIVE_INFINITY, height = Number.POSITIVE_INFINITY } = element.bounds ?? {};
  if (!point || (Math.min(point.x, point.y) >= 0 && point.x <= width && point.y <= height)) return;
  throw new ComputerUseError('not_actionable', `That point is outside the ${describeElement(element)}.`);
}
