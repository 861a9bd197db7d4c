import type { ActionHandler } from '@computer-exec/driver-kit';
import { isCheckable } from '../memory-element.ts';
import type { OnElement } from './context.ts';
import { assertInside } from './points.ts';

export const press: ActionHandler<'press', OnElement> = {
  fields: { count: [1, 2, 3], button: ['primary', 'secondary'], at: true, modifiers: true },
  run({ app, element, deliver }, { count = 1, button, at }) {
    assertInside(element, at);
    return deliver(() => {
      app.focused = element;
      for (let left = count; left > 0; left--) {
        if (isCheckable(element) && button !== 'secondary')
          element.checked = element.role === 'radio' || !element.checked;
        element.onPress?.(element);
      }
    });
  },
};
