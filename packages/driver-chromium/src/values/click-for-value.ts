import type { StepRole } from '@computer-exec/driver-kit';
import { expectInput, hasArrived } from '../input/guarded.ts';
import { click } from '../input/pointer.ts';
import type { Subject } from '../input/subject.ts';

/**
 * Presses a toggle or an option, and reads the result. A press only asks for the value, so it does not deliver one if
 * it made no click, or if an alert came before the control was seen to take it: that is how a page says no. A question
 * or a navigation is the page going on with the change.
 */
export async function clickForValue<T>(subject: Subject, role: StepRole, read: () => Promise<T>): Promise<T> {
  const { attempt, operation } = subject;
  const taken = expectInput(subject, 'valueArrives');
  try {
    if (!(await click(subject, role))) attempt.steps.notTaken();
    return await read();
  } catch (error) {
    const alerted = attempt.steps.sent && operation.tab.dialog?.type === 'alert';
    if (!alerted || (await hasArrived(taken))) throw error;
    attempt.steps.notTaken();
    throw new Error('The page showed an alert before it could be read back. Observe to see what that says.');
  }
}
