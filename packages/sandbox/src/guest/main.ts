// Runs inside QuickJS, ahead of the script. What the worker hands it stays in these closures, out of the script's reach.
import type { ComputerUseElement, ComputerUseObservation } from '@computer-exec/program-api';
import { type RunMessage, ScriptRuntime, type StartMessage } from '@computer-exec/supervisor/guest';
import type { Compute } from '../built-in-calls.ts';
import { matchNode } from './built-ins/index.ts';
import { watchDiscardedPromises } from './discarded-promises.ts';

const { parse } = JSON;

export interface Guest {
  /** The message's script is the entry's id. */
  start(message: StartMessage<string>): void;
  receive(message: RunMessage): void;
  /** A large observation arrives in pieces through these two methods, and then its reply arrives without them. */
  addElements(piece: ComputerUseElement[]): void;
  addImageData(piece: string): void;
  /** Ends the turn, and returns its message for the host, or '' if there is none. Returning is cheaper than `write`. */
  takeTurn(): string;
  /** Whether the script is stalled: it has not finished, and has no operation pending. */
  isIdle(): boolean;
}

/** `pollAbort` gives the host's `abort` message if one has been sent. */
export function boot(write: (line: string) => void, pollAbort: () => string | undefined, compute: Compute): Guest {
  let runtime: ScriptRuntime | undefined;
  let reason: Error | undefined;
  let elements: ComputerUseElement[] = [];
  let imageData = '';

  matchNode(compute);
  watchDiscardedPromises((error) => runtime?.fail(error));

  function putPiecesInto(observation: ComputerUseObservation): void {
    observation.elements = elements;
    if (observation.screenshot) observation.screenshot.data = imageData;
    elements = [];
    imageData = '';
  }

  function receive(message: RunMessage): void {
    if (message.type === 'abort') reason ??= runtime?.toError(message.error);
    if (message.type === 'resolve' && (elements.length > 0 || imageData !== ''))
      putPiecesInto(message.value as ComputerUseObservation);
    runtime?.receive(message);
  }

  function isAborted(): boolean {
    const line = reason ? undefined : pollAbort();
    if (line !== undefined) receive(parse(line));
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
    start(message) {
      runtime = new ScriptRuntime({ write }, message);
      void runtime.run(() => import(message.script), signal);
    },
    receive,
    addElements(piece) {
      elements.push(...piece);
    },
    addImageData(piece) {
      imageData += piece;
    },
    takeTurn: () => runtime?.takeTurn() ?? '',
    isIdle: () => runtime?.idle ?? false,
  };
}
