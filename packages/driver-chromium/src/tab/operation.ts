import { randomUUID } from 'node:crypto';
import { type Method, type Params, ProtocolError, type Result, type Session } from '@computer-exec/browser';
import type { Frame } from './frame-tracker.ts';
import type { Tab } from './tab.ts';

/** The operation cannot continue: the tab has gone, navigated or opened a dialog. */
export class Interruption extends Error {
  override name = 'Interruption';
}

/** One frame has navigated or been removed. The rest of the page is unaffected. */
export class FrameGone extends Interruption {
  override name = 'FrameGone';
}

/** A renderer has frozen or crashed. Unlike an `Interruption`, this never counts as the effect of an action. */
export class Unresponsive extends Error {
  override name = 'Unresponsive';
}

const ENDED = new Interruption('The operation has ended.');

/** The timeout for an operation's first command to a renderer. Later commands have none, as they can be slow. */
const FROZEN_MS = 10_000;
/** Only the tab's own session knows which process is under a point of the viewport. */
const POINTER_INPUT = /^Input\.dispatch(Mouse|Touch|Drag)Event$/;

/** State shared by an operation and the per-frame copies that `in` returns. */
interface RunState {
  objectGroup: string;
  /** The sessions that were sent a command, and whether each holds remote objects for this operation. */
  sessions: Map<Session, boolean>;
  waiting: Map<(reason: unknown) => void, Frame | undefined>;
  stopped?: { reason: unknown };
}

function frameFailure(tab: Tab, frame: Frame | undefined): Error | undefined {
  if (!frame || tab.frames.isCurrent(frame)) return undefined;
  return frame.remote?.crashed ? new Unresponsive('Its frame crashed.') : new FrameGone('Its frame has gone.');
}

/**
 * One piece of work on one document. Each command fails at once when the signal aborts, the tab goes or navigates, or
 * a dialog opens, so that nothing hangs on a blocked page and no reply comes from a page that was not checked.
 */
export class Operation {
  readonly tab: Tab;
  readonly #shared: RunState;
  readonly #frame: Frame | undefined;

  static async run<T>(tab: Tab, signal: AbortSignal, work: (operation: Operation) => Promise<T>): Promise<T> {
    signal.throwIfAborted();
    const shared: RunState = { objectGroup: randomUUID(), sessions: new Map(), waiting: new Map() };
    const operation = new Operation(tab, shared);
    const { documents } = tab.main;
    const abort = () => operation.#stop(signal.reason);
    const check = () => {
      if (tab.loss) operation.#stop(new Interruption(`The tab ${tab.loss}.`));
      else if (tab.dialog) operation.#stop(new Interruption('The page opened a dialog.'));
      else if (tab.main.documents !== documents) operation.#stop(new Interruption('The tab navigated.'));
      for (const [reject, frame] of shared.waiting) {
        const failure = frameFailure(tab, frame);
        if (failure) reject(failure);
      }
    };
    const unwatch = tab.watch(check);
    signal.addEventListener('abort', abort);
    check();
    try {
      return await work(operation);
    } finally {
      unwatch();
      signal.removeEventListener('abort', abort);
      operation.#stop(ENDED);
      const { objectGroup } = shared;
      for (const [session, holdsObjects] of shared.sessions) {
        if (holdsObjects) session.send('Runtime.releaseObjectGroup', { objectGroup }).catch(() => {});
      }
    }
  }

  private constructor(tab: Tab, shared: RunState, frame?: Frame) {
    this.tab = tab;
    this.#shared = shared;
    this.#frame = frame;
  }

  /** Holds the page objects that this operation uses, so that they are released together. */
  get objectGroup(): string {
    return this.#shared.objectGroup;
  }

  get session(): Session {
    return this.#frame?.remote?.session ?? this.tab.session;
  }

  /** The same operation, with its commands going to the frame's process, and failing once its document has gone. */
  in(frame: Frame): Operation {
    return new Operation(this.tab, this.#shared, frame);
  }

  assertRunning(): void {
    if (this.#shared.stopped) throw this.#shared.stopped.reason;
    const failure = frameFailure(this.tab, this.#frame);
    if (failure) throw failure;
  }

  /** The command is written before this returns. */
  send<M extends Method>(method: M, ...params: Params<M>): Promise<Result<M>> {
    const { waiting, sessions } = this.#shared;
    const session = POINTER_INPUT.test(method) ? this.tab.session : this.session;
    const given: { objectGroup?: string } = Object(params[0]);
    const reply = new Promise<Result<M>>((resolve, reject) => {
      this.assertRunning();
      waiting.set(reject, this.#frame);
      session
        .send(method, ...params)
        .then(resolve, reject)
        .finally(() => waiting.delete(reject));
    });
    if (!sessions.has(session)) this.#stopIfFrozen(reply);
    sessions.set(session, sessions.get(session) || given.objectGroup !== undefined);
    return reply;
  }

  #stopIfFrozen(reply: Promise<unknown>): void {
    const timer = setTimeout(() => {
      // The browser holds commands back while it fetches the next document.
      if (this.tab.main.leaving) timer.refresh();
      else this.#stop(new Unresponsive(`The page is frozen: it has not answered for ${FROZEN_MS / 1000} s.`));
    }, FROZEN_MS);
    const done = () => clearTimeout(timer);
    reply.then(done, done);
  }

  #stop(reason: unknown): void {
    this.#shared.stopped ??= { reason };
    for (const reject of this.#shared.waiting.keys()) reject(this.#shared.stopped.reason);
  }
}

/** For `.catch`: gives undefined if the frame that was asked has gone or crashed, and lets other failures through. */
export function ifFrameGone(operation: Operation): (error: unknown) => undefined {
  return (error) => {
    operation.assertRunning();
    if (error instanceof FrameGone || error instanceof Unresponsive || error instanceof ProtocolError) return undefined;
    throw error;
  };
}
