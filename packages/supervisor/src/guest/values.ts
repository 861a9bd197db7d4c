import type { ScriptFault } from '../child/protocol.ts';

/** Describes anything that can be thrown, within the protocol's sizes, even if reading it throws again. */
export function describeFault(thrown: unknown): ScriptFault {
  try {
    const error = thrown instanceof Error ? thrown : { name: '', message: show(thrown), stack: '' };
    const message = String(error.message);
    return {
      name: String(error.name).slice(0, 256),
      message: message.length > 4096 ? `${message.slice(0, 4095)}…` : message,
      // V8 repeats the message ahead of the frames.
      stack: String(error.stack ?? '')
        .replace(`: ${message}\n`, '\n')
        .slice(0, 8192),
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
