import { isRadio, type StepRole, setToggle, type ToggleState } from '@computer-exec/driver-kit';
import { aimAt } from '../input/aim.ts';
import type { Subject } from '../input/subject.ts';
import { refreshInternals } from '../observe/internals.ts';
import { clickForValue } from './click-for-value.ts';
import { readOnceSettled } from './read-back.ts';

export async function setState(subject: Subject, state: ToggleState, value: string): Promise<void> {
  const { attempt, world, id, element } = subject;
  // A covered toggle is refused even if it needs no press.
  if (String(state) === value) await aimAt(subject, 'hover');
  let last: ToggleState | undefined = state;
  const read = async () => {
    await refreshInternals(world);
    return world.call('readToggle', id);
  };
  const press = async (role: StepRole) => {
    last = await clickForValue(subject, role, () => readOnceSettled(subject, read, (now) => now !== last));
    return last;
  };
  await setToggle(attempt.steps, { state, exclusive: isRadio(element.role), press }, value);
}
