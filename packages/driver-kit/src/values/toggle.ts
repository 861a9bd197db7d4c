import { quote } from '@computer-exec/utils';
import type { ActionSteps, StepRole } from '../steps.ts';
import { expectValue } from './compare.ts';

export type ToggleState = boolean | 'mixed';

/** A check box, switch, radio button or option, as one driver reads and presses it. */
export interface Toggle {
  state: ToggleState;
  /** Whether it is one of a group of which one is always chosen. */
  exclusive: boolean;
  /** Resolves to the state once the application has answered, or to undefined if the toggle has gone. */
  press(role: StepRole): Promise<ToggleState | undefined>;
}

export const isRadio = (role: string): boolean => role === 'radio' || role === 'menuitemradio';

/** The state that a `set_value` asks for. Throws `invalid_action` if the toggle cannot be given it. */
export function wantedState(steps: ActionSteps, { state, exclusive }: Omit<Toggle, 'press'>, value: string): boolean {
  if (value !== 'true' && value !== 'false')
    throw steps.refusal(`takes the value "true" or "false", not ${quote(value)}`, 'invalid_action');
  if (value === 'false' && state !== false && exclusive)
    throw steps.refusal('is unset only by choosing another', 'invalid_action');
  return value === 'true';
}

/** Presses the toggle only as often as it takes to reach the state. */
export async function setToggle(steps: ActionSteps, toggle: Toggle, value: string): Promise<void> {
  const wanted = wantedState(steps, toggle, value);
  let state: ToggleState | undefined = toggle.state;
  // From the mixed state, one press leads to either of the other two.
  if (state === 'mixed') state = await toggle.press('prepare');
  if (state !== undefined && state !== wanted) state = await toggle.press('deliver');
  expectValue(steps, value, state?.toString());
}
