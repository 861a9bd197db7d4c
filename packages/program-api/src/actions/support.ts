import { MAX_VALUE_LENGTH } from '../scripts/limits.ts';
import { type Action, type ActionFields, type ActionKind, actionKinds, fieldsOf } from './action.ts';
import type { CommonFields } from './common.ts';

/** A field with a fixed set of values lists those that are taken, so that a value added later is not passed on. */
type ValueSupport<Value> = string extends Value
  ? boolean | ((value: Value) => boolean)
  : [Value] extends [string | number]
    ? number extends Value
      ? boolean | ((value: Value) => boolean)
      : false | readonly Value[]
    : boolean | ((value: Value) => boolean);

/** For each field of a kind: `false`, `true`, the values that are taken, or a test of a value. */
export type FieldSupport<Kind extends ActionKind> = {
  readonly [Name in keyof ActionFields<Kind>]-?: ValueSupport<NonNullable<ActionFields<Kind>[Name]>>;
};

/** Whether each of the fields that all kinds share is taken. */
export type CommonSupport = { readonly [Name in keyof CommonFields]-?: boolean };

/** The kinds and fields that a driver or client takes. What is left out is not taken. */
export type ActionSupport = { readonly [Kind in ActionKind]?: Partial<FieldSupport<Kind> & CommonSupport> };

/** What a driver or client takes if it declares nothing. */
export const RELEASED_SUPPORT: ActionSupport = {
  press: { count: [1, 2], button: ['primary', 'secondary'] },
  focus: {},
  set_value: { value: ({ length }) => length <= MAX_VALUE_LENGTH },
  scroll: { direction: ['up', 'down', 'left', 'right'], amount: ['line', 'page'] },
  press_key: { key: (key) => !key.includes('Mod+') },
  hover: {},
};

/** Every kind, field and value in the table: for a client that only passes actions on to a later check. */
export function fullSupport(): ActionSupport {
  const everyField = (kind: ActionKind) => Object.fromEntries(fieldsOf(kind).map((name) => [name, true]));
  return Object.fromEntries(actionKinds().map((kind) => [kind, everyField(kind)]));
}

function isTaken(support: unknown, value: unknown): boolean {
  if (Array.isArray(support)) return support.includes(value);
  return (typeof support === 'function' ? support(value) : support) === true;
}

/** The first part of a valid action that is not taken, in words. */
export function unsupportedPart(support: ActionSupport, action: Action): string | undefined {
  const fields: Record<string, unknown> | undefined = support[action.kind];
  if (!fields) return action.kind;
  const given: Record<string, unknown> = action;
  const name = fieldsOf(action.kind).find((each) => given[each] !== undefined && !isTaken(fields[each], given[each]));
  return name && `${action.kind} with ${fields[name] ? 'that ' : ''}${name}`;
}
