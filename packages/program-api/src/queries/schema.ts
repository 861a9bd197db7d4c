import { z } from 'zod';
import { MAX_VALUE_LENGTH } from '../scripts/limits.ts';
import { compiled, validate } from '../validate.ts';
import type { ElementQuery } from './query.ts';

/** Each part of a query costs the host one pass over the window. */
const MAX_QUERY_PARTS = 64;

/** A field that is left out matches everything, so one that is undefined by mistake is refused. */
const queryText = z
  .string({
    error: ({ input }) => (input == null ? 'is undefined or null; give a string, or leave the field out' : undefined),
  })
  .max(MAX_VALUE_LENGTH)
  .exactOptional();

const queryPart = z.strictObject({
  role: z.string().max(MAX_VALUE_LENGTH).optional(),
  label: queryText,
  text: queryText,
  value: queryText,
  focused: z.boolean().optional(),
  checked: z.boolean().optional(),
  selected: z.boolean().optional(),
  enabled: z.boolean().optional(),
  within: z.unknown().optional(),
  has: z.unknown().optional(),
  anyOf: z.array(z.unknown()).min(1).optional(),
  nth: z.int().nonnegative().optional(),
});

/** A recursive schema cannot be compiled, so a query is checked a part at a time. */
function checkParts(given: unknown, context: z.RefinementCtx, at: PropertyKey[] = []): ElementQuery {
  const { data, error } = compiled(queryPart).safeParse(given);
  if (error) {
    for (const { message, path } of error.issues) context.addIssue({ code: 'custom', message, path: [...at, ...path] });
    return z.NEVER;
  }
  for (const name of ['within', 'has'] as const)
    if (data[name] !== undefined) data[name] = checkParts(data[name], context, [...at, name]);
  if (data.anyOf) data.anyOf = data.anyOf.map((option, nth) => checkParts(option, context, [...at, 'anyOf', nth]));
  return data as ElementQuery;
}

/** Counts without recursion, since it runs before anything else has looked at the value. */
function isSmall(value: unknown): boolean {
  const parts = [value];
  for (const part of parts) {
    const { within, has, anyOf } = Object(part) as Record<string, unknown>;
    const options = Array.isArray(anyOf) ? anyOf.slice(0, MAX_QUERY_PARTS) : [];
    if (parts.push(...[within, has].filter(Boolean), ...options) > MAX_QUERY_PARTS) return false;
  }
  return true;
}

export const querySchema = z
  .unknown()
  .refine(isSmall, `a query has at most ${MAX_QUERY_PARTS} parts`)
  .transform((given, context) => checkParts(given, context));

/** Throws `invalid_action`. */
export function parseQuery(value: unknown): ElementQuery {
  return validate(querySchema, value, 'invalid_action', 'query');
}
