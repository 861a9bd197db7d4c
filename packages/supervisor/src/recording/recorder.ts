// What a supervisor tells the recorder of a run. It is as the script gave it: the recorder must take secrets out.
import type {
  ActionRecord,
  Capture,
  CaptureSource,
  ComputerScriptFailure,
  ComputerScriptMetrics,
  ComputerUseElement,
  OperationName,
  SourceLocation,
} from '@computer-exec/program-api';

/** A script's files, by the names that its locations have. */
export interface ScriptSources {
  /** Those that are known before it runs, the entry first. */
  files: readonly string[];
  read(file: string): Promise<string | undefined>;
}

/** What is known of the element behind a ref. */
export type KnownElement = Pick<ComputerUseElement, 'ref' | 'role'> & Partial<ComputerUseElement>;

/** Times are on the call's clock, which stands still while the run waits for a capture. */
export interface StepFacts {
  startedMs: number;
  durationMs: number;
  /** For loading and settling, as the driver has measured it. */
  waitedForPageMs: number;
  /** From the first look that did not find the element ready, to the last. */
  waitedForElementMs: number;
  /** The numbers of frames. They may come before the frames do. */
  before: number;
  after: number;
  element: KnownElement;
  to: KnownElement;
  action: ActionRecord;
  /** What the script was given, or thrown. */
  value: unknown;
  error: unknown;
}

export interface FrameFacts {
  /** From 0, in the order in which they began. */
  number: number;
  atMs: number;
  /** Or why there is none. */
  capture: Capture | string;
}

export interface RunStart extends Partial<Pick<CaptureSource, 'redact' | 'secretNames'>> {
  call: 'execute' | 'act';
  scriptPath?: string;
  trusted?: boolean;
}

export interface RunEnd {
  /** What the function returned. */
  result?: unknown;
  failure?: ComputerScriptFailure;
  logs: readonly string[];
  metrics: ComputerScriptMetrics;
  /** How long the run stood still for its captures. */
  pausedMs: number;
}

/** No method may throw, or change what it is given. */
export interface RunRecorder {
  start(run: RunStart): void;
  /** The input, as JSON. */
  input(json: string | undefined): void;
  loaded(sources: ScriptSources): void;
  /** `stack` has the innermost place first. Returns the function that takes each fact as it becomes known. */
  step(operation: OperationName, args: unknown[], stack: SourceLocation[]): (facts: Partial<StepFacts>) => void;
  frame(frame: FrameFacts): void;
  /** The call's report waits for it. */
  end(run: RunEnd): Promise<void>;
}
