import { clearScreenDown, cursorTo, moveCursor } from 'node:readline';
import { createInterface, type Interface } from 'node:readline/promises';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { type ComputerUseConfirmer, type ConfirmationRequest, describeRequest } from '@computer-exec/program-api';
import { unlessAborted } from '@computer-exec/utils';
import pLimit, { type LimitFunction } from 'p-limit';

/** How long the keyboard must have been still before a question is shown. */
const QUIET_MS = 50;
/** The same, just after a question was withdrawn: the person may be about to answer that one. */
const QUIET_AFTER_WITHDRAWAL_MS = 1500;

type Input = NodeJS.ReadableStream & { setRawMode?(on: boolean): unknown; isRaw?: boolean };

export interface TerminalConfirmerOptions {
  /** Default: standard input. Nothing else may read it while a question is open. */
  input?: Input;
  /** Default: standard error. */
  output?: NodeJS.WritableStream;
  /** Called once the question is on the screen. */
  onShown?(): void;
}

/** What all the confirmers on one input share. They take turns, or one "y" would answer every open question. */
interface Keyboard {
  inTurn: LimitFunction;
  withdrawnAt: number;
}

const keyboards = new WeakMap<Input, Keyboard>();

/** Reads and drops input until there has been none for `quietMs`. Returns false if Ctrl-C was among it. */
async function discardInput(input: Input, quietMs: number, signal: AbortSignal): Promise<boolean> {
  const wasRaw = input.isRaw === true;
  let heard = false;
  let interrupted = false;
  const drop = (typed: unknown) => {
    heard = true;
    interrupted ||= String(typed).includes('\u0003');
  };
  // Outside raw mode, the terminal keeps an unfinished line to itself.
  input.setRawMode?.(true);
  input.on('data', drop).resume();
  try {
    for (let ms = quietMs; !interrupted; ms = QUIET_MS) {
      heard = false;
      await sleep(ms, undefined, { signal });
      // In a busy process the timer can fire before waiting input has been read.
      await nextTurn();
      if (!heard) return true;
    }
    return false;
  } finally {
    input.off('data', drop).pause();
    input.setRawMode?.(wasRaw);
  }
}

/** Leaves the cursor at the start of a line. Output that is not a terminal keeps the question. */
function eraseQuestion(terminal: Interface, output: NodeJS.WritableStream): void {
  if (!terminal.terminal) return void output.write('\n');
  moveCursor(output, 0, -terminal.getCursorPos().rows);
  cursorTo(output, 0);
  clearScreenDown(output);
}

/**
 * Asks at a terminal. Only "y" or "yes", typed after the question was shown, is consent: whatever was typed earlier is
 * dropped. Enter, Ctrl-C and Ctrl-D are a no.
 */
export function createTerminalConfirmer(options: TerminalConfirmerOptions = {}): ComputerUseConfirmer {
  async function ask(input: Input, keyboard: Keyboard, request: ConfirmationRequest, signal: AbortSignal) {
    const { output = process.stderr, onShown } = options;
    const wait = Math.max(QUIET_MS, keyboard.withdrawnAt + QUIET_AFTER_WITHDRAWAL_MS - performance.now());
    if (!(await discardInput(input, wait, signal).catch(() => false)) || !input.readable) return false;

    const terminal = createInterface({ input, output });
    const closed = new AbortController();
    terminal.once('close', () => closed.abort());
    try {
      const answer = terminal.question(`Allow control of ${describeRequest(request)}? [y/N] `);
      onShown?.();
      return /^y(es)?$/i.test((await unlessAborted(unlessAborted(answer, closed.signal), signal)).trim());
    } catch {
      if (signal.aborted) {
        keyboard.withdrawnAt = performance.now();
        eraseQuestion(terminal, output);
        output.write(`The question about ${describeRequest(request)} was withdrawn. Nothing was allowed.`);
      }
      output.write('\n');
      return false;
    } finally {
      terminal.close();
    }
  }

  return (request, signal) => {
    const { input = process.stdin } = options;
    const keyboard = keyboards.get(input) ?? { inTurn: pLimit(1), withdrawnAt: Number.NEGATIVE_INFINITY };
    keyboards.set(input, keyboard);
    return keyboard.inTurn(() => !signal.aborted && ask(input, keyboard, request, signal));
  };
}
