import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { ComputerUseError, SourceLocation } from '@computer-exec/program-api';
import type { ScriptFault } from '@computer-exec/supervisor';
import { PROCESS_EXIT, UNREADABLE_SOURCE } from './fault-names.ts';

function frameOf(line: string): SourceLocation | undefined {
  const [, place = '', row, column] =
    /^\s+at (?:async )?(?:[^(]*\()?((?:file:|\/|[A-Za-z]:\\).*):(\d{1,9}):(\d{1,9})\)?$/.exec(line) ?? [];
  try {
    return place
      ? { file: place.startsWith('file:') ? fileURLToPath(place) : place, line: Number(row), column: Number(column) }
      : undefined;
  } catch {
    return undefined;
  }
}

/** A file as a location names it. */
export const nameIn = (root: string, file: string): string => path.relative(root, file).replaceAll(path.sep, '/');

/** The first frame of a V8 stack that lies in the script's own source: not in a package, and not in `ours`. */
export function locate(stack: string, { root, ours }: { root: string; ours: string[] }): SourceLocation | undefined {
  const own = stack
    .split('\n')
    .map(frameOf)
    .find(
      (frame) =>
        frame && !frame.file.split(path.sep).includes('node_modules') && !ours.includes(path.dirname(frame.file)),
    );
  return own && { ...own, file: nameIn(root, own.file) };
}

export function explain(
  { name, message }: ScriptFault,
  located: boolean,
): Pick<ComputerUseError, 'code' | 'message'> | undefined {
  if (name === PROCESS_EXIT) return { code: 'worker_crashed', message };
  if (name === UNREADABLE_SOURCE || (name === 'SyntaxError' && !located)) return { code: 'syntax_error', message };
  if (name === 'RangeError' && message === 'Maximum call stack size exceeded') {
    return { code: 'stack_limit', message: "The script overflowed Node's stack. Look for endless recursion." };
  }
  if (/^Cannot find (module|package) '/.test(message)) {
    return { code: 'script_not_found', message: `${message}. Install it, or mend the path and its extension.` };
  }
  return undefined;
}
