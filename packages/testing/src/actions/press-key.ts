import type { ActionHandler } from '@computer-exec/driver-kit';
import { resolveMod } from '@computer-exec/program-api';
import type { OnElement } from './context.ts';

export const pressKey: ActionHandler<'press_key', OnElement> = {
  fields: { key: true },
  run: ({ app, element, deliver }, { key }) =>
    deliver(() => {
      app.focused = element;
      element.onKey?.(resolveMod(key, process.platform === 'darwin'), element);
    }),
};
