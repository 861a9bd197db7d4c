import type { ActionSteps } from '@computer-exec/driver-kit';
import type { HeldSecret } from '@computer-exec/program-api';
import type { MemoryElement } from '../memory-element.ts';
import type { MemoryWindows } from '../memory-windows.ts';

/** What an action has for working on an in-memory application. */
export interface OnApp {
  app: { title: string; focused?: MemoryElement; navigate(elements?: MemoryElement[]): void };
  windows: MemoryWindows;
  steps: ActionSteps;
  /** Checks the grant, records the action in `applied`, and makes the change. */
  deliver(change: () => void): Promise<void>;
}

export interface OnElement extends OnApp {
  element: MemoryElement;
  secret?: HeldSecret;
  /** The second element, of an action that names two. */
  to?: MemoryElement;
}
