import type { ActionHandler } from '@computer-exec/driver-kit';
import type { OnElement } from './context.ts';

export const hover: ActionHandler<'hover', OnElement> = {
  fields: {},
  run: ({ element, deliver }) => deliver(() => element.onHover?.(element)),
};
