import { findChromium } from '@computer-exec/driver-chromium';
import {
  type ComputerUseDriver,
  ComputerUseError,
  declareActions,
  declaredActions,
  declaredGrantUse,
  declaredProfile,
  declareGrantUse,
  declareProfile,
} from '@computer-exec/program-api';
import type { WindowChoice } from '../../shared/protocol.ts';
import { SAMPLE_PAGE } from '../folders.ts';
import { openWindow, type TargetOptions } from '../target.ts';
import type { Window } from '../window.ts';
import { wrapObserve } from '../wrap-observe.ts';

export async function findsBrowser(): Promise<boolean> {
  return (await findChromium().catch(() => undefined)) !== undefined;
}

export function targetOf(
  choice: Exclude<WindowChoice, { kind: 'again' | 'command-line' }>,
  hasBrowser: boolean,
): TargetOptions {
  if (choice.kind === 'native') return { window: choice.id };
  if (choice.kind === 'url') return { url: choice.url, headed: choice.headed, allowOrigin: choice.allowOrigins };
  if (choice.kind === 'sample') return hasBrowser ? { url: SAMPLE_PAGE, headed: choice.headed } : { sample: true };
  return { cdp: choice.endpoint, tabId: choice.id };
}

/** Opens its window on the first `describe`, so that a request that is refused before then launches nothing. */
export class LazyWindow implements ComputerUseDriver {
  readonly target: TargetOptions;
  readonly #closed = new AbortController();
  #opening: Promise<Window> | undefined;
  #window: Window | undefined;

  constructor(target: TargetOptions) {
    this.target = target;
  }

  readonly describe: ComputerUseDriver['describe'] = declareProfile(
    () => this.#window && declaredProfile(this.#window),
    async (signal) => {
      this.#opening ??= openWindow(this.target, this.#closed.signal);
      this.#window = await this.#opening;
      return this.#window.describe(signal);
    },
  );

  /** What it declares is known only once the window is open. */
  get observe(): ComputerUseDriver['observe'] {
    return this.#window ? wrapObserve(this.#window) : async (...args) => (await this.#opened()).observe(...args);
  }

  async screenshot(signal: AbortSignal) {
    return (await this.#opened()).screenshot(signal);
  }

  readonly act: ComputerUseDriver['act'] = declareGrantUse(
    (grant) => this.#window && declaredGrantUse(this.#window)?.(grant),
    declareActions(
      () => this.#window && declaredActions(this.#window),
      async (request, signal) => (await this.#opened()).act(request, signal),
    ),
  );

  async close(): Promise<void> {
    this.#closed.abort();
    await this.#opening?.then((window) => window.close?.()).catch(() => {});
  }

  #opened(): Promise<Window> {
    return this.#opening ?? Promise.reject(new ComputerUseError('target_lost', 'The window has not been opened.'));
  }
}
