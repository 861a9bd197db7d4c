import type { Session } from '@computer-exec/browser';
import type { Protocol } from 'devtools-protocol';
import { requestName } from '../common/request-name.ts';
import { webOrigin } from './scope.ts';
import { WATCHER_URL } from './scripts.ts';

/** An address that is fetched this often between actions is being polled. */
const POLLS = 2;
const MAX_REMEMBERED = 500;

interface Request {
  name: string;
  frameId: string | undefined;
  loaderId: string;
  /** `document` is a frame's next document. The rest are the work of the `latest` action, or of an `earlier` one. */
  kind: 'document' | 'latest' | 'earlier';
}

/**
 * The requests that the watcher in the page cannot see: documents, scripts, style sheets, and a `fetch` that the page
 * took hold of before the watcher came. Their cause is unknown, so those that begin during an action count as its own.
 */
export class Requests {
  /** Whether what begins now is put down to an action. */
  forAction = false;
  /** Goes up whenever one of the latest action's requests begins or ends. */
  changes = 0;
  readonly #pending = new Map<string, Request>();
  readonly #polled = new Map<string, number>();
  readonly #unseen = new Set<{ name: string }>();
  readonly #covers: (url: string) => boolean;
  readonly #onEnd: () => void;

  constructor(covers: (url: string) => boolean, onEnd: () => void) {
    this.#covers = covers;
    this.#onEnd = onEnd;
  }

  follow(session: Session): Promise<unknown> {
    session.on('Network.requestWillBeSent', (event) => this.#begin(event));
    session.on('Network.loadingFinished', ({ requestId }) => this.#end(requestId));
    session.on('Network.loadingFailed', ({ requestId }) => this.#end(requestId));
    session.on('Network.responseReceived', ({ requestId, response }) => {
      if (response.mimeType === 'text/event-stream') this.#end(requestId);
    });
    // We never ask for a body, so the browser need keep none.
    return session.send('Network.enable', { maxTotalBufferSize: 1, maxResourceBufferSize: 1, maxPostDataSize: 1 });
  }

  names(kind: Request['kind'], frameId?: string): string[] {
    const wanted = (request: Request) => request.kind === kind && (frameId ?? request.frameId) === request.frameId;
    const unseen = kind === 'latest' ? this.#unseen : [];
    return [...[...this.#pending.values()].filter(wanted), ...unseen].map(({ name }) => name);
  }

  /** Counts work that a new tab began before it could be watched. Returns the means to end it. */
  beginUnseen(name: string): () => void {
    const work = { name };
    this.#unseen.add(work);
    return () => {
      if (!this.#unseen.delete(work)) return;
      this.changes++;
      this.#onEnd();
    };
  }

  /** Call as another action begins. */
  supersede(): void {
    this.#unseen.clear();
    for (const request of this.#pending.values()) if (request.kind === 'latest') request.kind = 'earlier';
  }

  /** The requests of a document that has gone may never be reported as ended. */
  dropFrame(frameId: string): void {
    for (const [id, request] of this.#pending) if (request.frameId === frameId) this.#pending.delete(id);
  }

  dropAll(exceptLoaderId?: string): void {
    for (const [id, { loaderId }] of this.#pending) if (loaderId !== exceptLoaderId) this.#pending.delete(id);
  }

  #begin(event: Protocol.Network.RequestWillBeSentEvent): void {
    const { requestId, request, type, initiator, frameId, loaderId, documentURL } = event;
    // A worker's script has no loader, and its end is reported to that worker's own session.
    if (!loaderId) return;
    const address = requestName(request.method, request.url);
    // Of a page outside the scope, and of what that asks for, only the origin may be told.
    const isOutside = webOrigin(documentURL) !== undefined && !this.#covers(documentURL);
    const name = isOutside ? `${request.method} ${webOrigin(request.url) ?? ''}`.trim() : address;
    const unwatched = type === 'Fetch' && initiator.stack?.callFrames.every(({ url }) => url !== WATCHER_URL);
    if (type === 'Document') this.#pending.set(requestId, { name, frameId, loaderId, kind: 'document' });
    if (!unwatched && type !== 'Script' && type !== 'Stylesheet') return;
    const polls = this.#polled.get(address) ?? 0;
    if (!this.forAction) {
      if (this.#polled.size >= MAX_REMEMBERED) this.#polled.clear();
      this.#polled.set(address, polls + 1);
    } else if (polls < POLLS) {
      this.#pending.set(requestId, { name, frameId, loaderId, kind: 'latest' });
      this.changes++;
    }
  }

  #end(requestId: string): void {
    const kind = this.#pending.get(requestId)?.kind;
    this.#pending.delete(requestId);
    if (kind !== 'latest') return;
    this.changes++;
    this.#onEnd();
  }
}
