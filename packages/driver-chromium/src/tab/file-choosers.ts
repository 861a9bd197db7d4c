import type { Session } from '../protocol/connection.ts';

/** A page can open its chooser a moment after the input. */
const LINGER_MS = 500;

export interface Chooser {
  frameId: string;
  /** Its file input, if it has one. */
  backendNodeId: number | undefined;
  multiple: boolean;
}

const followed = new WeakSet<Session>();
const expecting = new WeakMap<Session, (chooser: Chooser) => void>();

/** Whether an upload is waiting for a chooser there. */
export const expectsChooser = (session: Session): boolean => expecting.has(session);

/** Until `stop`, a chooser in these sessions, which must be intercepted, is left open for an upload to answer. */
export function expectChooser(sessions: Session[]): { opened: Promise<Chooser>; stop(): void } {
  const intercept = (session: Session, cancel: boolean) =>
    session.send('Page.setInterceptFileChooserDialog', { enabled: true, cancel }).catch(() => {});
  const opened = new Promise<Chooser>((resolve) => {
    for (const session of sessions) {
      if (!followed.has(session)) {
        session.on('Page.fileChooserOpened', ({ frameId, backendNodeId, mode }) =>
          expecting.get(session)?.({ frameId, backendNodeId, multiple: mode === 'selectMultiple' }),
        );
      }
      followed.add(session);
      expecting.set(session, resolve);
      void intercept(session, false);
    }
  });
  const stop = () => {
    for (const session of sessions) if (expecting.delete(session)) void intercept(session, true);
  };
  return { opened, stop };
}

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
