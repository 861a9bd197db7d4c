import { expectValue, parseNumber, sameNumber } from '@computer-exec/driver-kit';
import { dispatchKey, takeFocus } from '../input/keyboard.ts';
import type { Subject } from '../input/last-check.ts';
import { readBack } from './read-back.ts';

const MAX_STEPS = 1_000;

/** A slider or spin button that the page draws itself is moved with the arrow keys, as ARIA prescribes. */
export async function stepTo(subject: Subject, value: string): Promise<void> {
  const { attempt, world, node, element } = subject;
  const wanted = parseNumber(attempt.steps, value);
  await takeFocus(subject);
  const vertical = element.role !== 'slider' || (await world.call('isVertical', node));
  let now = Number(await world.call('readValue', node));
  const rising = wanted > now;
  const key = vertical ? (rising ? 'ArrowUp' : 'ArrowDown') : rising ? 'ArrowRight' : 'ArrowLeft';
  for (let step = 0; step < MAX_STEPS && (rising ? now < wanted : now > wanted); step++) {
    if (!(await world.call('hasFocus', node))) {
      if (step === 0) throw attempt.steps.refusal('does not keep the focus');
      break;
    }
    // Which key is the last is not known beforehand, so only the value that is read back completes the action.
    await attempt.send('prepare', () => dispatchKey(subject, { key, modifiers: [] }));
    const before = now;
    now = Number(await world.call('readValue', node));
    if (now === before) now = Number((await readBack(subject))?.value);
    if (rising ? now <= before : now >= before) break;
  }
  expectValue(attempt.steps, value, (await readBack(subject))?.value, sameNumber);
}
