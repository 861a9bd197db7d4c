import type { ActionOnWindow } from './action.ts';

// biome-ignore lint/suspicious/noExplicitAny: no other type lets code use what may be left out.
export type MayBeMissing = any;

type Readable<Name extends string> = { [Key in Name]?: MayBeMissing };

/**
 * Actions of any kind, in a union with the released ones. Code that was written for those reads a `set_value`'s `value`
 * and every action's element without asking whether they are there, and must still compile.
 */
export type BesideReleased<Action> = Action extends { kind: 'set_value' }
  ? Omit<Action, 'value'> & Readable<'value'> & { secret: string }
  : Action extends ActionOnWindow
    ? Action & Readable<'target' | 'timeoutMs' | 'snapshotId' | 'elementRef'>
    : Action;
