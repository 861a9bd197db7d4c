import type { ActionHandler } from '@computer-exec/driver-kit';
import { withDeadline } from '../common/waiting.ts';
import type { OnWindows } from './context.ts';

const CLOSE_MS = 10_000;

export const closeWindow: ActionHandler<'close_window', OnWindows> = {
  fields: { window: true },
  async run({ windows, steps, signal }, action) {
    const { tab, opener } = windows.named(action.window);
    if (!opener) throw steps.refusal('is the first one, which cannot be closed');
    await steps.input('deliver', async (begin) => {
      begin();
      const closed = tab.until(() => tab.loss !== undefined);
      // It may be closing by itself.
      tab.browser.send('Target.closeTarget', { targetId: tab.id }).catch(() => {});
      await withDeadline(closed, CLOSE_MS, 'It has not closed yet.', signal);
      if (tab.loss !== 'was closed') throw new Error(`It ${tab.loss}.`);
    });
  },
};
