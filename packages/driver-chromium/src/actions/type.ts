import type { ActionHandler } from '@computer-exec/driver-kit';
import type { Subject } from '../input/subject.ts';
import { typeAtCaret } from '../input/typing.ts';

export const type: ActionHandler<'type', Subject> = {
  fields: { text: true },
  run: (subject, { text }) => typeAtCaret(subject, text),
};
