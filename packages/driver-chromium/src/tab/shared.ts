import { type DriverGrant, Echoes } from '@computer-exec/program-api';
import type { Scope } from './scope.ts';

/** What all of one driver's tabs have in common. */
export interface Shared {
  readonly scope: Scope;
  /** Whether we started the browser. Any other is a person's own. */
  readonly launched: boolean;
  /** The grant that is in force. */
  grant: DriverGrant | undefined;
  /** Finds that grant's secrets. */
  echoes: Echoes;
  /** The ids by which a script knows the open windows. */
  windowIds: string[];
  /** No two tabs use the same ref. */
  lastRef: number;
}

export function createShared(scope: Scope, launched: boolean): Shared {
  return { scope, launched, grant: undefined, echoes: new Echoes(), windowIds: [], lastRef: 0 };
}

/** Between grants, a person's own browser keeps its popups and its sign-in dialogs to itself. */
export const isInUse = ({ launched, grant }: Shared): boolean => launched || grant !== undefined;
