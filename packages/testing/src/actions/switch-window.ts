import type { ActionHandler } from '@computer-exec/driver-kit';
import type { OnApp } from './context.ts';

export const switchWindow: ActionHandler<'switch_window', OnApp> = {
  fields: { window: true },
  async run({ windows, deliver }, { window }) {
    windows.assertOpen(window);
    await deliver(() => windows.switchTo(window));
  },
};
