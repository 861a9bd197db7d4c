import { createContext, use } from 'react';
import type { Commands, DesktopState, RunView } from '../../shared/protocol.ts';

export type Call = <Name extends keyof Commands>(
  name: Name,
  args: Commands[Name]['args'],
) => Promise<Commands[Name]['reply']>;

/** `receivedAt` is a `performance.now()` value, used to keep a message's elapsed and remaining times up to date. */
export type Received<Message> = Message & { receivedAt: number };

export interface Desktop {
  call: Call;
  state: Received<DesktopState>;
  run?: Received<RunView>;
  /** The commands that the server should have answered by now. */
  overdue: (keyof Commands)[];
}

export const DesktopContext = createContext<Desktop | undefined>(undefined);

export function useDesktop(): Desktop {
  const desktop = use(DesktopContext);
  if (!desktop) throw new Error('useDesktop needs a DesktopContext.');
  return desktop;
}
