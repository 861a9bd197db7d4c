import type { ComputerUseObservation } from '@computer-exec/program-api';
import { byteLength, quote, word } from '@computer-exec/utils';
import { count } from '../count.ts';
import { cutHeadingTexts, MAX_NOTICES, shorten } from '../shorten.ts';
import type { News } from '../told.ts';
import { renderSurroundings } from './surroundings.ts';

function headingLines(observation: News): string[] {
  const { windowTitle, applicationName, snapshotId, busy, notices = [], repeatedNotices = 0 } = observation;
  return [
    `Window ${quote(windowTitle)} of ${quote(applicationName, 80)}${busy ? ' (busy)' : ''}, snapshotId ${word(snapshotId)}`,
    ...renderSurroundings(observation),
    ...notices.slice(-MAX_NOTICES).map((notice) => `Notice: ${quote(notice, 400)}`),
    // Silence would say that what they were about is over, or did not happen again.
    ...(repeatedNotices > 0 ? [`Unchanged: ${count(Number(repeatedNotices), 'earlier notice')}`] : []),
  ];
}

/** It takes at most half of `maxBytes`, so that a title or a notice cannot push the elements out. */
export function renderHeading(observation: ComputerUseObservation, maxBytes: number): string[] {
  const size = (shorter: ComputerUseObservation) => byteLength(headingLines(shorter).join('\n'));
  return headingLines(shorten(observation, cutHeadingTexts, size, maxBytes / 2));
}
