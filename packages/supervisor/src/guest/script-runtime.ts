import type {
  ComputerScriptLogger,
  ComputerScriptRun,
  ComputerScriptSignal,
  LogLevel,
  OperationName,
  ScriptProgram,
} from '@computer-exec/program-api';
import type {
  ChildMessage,
  OperationRequest,
  RunMessage,
  ScriptFault,
  StartMessage,
  Turn,
  WireError,
} from '../child/protocol.ts';
import { ThrownValues } from './thrown-values.ts';
import { describeFault, rejectLossyArguments, rejectLossyJson, show } from './values.ts';
import { WatchedPromise } from './watched-promise.ts';
import { MAX_ARGUMENTS_LENGTH, MAX_OUTBOX_LENGTH, MAX_STACK_LENGTH } from './wire.ts';

/** The start of the error message for an entry module that exports no `run` function. */
export const RUN_EXPORT = "The script's `run` export";

const MAX_LOG_LENGTH = 16 * 1024;

// Taken before any script can replace them.
const { parse, stringify } = JSON;

export interface RuntimePort {
  /** Writes one message to the host before it returns. */
  write(line: string): void;
  /** Asks for `endTurn` to be called once the script next has to wait. */
  scheduleTurnEnd?(): void;
}

interface Pending {
  name: OperationName;
  /** Made at the call, so that its stack points at the script. */
  error: Error;
  resolve(value: unknown): void;
  reject(error: Error): void;
  listening: boolean;
  failed: boolean;
}

/**
 * The script's side of a run, the same in QuickJS and in Node. It gives the script its program and logger and tells
 * the host what the script does. It enforces nothing: the host checks every message again.
 */
export class ScriptRuntime {
  readonly #port: RuntimePort;
  readonly #start: Omit<StartMessage, 'script'>;
  readonly #pending = new Map<number, Pending>();
  readonly #failureIds = new WeakMap<object, number | undefined>();
  readonly #thrown = new ThrownValues();
  #outbox: string[] = [];
  #outboxLength = 0;
  #heard: number[] = [];
  #unsentOutcome: Pick<Turn, 'returned' | 'threw'> | undefined;
  #stage: 'running' | 'draining' | 'over' = 'running';
  #lastId = 0;
  #abort: WireError | undefined;

  constructor(port: RuntimePort, start: Omit<StartMessage, 'script'>) {
    this.#port = port;
    this.#start = start;
  }

  /** Whether the script is still running but has no operation pending. */
  get idle(): boolean {
    return this.#stage === 'running' && this.#pending.size === 0;
  }

  /** Loads the entry and calls its `run`. Never rejects. */
  async run(load: () => Promise<{ run?: unknown }>, signal: ComputerScriptSignal): Promise<void> {
    try {
      const input: unknown = this.#start.input === undefined ? undefined : parse(this.#start.input);
      const entry = await load();
      if (typeof entry.run !== 'function') {
        const cause = 'run' in entry ? 'is not a function' : 'is missing (a default export does not count)';
        throw `${RUN_EXPORT} ${cause}. Write \`export async function run(…) { … }\`.`;
      }
      const run = entry.run as ComputerScriptRun;
      this.#return(await run({ context: { program: this.#program() }, input, logger: this.#logger(), signal }));
    } catch (error) {
      this.fail(error);
    }
  }

  /** Ends the run with something that the script threw. */
  fail(thrown: unknown): void {
    if (this.#stage === 'over') return;
    const threw: ScriptFault = { ...describeFault(thrown), failureId: this.#failureIds.get(Object(thrown)) };
    threw.stack ||= this.#thrown.stackOf(thrown).slice(0, MAX_STACK_LENGTH);
    this.#unsentOutcome = { threw };
    this.#stage = 'over';
    this.#port.scheduleTurnEnd?.();
  }

  receive(message: RunMessage): void {
    if (message.type === 'abort') {
      this.#abort = message.error;
      const [first] = this.#pending.values();
      this.send({ type: 'stopped', stack: first ? describeFault(first.error).stack : '' });
      for (const id of [...this.#pending.keys()]) {
        if (id === message.inDoubt) this.#pending.delete(id);
        else this.receive({ type: 'reject', id, error: message.error });
      }
      return;
    }
    const pending = this.#pending.get(message.id);
    if (!pending) return;
    this.#pending.delete(message.id);
    if (message.type === 'resolve') pending.resolve(message.value);
    else {
      pending.failed = true;
      if (pending.listening) this.#heard.push(message.id);
      pending.reject(this.toError(message.error, pending.error));
    }
    this.#port.scheduleTurnEnd?.();
  }

  /** Builds the error that the script sees. If the script throws it, the host recognises it and keeps its code. */
  toError({ failureId, ...wire }: WireError, error = new Error()): Error {
    this.#failureIds.set(error, failureId);
    return Object.assign(error, wire, { name: 'ComputerUseError' });
  }

  /**
   * Sends what the script did since it last waited. It is one message so that, if the script threw, the host can skip
   * the actions started just before the throw.
   */
  endTurn(): void {
    const line = this.takeTurn();
    if (line !== undefined) this.#port.write(line);
  }

  /** Like `endTurn`, but returns the message, if there is one, for the caller to write at once. */
  takeTurn(): string | undefined {
    let ending: Omit<Turn, 'type' | 'operations'> | undefined = this.#unsentOutcome;
    this.#unsentOutcome = undefined;
    if (this.#stage === 'draining' && [...this.#pending.values()].every(isWait)) {
      this.#stage = 'over';
      ending = { ...ending, finished: { heard: this.#heard, droppedWaits: this.#pending.size } };
    }
    return ending || this.#outbox.length > 0 ? this.#emptyOutbox(ending) : undefined;
  }

  log(level: LogLevel, text: string): void {
    const extra = text.length - MAX_LOG_LENGTH;
    const kept = extra > 0 ? `${text.slice(0, MAX_LOG_LENGTH)}… (${extra} more characters)` : text;
    this.send({ type: 'log', level, text: kept });
  }

  send(message: ChildMessage): void {
    this.#port.write(stringify(message));
  }

  #return(result: unknown): void {
    let returned: string;
    try {
      returned = stringify(result, rejectLossyJson) ?? 'null';
    } catch (error) {
      if (!(error instanceof TypeError)) throw error;
      throw `What \`run\` returned is not JSON (${error.message}). Return plain objects, arrays, strings and numbers.`;
    }
    if (this.#stage !== 'running') return;
    if (returned.length > this.#start.maxOutputBytes) {
      this.#stage = 'over';
      this.#outbox = [];
      this.send({ type: 'fatal', code: 'output_limit' });
      return;
    }
    this.#unsentOutcome = { returned };
    this.#stage = 'draining';
    this.#port.scheduleTurnEnd?.();
  }

  #emptyOutbox(ending?: Omit<Turn, 'type' | 'operations'>): string {
    const rest = ending ? `,${stringify(ending).slice(1)}` : '}';
    const operations = this.#outbox.join(',');
    this.#outboxLength = 0;
    this.#outbox = [];
    return `{"type":"turn","operations":[${operations}]${rest}`;
  }

  #call<T>(name: OperationName, args: unknown[]): Promise<T> {
    const error = new Error();
    if (this.#abort) return Promise.reject(this.toError(this.#abort, error));
    if (this.#stage === 'over') return new Promise(() => {});
    const id = ++this.#lastId;
    // Serialise now: the script may change the arguments before the turn ends.
    const stack = String(error.stack).slice(0, MAX_STACK_LENGTH);
    const request = writeRequest({ id, name, args, stack, heard: this.#heard.length > 0 ? this.#heard : undefined });
    let pending: Pending;
    const promise = new (name === 'act' ? WatchedPromise : Promise)<unknown>((resolve, reject) => {
      pending = { name, error, resolve, reject, listening: false, failed: false };
      this.#pending.set(id, pending);
    });
    if (promise instanceof WatchedPromise) {
      promise.silence();
      promise.onListen = () => {
        if (pending.failed && !pending.listening) this.#heard.push(id);
        pending.listening = true;
      };
    }
    this.#heard = [];
    this.#outbox.push(request);
    this.#outboxLength += request.length;
    // A loop that starts operations and never waits never ends its turn, so send early for the host to enforce the
    // limit.
    if (this.#pending.size > this.#start.maxOutstandingOperations || this.#outboxLength > MAX_OUTBOX_LENGTH)
      this.#port.write(this.#emptyOutbox());
    else this.#port.scheduleTurnEnd?.();
    return promise as Promise<T>;
  }

  #program(): ScriptProgram {
    return {
      observe: (options) => this.#call('observe', [options]),
      act: (action) => this.#call('act', [action]),
      waitFor: (query, options) => this.#call('waitFor', [query, options]),
      sleep: (ms) => this.#call('sleep', [ms]),
      readText: (target) => this.#call('readText', [target]),
      readTable: (target, options) => this.#call('readTable', [target, options]),
    };
  }

  #logger(): ComputerScriptLogger {
    const at =
      (level: LogLevel) =>
      (...values: unknown[]) =>
        this.log(level, values.map(show).join(' '));
    return { debug: at('debug'), info: at('info'), warn: at('warn'), error: at('error') };
  }
}

const isWait = ({ name }: Pending) => name === 'waitFor' || name === 'sleep';

function writeRequest(request: OperationRequest): string {
  let unsendable: string;
  try {
    // Only the arguments go through the replacer, which QuickJS is slow to call.
    const { id, name, args, stack, heard } = request;
    const rest = `,"stack":${stringify(stack)}${heard ? `,"heard":${stringify(heard)}` : ''}}`;
    const text = `{"id":${id},"name":"${name}","args":${stringify(args, rejectLossyArguments)}${rest}`;
    if (text.length <= MAX_ARGUMENTS_LENGTH) return text;
    unsendable = 'they are too large; a value has at most 262,144 characters';
  } catch (error) {
    unsendable = `they are not JSON (${describeFault(error).message.slice(0, 200)})`;
  }
  return stringify({ ...request, args: [], unsendable });
}
