import type { ActionHandler } from '@computer-exec/driver-kit';
import type { Attempt } from '../input/attempt.ts';
import { pressElement } from '../input/press.ts';

export const press: ActionHandler<'press', Attempt> = {
  fields: { count: [1, 2], button: ['primary', 'secondary'], at: false, modifiers: false },
  run: (attempt, action) => pressElement(attempt, 'deliver', action),
};
