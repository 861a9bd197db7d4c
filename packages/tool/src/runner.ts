import path from 'node:path';
import {
  type ComputerActionResult,
  type ComputerScriptExecutionResult,
  type ComputerScriptLimits,
  type ComputerUseClient,
  type ComputerUseObservation,
  type ComputerUseObservationOptions,
  type ElementQuery,
  resolveLimits,
  type ScriptAction,
  type Show,
  type TraceEvent,
} from '@computer-exec/program-api';
import { Recorder, type RecorderOptions, type Recording } from '@computer-exec/replay';
import { Sandbox } from '@computer-exec/sandbox';
import { type MoreTime, type RunData, Supervisor } from '@computer-exec/supervisor';
import { TrustedNode } from '@computer-exec/trusted-node';
import { DATA_PATHS, type DataPaths, openDataPaths } from './data/data-paths.ts';
import { checkFilesDir } from './files-dir.ts';

export interface ComputerScriptRunnerOptions extends Partial<ComputerScriptLimits>, RecorderOptions {
  client: ComputerUseClient;
  /** Restricted scripts and their helpers must lie below this folder. A relative `scriptPath` starts from it. */
  scriptRoot: string;
  /** The exact files that may run with `trusted: true`. Default: `DOOMPI_COMPUTER_USE_SCRIPT_PATHS`. */
  allowedScriptPaths?: readonly string[];
  /** For a bundled host: where it put its copy of `@computer-exec/sandbox/worker`. */
  sandboxWorkerPath?: string;
  /** The folder that grants name, for `inputPath` and `resultPath`. It must not be or hold the root, an allowlisted script or `recordDir`. */
  filesDir?: string;
  /** For a timeout's message: a sentence on how its reader can get a longer deadline. */
  moreTime?: MoreTime;
}

export interface ActOptions {
  includeScreenshot?: boolean;
  /** `changes` adds the window as it was `before`, and `none` leaves out the elements. `act` has `changes` by default. */
  show?: Show;
  /** Narrows the final observation to its matches. */
  query?: ElementQuery;
  /** The result is for a `Formatter`, whose text needs more of the window than the structured result holds. */
  forText?: boolean;
  /** Adds the window's state to the error of a failed call, if the grant still allows it. */
  observeOnFailure?: boolean;
  /** Records this call, with or without a `recordDir`, and is given the recording before the call starts. */
  onRecording?(recording: Recording): void;
}

export interface ExecuteOptions extends ActOptions, DataPaths {
  /** Runs an allowlisted script in Node, with no sandbox. */
  trusted?: boolean;
  /** This call's deadline, in place of the runner's. */
  timeoutMs?: number;
  /** Called with each log line as it is written. The result holds the lines too, within its size limit. */
  onLog?: (line: string) => unknown;
  /** In place of `inputPath` and `resultPath`, for files that the host itself chose. See `openHostFiles`. */
  openData?(): Promise<RunData>;
}

/**
 * Runs scripts against one client. Calls on a client take turns, across runners too. Every call rejects with a
 * `ComputerScriptExecutionError`. An idle runner does not keep its process alive.
 */
export class ComputerScriptRunner {
  readonly #supervisor: Supervisor;
  readonly #sandbox: Sandbox;
  readonly #trusted: TrustedNode;
  readonly #recorder: Recorder;
  readonly #openPaths: (paths: DataPaths, input: unknown) => Promise<RunData>;

  constructor({
    client,
    scriptRoot: root,
    allowedScriptPaths,
    sandboxWorkerPath,
    filesDir,
    moreTime,
    recordDir,
    onRecorded,
    ...given
  }: ComputerScriptRunnerOptions) {
    const limits = resolveLimits(given);
    const scriptRoot = path.resolve(root);
    checkFilesDir({ filesDir, scriptRoot, allowedScriptPaths, recordDir });
    this.#recorder = new Recorder({ recordDir, onRecorded });
    this.#openPaths = (paths, input) => openDataPaths(paths, input, { client, filesDir, ...limits });
    this.#supervisor = new Supervisor(client, limits, moreTime);
    this.#trusted = new TrustedNode({ scriptRoot, allowedScriptPaths, limits });
    this.#sandbox = new Sandbox({ scriptRoot, limits, workerPath: sandboxWorkerPath });
  }

  execute(
    scriptPath: string,
    input?: unknown,
    signal?: AbortSignal,
    options: ExecuteOptions = {},
  ): Promise<ComputerScriptExecutionResult> {
    const namesFiles = DATA_PATHS.some((name) => options[name] !== undefined);
    return this.#supervisor.run(this.#launcher(options), scriptPath, input, {
      ...options,
      ...(namesFiles && { openData: () => this.#openPaths(options, input) }),
      signal,
      recorder: this.#record(options),
    });
  }

  /**
   * Rejects, with a `ComputerUseError`, if `execute` would refuse the script or its input. It runs nothing and needs no
   * grant, so a host can call it before it asks a person.
   */
  check(
    scriptPath: string,
    input?: unknown,
    signal?: AbortSignal,
    options: Pick<ExecuteOptions, 'trusted'> = {},
  ): Promise<void> {
    return this.#supervisor.check(this.#launcher(options), scriptPath, input, signal);
  }

  /** Observes the window. After an uncertain action, nothing else runs until this has succeeded. */
  observe(
    signal?: AbortSignal,
    options?: ComputerUseObservationOptions,
    extras?: Pick<ActOptions, 'forText'>,
  ): Promise<ComputerUseObservation> {
    return this.#supervisor.observe(options, signal, extras);
  }

  /** One action, under the same rules as a script's. */
  act(action: ScriptAction, signal?: AbortSignal, options: ActOptions = {}): Promise<ComputerActionResult> {
    return this.#supervisor.act(action, { ...options, signal, recorder: this.#record(options) });
  }

  /** Whether the script may run with `trusted: true`. */
  isAllowlisted(scriptPath: string): Promise<boolean> {
    return this.#trusted.isAllowlisted(scriptPath);
  }

  /** The entries of the allowlist that can match nothing, each with its reason. */
  allowlistProblems(): Promise<string[]> {
    return this.#trusted.allowlistProblems();
  }

  /** This runner's runs and operations. Returns the function that unsubscribes. */
  onTrace(listener: (event: TraceEvent) => unknown): () => void {
    return this.#supervisor.subscribe(listener);
  }

  /** Cancels this runner's calls and ends its children. It does not wait for an abandoned action. */
  async close(): Promise<void> {
    await this.#supervisor.close();
    await this.#sandbox.close();
  }

  #launcher({ trusted }: Pick<ExecuteOptions, 'trusted'>): TrustedNode | Sandbox {
    return trusted === true ? this.#trusted : this.#sandbox;
  }

  #record({ onRecording }: ActOptions): Recording | undefined {
    if (!onRecording && !this.#recorder.saves) return undefined;
    const recording = this.#recorder.begin();
    onRecording?.(recording);
    return recording;
  }
}
