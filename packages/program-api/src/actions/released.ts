// The six kinds and their fields that every driver, client and program takes. People implement these types, with
// exhaustive switches over them, so they never change. The types of the whole table are in action.ts.
import type { ElementQuery } from '../queries/query.ts';

/** The kinds that an element's `actions` can list. For every kind that there is, see `ACTIONS`. */
export const ACTION_KINDS = ['press', 'focus', 'set_value', 'scroll', 'press_key', 'hover'] as const;

export type ComputerUseActionKind = (typeof ACTION_KINDS)[number];

/** What to do, without saying to which element. */
export type ElementAction =
  | { kind: 'press'; count?: 1 | 2; button?: 'primary' | 'secondary' }
  | { kind: 'focus' }
  | { kind: 'set_value'; value: string }
  | { kind: 'scroll'; direction: 'up' | 'down' | 'left' | 'right'; amount: 'line' | 'page' }
  | { kind: 'press_key'; key: string }
  | { kind: 'hover' };

/** An action on an element of a current snapshot. */
export type SnapshotAction = { snapshotId: string; elementRef: string } & ElementAction;

/** An action that waits until exactly one element matches `target` and can take it. */
export type TargetedAction = { target: ElementQuery; timeoutMs?: number } & ElementAction;

export type ComputerUseAction = SnapshotAction | TargetedAction;
