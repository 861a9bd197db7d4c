import type { ActionHandler } from '@computer-exec/driver-kit';
import type { Attempt } from '../input/attempt.ts';
import { scrollItem } from '../input/scroll.ts';

export const scroll: ActionHandler<'scroll', Attempt> = {
  fields: { direction: ['up', 'down', 'left', 'right'], amount: ['line', 'page', 'end'] },
  run: (attempt, action) => scrollItem(attempt, 'deliver', attempt.item, action),
};
