import type { ActionHandler } from '@computer-exec/driver-kit';
import type { OnElement } from './context.ts';

const LINES_PER_PAGE = 10;

export const scroll: ActionHandler<'scroll', OnElement> = {
  fields: { direction: ['up', 'down', 'left', 'right'], amount: ['line', 'page'] },
  run: ({ element, deliver }, { direction, amount }) =>
    deliver(() => {
      const axis = direction === 'up' || direction === 'down' ? 'y' : 'x';
      const sign = direction === 'up' || direction === 'left' ? -1 : 1;
      element.scroll ??= { x: 0, y: 0 };
      element.scroll[axis] = Math.max(0, element.scroll[axis] + sign * (amount === 'page' ? LINES_PER_PAGE : 1));
    }),
};
