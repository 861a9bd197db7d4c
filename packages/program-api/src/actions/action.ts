import type { ElementQuery } from '../queries/query.ts';
import { COMMON_FIELDS, type CommonFields } from './common.ts';
import type { ActionRow, ElementCount } from './row.ts';
import { ACTIONS } from './table.ts';

export type ActionKind = keyof typeof ACTIONS;

/** From an element's top left, in the units of its `bounds`. */
export interface Point {
  x: number;
  y: number;
}

type Inferred<Kind extends ActionKind> = Parameters<(typeof ACTIONS)[Kind]['trace']>[0];

/** The fields of one kind. The mapping drops the index signature that zod gives an object with none. */
export type ActionFields<Kind extends ActionKind> = {
  [Name in keyof Inferred<Kind> as string extends Name ? never : Name]: Inferred<Kind>[Name];
};

type Whole<Kind extends ActionKind> = { kind: Kind } & ActionFields<Kind> & CommonFields;

/** What to do, without saying to which elements. */
export type Action<Kind extends ActionKind = ActionKind> = Kind extends unknown
  ? { [Name in keyof Whole<Kind>]: Whole<Kind>[Name] }
  : never;

/** The kinds that name this many elements. */
export type KindsNaming<Count extends ElementCount> = {
  [Kind in ActionKind]: (typeof ACTIONS)[Kind]['elements'] extends Count ? Kind : never;
}[ActionKind];

/** The actions that name no element, one element, and up to two. */
export type ActionOnWindow = Action<KindsNaming<0>>;
export type ActionOnElement = Action<KindsNaming<1>>;
export type ActionOnTwoElements = Action<KindsNaming<2>>;

/** An action on elements of a current snapshot. */
export type ActionByRef = { snapshotId: string; elementRef: string } & (
  | ActionOnElement
  | (ActionOnTwoElements & { toRef?: string })
);

/** An action that waits until exactly one element matches each query, and can take it. */
export type ActionByQuery = { target: ElementQuery; timeoutMs?: number } & (
  | ActionOnElement
  | (ActionOnTwoElements & { to?: ElementQuery })
);

/** Any action that a script can ask for. */
export type ScriptAction = ActionByRef | ActionByQuery | ActionOnWindow;

/** Any action that a client can be given, once it has declared that it takes it. */
export type ClientAction = ActionByRef | ActionOnWindow;

/** The fields with which an action names its elements. */
export interface ActionPlace {
  snapshotId?: string;
  elementRef?: string;
  toRef?: string;
  target?: ElementQuery;
  to?: ElementQuery;
  timeoutMs?: number;
}

export const actionKinds = (): ActionKind[] => Object.keys(ACTIONS) as ActionKind[];

/** The row of a kind that is only known at run time. */
export const rowOf = (kind: ActionKind): ActionRow => ACTIONS[kind];

const fieldNames = new WeakMap<ActionRow, readonly string[]>();

/** The names of a kind's fields: its own, then the common ones. */
export function fieldsOf(kind: ActionKind): readonly string[] {
  const row = rowOf(kind);
  const names = fieldNames.get(row) ?? Object.keys({ ...row.schema.shape, ...COMMON_FIELDS });
  fieldNames.set(row, names);
  return names;
}

/** Separates what is to be done from where. */
export function splitAction(whole: Action & ActionPlace): { action: Action; place: ActionPlace } {
  const fields = ['kind', ...fieldsOf(whole.kind)];
  const action: Record<string, unknown> = {};
  const place: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(whole)) (fields.includes(name) ? action : place)[name] = value;
  return { action: action as Action, place };
}
