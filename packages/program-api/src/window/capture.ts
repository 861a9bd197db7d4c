import type { ComputerUseElement, ComputerUseScreenshot } from '../observations/observation.ts';

/** A driver's waits for the work that actions start. */
export interface Settling {
  /** Waits as the next reading or action would. A driver whose actions wait for their own work leaves this out. */
  wait?(signal: AbortSignal): Promise<unknown>;
  /** All the time that it has spent in such waits so far. */
  waitedMs(): number;
}

/** The window at one moment, for a recording. It is no snapshot, so nothing can be done with its refs. */
export interface Capture {
  applicationName: string;
  windowTitle: string;
  url?: string;
  elements: ComputerUseElement[];
  /** The window was too large, so `elements` is what was in view. */
  partial?: true;
  notices?: string[];
  screenshot?: ComputerUseScreenshot;
  /** Why there is no screenshot. */
  screenshotError?: string;
}

/** What a client offers to a recording, under one grant. None of it changes what a script sees or may do. */
export interface CaptureSource {
  /** Reads the window as it is, without waiting. It is refused as an observation would be. */
  capture(signal: AbortSignal): Promise<Capture>;
  /** Absent if the driver does not say. */
  settling?: Settling;
  secretNames: readonly string[];
  /** Takes the grant's secrets out of a text, as a `Redactor` does. It still works once the grant has ended. */
  redact(text: string): string;
}
