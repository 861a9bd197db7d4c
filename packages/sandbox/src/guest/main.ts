// Runs inside QuickJS, ahead of the script. What the worker hands it stays in these closures, out of the script's reach.
import { type RunMessage, ScriptRuntime, type StartMessage } from '@computer-exec/supervisor/guest';

const { parse } = JSON;

export interface Guest {
  /** Takes the `start` message, with the entry's id as its script. */
  start(line: string): void;
  receive(line: string): void;
  /** Returns whether the script waits for something that the host does not owe it. */
  endTurn(): boolean;
}

/** `pollAbort` gives the host's `abort` message if one has been sent. */
export function boot(write: (line: string) => void, pollAbort: () => string | undefined): Guest {
  let runtime: ScriptRuntime | undefined;
  let reason: Error | undefined;

  function receive(line: string): void {
    const message: RunMessage = parse(line);
    if (message.type === 'abort') reason ??= runtime?.toError(message.error);
    runtime?.receive(message);
  }

  function isAborted(): boolean {
    const line = reason ? undefined : pollAbort();
    if (line !== undefined) receive(line);
    return reason !== undefined;
  }

  const signal = {
    get aborted() {
      return isAborted();
    },
    throwIfAborted() {
      if (isAborted()) throw reason;
    },
  };

  return {
    start(line) {
      const message: StartMessage<string> = parse(line);
      runtime = new ScriptRuntime({ write }, message);
      void runtime.run(() => import(message.script), signal);
    },
    receive,
    endTurn() {
      runtime?.endTurn();
      return runtime?.idle ?? false;
    },
  };
}
