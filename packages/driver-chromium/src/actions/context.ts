import type { ActionSteps } from '@computer-exec/driver-kit';
import type { Windows } from '../windows/windows.ts';

/** What an action has when it names no element. It also works while the tab is outside the scope. */
export interface OnWindows {
  windows: Windows;
  steps: ActionSteps;
  signal: AbortSignal;
}
