import { howToRaise } from '@computer-exec/program-api';
import type { MoreTime } from '@computer-exec/supervisor';

/** For a `timeoutMs` that a model asks for. The validator adds the last full stop. */
export const overTheCap = (cap: number): string => `must be at most ${cap}. ${howToRaise('maxTimeoutMs').slice(0, -1)}`;

/** Of the tools, only `computer_exec` takes a deadline, and only up to the cap. */
export const moreTimeUpTo =
  (cap: number): MoreTime =>
  (call, timeoutMs) => {
    if (call !== 'execute') return "Only the host can lengthen this tool's deadline (--timeout-ms).";
    return timeoutMs < cap
      ? `For more time, raise timeoutMs, up to ${cap}.`
      : `No call may take longer. ${howToRaise('maxTimeoutMs')}`;
  };
