import type { ActionHandler } from '@computer-exec/driver-kit';
import type { Attempt } from '../input/attempt.ts';

export const hover: ActionHandler<'hover', Attempt> = {
  fields: { at: false },
  async run(attempt) {
    await attempt.input('deliver', { kind: 'move', at: await attempt.aim() }, attempt.item);
    // Most hovers change nothing, so no change is waited for.
    await attempt.settle(false);
  },
};
