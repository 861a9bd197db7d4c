import type { ConfirmationRequest } from './driver.ts';
import { oneLine, quote } from './text.ts';

/**
 * What a person is asked to allow, on one line: `"Notes" of "Editor" for 5 minutes`. `setApart` gets each piece that
 * came from the application, for a display that can give those a look of their own.
 */
export function describeRequest(
  { target, durationMs }: ConfirmationRequest,
  setApart: (text: string) => string = (text) => text,
): string {
  const [amount, unit] = durationMs % 60_000 === 0 ? [durationMs / 60_000, 'minute'] : [durationMs / 1000, 'second'];
  const window = `${setApart(quote(target.windowTitle))} of ${setApart(quote(target.applicationName))}`;
  const scope = target.origins ? ` on ${setApart(oneLine(target.origins.join(', ')))}` : '';
  return `${window}${scope} for ${amount} ${unit}${amount === 1 ? '' : 's'}`;
}
