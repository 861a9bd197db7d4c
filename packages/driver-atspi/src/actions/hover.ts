import type { ActionHandler } from '@computer-exec/driver-kit';
import { aim } from '../input/aim.ts';
import type { Attempt } from '../input/attempt.ts';

export const hover: ActionHandler<'hover', Attempt> = {
  fields: { at: true },
  async run(attempt, { at }) {
    await attempt.input('deliver', { kind: 'move', at: await aim(attempt, at) }, attempt.item);
    // Most hovers change nothing, so no change is waited for.
    await attempt.settle(false);
  },
};
