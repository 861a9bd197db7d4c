import type { ActionHandler } from '@computer-exec/driver-kit';
import type { Attempt } from '../input/attempt.ts';
import { pressElement } from '../input/press.ts';

export const press: ActionHandler<'press', Attempt> = {
  fields: { count: [1, 2, 3], button: ['primary', 'secondary'], at: true, modifiers: true },
  run: (attempt, action) => pressElement(attempt, 'deliver', action),
};
