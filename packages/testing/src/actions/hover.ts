import type { ActionHandler } from '@computer-exec/driver-kit';
import type { OnElement } from './context.ts';

export const hover: ActionHandler<'hover', OnElement> = {
  fields: { at: false },
  run: ({ element, deliver }) => deliver(() => element.onHover?.(element)),
};
