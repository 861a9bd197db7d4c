import type { Session } from '../protocol/connection.ts';

/** A page can open its chooser a moment after the input. */
const LINGER_MS = 500;

/** A file chooser would block the window, out of reach. Between runs it is left to work, for the person's sake. */
export class FileChoosers {
  readonly #intercepted = new Set<Session>();
  #timer: NodeJS.Timeout | undefined;

  intercept(sessions: Session[]): void {
    clearTimeout(this.#timer);
    for (const session of sessions) if (!this.#intercepted.has(session)) this.#set(session, true);
  }

  release(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      for (const session of this.#intercepted) this.#set(session, false);
    }, LINGER_MS).unref();
  }

  #set(session: Session, enabled: boolean): void {
    this.#intercepted[enabled ? 'add' : 'delete'](session);
    session.send('Page.setInterceptFileChooserDialog', { enabled, cancel: enabled }).catch(() => {});
  }
}
