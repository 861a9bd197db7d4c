import type { ActionHandler } from '@computer-exec/driver-kit';
import type { OnElement } from './context.ts';

const LINES_PER_PAGE = 10;
const DEFAULT_END = 100;

export const scroll: ActionHandler<'scroll', OnElement> = {
  fields: { direction: ['up', 'down', 'left', 'right'], amount: ['line', 'page', 'end'] },
  run: ({ element, deliver }, { direction, amount }) =>
    deliver(() => {
      const axis = direction === 'up' || direction === 'down' ? 'y' : 'x';
      const sign = direction === 'up' || direction === 'left' ? -1 : 1;
      element.scroll ??= { x: 0, y: 0 };
      const end = element.scrollEnd?.[axis] ?? Math.max(DEFAULT_END, element.scroll[axis]);
      const lines = { line: 1, page: LINES_PER_PAGE, end }[amount];
      const limit = element.scrollEnd || amount === 'end' ? end : Number.POSITIVE_INFINITY;
      element.scroll[axis] = Math.min(limit, Math.max(0, element.scroll[axis] + sign * lines));
    }),
};
