import { createTerminalConfirmer } from '@computer-exec/confirmers';
import { createLocalSession, type LocalSession } from '@computer-exec/grants';
import { ComputerUseError } from '@computer-exec/program-api';
import { answeredInAdvance, hasTerminal } from './confirming.ts';
import { grantOptions } from './grant-options.ts';
import { assertOneTarget, openWindow, type TargetOptions } from './target.ts';
import type { Window } from './window.ts';

export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Owns the session of `run` and `observe`: opens one window, requests one grant, and closes both afterwards. */
export class Desktop {
  readonly session: LocalSession;
  readonly #options: TargetOptions;
  readonly #cancel = new AbortController();
  readonly #onSignal = () => this.#cancel.abort();
  #window: Window | undefined;

  constructor(options: TargetOptions) {
    assertOneTarget(options);
    this.#options = options;
    this.session = createLocalSession({ confirm: options.yes ? answeredInAdvance : createTerminalConfirmer() });
    // Once only: a second Ctrl-C ends the process at once.
    for (const name of STOP_SIGNALS) process.once(name, this.#onSignal);
  }

  /** Aborts on Ctrl-C, which leaves time to report what was done. */
  get signal(): AbortSignal {
    return this.#cancel.signal;
  }

  /** Call this once every argument has been checked, so that wrong usage is reported first. */
  async grant(): Promise<void> {
    if (!this.#options.yes && !hasTerminal()) {
      throw new ComputerUseError(
        'no_grant',
        'There is no terminal at which to ask for a grant. Run this in one, or answer in advance with --yes.',
      );
    }
    this.#window = await openWindow(this.#options, this.signal);
    await this.session.request(this.#window, { ...grantOptions(this.#options), signal: this.signal });
  }

  async close(): Promise<void> {
    this.session.close();
    await this.#window?.close?.();
    for (const name of STOP_SIGNALS) process.off(name, this.#onSignal);
  }
}
