import type { ActionHandler } from '@computer-exec/driver-kit';
import type { Attempt } from '../input/attempt.ts';
import { moveFocus } from '../input/focus.ts';

export const focus: ActionHandler<'focus', Attempt> = {
  fields: {},
  run: (attempt) => moveFocus(attempt, 'deliver'),
};
