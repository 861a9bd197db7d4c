import type { Frame } from './frame-tracker.ts';

/** What the driver keeps of one document, in which it has an isolated world. */
export interface PageDocument {
  readonly frame: Frame;
  readonly contextId: number;
  /** The object through which the page script is called. */
  readonly apiId: string;
  /** Can be false in a sandbox that forbids scripts. */
  readonly runsListeners: boolean;
  readonly sharesParentOrigin: boolean;
  /** What the page is told, and so which modifier it expects in shortcuts. */
  readonly isMac: boolean;
  /** Whether it was in scope and answering at the last reading. */
  readable: boolean;
  /** The held secrets that its page script has been given. */
  hidden?: readonly string[];
}
