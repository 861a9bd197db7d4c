import { oneLine, quote } from '@computer-exec/utils';
import type { ComputerUseTarget } from '../window/driver.ts';

const MAX_PATH_BYTES = 4096;

/** What a grant holds beside its window. */
export interface GrantHoldings {
  /** The real path of the folder for uploads and downloads. */
  filesDir?: string;
  /** The held secrets, without their values. */
  secrets?: { name: string; origins?: string[] }[];
}

export interface ConfirmationRequest extends GrantHoldings {
  target: ComputerUseTarget;
  durationMs: number;
}

/** Asks a person. Only `true` is consent. The signal aborts when the question is withdrawn. */
export type ComputerUseConfirmer = (request: ConfirmationRequest, signal: AbortSignal) => Promise<boolean> | boolean;

/** Such as "5 minutes" or "90 seconds". */
export function describeDuration(durationMs: number): string {
  const [amount, unit] = durationMs % 60_000 === 0 ? [durationMs / 60_000, 'minute'] : [durationMs / 1000, 'second'];
  return `${amount} ${unit}${amount === 1 ? '' : 's'}`;
}

/** What a person must know before they answer, if the tab is on an origin that they are not being asked about. */
export function describeOutside(origin: string, setApart: (text: string) => string = (text) => text): string {
  return `The tab is now on ${setApart(oneLine(origin))}, which is not covered. If that is a sign-in, finish it before you answer. For scripts to work there, add that origin with --allow-origin, or under "Other origins" in the harness.`;
}

/**
 * What a person is asked to allow, on one line: `"Notes" of "Editor" for 5 minutes`. `setApart` gets each piece that
 * came from the application, for a display that can give those a look of their own.
 */
export function describeRequest(
  { target, durationMs, filesDir, secrets = [] }: ConfirmationRequest,
  setApart: (text: string) => string = (text) => text,
): string {
  const window = `${setApart(quote(target.windowTitle))} of ${setApart(quote(target.applicationName))}`;
  const scope = target.origins ? ` on ${setApart(oneLine(target.origins.join(', ')))}` : '';
  const holdings = [
    ...(filesDir === undefined ? [] : [`uploads from and downloads to ${quote(filesDir, MAX_PATH_BYTES)}`]),
    ...secrets.map(
      ({ name, origins }) => `the secret ${quote(name)}${origins ? ` for ${oneLine(origins.join(', '))}` : ''}`,
    ),
  ];
  const held = holdings.length > 0 ? `, with ${holdings.join(' and ')}` : '';
  const outside = target.outsideOrigin ? ` (${describeOutside(target.outsideOrigin, setApart)})` : '';
  return `${window}${scope} for ${describeDuration(durationMs)}${held}${outside}`;
}
