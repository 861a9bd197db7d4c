import { parseNumber, sameNumber } from '@computer-exec/driver-kit';
import { dispatchKey, reachByKeys } from '../input/keyboard.ts';
import type { Subject } from '../input/subject.ts';
import { expectHeld, readBack, readOnceSettled } from './read-back.ts';

const MAX_STEPS = 1_000;

/** A slider or spin button that the page draws itself is moved with the arrow keys, as ARIA prescribes. */
export async function stepTo(subject: Subject, vertical: boolean, value: string): Promise<void> {
  const { attempt, world, id } = subject;
  const wanted = parseNumber(attempt.steps, value);
  const [, first] = await reachByKeys(subject, ['takeFocus', id, false], ['readValue', id]);
  let now = Number(first);
  const rising = wanted > now;
  const key = vertical ? (rising ? 'ArrowUp' : 'ArrowDown') : rising ? 'ArrowRight' : 'ArrowLeft';
  for (let step = 0; step < MAX_STEPS && (rising ? now < wanted : now > wanted); step++) {
    if (!(await world.call('hasFocus', id))) {
      if (step === 0) throw attempt.steps.refusal('does not keep the focus');
      break;
    }
    // Which key is the last is not known beforehand, so only the value that is read back completes the action.
    await attempt.send('prepare', () => dispatchKey(subject, { key, modifiers: [] }));
    const before = now;
    now = Number(await world.call('readValue', id));
    const hasMoved = (found: string | undefined) => Number(found) !== before;
    if (now === before) now = Number(await readOnceSettled(subject, () => readBack(subject), hasMoved));
    if (rising ? now <= before : now >= before) break;
  }
  await expectHeld(subject, value, sameNumber);
}
