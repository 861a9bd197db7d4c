import { howToRaise } from '@computer-exec/program-api';
import type { MoreTime } from '@computer-exec/supervisor';

/** For a `timeoutMs` that a model asks for. The validator adds the last full stop. */
export const overTheCap = (cap: number): string => `must be at most ${cap}. ${howToRaise('maxTimeoutMs').slice(0, -1)}`;

/** Of the tools, only `computer_exec` takes a deadline. The cap bounds it, and so does the grant. */
export const moreTimeUpTo =
  (cap: number): MoreTime =>
  ({ call, timeoutMs, grantLeftMs }) => {
    if (grantLeftMs === 0) return 'The grant has ended, and only the person can give another.';
    if (grantLeftMs <= timeoutMs)
      return `The grant has ${Math.ceil(grantLeftMs / 1000)} s left, so a longer call needs a new one from the person.`;
    if (timeoutMs >= cap) return `No call may take longer. ${howToRaise('maxTimeoutMs')}`;
    const most = Math.min(cap, grantLeftMs);
    return call === 'execute'
      ? `For more time, raise timeoutMs, up to ${most}.`
      : `Only the host can lengthen this tool's deadline (--timeout-ms). A computer_exec may take up to ${most} ms.`;
  };
