import type { ActionHandler } from '@computer-exec/driver-kit';
import type { OnWindows } from './context.ts';

export const switchWindow: ActionHandler<'switch_window', OnWindows> = {
  fields: { window: true },
  async run({ windows, steps }, action) {
    const window = windows.named(action.window);
    await steps.input('deliver', async (begin) => {
      begin();
      windows.switchTo(window);
    });
    if (!window.tab.inScope) steps.note('That window shows no granted page, so it cannot be read.');
  },
};
