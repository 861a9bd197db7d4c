import { abbreviate, oneLine } from '@computer-exec/utils';
import { z } from 'zod';
import { ComputerUseError, type ComputerUseErrorCode } from './reports/errors.ts';

const compiledSchemas = new WeakMap<z.ZodType, z.ZodType>();

/** Compiling makes a schema several times faster. It waits for the first use, so that importing stays cheap. */
export function compiled<T>(schema: z.ZodType<T>): z.ZodType<T> {
  if (!compiledSchemas.has(schema)) compiledSchemas.set(schema, z.compile(schema));
  return compiledSchemas.get(schema) as z.ZodType<T>;
}

/** Returns a checked copy of the value, or throws `code` with a message that names each wrong field. */
export function validate<T>(schema: z.ZodType<T>, value: unknown, code: ComputerUseErrorCode, subject: string): T {
  const checked = schema.safeParse(value);
  if (checked.success) return checked.data;
  const problems = checked.error.issues
    .slice(0, 3)
    .map(({ path, message }) => abbreviate(path.length > 0 ? `${path.join('.')}: ${message}` : message, 300));
  throw new ComputerUseError(code, oneLine(`Invalid ${subject}: ${problems.join('; ')}.`));
}
