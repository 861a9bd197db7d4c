import { randomUUID } from 'node:crypto';
import {
  type ComputerActionResult,
  ComputerScriptExecutionError,
  type ComputerScriptExecutionResult,
  type ComputerScriptFailure,
  type ComputerScriptLimits,
  type ComputerUseClient,
  ComputerUseError,
  type ComputerUseObservation,
  isComputerUseError,
  MAX_DELAY_MS,
  parseObservationOptions,
  type RunEvent,
  type TraceEvent,
  validate,
} from '@computer-exec/program-api';
import { Listeners, onAbort, unlessAborted } from '@computer-exec/utils';
import { z } from 'zod';
import { Conversation, type LoadedScript } from '../child/conversation.ts';
import { encodeInput } from '../child/json.ts';
import { type Emit, traceablePath } from '../operations/trace.ts';
import type { RunRecorder } from '../recording/recorder.ts';
import { Call, cancelled, logBytes } from './call.ts';
import { type MoreTime, moreTimeByOption } from './deadline.ts';
import { type FinalView, parseFinalView } from './final-view.ts';
import { type Lane, laneOf } from './lane.ts';
import { imageProblem, jsonBytes, observationBytes } from './output.ts';

const path = z.string().min(1);
const deadline = z.number().positive().max(MAX_DELAY_MS).optional();

/** What a `ScriptLauncher` is given in order to load a script. */
export interface LoadContext {
  signal: AbortSignal;
  log: Call['logs']['add'];
  /** Registers what to undo when the run ends, however it ends. The report waits for it. */
  onEnd(cleanUp: () => unknown): void;
}

/** Loads a script and supplies its child process. Restricted and trusted execution differ only in their launcher. */
export interface ScriptLauncher {
  load(scriptPath: string, context: LoadContext): Promise<LoadedScript>;
}

/** A run's data, where that is kept outside the call. */
export interface RunData {
  /** In place of the call's own. */
  input?: unknown;
  warnings?: string[];
  /** Gives what is reported in place of the result. It never rejects. */
  save?(result: unknown): Promise<Pick<ComputerScriptExecutionResult, 'result' | 'resultFile' | 'warnings'>>;
}

export interface RunOptions extends FinalView {
  /** Called in the call's turn, so that it sees what earlier calls wrote. If it rejects, nothing is run. */
  openData?(): Promise<RunData>;
  signal?: AbortSignal;
  includeScreenshot?: boolean;
  timeoutMs?: number;
  /** Adds the window's state to the report of a failed run, if the grant still allows it. */
  observeOnFailure?: boolean;
  onLog?: (line: string) => unknown;
  /** Is told of each step, and given pictures of the window. */
  recorder?: RunRecorder;
  /** For the trace. */
  trusted?: boolean;
}

type RunDescription = Omit<Extract<RunEvent, { type: 'run_started' }>, 'type' | 'runId'>;

/** Runs calls against one client, one at a time, and reports the outcome of every action in each. */
export class Supervisor {
  readonly #client: ComputerUseClient;
  readonly #limits: ComputerScriptLimits;
  readonly #moreTime: MoreTime;
  readonly #lane: Lane;
  readonly #listeners = new Listeners<TraceEvent>();
  readonly #calls = new Map<AbortController, Promise<unknown>>();
  #closed = false;

  constructor(client: ComputerUseClient, limits: ComputerScriptLimits, moreTime: MoreTime = moreTimeByOption) {
    this.#moreTime = moreTime;
    this.#client = client;
    this.#limits = limits;
    this.#lane = laneOf(client);
  }

  subscribe(listener: (event: TraceEvent) => unknown): () => void {
    return this.#listeners.add(listener);
  }

  run(
    launcher: ScriptLauncher,
    scriptPath: string,
    input: unknown,
    options: RunOptions = {},
  ): Promise<ComputerScriptExecutionResult> {
    return this.#call(
      { call: 'execute', ...traceablePath(scriptPath), trusted: options.trusted === true },
      options,
      async (call, failed) => {
        const { maxInputBytes, maxOutputBytes } = call.limits;
        validate(path, scriptPath, 'invalid_input', 'scriptPath');
        call.stage = 'its files to open';
        const data: RunData = options.openData ? await call.within(options.openData()) : {};
        failed.warnings = data.warnings;
        const inputJson = encodeInput('input' in data ? data.input : input, maxInputBytes);
        call.recorded?.recorder.input(inputJson);
        const view = parseFinalView(options);
        const before = view.show === 'changes' ? await call.lookBefore(view) : undefined;
        const cleanUps: (() => unknown)[] = [];
        const context: LoadContext = {
          signal: call.signal,
          log: (level, text) => call.logs.add(level, text),
          onEnd: (cleanUp) => void (call.signal.aborted ? cleanUp() : cleanUps.push(cleanUp)),
        };
        const loadAndRun = async () => {
          call.stage = 'the script to load';
          const loaded = await call.within(launcher.load(scriptPath, context));
          if (loaded.sources) call.recorded?.recorder.loaded(loaded.sources);
          failed.showWindow = options.observeOnFailure === true;
          return new Conversation(call, loaded).run(inputJson);
        };
        const { droppedWaits, ...returned } = await loadAndRun().finally(() =>
          Promise.all([call.settle(), ...cleanUps.map((cleanUp) => cleanUp())]),
        );

        const { warnings: unsaved = [], ...result } = (await data.save?.(returned.result)) ?? {
          result: returned.result,
        };
        const resultBytes = result.result === returned.result ? returned.resultBytes : jsonBytes(result);
        const logs = call.logs.lines(maxOutputBytes - resultBytes);
        const used = resultBytes + logBytes(logs);
        const seen = await call.lookAfterwards({
          ...view,
          before,
          includeScreenshot: options.includeScreenshot,
          maxBytes: maxOutputBytes - used,
        });
        const warnings = [
          ...unsaved,
          ...(data.warnings ?? []),
          ...(droppedWaits > 0
            ? [
                `The function returned with ${droppedWaits} of its waits pending. Whatever was to follow them did not run.`,
              ]
            : []),
          ...(logs.length === 0 && !call.logs.isEmpty ? ['The result left no room for the logs.'] : []),
        ];
        const metrics = call.metrics(used + (seen.observation ? observationBytes(seen.observation) : 0));
        return {
          ...result,
          ...seen,
          actions: call.operations.actions,
          logs,
          ...(warnings.length > 0 && { warnings }),
          metrics,
        };
      },
    );
  }

  /** Rejects as `run` would before the script starts. It runs nothing, needs no grant, and is not traced. */
  async check(launcher: ScriptLauncher, scriptPath: string, input: unknown, cancel?: AbortSignal): Promise<void> {
    validate(path, scriptPath, 'invalid_input', 'scriptPath');
    encodeInput(input, this.#limits.maxInputBytes);
    const ended = new AbortController();
    const cleanUps: (() => unknown)[] = [];
    const stopListening = onAbort(cancel, () => ended.abort(cancelled()));
    const context: LoadContext = {
      signal: ended.signal,
      log: () => {},
      onEnd: (cleanUp) => void (ended.signal.aborted ? cleanUp() : cleanUps.push(cleanUp)),
    };
    try {
      await unlessAborted(launcher.load(scriptPath, context), ended.signal);
    } finally {
      stopListening();
      ended.abort();
      await Promise.all(cleanUps.map((cleanUp) => cleanUp()));
    }
  }

  /** Only a successful call of this method clears `observe_first`. Observations that other calls make do not. */
  async observe(given: unknown, signal?: AbortSignal, { forText = false } = {}): Promise<ComputerUseObservation> {
    const { observation } = await this.#call({ call: 'observe' }, { signal }, async (call) => {
      const options = parseObservationOptions(given);
      const stillUnsettled = this.#lane.unsettledAction !== undefined;
      const observation = await call.look(options, { forText });
      const problem = imageProblem(observation, call.limits.maxImageBytes);
      if (problem) throw new ComputerUseError(problem.code, problem.message);
      if (stillUnsettled) {
        observation.notices = [
          ...(observation.notices ?? []),
          'The action in doubt has not finished, and may yet take effect. No other will start until it has.',
        ];
      }
      this.#lane.doubt = undefined;
      // Only the trace has these metrics, and a large window takes long to measure.
      return { observation, metrics: call.metrics(this.#listeners.isEmpty ? 0 : observationBytes(observation)) };
    });
    return observation;
  }

  act(action: unknown, options: Omit<RunOptions, 'trusted'> = {}): Promise<ComputerActionResult> {
    return this.#call({ call: 'act' }, options, async (call, failed) => {
      const view = parseFinalView({ ...options, show: options.show ?? 'changes' });
      const before = view.show === 'changes' ? await call.lookBefore(view) : undefined;
      failed.showWindow = options.observeOnFailure === true;
      const { record, done } = call.operations.act(() => [action], call.recorded?.step('act', [action]));
      await done.catch((error: unknown) => {
        throw call.signal.aborted ? call.signal.reason : error;
      });
      await call.settle();
      const seen = await call.lookAfterwards({ ...view, before, includeScreenshot: options.includeScreenshot });
      const metrics = call.metrics(seen.observation ? observationBytes(seen.observation) : 0);
      return { applied: true, action: record, ...(before && !view.query && { before }), ...seen, metrics };
    });
  }

  /** Cancels this supervisor's calls and waits for their reports, but not for an action that they gave up on. */
  async close(): Promise<void> {
    this.#closed = true;
    for (const cancel of this.#calls.keys()) cancel.abort();
    await Promise.allSettled(this.#calls.values());
  }

  #call<T extends Pick<ComputerScriptFailure, 'metrics'>>(
    description: RunDescription,
    options: RunOptions,
    work: Work<T>,
  ): Promise<T> {
    const cancel = new AbortController();
    if (this.#closed) cancel.abort();
    const stopListening = onAbort(options.signal, () => cancel.abort());
    const outcome = this.#takeTurn(description, options, cancel.signal, work).finally(() => {
      stopListening();
      this.#calls.delete(cancel);
    });
    this.#calls.set(cancel, outcome);
    return outcome;
  }

  async #takeTurn<T extends Pick<ComputerScriptFailure, 'metrics'>>(
    description: RunDescription,
    { timeoutMs, includeScreenshot, onLog, show, query, forText, recorder }: RunOptions,
    cancel: AbortSignal,
    work: Work<T>,
  ): Promise<T> {
    const lane = this.#lane;
    const endTurn = await lane.takeTurn(cancel).catch(() => undefined);
    const runId = randomUUID();
    const kind = description.call;
    const emit: Emit = (event) => this.#listeners.emit({ time: Date.now(), runId, ...event });
    try {
      const limits = { ...this.#limits, timeoutMs: deadline.safeParse(timeoutMs).data ?? this.#limits.timeoutMs };
      const call = new Call({
        client: this.#client,
        lane,
        limits,
        kind,
        moreTime: this.#moreTime,
        cancel,
        emit,
        onLog,
        record: recorder && kind !== 'observe' ? { recorder, run: { ...description, call: kind } } : undefined,
      });
      const failed: ForFailure = { showWindow: false };
      const earlier = endTurn && kind !== 'observe' ? lane.doubt : undefined;
      emit({ type: 'run_started', ...description });
      try {
        if (!endTurn) throw cancelled();
        if (earlier) throw new ComputerUseError('observe_first', observeFirst(call.grantEnded));
        validate(deadline, timeoutMs, 'invalid_input', 'timeoutMs');
        call.signal.throwIfAborted();
        const value = await work(call, failed);
        await call.settle();
        emit({ type: 'run_ended', outcomeUncertain: false, metrics: value.metrics });
        if (call.recorded) await call.recorded.end({ logs: [], ...value }, cancel.aborted);
        return value;
      } catch (error) {
        await call.settle();
        const own = call.report(
          error,
          failed.showWindow
            ? await observeAfterFailure(call, error, { includeScreenshot, show, query, forText })
            : undefined,
        );
        if (own.outcomeUncertain) lane.doubt = { ...own, observation: undefined };
        const report = earlier ? { ...own, outcomeUncertain: true, ...call.recall(earlier) } : own;
        if (failed.warnings?.length) report.warnings = failed.warnings;
        emit({
          type: 'run_ended',
          code: report.code,
          outcomeUncertain: report.outcomeUncertain,
          metrics: report.metrics,
        });
        const { logs, metrics } = report;
        if (call.recorded) await call.recorded.end({ failure: report, logs, metrics }, call.signal.aborted);
        throw new ComputerScriptExecutionError(report);
      }
    } finally {
      endTurn?.();
    }
  }
}

/** What the work sets as it goes, for the report in case it fails. */
interface ForFailure {
  /** It is far enough along that the report should include an observation. */
  showWindow: boolean;
  warnings?: string[];
}

type Work<T> = (call: Call, failed: ForFailure) => Promise<T>;

function observeFirst(grantEnded: boolean): string {
  const first = grantEnded ? 'The grant has ended. Once there is a new one, observe' : 'Observe';
  return `Nothing was run: an earlier action may or may not have taken effect. ${first} the window first (computer_state, or runner.observe), and do not repeat that action blindly.`;
}

async function observeAfterFailure(
  call: Call,
  error: unknown,
  view: FinalView & { includeScreenshot?: boolean },
): Promise<ComputerUseObservation | undefined> {
  // An action in doubt may still take effect, so an observation made now could be mistaken for its outcome.
  if (call.operations.actions.some(({ outcome }) => outcome === 'uncertain')) return undefined;
  const hurried = isComputerUseError(error) && error.code === 'timeout';
  const maxBytes = call.limits.maxOutputBytes - logBytes(call.logs.lines());
  return (await call.lookAfterwards({ ...view, maxBytes, hurried })).observation;
}
