import { z } from 'zod';
import { ACTION_KINDS, type ComputerUseAction } from './action.ts';
import type { ComputerUseTarget, DriverSnapshot } from './driver.ts';
import { ComputerUseError, type ComputerUseErrorCode } from './errors.ts';
import { NAMED_KEYS, parseKey } from './keys.ts';
import { MAX_DELAY_MS, MAX_VALUE_LENGTH } from './limits.ts';
import type { ComputerUseObservation, ComputerUseObservationOptions, ComputerUseScreenshot } from './observation.ts';
import { copyPlainElement } from './plain-element.ts';
import type { ElementQuery } from './query.ts';
import type { WaitOptions } from './script.ts';
import { abbreviate, oneLine } from './text.ts';

/** Each part of a query costs the host one pass over the window. */
const MAX_QUERY_PARTS = 64;

const text = z.string().max(MAX_VALUE_LENGTH);
const index = z.int().nonnegative();
const delay = z.number().nonnegative().max(MAX_DELAY_MS);

/** Left out, these match everything, so one that is undefined by mistake must not pass for that. */
const queryText = z
  .string({
    error: ({ input }) => (input == null ? 'is undefined or null; give a string, or leave the field out' : undefined),
  })
  .max(MAX_VALUE_LENGTH)
  .exactOptional();

const queryPart = z.strictObject({
  role: text.optional(),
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
  nth: index.optional(),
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

const query = z
  .unknown()
  .refine(isSmall, `a query has at most ${MAX_QUERY_PARTS} parts`)
  .transform((given, context) => checkParts(given, context));

const key = z
  .string()
  .refine(parseKey, `use one character or one of ${NAMED_KEYS.join(', ')}, after any of Control+, Alt+, Shift+, Meta+`);

function actionsOn<Place extends z.ZodRawShape>(place: Place) {
  const kind = <Kind extends string, Fields extends z.ZodRawShape>(name: Kind, fields: Fields) =>
    z.strictObject({ ...place, ...fields, kind: z.literal(name) });
  return [
    kind('press', { count: z.literal([1, 2]).optional(), button: z.enum(['primary', 'secondary']).optional() }),
    kind('focus', {}),
    kind('set_value', { value: text }),
    kind('scroll', { direction: z.enum(['up', 'down', 'left', 'right']), amount: z.enum(['line', 'page']) }),
    kind('press_key', { key }),
    kind('hover', {}),
  ] as const;
}

const id = (source: string) => z.string(`give ${source}, or a target query instead`).min(1).max(256);
const kindError = `give an object whose kind is one of ${ACTION_KINDS.join(', ')}`;
const snapshotAction = z.discriminatedUnion(
  'kind',
  actionsOn({ snapshotId: id("an observation's snapshotId"), elementRef: id("an element's ref") }),
  kindError,
);
const targetedAction = z.discriminatedUnion(
  'kind',
  actionsOn({ target: query, timeoutMs: delay.optional() }),
  kindError,
);

const observationOptions = z.strictObject({
  includeScreenshot: z.boolean().optional(),
  query: query.optional(),
  offset: index.optional(),
  limit: index.optional(),
});

const waitOptions = z.strictObject({ state: z.enum(['present', 'gone']).optional(), timeoutMs: delay.optional() });

export const element = z.object({
  ref: z.string().min(1),
  role: z.string(),
  label: z.string().optional(),
  value: z.string().optional(),
  enabled: z.boolean(),
  secure: z.boolean(),
  actions: z.array(z.enum(ACTION_KINDS)),
  parent: z.string().optional(),
  context: z.string().optional(),
  checked: z.literal([true, false, 'mixed']).optional(),
  selected: z.boolean().optional(),
  expanded: z.boolean().optional(),
  focused: z.boolean().optional(),
  offscreen: z.boolean().optional(),
  readOnly: z.boolean().optional(),
  invalid: z.string().optional(),
  bounds: z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() }).optional(),
});

const names = { applicationName: z.string(), bundleId: z.string(), windowTitle: z.string() };
const target = z.object({ id: z.string().min(1), ...names, origins: z.array(z.string()).optional() });
const snapshot = z.object({
  generation: z.string(),
  ...names,
  elements: z.array(z.withParser(element, (given) => copyPlainElement(given, false) ?? z.INVALID)),
  notices: z.array(z.string()).optional(),
});
const screenshot = z.object({
  mimeType: z.literal('image/png'),
  data: z.string(),
  scale: z.number().positive().optional(),
});

/** A host's own client may add fields and kinds of action, and need not name its window. */
export const looseElement = element.extend({ actions: z.array(z.string()) }).loose();
const name = z.string().catch('');
const observation = z.looseObject({
  runId: name,
  snapshotId: z.string(),
  targetGeneration: name,
  applicationName: name,
  bundleId: name,
  windowTitle: name,
  elements: z.array(z.withParser<z.ZodType>(looseElement, (given) => copyPlainElement(given, true) ?? z.INVALID)),
  totalElements: index.optional(),
  notices: z.array(z.string()).optional(),
  screenshot: screenshot.optional(),
});

const compiledSchemas = new WeakMap<z.ZodType, z.ZodType>();

/** Compiling makes a schema several times faster. It waits for the first use, so that importing stays cheap. */
function compiled<T>(schema: z.ZodType<T>): z.ZodType<T> {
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

/** Throws `invalid_action`. */
export function parseAction(value: unknown): ComputerUseAction {
  const schema = Object(value).target === undefined ? snapshotAction : targetedAction;
  return validate(compiled<ComputerUseAction>(schema), value, 'invalid_action', 'action');
}

/** Throws `invalid_action`. */
export function parseQuery(value: unknown): ElementQuery {
  return validate(query, value, 'invalid_action', 'query');
}

/** Throws `invalid_action`. */
export function parseObservationOptions(value: unknown): ComputerUseObservationOptions {
  return validate(observationOptions, value ?? {}, 'invalid_action', 'observation options');
}

/** Throws `invalid_action`. */
export function parseWaitOptions(value: unknown): WaitOptions {
  return validate(waitOptions, value ?? {}, 'invalid_action', 'wait options');
}

/** Throws `invalid_action`. */
export function parseDelay(value: unknown): number {
  return validate(delay, value, 'invalid_action', 'number of milliseconds');
}

/** Checks what a driver's `describe` returned. Throws `observation_failed`. */
export function parseTarget(value: unknown): ComputerUseTarget {
  return validate(target, value, 'observation_failed', 'window description from the driver');
}

/** Checks what a driver's `observe` returned. Throws `observation_failed`. */
export function parseDriverSnapshot(value: unknown): DriverSnapshot {
  return validate(snapshot, value, 'observation_failed', 'snapshot from the driver');
}

/** Checks what a driver's `screenshot` returned. Throws `observation_failed`. */
export function parseScreenshot(value: unknown): ComputerUseScreenshot {
  return validate(screenshot, value, 'observation_failed', 'screenshot from the driver');
}

/** Checks what a client's `observe` returned. Throws `observation_failed`. */
export function parseObservation(value: unknown): ComputerUseObservation {
  return validate(observation, value, 'observation_failed', 'observation from the client') as ComputerUseObservation;
}
