import type { ActionHandler } from '@computer-exec/driver-kit';
import type { OnElement } from './context.ts';
import { assertInside } from './points.ts';

export const hover: ActionHandler<'hover', OnElement> = {
  fields: { at: true },
  run({ element, deliver }, { at }) {
    assertInside(element, at);
    return deliver(() => element.onHover?.(element));
  },
};
