import type { Session } from '@computer-exec/browser';
import type { Protocol } from 'devtools-protocol';
import { type Scope, webOrigin } from './scope.ts';

const NOT_KEPT = 'it was the answer to a form, which the browser has not kept, and the form was not sent again';

/** One navigation of a tab's main frame, and what has become of it. */
export interface Load {
  /** Also the id of its request. Absent until it has begun. */
  loaderId?: string;
  /** Set if `navigate` asked for it. It may then not leave the scope, nor send a form again. */
  asked?: 'reload' | 'other';
  isPost?: boolean;
  /** How many requests it has made, with those of redirects. */
  hops?: number;
  status?: number;
  /** Why it gave no page, in words that hold nothing from outside the scope but an origin. */
  failure?: string;
  isDownload?: true;
  /** It was stopped before it could send a form again. */
  heldBack?: true;
  /** It has shown its page, or has ended without one. */
  isOver?: true;
}

/** Follows the navigations of a tab's main frame, and keeps those that `navigate` asks for in scope. */
export class Loads {
  /** The one that brought the present document, if we saw it. */
  shown: Load | undefined;
  /** What the latest navigation last asked for, after any redirects. It can hold a secret. */
  lastAddress: string | undefined;
  readonly #scope: Scope;
  #latest: Load | undefined;
  #next: Load | undefined;

  constructor(session: Session, scope: Scope, isMain: (frameId: string) => boolean, changed: () => void) {
    this.#scope = scope;
    const end = () => {
      if (this.#latest) this.#latest.isOver = true;
      changed();
    };
    session.on('Page.frameStartedNavigating', ({ frameId, loaderId }) => {
      if (!isMain(frameId) || this.#withId(loaderId)) return;
      const earlier = this.#latest;
      if (earlier) earlier.isOver = true;
      this.#latest = Object.assign(this.#next ?? {}, { loaderId });
      this.#next = undefined;
      changed();
    });
    session.on('Network.requestWillBeSent', ({ requestId, request }) => {
      const load = this.#withId(requestId);
      if (!load) return;
      load.isPost = request.method === 'POST';
      this.lastAddress = request.url;
    });
    session.on('Network.responseReceived', ({ requestId, response }) => {
      const load = this.#withId(requestId);
      if (load && scope.covers(response.url)) load.status = response.status;
    });
    session.on('Network.loadingFailed', ({ requestId, errorText, canceled }) => {
      const load = this.#withId(requestId);
      if (load && !canceled) load.failure ??= errorText === 'net::ERR_CACHE_MISS' ? NOT_KEPT : errorText;
    });
    session.on('Page.frameNavigated', ({ frame }) => {
      if (frame.parentId) return;
      this.shown = this.#withId(frame.loaderId);
    });
    session.on('Page.frameStoppedLoading', ({ frameId }) => isMain(frameId) && end());
  }

  /** The next navigation to begin is one that `navigate` has asked for. */
  expect(asked: Load['asked']): Load {
    this.#next = { asked };
    return this.#next;
  }

  /** The main frame has begun a download. */
  noteDownload(): void {
    if (this.#latest) this.#latest.isDownload = true;
  }

  stopExpecting(): void {
    this.#next = undefined;
  }

  /** Why a document's request must not go out, if it must not. */
  objectionTo({ networkId, request }: Protocol.Fetch.RequestPausedEvent): Protocol.Network.ErrorReason | undefined {
    const load = this.#withId(networkId);
    if (!load?.asked) return undefined;
    load.hops = (load.hops ?? 0) + 1;
    if (!this.#scope.covers(request.url)) {
      // The browser may try https first of its own accord. When that fails, it asks for the address that it was given.
      if (load.hops === 1 && this.#scope.covers(request.url.replace(/^https:/, 'http:'))) return 'ConnectionRefused';
      load.failure = `the address redirects to ${webOrigin(request.url) ?? 'another place'}, which is not granted, and that was not followed`;
      // This shows an error page. If the old page stayed, a script would take it for the new one.
      return 'BlockedByClient';
    }
    if (load.asked !== 'reload' || request.method !== 'POST') return undefined;
    load.heldBack = true;
    return 'Aborted';
  }

  #withId(id: string | undefined): Load | undefined {
    return id !== undefined && this.#latest?.loaderId === id ? this.#latest : undefined;
  }
}
