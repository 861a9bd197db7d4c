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
  /** Whether we started it with no window, so that nobody can ever answer its prompts. */
  readonly headless: boolean;
  /** Whether the browser's prompts are left to a person, as they are before and after a grant. */
  isAttended: boolean;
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

export function createShared(scope: Scope, version: number, kind: 'attached' | 'headed' | 'headless'): Shared {
  return {
    scope,
    launched: kind !== 'attached',
    headless: kind === 'headless',
    isAttended: kind !== 'headless',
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
