import type { ComputerUseObservation } from '@computer-exec/program-api';
import { byteLength, quote, word } from '@computer-exec/utils';
import { cutHeadingTexts, MAX_NOTICES, shorten } from '../shorten.ts';
import { renderSurroundings } from './surroundings.ts';

function headingLines(observation: ComputerUseObservation): string[] {
  const { windowTitle, applicationName, snapshotId, busy, notices = [] } = observation;
  return [
    `Window ${quote(windowTitle)} of ${quote(applicationName, 80)}${busy ? ' (busy)' : ''}, snapshotId ${word(snapshotId)}`,
    ...renderSurroundings(observation),
    ...notices.slice(-MAX_NOTICES).map((notice) => `Notice: ${quote(notice, 400)}`),
  ];
}

/** It takes at most half of `maxBytes`, so that a title or a notice cannot push the elements out. */
export function renderHeading(observation: ComputerUseObservation, maxBytes: number): string[] {
  const size = (shorter: ComputerUseObservation) => byteLength(headingLines(shorter).join('\n'));
  return headingLines(shorten(observation, cutHeadingTexts, size, maxBytes / 2));
}
