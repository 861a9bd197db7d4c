import { z } from 'zod';
import { querySchema } from '../queries/schema.ts';
import { ComputerUseError } from '../reports/errors.ts';
import { MAX_DELAY_MS } from '../scripts/limits.ts';
import { compiled, validate } from '../validate.ts';
import { type ActionKind, actionKinds, rowOf, type ScriptAction } from './action.ts';
import { COMMON_FIELDS } from './common.ts';
import type { ComputerUseAction } from './released.ts';
import { RELEASED_SUPPORT, unsupportedPart } from './support.ts';

const id = (source: string) => z.string(`give ${source}, or a target query instead`).min(1).max(256);

const byRef = { snapshotId: id("an observation's snapshotId"), elementRef: id("an element's ref") };
const byQuery = { target: querySchema, timeoutMs: z.number().nonnegative().max(MAX_DELAY_MS).optional() };

/** The fields that name no element, one or two. */
const PLACES = {
  byRef: [{}, byRef, { ...byRef, toRef: id("an element's ref").optional() }],
  byQuery: [{}, byQuery, { ...byQuery, to: querySchema.optional() }],
} as const;

const schemas = new Map<string, z.ZodType>();

function schemaOf(kind: ActionKind, naming: keyof typeof PLACES): z.ZodType {
  const name = `${kind} ${naming}`;
  const { schema, elements } = rowOf(kind);
  const place: z.ZodRawShape = PLACES[naming][elements];
  const whole = schemas.get(name) ?? compiled(schema.safeExtend({ ...COMMON_FIELDS, ...place, kind: z.literal(kind) }));
  schemas.set(name, whole);
  return whole;
}

/** Checks an action of any kind in the table. Throws `invalid_action`. */
export function parseScriptAction(value: unknown): ScriptAction {
  const { kind, target, timeoutMs } = Object(value);
  const kinds = actionKinds();
  if (!kinds.includes(kind)) {
    const advice = `give an object whose kind is one of ${kinds.join(', ')}`;
    throw new ComputerUseError('invalid_action', `Invalid action: ${advice}.`);
  }
  if (timeoutMs !== undefined && rowOf(kind).elements === 0) {
    const advice = `timeoutMs is the wait for a target, and ${kind} has none. To wait longer for its work, give settleMs`;
    throw new ComputerUseError('invalid_action', `Invalid action: ${advice}.`);
  }
  const schema = schemaOf(kind, target === undefined ? 'byRef' : 'byQuery');
  return validate(schema, value, 'invalid_action', 'action') as ScriptAction;
}

/** Like `parseScriptAction`, for the kinds and fields of `ComputerUseAction` alone. Throws `invalid_action`. */
export function parseAction(value: unknown): ComputerUseAction {
  const action = parseScriptAction(value);
  const part = unsupportedPart(RELEASED_SUPPORT, action);
  if (part) throw new ComputerUseError('invalid_action', `Invalid action: ${part} is not taken here.`);
  return action as ComputerUseAction;
}
