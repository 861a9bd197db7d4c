import { type ConfirmationRequest, describeDuration, describeOutside } from '@computer-exec/program-api';
import { abbreviate, oneLine } from '@computer-exec/utils';
import type { Fact } from './screen.ts';

const MAX_NAME_BYTES = 160;

const foreign = (name: string, text: string): Fact => ({
  name,
  lines: [oneLine(abbreviate(text, MAX_NAME_BYTES))],
  foreign: true,
});

/** What a grant covers. The application's own words come last, so that they cannot push ours out of view. */
export function factsOf({ target, filesDir, secrets = [] }: Omit<ConfirmationRequest, 'durationMs'>): Fact[] {
  const held = secrets.map(({ name, origins }) => (origins ? `${name}, typed only on ${origins.join(', ')}` : name));
  return [
    { name: 'Sites', lines: (target.origins ?? []).map(oneLine) },
    { name: 'Folder', lines: filesDir === undefined ? [] : [`${oneLine(filesDir)}, for uploads and downloads`] },
    { name: 'Secrets', lines: held.map(oneLine) },
    { name: 'Warning', lines: target.outsideOrigin ? [describeOutside(target.outsideOrigin)] : [] },
    foreign('Window', target.windowTitle),
    foreign('Application', target.applicationName),
  ].filter(({ lines }) => lines.length > 0);
}

export const durationFact = (durationMs: number): Fact => ({ name: 'For', lines: [describeDuration(durationMs)] });
