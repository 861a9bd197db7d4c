import { type DriverGrant, Echoes } from '@computer-exec/program-api';
import { Stopwatch } from '@computer-exec/utils';
import type { Scope } from './scope.ts';

/** What all of one driver's tabs have in common. */
export interface Shared {
  readonly scope: Scope;
  /** Whether we started the browser. Any other is a person's own. */
  readonly launched: boolean;
  /** The browser's major version. */
  readonly version: number;
  /** The grant that is in force. */
  grant: DriverGrant | undefined;
  /** Finds that grant's secrets. */
  echoes: Echoes;
  /** The ids by which a script knows the open windows. */
  windowIds: string[];
  /** No two tabs use the same ref. */
  lastRef: number;
  /** Runs while a page is waited for, to load or to settle. */
  readonly waiting: Stopwatch;
}

export function createShared(scope: Scope, launched: boolean, version: number): Shared {
  return {
    scope,
    launched,
    version,
    grant: undefined,
    echoes: new Echoes(),
    windowIds: [],
    lastRef: 0,
    waiting: new Stopwatch(),
  };
}

/** Between grants, a person's own browser keeps its popups and its sign-in dialogs to itself. */
export const isInUse = ({ launched, grant }: Shared): boolean => launched || grant !== undefined;
