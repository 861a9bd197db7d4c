import type { Session } from '@computer-exec/browser';
import { quote } from '@computer-exec/utils';
import { externalScheme } from '../common/external-scheme.ts';
import type { Notices } from './notices.ts';
import { declineScript } from './scripts.ts';
import type { Shared } from './shared.ts';

/** The browser asks the system which application it would open, and shows its prompt only then. */
const APPEAR_MS = 10_000;

const PRINTING = 'The page asked to print. A script cannot work the print dialog, so nothing was printed.';
const opening = (scheme: string) => `The page asked to open a ${quote(scheme, 40)} address in another application.`;

/**
 * The prompts that the browser shows over a tab, outside the page. It sends no event for one, and drops the input that
 * we send. So the page's commonest requests are declined, and any other makes us test the input before we rely on it.
 */
export class Prompts {
  readonly #shared: Shared;
  readonly #notices: Notices;
  /** With the id of the script that has each new document decline. */
  readonly #sessions = new Map<Session, Promise<string> | undefined>();
  #suspectedAt: number | undefined;

  constructor(shared: Shared, notices: Notices) {
    this.#shared = shared;
    this.#notices = notices;
  }

  get isSuspected(): boolean {
    return this.#suspectedAt !== undefined;
  }

  suspect(): void {
    this.#suspectedAt = performance.now();
  }

  /** Input has just been seen to arrive. */
  noteFree(): void {
    if (performance.now() - (this.#suspectedAt ?? 0) > APPEAR_MS) this.#suspectedAt = undefined;
  }

  noteDismissed(): void {
    this.#suspectedAt = undefined;
  }

  /** Takes a report of the watcher's, which the page can forge. */
  noteAsked(what: string): void {
    if (what === 'print') this.#notices.add(PRINTING);
    else if (what === 'prompt') this.suspect();
    else this.declines(what);
  }

  /** Whether the address is for another application, and must not be followed. If so, a notice says that. */
  declines(url: string): boolean {
    const scheme = !this.#shared.isAttended && externalScheme(url);
    if (scheme) this.#notices.add(`${opening(scheme)} The grant does not cover that, so it was not opened.`);
    return Boolean(scheme);
  }

  /** Hears of the addresses that the watcher could not stop. `inScope` says whether they may be reported on. */
  follow(session: Session, inScope: () => boolean): void {
    let latest = { loaderId: '', url: '' };
    const handedOver = (url: string) => {
      const scheme = externalScheme(url);
      if (scheme) this.suspect();
      if (scheme && inScope()) this.#notices.add(`${opening(scheme)} The browser may be asking whether to allow that.`);
    };
    session.on('Page.frameStartedNavigating', (event) => {
      if (!externalScheme(event.url)) return;
      latest = event;
      this.suspect();
    });
    session.on('Network.loadingFailed', ({ requestId, errorText }) => {
      if (requestId === latest.loaderId && errorText === 'net::ERR_BLOCKED_BY_CSP' && inScope())
        this.declines(latest.url);
    });
    session.on('Network.requestWillBeSent', ({ type, request }) => type === 'Document' && handedOver(request.url));
    session.on('Page.windowOpen', ({ url }) => handedOver(url));
  }

  /** Call once the session has the watcher. */
  prepare(session: Session): Promise<unknown> | undefined {
    this.#sessions.set(session, undefined);
    return this.#shared.isAttended ? undefined : this.#tell(session);
  }

  /** Call when `isAttended` has changed. */
  update(): Promise<unknown> {
    return Promise.all([...this.#sessions.keys()].map((session) => this.#tell(session)));
  }

  /** Tells the documents that are there, and those to come. */
  #tell(session: Session): Promise<unknown> {
    const { isAttended, launched, scope } = this.#shared;
    // A person's own tab must be left as it was found, and the rule for frames cannot be taken back.
    const source = declineScript(scope, isAttended ? 'nothing' : launched ? 'frames too' : 'requests');
    const earlier = this.#sessions.get(session);
    const added = session.send('Page.addScriptToEvaluateOnNewDocument', { source, runImmediately: true }).then(
      ({ identifier }) => identifier,
      () => {
        this.#sessions.delete(session);
        return '';
      },
    );
    this.#sessions.set(session, added);
    earlier
      ?.then((identifier) => session.send('Page.removeScriptToEvaluateOnNewDocument', { identifier }))
      .catch(() => {});
    return added;
  }
}
