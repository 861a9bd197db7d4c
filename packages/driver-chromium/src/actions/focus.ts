import type { ActionHandler } from '@computer-exec/driver-kit';
import { reachByKeys } from '../input/keyboard.ts';
import type { Subject } from '../input/subject.ts';

export const focus: ActionHandler<'focus', Subject> = {
  fields: {},
  async run(subject) {
    const { attempt, id } = subject;
    const [{ role, actions }] = await reachByKeys(subject, subject.lastCheck);
    if (role !== 'document' && !actions.includes('focus')) throw attempt.steps.refusal('does not take the focus');
    await attempt.send('deliver', () => subject.run([['focus', id, false]]));
  },
};
