import type { ActionHandler } from '@computer-exec/driver-kit';
import type { OnElement } from './context.ts';

export const focus: ActionHandler<'focus', OnElement> = {
  fields: {},
  run: ({ app, element, deliver }) =>
    deliver(() => {
      app.focused = element;
    }),
};
