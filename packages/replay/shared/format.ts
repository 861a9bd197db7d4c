// What a recording holds. A saved file has it as gzipped JSON, beside its blobs.
import type {
  ActionKind,
  ActionOutcome,
  ComputerUseElement,
  ComputerUseErrorCode,
  OperationName,
  Point,
  SourceLocation,
} from '@computer-exec/program-api';

/** Increase this only when a field is removed or changes its meaning. */
export const RECORDING_VERSION = 1;

/** The ids of the elements of a saved file that hold its data, in base64. */
export const RECORDING_ID = 'recording';
export const blobId = (blob: number): string => `blob-${blob}`;

/** An action has its own outcomes. `dropped` is for a step that had not ended when its run did. */
export type StepOutcome = ActionOutcome | 'running' | 'done' | 'failed' | 'dropped';

export type StepElement = Pick<ComputerUseElement, 'ref' | 'role' | 'label' | 'context' | 'bounds' | 'offscreen'>;

/** One operation. A long text is cut, and then ends with "…". */
export interface RecordingStep {
  /** From 1, in the order in which the script started them. */
  number: number;
  operation: OperationName;
  kind?: ActionKind;
  outcome: StepOutcome;
  /** The innermost place first. */
  stack: SourceLocation[];
  /** These three are JSON. `options` has the fields that are not given here by name. */
  query?: string;
  toQuery?: string;
  options?: string;
  /** The text, key, address or files that it gave. */
  value?: string;
  /** The name of the held secret that it gave. */
  secret?: string;
  /** The points that it named. */
  points?: { at?: Point; via?: Point[]; toAt?: Point };
  element?: StepElement;
  to?: StepElement;
  /** The refs of the first matches of a wait or an observation. */
  matches?: string[];
  /** What it gave the script, in words. */
  result?: string;
  note?: string;
  error?: { code: ComputerUseErrorCode; message: string };
  /** Times leave out the run's pauses for captures. */
  startedMs: number;
  durationMs?: number;
  /** Absent if the driver does not say. */
  waitedForPageMs?: number;
  waitedForElementMs?: number;
  /** Keys of `frames`. */
  before?: number;
  after?: number;
}

/** The window at one moment. */
export interface RecordingFrame {
  atMs: number;
  title?: string;
  url?: string;
  notices?: string[];
  /** Its blobs, joined, are a PNG. Its size is given in the units of `bounds`. */
  picture?: { blobs: number[]; width: number; height: number };
  /** Its blobs, joined, are gzipped JSON. With `partial`, it has only what was in view. */
  elements?: { blobs: number[]; partial?: true };
  /** Why there is no picture. */
  missing?: string;
  /** It was captured, and later removed for room. */
  thinned?: true;
}

export interface RecordingData {
  version: typeof RECORDING_VERSION;
  id: string;
  /** In ISO 8601. */
  startedAt: string;
  call: 'execute' | 'act';
  scriptPath?: string;
  trusted?: boolean;
  applicationName?: string;
  /** JSON. */
  input?: string;
  sources: { file: string; text: string }[];
  /** Of a very long run, the first and the last. */
  steps: RecordingStep[];
  stepCount: number;
  frames: Record<number, RecordingFrame>;
  /** Absent while it runs. */
  end?: {
    durationMs: number;
    /** How much longer it took, standing still for captures. */
    pausedMs: number;
    /** JSON. */
    result?: string;
    failure?: { code: ComputerUseErrorCode; message: string; outcomeUncertain: boolean; location?: SourceLocation };
    logs: string[];
  };
}
