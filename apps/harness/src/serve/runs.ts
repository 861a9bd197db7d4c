import { Formatter } from '@computer-exec/formatter';
import {
  type ComputerUseClient,
  ComputerUseError,
  type ContentRequest,
  declaredRead,
  failureOf,
  type ScriptAction,
  type Table,
} from '@computer-exec/program-api';
import { ComputerScriptRunner, type ComputerTool, createComputerTools } from '@computer-exec/tool';
import type { Commands, RecordedStep, RunView, StepReply } from '../../shared/protocol.ts';
import { parseInput } from '../input.ts';
import { type LimitOptions, moreTimeByFlag } from '../limit-options.ts';
import { formatter } from '../output.ts';
import type { RecordOptions } from '../record-option.ts';
import type { Agent } from './agent.ts';
import { Examples } from './examples.ts';
import { RunLog } from './run-log.ts';
import { forAuthor, forPerson } from './wording.ts';

/** Longer than `@computer-exec/grants` waits for an action to be acknowledged after its grant has ended. */
const CANCEL_AFTER_MS = 1500;

interface RunsOptions {
  client: ComputerUseClient;
  scriptRoot: string;
  limits: LimitOptions;
  record: RecordOptions;
  agent: Agent;
  onChange(): void;
  onProgress(): void;
}

/**
 * Runs the functions, single actions and observations that the page asks for, through the same runner as an agent's.
 */
export class Runs {
  readonly examples = new Examples();
  readonly tools: readonly ComputerTool[];
  /** Whether a call has left an action in doubt since the last successful `observe`. */
  inDoubt = false;
  readonly #options: RunsOptions;
  readonly #record: RecordOptions;
  readonly #runner: ComputerScriptRunner;
  #manualCalls = new AbortController();
  #latest: { log: RunLog; cancel: AbortController; done: Promise<void>; versions: RunView['versions'] } | undefined;

  constructor(options: RunsOptions) {
    const { client, scriptRoot, limits, record } = options;
    this.#options = options;
    this.#record = {
      ...record,
      onRecorded: (report) => {
        record.onRecorded?.(report);
        this.#latest?.log.noteSaved(report);
      },
    };
    const { tools, runner } = createComputerTools({
      client,
      scriptRoot,
      ...limits,
      ...this.#record,
      moreTime: moreTimeByFlag,
    });
    this.tools = tools;
    this.#runner = runner;
  }

  get view(): RunView | undefined {
    if (!this.#latest) return undefined;
    const view = { ...this.#latest.log.view, versions: this.#latest.versions };
    const { report } = view;
    // A script chooses the words of its own errors.
    if (!report?.failure || report.failure.code === 'script_error') return view;
    const failure = { ...report.failure, message: forAuthor(report.failure.message) };
    return { ...view, report: { ...report, failure } };
  }

  /** A picture or a list of elements of the latest run. */
  blobs(run: string, blobs: number[]): { base64: string } {
    return { base64: Buffer.from(this.#latest?.log.join(run, blobs) ?? []).toString('base64') };
  }

  start({ versions, ...args }: Commands['run']['args']): void {
    this.#assertFree();
    const input = args.input.trim() === '' ? undefined : parseInput(args.input, 'The input');
    if ('example' in args.script) this.examples.find(args.script.example);
    const log = new RunLog(args.script, this.#options.onProgress);
    const cancel = new AbortController();
    const done = this.#options.agent.working(async () => {
      const report = await this.#execute(args, input, log, cancel.signal).then(
        (execution) => new Formatter(this.#options.limits).execution(execution),
        (error) => this.#failed(error),
      );
      log.finish(report);
      this.#options.onProgress();
    });
    this.#latest = { log, cancel, done, versions };
    this.#options.onProgress();
  }

  cancel(): void {
    this.#latest?.cancel.abort();
    this.#manualCalls.abort();
    this.#manualCalls = new AbortController();
  }

  /**
   * Cancels after a delay, so that an action in flight can be acknowledged and the run can report that its grant ended.
   */
  cancelSoon(): void {
    const cancel = this.#latest?.cancel;
    setTimeout(() => cancel?.abort(), CANCEL_AFTER_MS).unref();
  }

  isAllowlisted(scriptPath: string): Promise<boolean> {
    return this.#runner.isAllowlisted(scriptPath);
  }

  async act(
    action: ScriptAction,
  ): Promise<StepReply & { sent: boolean } & Pick<RecordedStep, 'rewrittenTo' | 'inDoubt'>> {
    this.#assertFree();
    try {
      const result = await this.#options.agent.working(() => this.#runner.act(action, this.#manualCalls.signal));
      const summary = forPerson(`Done. ${result.action.note ?? ''}`.trim());
      return { text: formatter.action(result).content[0].text, summary, isError: false, sent: true };
    } catch (error) {
      const { content, details } = this.#failed(error);
      const inDoubt = details.actions.some(({ outcome }) => outcome === 'uncertain');
      return {
        text: content[0].text,
        summary: forPerson(details.message),
        isError: true,
        code: details.code,
        sent: inDoubt || details.completedActions > 0,
        rewrittenTo: details.actual,
        inDoubt,
      };
    }
  }

  read(request: ContentRequest): Promise<string | Table> {
    this.#assertFree();
    const read = declaredRead<ContentRequest>(this.#options.client);
    if (!read) throw new ComputerUseError('invalid_action', 'This window cannot be read that way.');
    return this.#options.agent.working(() => read(request, this.#manualCalls.signal));
  }

  async observe(): Promise<{ text: string }> {
    this.#assertFree();
    const { signal } = this.#manualCalls;
    const observation = await this.#runner.observe(signal).catch((error) => {
      if (error.code !== 'observation_limit') throw error;
      return this.#runner.observe(signal, { query: { role: 'document' } });
    });
    this.inDoubt = false;
    this.#options.onChange();
    return { text: formatter.observation(observation).content[0].text };
  }

  async close(): Promise<void> {
    this.cancel();
    await Promise.all([this.#runner.close(), this.#latest?.done]);
    await this.examples.close();
  }

  async #execute(
    { script, input: _text, ...options }: Commands['run']['args'],
    input: unknown,
    log: RunLog,
    signal: AbortSignal,
  ) {
    const example = 'example' in script ? await this.examples.prepare(script.example) : undefined;
    const runner = example
      ? new ComputerScriptRunner({ ...example.runner, ...this.#record, client: this.#options.client })
      : this.#runner;
    const common = { observeOnFailure: true, onLog: log.log, onRecording: log.follow };
    const stopTracing = runner.onTrace(log.trace);
    try {
      if ('path' in script) return await runner.execute(script.path, input, signal, { ...options, ...common });
      return await runner.execute(example?.path ?? '', example?.input, signal, {
        includeScreenshot: options.includeScreenshot,
        ...common,
      });
    } finally {
      stopTracing();
      if (example) await runner.close();
    }
  }

  #failed(error: unknown) {
    const failure = failureOf(error);
    this.inDoubt ||= failure.outcomeUncertain;
    this.#options.onChange();
    return formatter.failure(failure);
  }

  #assertFree(): void {
    if (this.#latest?.log.running)
      throw new ComputerUseError('agent_busy', 'A function is running. Wait for it, or cancel it.');
  }
}
