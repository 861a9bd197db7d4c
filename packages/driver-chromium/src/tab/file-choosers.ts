import type { Session } from '@computer-exec/browser';
import { Notices } from './notices.ts';

/** A page can open its chooser a moment after the input. */
const LINGER_MS = 500;
const UNANSWERED =
  "The page asked for a file, and none was chosen. To give it one, use { kind: 'upload', files } on that control, in place of press.";
/** The browser does not say whether a script's own chooser is for opening or saving. */
const OR_SAVING = ' If it asked where to save one, that cannot be answered.';

export interface Chooser {
  frameId: string;
  /** Its file input, if it has one. */
  backendNodeId: number | undefined;
  multiple: boolean;
}

function setMode(session: Session, mode: 'cancel' | 'hold' | 'show'): void {
  const options = { enabled: mode !== 'show', cancel: mode === 'cancel' };
  session.send('Page.setInterceptFileChooserDialog', options).catch(() => {});
}

/** A file chooser would block the window, out of reach. Between actions it is left to work, for the person's sake. */
export class FileChoosers {
  /** Of the choosers that were cancelled in this document since the last upload. */
  readonly notices = new Notices();
  readonly #intercepted = new Set<Session>();
  readonly #uploads = new Map<Session, (chooser: Chooser) => void>();
  #timer: NodeJS.Timeout | undefined;

  /** `inScope` says whether the session's page may be reported on. */
  follow(session: Session, inScope: () => boolean): void {
    session.on('Page.fileChooserOpened', ({ frameId, backendNodeId, mode }) => {
      const upload = this.#uploads.get(session);
      if (upload) upload({ frameId, backendNodeId, multiple: mode === 'selectMultiple' });
      else if (inScope()) this.notices.add(backendNodeId ? UNANSWERED : UNANSWERED + OR_SAVING);
    });
  }

  /** Until `release`, a chooser in these sessions is cancelled. */
  intercept(sessions: Session[]): void {
    clearTimeout(this.#timer);
    for (const session of sessions) {
      if (!this.#intercepted.has(session)) setMode(session, 'cancel');
      this.#intercepted.add(session);
    }
  }

  /** Until `stop`, a chooser in these sessions, which must be intercepted, is left open for an upload to answer. */
  expect(sessions: Session[]): { opened: Promise<Chooser>; stop(): void } {
    const opened = new Promise<Chooser>((resolve) => {
      for (const session of sessions) {
        this.#uploads.set(session, resolve);
        setMode(session, 'hold');
      }
    });
    const stop = () => {
      for (const session of sessions) if (this.#uploads.delete(session)) setMode(session, 'cancel');
    };
    return { opened, stop };
  }

  release(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      for (const session of this.#intercepted) setMode(session, 'show');
      this.#intercepted.clear();
    }, LINGER_MS).unref();
  }
}
