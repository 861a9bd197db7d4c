// The HTTP protocol between the harness's server and its page. "The Desktop" is the one page that owns the session.
import type { SessionView } from '@computer-exec/grants';
import type {
  Action,
  ActionKind,
  ActionRecord,
  ComputerScriptMetrics,
  ComputerUseErrorCode,
  ComputerUseObservation,
  ComputerUseScreenshot,
  ElementQuery,
  OperationName,
  SourceLocation,
  TracedAction,
} from '@computer-exec/program-api';
import type { RecordingData, SaveReport } from '@computer-exec/replay';

/**
 * The page's title. A window whose title contains it is never granted, so the page must keep it in `document.title`.
 */
export const PAGE_TITLE = 'computer-exec · harness';

/** The body of every reply whose status is not 200. */
export interface ApiError {
  code: string;
  message: string;
}

export type WindowChoice =
  | { kind: 'sample'; headed?: boolean }
  | { kind: 'url'; url: string; headed?: boolean; allowOrigins?: string[] }
  | { kind: 'native'; id: string }
  | { kind: 'tab'; endpoint: string; id: string }
  /** The TARGET that `serve` was started with. */
  | { kind: 'command-line' }
  /** The window of the last grant, which stays open after a stop. */
  | { kind: 'again' };

export interface WindowList {
  windows: { id: string; title: string; applicationName: string }[];
  /** Programs that did not answer. */
  unresponsive: string[];
  nativeUnavailable?: string;
  /** Present if a debugging endpoint was given. */
  tabs?: { id: string; title: string; url: string }[];
}

export interface Prompt {
  id: string;
  text: string;
  from: string;
}

export interface OtherClient {
  id: string;
  kind: 'browser' | 'remote-mcp';
  /** The name that the client gave itself. */
  name: string;
  shutOut: boolean;
  /** How many of its calls were refused with `session_claimed`. */
  refusals: number;
}

/** What a line of a function does with an element, or with the window. */
export type StepAction = Action | { kind: 'readText' | 'readTable' | 'waitFor' };

export interface RecordedStep {
  /** Absent for a kind that names no element. */
  target?: ElementQuery;
  to?: ElementQuery;
  action: StepAction;
  /** Where the window that the action names stood among the grant's windows. */
  windowIndex?: number;
  /** The value as the application rewrote it. The generated step accepts that value, and no other mismatch. */
  rewrittenTo?: string;
  /** The action was sent, but may or may not have taken effect. */
  inDoubt?: boolean;
}

export interface DesktopState {
  /** The opt-in, the mode, the claim, and the grant with its `remainingMs` as of this message. */
  session: SessionView;
  /** What a request for a grant is waiting for. */
  request?: 'opening' | 'dialog' | 'terminal';
  /** Why the last request gave no grant, while that still stands. */
  refusal?: ApiError & { id: number };
  /** The title of the window that `again` would grant. */
  lastWindow?: string;
  /** Whether the harness launched that window, and so closes it when another is granted. */
  lastWindowIsOurs: boolean;
  /** The stand-in for an agent. It is also busy while a function runs. */
  agent: { markedBusy: boolean; prompts: Prompt[] };
  clients: OtherClient[];
  /** `source` is the function generated from the steps. */
  recording: { on: boolean; steps: RecordedStep[]; source: string };
  /** An action is in doubt, and nothing runs until `observe` has succeeded. */
  inDoubt: boolean;
  /** What the command line gave: the deadline of a run, and what every grant holds. Secrets are named only. */
  defaults: { timeoutMs?: number; filesDir?: string; secrets: string[] };
  host: {
    root: string;
    /** The addresses for other clients. They hold no secret. */
    browserUrl: string;
    mcpUrl: string;
    /** Where a grant is confirmed. With `none`, every request is refused. */
    confirmsIn: 'dialog' | 'terminal' | 'none';
    hasBrowser: boolean;
    /** Whether a launched browser can be shown. */
    hasDisplay: boolean;
    /** The TARGET on the command line, in words, with its `--minutes`. */
    commandLine?: { description: string; minutes?: number };
  };
}

export interface OperationView {
  id: number;
  operation: OperationName;
  /** Since the start of the run. */
  startedMs: number;
  /** Absent while it is in progress. */
  durationMs?: number;
  code?: ComputerUseErrorCode;
  action?: TracedAction & Pick<ActionRecord, 'label' | 'context'>;
}

export type Runnable = { path: string } | { example: string };

export interface RunView {
  id: string;
  script: Runnable;
  /** As of this message. */
  elapsedMs: number;
  /** The latest 1,000. The page shows `recording` instead, but a client of the first release reads these. */
  operations: OperationView[];
  operationCount: number;
  /** While it runs, only the latest steps. `recordedBlobs` gives the pictures and elements. */
  recording?: RecordingData;
  /** With `--record`. */
  saved?: SaveReport;
  /** The version of each file, by its path, that the page showed when it asked for the run. */
  versions?: Record<string, string>;
  /** Lines such as "[info] text". */
  logs: string[];
  /** Absent while it runs. */
  report?: {
    /** Exactly what `computer_exec` would give a model. */
    text: string;
    image?: ComputerUseScreenshot;
    metrics: ComputerScriptMetrics;
    result?: unknown;
    failure?: { code: ComputerUseErrorCode; message: string; outcomeUncertain: boolean; location?: SourceLocation };
  };
}

export interface Example {
  id: string;
  title: string;
  summary: string;
  /** The code that it is meant to fail with. */
  ends?: ComputerUseErrorCode;
  needsSample?: boolean;
  /** Its entry file, as a `location` names it, and that file's text. It runs with an input and deadline of its own. */
  path: string;
  source: string;
}

export interface Script {
  path: string;
  /** With "\n" line ends. Saving keeps the file's own. */
  source: string;
  version: string;
  /** Whether it is on the allowlist, and so can run with `trusted`. */
  allowlisted: boolean;
}

/** Unsaved text, with the version on disk that it was made from. */
export interface Draft {
  source: string;
  version?: string;
}

/** The values go to the grant alone: no reply, event or log has them. */
export interface Holdings {
  filesDir?: string;
  secrets?: { name: string; value: string; origin?: string }[];
}

/** `text` is for a model, and `summary` for the person. */
export interface StepReply {
  text: string;
  summary: string;
  isError: boolean;
  code?: ComputerUseErrorCode;
}

export interface Frame {
  /** A hash of the observation. Pass it to the next `look`, which omits `observation` if it is unchanged. */
  digest: string;
  /** Current even when `observation` is left out. */
  snapshotId: string;
  /** Absent if nothing has changed. Multiply `bounds` by the screenshot's `scale` to get positions in the image. */
  observation?: ComputerUseObservation;
  /** Why there is no screenshot, if there is none. */
  screenshotError?: string;
  /** The kinds of action that the window takes. */
  takes: ActionKind[];
}

type Command<Args = Record<string, never>, Reply = null> = { args: Args; reply: Reply };

/** Each is `POST /api/desktop/NAME`, with `Authorization: Bearer PROOF` and the arguments as JSON. */
export interface Commands {
  setEnabled: Command<{ on: boolean }>;
  setMode: Command<{ on: boolean }>;
  listWindows: Command<{ endpoint?: string }, WindowList>;
  /** Replies once the person has answered. */
  grant: Command<{ window: WindowChoice; minutes: number } & Holdings>;
  /** Ends the grant, and withdraws a request. */
  stop: Command;

  markBusy: Command<{ on: boolean }>;
  queuePrompt: Command<{ text: string }>;
  removePrompt: Command<{ id: string }>;

  /** The live view. It works during a run too. Unlike `observe`, it does not reset `inDoubt`. */
  look: Command<{ digest?: string }, Frame>;
  /** As `computer_state`: it lets work go on after an action in doubt. */
  observe: Command<Record<string, never>, { text: string }>;
  /** As `computer_action`, or a reading. A refusal is a reply with `isError`. What was sent is recorded if recording is on. */
  act: Command<{ snapshotId?: string; elementRef?: string; toRef?: string; action: StepAction }, StepReply>;

  record: Command<{ on: boolean }>;
  /** With no index, removes every step. */
  removeStep: Command<{ index?: number }>;
  /** Fails with `exists` rather than replace a file. It stops and clears the recording. */
  saveRecording: Command<{ path: string }, Script>;

  /** `helpers` are those of the paths that export no `run`. */
  listScripts: Command<
    Record<string, never>,
    { paths: string[]; helpers: string[]; truncated: boolean; examples: Example[] }
  >;
  readScript: Command<{ path: string }, Script>;
  /** With no `version` the file must be new (else `exists`). With one, it must be unchanged on disk (else `changed`). */
  saveScript: Command<{ path: string; source: string; version?: string }, Script>;
  listDrafts: Command<Record<string, never>, Record<string, Draft>>;
  /** Keeps unsaved text across restarts. `null` drops it. */
  keepDraft: Command<{ path: string; draft: Draft | null }>;

  /** Replies at once; `run` events follow. `input` is JSON text, or empty for none. Fails with `changed` unless `versions` are current. */
  run: Command<{
    script: Runnable;
    input: string;
    timeoutMs?: number;
    trusted?: boolean;
    includeScreenshot?: boolean;
    versions?: RunView['versions'];
  }>;
  /** A frame's picture or elements. Empty once they have been left out, or another run has begun. */
  recordedBlobs: Command<{ run: string; blobs: number[] }, { base64: string }>;
  cancel: Command;
}

/**
 * Server-sent events from `GET /api/desktop/events`, with `Authorization: Bearer SECRET`. The secret is in the printed
 * address, after `#secret=`. While this stream is open, and for a few seconds more, the page is the Desktop. A wrong
 * secret gives 401. If another page has the stream it gives 409, unless `?takeover=1` is added, which ends any grant.
 */
export interface DesktopEvents {
  welcome: { proof: string };
  state: DesktopState;
  /** The latest run, sent in full on each change. */
  run: RunView;
  /** Another page has taken over. The stream then ends. */
  replaced: null;
}

/** Server-sent events from `GET /api/session/events`, for an ordinary browser client. */
export interface ClientEvents {
  /** A prompt is `POST /api/session/prompt` with `{ id, text }`. After a claim it fails with `session_claimed`. */
  welcome: { id: string };
  /** After a claim, the last event is one with `shutOut` and nothing else. */
  state: { shutOut: true } | { shutOut: false; busy: boolean; queuedPrompts: number };
}
