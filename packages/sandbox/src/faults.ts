import type { ModuleGraph } from '@computer-exec/loader';
import type { ComputerScriptLimits, ComputerUseError, SourceLocation } from '@computer-exec/program-api';
import { limitError, type ScriptFault } from '@computer-exec/supervisor';
import { RUN_EXPORT } from '@computer-exec/supervisor/guest';
import { quote } from '@computer-exec/utils';
import { sourcePosition } from './marks.ts';
import { IMPORT_REFUSED } from './messages.ts';

/** What to write instead of the globals that scripts most often reach for. */
const SUBSTITUTES: [RegExp, string][] = [
  [/^console$/, 'Use the `logger` argument of run.'],
  [/^set(Timeout|Interval|Immediate)$/, 'Use program.sleep or program.waitFor.'],
  [
    /^(document|window|location|navigator)$/,
    'The script does not run in the page. Use program.observe and program.act.',
  ],
  [/^(require|module|exports)$/, 'Use `import` and `export`.'],
  [
    /^(process|fetch|Buffer|URL|TextEncoder|TextDecoder|crypto|structuredClone|atob|btoa)$/,
    'A restricted script has only the language itself, with no Node or web APIs.',
  ],
];

/** The first frame of a QuickJS stack that lies in one of the script's modules. */
export function locate(stack: string, { modules }: ModuleGraph): SourceLocation | undefined {
  for (const frame of stack.split('\n')) {
    const [, start = '', line, column] = /^(.*):(\d{1,9}):(\d{1,9})\)?$/.exec(frame) ?? [];
    const module = modules.find(({ id }) => start.endsWith(` (${id}`) || start.trimStart() === `at ${id}`);
    const place = { line: Number(line), column: Number(column) };
    if (module) return { file: module.id, ...sourcePosition(module, place) };
  }
  return undefined;
}

export function explain(
  { name, message }: ScriptFault,
  { entry, modules }: ModuleGraph,
  limits: ComputerScriptLimits,
): Pick<ComputerUseError, 'code' | 'message' | 'location'> | undefined {
  if (name === '' && message.startsWith(RUN_EXPORT)) {
    // No line of the script threw this, so there is no stack to go by.
    const { line = 1, column = 1 } =
      modules.find(({ id }) => id === entry)?.exports.find((item) => item.name === 'run') ?? {};
    return { code: 'script_error', message, location: { file: entry, line, column } };
  }
  // After an indirect eval the engine cannot tell who is importing, and does not ask the loader.
  if (name === IMPORT_REFUSED || (name === 'TypeError' && message === 'no function filename for import()')) {
    return {
      code: 'import_refused',
      message: `${name === IMPORT_REFUSED ? quote(message) : 'A module'} was imported from evaluated code, which cannot be checked. Write the import in the file itself.`,
    };
  }
  if (message === 'stack overflow' && (name === 'InternalError' || name === 'SyntaxError'))
    return limitError('stack_limit', limits);
  if (name === 'InternalError' && /^(out of memory|string too long)/.test(message))
    return limitError('memory_limit', limits);
  const missing = name === 'ReferenceError' ? /^'?(\w+)'? is not defined$/.exec(message)?.[1] : undefined;
  const substitute = missing && SUBSTITUTES.find(([pattern]) => pattern.test(missing))?.[1];
  return substitute ? { code: 'script_error', message: `${name}: ${message}. ${substitute}` } : undefined;
}
