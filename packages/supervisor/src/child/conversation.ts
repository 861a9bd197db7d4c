import { setTimeout as sleep } from 'node:timers/promises';
import {
  type ActionRecord,
  type ComputerScriptLimits,
  ComputerUseError,
  howToRaise,
  isComputerUseError,
  type SourceLocation,
} from '@computer-exec/program-api';
import { byteLength, oneLine, paced, quote } from '@computer-exec/utils';
import type { Call } from '../calls/call.ts';
import type { ScriptSources } from '../recording/recorder.ts';
import type { Child } from './child.ts';
import { encodeInParts, isLargeObservation } from './encode.ts';
import { isTooDeep, MAX_JSON_DEPTH } from './json.ts';
import type { ChildMessage, FatalCode, OperationRequest, ScriptFault, Turn } from './protocol.ts';

/** How long an interrupted script has to notice its signal and log. */
const ABORT_GRACE_MS = 100;
/** On a busy machine, one that awaits an operation gets this many times as long to say where. */
const MAX_ABORT_WAITS = 5;
/** How many operation errors are remembered. If a script throws an older one, it is reported as `script_error`. */
const REMEMBERED_FAILURES = 10_000;
/** Of a step's stack, which starts with the runtime's own frames. */
const MAX_STACK_LINES = 16;

/** A script that is ready to start in its child. */
export interface LoadedScript {
  child: Child;
  /** Sent to the worker in the `start` message. */
  script: unknown;
  /** The first place in a stack that lies in the script's own source. */
  locate(stack: string): SourceLocation | undefined;
  /** For a recording. */
  sources?: ScriptSources;
  /** A better report than `script_error` for something that the script threw, if the runner knows one. */
  explain?(fault: ScriptFault): Pick<ComputerUseError, 'code' | 'message' | 'location'> | undefined;
}

export interface Returned {
  result: unknown;
  resultBytes: number;
  droppedWaits: number;
}

export function limitError(code: FatalCode, limits: ComputerScriptLimits): ComputerUseError {
  const messages: Record<FatalCode, string> = {
    memory_limit: `The script ran out of its ${limits.maxHeapBytes} bytes of memory. Keep less at once, and narrow observations with a query. ${howToRaise('maxHeapBytes')}`,
    stack_limit: `The script overflowed its ${limits.maxStackBytes} bytes of stack. Look for endless recursion or very deep nesting.`,
    output_limit: `The result is over the limit of ${limits.maxOutputBytes} bytes. Return less, and no image data. ${howToRaise('maxOutputBytes')}`,
    stalled: 'The script awaits a promise that nothing can settle. To wait, use program.sleep or program.waitFor.',
  };
  return new ComputerUseError(code, messages[code]);
}

const protocolViolation = () =>
  new ComputerUseError('worker_crashed', "The script's process broke the protocol and was ended.");

const notJson = () => new ComputerUseError('observation_failed', "The client's observation is not JSON.");

/** The host's side of one run's message exchange. No message from the child can alter the record of actions. */
export class Conversation {
  readonly #call: Call;
  readonly #loaded: LoadedScript;
  /** Operations that have not been answered; for an action, its record. */
  readonly #outstanding = new Map<number, ActionRecord | undefined>();
  readonly #unhandledFailures = new Map<number, ComputerUseError>();
  /** The errors that operations gave the script. Only these keep their code when thrown, so it cannot forge one. */
  readonly #issued = new Map<number | undefined, ComputerUseError>();
  #returned: Omit<Returned, 'droppedWaits'> | undefined;
  /** Resolves once the large reply that is being encoded has been sent. */
  #encoding: Promise<void> | undefined;
  /** The stack at which an interrupted script was waiting. */
  #stoppedAt: string | undefined;
  #lastId = 0;
  #over = false;
  #end: (outcome: Returned | ComputerUseError) => void = () => {};
  #childIsDone: () => void = () => {};

  constructor(call: Call, loaded: LoadedScript) {
    this.#call = call;
    this.#loaded = loaded;
  }

  /** Starts the script, and settles when it has ended. The child is left for the caller to kill. */
  async run(input: string | undefined): Promise<Returned> {
    const call = this.#call;
    const { child, script } = this.#loaded;
    const ended = new Promise<Returned>((resolve, reject) => {
      this.#end = (outcome) => {
        this.#over = true;
        call.operations.close();
        if (outcome instanceof Error) reject(outcome);
        else resolve(outcome);
      };
    });
    child.onMessage = (message) => this.#receive(message);
    child.lost.then((error) => {
      this.#childIsDone();
      if (!this.#over) call.interrupt(error);
    });
    const backlog = () => (this.#over ? undefined : child.backlog(call.signal));
    call.operations.queue.backpressure = () => this.#encoding?.then(backlog) ?? backlog();
    call.stage = 'the function itself, with no operation under way (look for an endless loop)';
    const { maxOutputBytes, maxOutstandingOperations } = call.limits;
    child.send({ type: 'start', script, input, maxOutputBytes, maxOutstandingOperations });
    try {
      return await call.within(ended);
    } catch (error) {
      if (this.#over || !isComputerUseError(error)) throw error;
      await this.#abortScript(error);
      const location = this.#loaded.locate(this.#stoppedAt ?? '');
      throw location ? new ComputerUseError(error.code, error.message, { location }) : error;
    }
  }

  async #abortScript({ code, message }: ComputerUseError): Promise<void> {
    this.#over = true;
    if (!this.#loaded.child.usable) return;
    const done = new AbortController();
    this.#childIsDone = () => done.abort();
    await this.#call.operations.queue.drained();
    const inDoubt = [...this.#outstanding].find(([, record]) => record?.outcome === 'uncertain')?.[0];
    this.#loaded.child.send({ type: 'abort', error: { code, message }, inDoubt });
    const mayYetAnswer = () => this.#stoppedAt === undefined && this.#outstanding.size > 0;
    for (let waits = 0; waits === 0 || (waits < MAX_ABORT_WAITS && mayYetAnswer()); waits++)
      await sleep(ABORT_GRACE_MS, undefined, { signal: done.signal }).catch(() => {});
  }

  #receive(message: Exclude<ChildMessage, { type: 'answer' }>): void {
    if (message.type === 'log') this.#call.logs.add(message.level, message.text);
    else if (message.type === 'poll') this.#loaded.child.send({ type: 'polled' });
    else if (message.type === 'stopped') this.#stoppedAt = message.stack;
    else if (this.#over || this.#call.signal.aborted) {
      if (message.type === 'fatal' || message.threw || message.finished) this.#childIsDone();
    } else if (message.type === 'fatal') this.#end(limitError(message.code, this.#call.limits));
    else {
      try {
        this.#handleTurn(message);
      } catch (error) {
        this.#end(isComputerUseError(error) ? error : protocolViolation());
      }
    }
  }

  /** Throws if the turn makes the run fail. */
  #handleTurn({ operations, returned, threw, finished }: Turn): void {
    for (const request of operations) this.#start(request);
    if (threw) throw this.#scriptError(threw);
    if (returned !== undefined) this.#takeResult(returned);
    if (!finished) return;
    for (const id of finished.heard) this.#unhandledFailures.delete(id);
    const [unhandled] = this.#unhandledFailures.values();
    if (unhandled) throw notAwaited(unhandled);
    if (!this.#returned || [...this.#outstanding.values()].some(Boolean)) throw protocolViolation();
    this.#end({ ...this.#returned, droppedWaits: finished.droppedWaits });
  }

  #takeResult(json: string): void {
    const resultBytes = byteLength(json);
    if (resultBytes > this.#call.limits.maxOutputBytes) throw limitError('output_limit', this.#call.limits);
    if (isTooDeep(json)) {
      throw new ComputerUseError('output_limit', `The result nests over ${MAX_JSON_DEPTH} levels deep. Flatten it.`);
    }
    this.#returned = { result: JSON.parse(json), resultBytes };
    this.#call.stage = 'the operations that the function did not await';
  }

  #start({ id, name, args, unsendable, stack = '', heard = [] }: OperationRequest): void {
    const { operations, limits } = this.#call;
    if (id <= this.#lastId) throw protocolViolation();
    this.#lastId = id;
    if (this.#outstanding.size >= limits.maxOutstandingOperations) {
      const message = `The script had more than ${limits.maxOutstandingOperations} operations outstanding at once. Await each one before starting the next.`;
      throw this.#placed(new ComputerUseError('operation_limit', message), stack);
    }
    for (const failure of heard) this.#unhandledFailures.delete(failure);
    const given = () => {
      if (unsendable === undefined) return args;
      throw new ComputerUseError('invalid_action', `The arguments of ${name} cannot be used: ${oneLine(unsendable)}.`);
    };
    const step = this.#call.recorded?.step(name, args, this.#placesIn(stack));
    const { record, done } =
      name === 'act'
        ? operations.act(given, step, this.#unhandledFailures.size > 0)
        : { record: undefined, done: operations[name](given, step) };
    this.#outstanding.set(id, record);
    done.then(
      (value) => this.#resolve(id, value),
      (error: ComputerUseError) => this.#reply(id, () => this.#reject(id, error, record, stack)),
    );
  }

  #resolve(id: number, value: unknown): void {
    const { child } = this.#loaded;
    if (!isLargeObservation(value)) {
      this.#reply(id, () => child.send({ type: 'resolve', id, value }));
      return;
    }
    const encoding = paced(encodeInParts(id, value), this.#call.signal)
      .then(
        (parts) => this.#reply(id, () => child.write(parts)),
        () => this.#reply(id, () => this.#end(notJson())),
      )
      .then(() => {
        if (this.#encoding === encoding) this.#encoding = undefined;
      });
    this.#encoding = encoding;
  }

  #reply(id: number, send: () => void): void {
    if (this.#over || this.#call.signal.aborted) return;
    this.#outstanding.delete(id);
    try {
      send();
    } catch (error) {
      this.#end(isComputerUseError(error) ? error : notJson());
    }
  }

  /** Throws the failures that a script may not catch. */
  #reject(id: number, error: ComputerUseError, action: ActionRecord | undefined, stack: string): void {
    if (action?.outcome === 'uncertain') throw this.#placed(error, stack);
    if (action && action.outcome !== 'skipped') {
      if (this.#returned) throw notAwaited(this.#placed(error, stack));
      this.#unhandledFailures.set(id, this.#placed(error, stack));
    }
    const { code, message, actual } = error;
    this.#issued.set(id, error);
    if (this.#issued.size > REMEMBERED_FAILURES) this.#issued.delete(this.#issued.keys().next().value);
    this.#loaded.child.send({ type: 'reject', id, error: { code, message, actual, failureId: id } });
  }

  #placesIn(stack: string): SourceLocation[] {
    return stack.split('\n', MAX_STACK_LINES).flatMap((frame) => this.#loaded.locate(frame) ?? []);
  }

  #placed({ code, message, actual, cause }: ComputerUseError, stack: string): ComputerUseError {
    return new ComputerUseError(code, message, { actual, cause, location: this.#loaded.locate(stack) });
  }

  #scriptError(fault: ScriptFault): ComputerUseError {
    const location = this.#loaded.locate(fault.stack);
    const [unhandled] = this.#unhandledFailures.values();
    const issued = this.#issued.get(fault.failureId);
    if (issued?.code === 'skipped' && unhandled) return notAwaited(unhandled);
    if (issued) {
      const reworded =
        fault.message === issued.message ? '' : ` The script reworded this as ${quote(fault.message, 1000)}.`;
      return new ComputerUseError(issued.code, issued.message + reworded, { location, actual: issued.actual });
    }
    const plain = fault.name === '' || fault.name === 'Error' ? fault.message : `${fault.name}: ${fault.message}`;
    const report = this.#loaded.explain?.(fault) ?? { code: 'script_error', message: plain };
    return new ComputerUseError(report.code, report.message, { location: report.location ?? location });
  }
}

function notAwaited({ code, message, actual, location }: ComputerUseError): ComputerUseError {
  return new ComputerUseError(code, `An action that the script did not await failed. ${message}`, { actual, location });
}
