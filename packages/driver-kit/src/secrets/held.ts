import type { ComputerUseError, HeldSecret } from '@computer-exec/program-api';
import { oneLine } from '@computer-exec/utils';
import type { ActionSteps } from '../steps.ts';

/** For an element that is secure by its wording or content alone, which a script can supply. */
export const takesNoSecret = (steps: ActionSteps): ComputerUseError =>
  steps.refusal('is not a password field that hides its text, so it takes no secret', 'secure_element');

/** Throws `outside_grant` unless the secret may be typed on this origin. */
export function assertSecretIsFor(steps: ActionSteps, { origins = [] }: HeldSecret, origin: string): void {
  if (origins.includes(origin)) return;
  const reason = `is on ${oneLine(origin)}, and that secret is only for ${oneLine(origins.join(', '))}`;
  throw steps.refusal(reason, 'outside_grant');
}
