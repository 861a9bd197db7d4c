import { type ActionHandler, findOccurrence } from '@computer-exec/driver-kit';
import { reachByKeys } from '../input/keyboard.ts';
import type { Subject } from '../input/subject.ts';

export const selectText: ActionHandler<'select_text', Subject> = {
  fields: { text: true },
  async run(subject, { text }) {
    const { attempt, id } = subject;
    const [whole] = await reachByKeys(subject, ['textToSelect', id]);
    const found = text === undefined ? { start: 0, end: whole.length } : findOccurrence(whole, text);
    if ('reason' in found) throw attempt.steps.refusal(found.reason, found.code);
    if (await attempt.send('deliver', () => subject.finish(['selectRange', id, whole, found.start, found.end]))) return;
    attempt.steps.notTaken();
    throw new Error('Something else is selected. The text may be folded away, or may have changed.');
  },
};
