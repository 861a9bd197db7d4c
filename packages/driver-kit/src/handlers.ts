import {
  type Action,
  type ActionKind,
  type ActionSupport,
  type CommonSupport,
  ComputerUseError,
  type FieldSupport,
  type KindsNaming,
} from '@computer-exec/program-api';

/** How one driver does one kind of action. */
export interface ActionHandler<Kind extends ActionKind, Context> {
  /** Every field of the kind is listed, so that a new one is a type error until the driver takes or declines it. */
  fields: FieldSupport<Kind>;
  run(context: Context, action: Action<Kind>): Promise<void>;
}

/** A handler for each row of the table. A kind that names no element is given the window's context. */
export type ActionHandlers<OnElement, OnWindow> = {
  [Kind in ActionKind]: ActionHandler<Kind, Kind extends KindsNaming<0> ? OnWindow : OnElement> | 'unsupported';
};

/** These belong to the driver as a whole, so no handler lists them. */
const COMMON: CommonSupport = { settleMs: true };

/** What these handlers take, for `declareActions`. */
export function supportOf(handlers: ActionHandlers<never, never>): ActionSupport {
  const taken = Object.entries(handlers).flatMap(([kind, one]) =>
    one === 'unsupported' ? [] : [[kind, { ...one.fields, ...COMMON }]],
  );
  return Object.fromEntries(taken);
}

/** Gives the action to its handler. `context` is the element's if the request names one, and else the window's. */
export async function runHandler<OnElement, OnWindow>(
  handlers: ActionHandlers<OnElement, OnWindow>,
  context: NoInfer<OnElement | OnWindow>,
  action: Action,
): Promise<void> {
  // TypeScript cannot tell that the handler and the action are of the same kind.
  const handler = handlers[action.kind] as ActionHandler<ActionKind, unknown> | 'unsupported' | undefined;
  if (typeof handler === 'object') return handler.run(context, action);
  throw new ComputerUseError('not_actionable', `This window does not take ${action.kind}.`);
}
