import { type ComputerUseElement, fitElements } from '@computer-exec/program-api';
import { byteLength } from '@computer-exec/utils';
import type { Line } from './lines.ts';

/** More elements than this cannot fit in each KiB of text, so no more are laid out. */
const ELEMENTS_PER_KIB = 128;
/** Room for the line that says how to see the rest. */
export const FOOTER_BYTES = 160;

export const mostElementsIn = (maxBytes: number): number => Math.ceil(maxBytes / 1024) * ELEMENTS_PER_KIB;

export const bytesOf = (lines: readonly (Line | string)[]): number =>
  lines.reduce((sum, line) => sum + byteLength(typeof line === 'string' ? line : line.text) + 1, 0);

export const elementsIn = (lines: readonly Line[]): number =>
  lines.reduce((sum, { elements }) => sum + elements.length, 0);

/** `fitElements`, for lines. A line ranks as its first element would on the screen, or as the focus if it has that. */
export function fitLines(lines: readonly Line[], budget: number, order: 'importance' | 'reading'): Line[] {
  const standIns = new Map<ComputerUseElement, Line>(
    lines.map((line) => [
      { ...line.elements[0], offscreen: false, focused: line.elements.some(({ focused }) => focused) },
      line,
    ]),
  );
  const cost = (standIn: ComputerUseElement) => byteLength(standIns.get(standIn)?.text ?? '') + 1;
  return fitElements([...standIns.keys()], { budget, cost, order }).flatMap((standIn) => standIns.get(standIn) ?? []);
}
