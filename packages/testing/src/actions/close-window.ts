import type { ActionHandler } from '@computer-exec/driver-kit';
import type { OnApp } from './context.ts';

export const closeWindow: ActionHandler<'close_window', OnApp> = {
  fields: { window: true },
  async run({ windows, steps, deliver }, { window }) {
    if (windows.isFirst(window)) throw steps.refusal('is the first one, which cannot be closed');
    await deliver(() => windows.close(window));
  },
};
