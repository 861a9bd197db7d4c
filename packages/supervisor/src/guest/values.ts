import type { ScriptFault } from '../child/protocol.ts';
import { MAX_STACK_LENGTH } from './wire.ts';

/** The stack from where the error was made. V8 repeats the message first, and QuickJS lists the error's constructors. */
function framesOf(error: Pick<Error, 'stack'>, message: string): string {
  let stack = String(error.stack ?? '').replace(`: ${message}\n`, '\n');
  const classes: string[] = [];
  for (let at = Object.getPrototypeOf(error); at instanceof Error; at = Object.getPrototypeOf(at))
    classes.unshift(at.constructor.name);
  for (const name of classes) if (stack.startsWith(`    at ${name} (`)) stack = stack.slice(stack.indexOf('\n') + 1);
  return stack.slice(0, MAX_STACK_LENGTH);
}

/** Describes anything that can be thrown, within the protocol's sizes, even if reading it throws again. */
export function describeFault(thrown: unknown): ScriptFault {
  try {
    const error = thrown instanceof Error ? thrown : { name: '', message: show(thrown), stack: '' };
    const message = String(error.message);
    return {
      name: String(error.name).slice(0, 256),
      message: message.length > 4096 ? `${message.slice(0, 4095)}…` : message,
      stack: framesOf(error, message),
    };
  } catch {
    return { name: '', message: 'The script threw a value that cannot be read.', stack: '' };
  }
}

/** A value as it appears in a log. */
export function show(value: unknown): string {
  if (typeof value !== 'object' || value === null || value instanceof Error) return String(value);
  try {
    return String(JSON.stringify(value instanceof Map || value instanceof Set ? [...value] : value));
  } catch {
    return '[an object that is not JSON]';
  }
}

/** A JSON replacer that throws for what JSON would silently turn into `{}`. */
export function rejectLossyJson(key: string, value: unknown): unknown {
  if (typeof value !== 'object') return value;
  const name = key === '' ? 'it' : `"${key}"`;
  if (value instanceof Promise) throw new TypeError(`${name} is a promise that was not awaited`);
  if (value instanceof Map || value instanceof Set || value instanceof RegExp)
    throw new TypeError(`${name} is a ${value.constructor.name}`);
  return value;
}

/** The same for an operation's arguments, where a query that loses a field would match too much. */
export function rejectLossyArguments(this: object, key: string, value: unknown): unknown {
  if (typeof value === 'string') return value;
  if (typeof value === 'function') throw new TypeError(`"${key}" is a function`);
  if (value !== undefined) return rejectLossyJson(key, value);
  const isQueryText = key === 'label' || key === 'text' || (key === 'value' && !('kind' in this));
  return isQueryText ? null : undefined;
}
