import type { ActionHandler } from '@computer-exec/driver-kit';
import { isCheckable } from '../memory-element.ts';
import type { OnElement } from './context.ts';

export const press: ActionHandler<'press', OnElement> = {
  fields: { count: [1, 2], button: ['primary', 'secondary'], at: false, modifiers: false },
  run: ({ app, element, deliver }, { count = 1, button }) =>
    deliver(() => {
      app.focused = element;
      for (let left = count; left > 0; left--) {
        if (isCheckable(element) && button !== 'secondary')
          element.checked = element.role === 'radio' || !element.checked;
        element.onPress?.(element);
      }
    }),
};
