import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Socket } from 'node:net';
import { reapWithHost } from '@computer-exec/processes';
import { type ComputerScriptLimits, ComputerUseError } from '@computer-exec/program-api';
import { quote } from '@computer-exec/utils';
import { FROM_HOST_FD, MAX_ARGUMENTS_LENGTH, MAX_OUTBOX_LENGTH, TO_HOST_FD } from '../guest/wire.ts';
import { type ChildMessage, childMessage, type HostMessage } from './protocol.ts';

export interface ChildOptions {
  /** Arguments to Node: its flags, then the worker's path. */
  args: string[];
  env: NodeJS.ProcessEnv;
  cwd?: string;
  /** These determine the longest message that the child may send. A longer one gets it killed. */
  limits: ComputerScriptLimits;
  /**
   * Receives the child's standard output and error. Without it, the start of standard error goes in a crash's message.
   */
  onOutput?(stream: 'stdout' | 'stderr', text: string): void;
}

/** How long the pipes may stay open after the child has gone, held by a process that it started. */
const PIPE_LINGER_MS = 200;
/** A chunk of this length means that the child writes faster than the host reads. */
const FLOOD_LENGTH = 4096;
/**
 * Operations pause until the child reads its replies, so only a child that keeps sending and never reads reaches this.
 */
const MAX_UNREAD_BYTES = 128 * 1024 * 1024;

/** Room for a fully escaped result or module, plus the operations of one turn. */
function maxMessageLength({ maxOutputBytes, maxFileBytes }: ComputerScriptLimits): number {
  return 16 * Math.max(maxOutputBytes, maxFileBytes) + MAX_OUTBOX_LENGTH + MAX_ARGUMENTS_LENGTH;
}

/** One Node child process, the leader of its own process group, and the pipes to it. It is used for one run. */
export class Child {
  /** Resolves once the process is gone and everything that it wrote has been read. */
  readonly closed: Promise<void>;
  /** Resolves when the child can no longer be used, with the reason. */
  readonly lost: Promise<ComputerUseError>;
  onMessage: (message: Exclude<ChildMessage, { type: 'answer' }>) => void = () =>
    this.#killForViolation('spoke out of turn');

  readonly #process: ChildProcess;
  readonly #pipes: Socket[];
  readonly #input: Socket | undefined;
  #resolveLost: (error: ComputerUseError) => void = () => {};
  #answer: ((value: unknown) => void) | undefined;
  #usable = true;
  #exited = false;

  constructor({ args, env, cwd, limits, onOutput }: ChildOptions) {
    this.lost = new Promise((resolve) => {
      this.#resolveLost = resolve;
    });
    const child = spawn(process.execPath, args, {
      // Under Electron the executable is the application itself.
      env: process.versions.electron ? { ...env, ELECTRON_RUN_AS_NODE: '1' } : env,
      cwd,
      stdio: ['ignore', onOutput ? 'pipe' : 'ignore', 'pipe', 'pipe', 'pipe'],
      detached: process.platform !== 'win32',
      windowsHide: true,
    });
    this.#process = child;
    // A spawn that runs out of file descriptors has no stdio at all.
    const stdio = (child.stdio ?? []) as (Socket | null)[];
    this.#pipes = stdio.filter((pipe) => pipe !== null);
    this.#input = stdio[FROM_HOST_FD] ?? undefined;
    // Ignore pipe errors: the exit event follows, with a better explanation.
    for (const pipe of this.#pipes) pipe.on('error', () => {});
    this.#readMessages(stdio[TO_HOST_FD], maxMessageLength(limits));

    let stderrStart = '';
    child.stdout?.setEncoding('utf8').on('data', (text: string) => onOutput?.('stdout', text));
    child.stderr?.setEncoding('utf8').on('data', (text: string) => {
      if (onOutput) onOutput('stderr', text);
      else if (stderrStart.length < 1000) stderrStart += text;
    });

    const release = child.pid === undefined ? undefined : reapWithHost({ group: child.pid });
    let linger: NodeJS.Timeout | undefined;
    child.on('exit', () => {
      this.#killGroup();
      this.#exited = true;
      release?.();
      linger = setTimeout(() => this.#destroyPipes(), PIPE_LINGER_MS);
    });
    this.closed = new Promise((resolve) => {
      const gone = (how: string) => {
        clearTimeout(linger);
        this.#destroyPipes();
        this.#fail(`The script's process ${how}${stderrStart ? `, saying ${quote(stderrStart.trim(), 500)}` : ''}.`);
        resolve();
      };
      child.on('error', (error) => gone(`could not be started (${error.message})`));
      child.on('close', (status, signal) =>
        gone(`${signal ? `was killed by ${signal}` : `exited with status ${status}`} before the function finished`),
      );
    });
  }

  get usable(): boolean {
    return this.#usable && !this.#exited;
  }

  send(message: HostMessage): void {
    this.write([`${JSON.stringify(message)}\n`]);
  }

  /** Sends a message that is already encoded: these parts make one line. */
  write(parts: readonly (string | Uint8Array)[]): void {
    if ((this.#input?.writableLength ?? 0) > MAX_UNREAD_BYTES) this.#killForViolation('stopped reading');
    if (this.#usable) for (const part of parts) this.#input?.write(part);
  }

  /** If the pipe to the child is full, a promise that resolves when it drains. Otherwise undefined. */
  backlog(signal: AbortSignal): Promise<unknown> | undefined {
    return this.#input?.writableNeedDrain ? once(this.#input, 'drain', { signal }).catch(() => {}) : undefined;
  }

  /**
   * Sends the worker a request, such as a module to parse, before its script starts. The caller validates the answer.
   */
  ask(question: unknown): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.#answer = resolve;
      this.lost.then(reject);
      this.send({ type: 'ask', question });
    });
  }

  /** Whether the child keeps this process alive. */
  hold(held: boolean): void {
    for (const handle of [this.#process, ...this.#pipes]) handle[held ? 'ref' : 'unref']();
  }

  /** Kills the child and its group. Messages that it had already written are still delivered. */
  kill(): Promise<void> {
    this.hold(true);
    this.#killGroup();
    return this.closed;
  }

  #killGroup(): void {
    // Once the group is gone, its number may be given to another.
    if (this.#exited || this.#process.pid === undefined) return;
    try {
      process.kill(process.platform === 'win32' ? this.#process.pid : -this.#process.pid, 'SIGKILL');
    } catch {
      // Nothing is left in the group.
    }
  }

  #destroyPipes(): void {
    for (const pipe of this.#pipes) pipe.destroy();
  }

  #readMessages(pipe: Socket | null | undefined, maxLength: number): void {
    let partial = '';
    pipe?.setEncoding('utf8').on('data', (chunk: string) => {
      if (!this.#usable) return;
      const lines = chunk.split('\n');
      lines[0] = partial + lines[0];
      if (lines[0].length > maxLength) return this.#killForViolation('sent a message that is too long');
      partial = lines.pop() ?? '';
      for (const line of lines) if (this.#usable) this.#receive(line);
      // Node reads up to 2 MiB in one turn of its event loop, which can be 50,000 messages.
      if (chunk.length < FLOOD_LENGTH) return;
      pipe.pause();
      setImmediate(() => pipe.resume());
    });
  }

  #receive(line: string): void {
    let message: ChildMessage;
    try {
      message = childMessage.parse(JSON.parse(line));
    } catch {
      this.#killForViolation('sent a malformed message');
      return;
    }
    const answer = this.#answer;
    if (message.type !== 'answer') this.onMessage(message);
    else if (!answer) this.#killForViolation('spoke out of turn');
    else {
      this.#answer = undefined;
      answer(message.value);
    }
  }

  #killForViolation(how: string): void {
    this.#fail(`The script's process ${how} and was ended.`);
    this.#killGroup();
  }

  #fail(message: string): void {
    this.#usable = false;
    this.#resolveLost(new ComputerUseError('worker_crashed', message));
  }
}
