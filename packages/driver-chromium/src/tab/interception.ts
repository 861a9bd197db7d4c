import type { Session } from '@computer-exec/browser';
import type { Protocol } from 'devtools-protocol';
import { requestName } from '../common/request-name.ts';
import type { Scope } from './scope.ts';

/** A server of a granted origin asks for a user name and a password. Its request waits for the answer. */
export interface Challenge {
  readonly type: 'authentication';
  readonly url: string;
  readonly origin: string;
  readonly realm: string;
  /** The frame whose next document is asked for. Absent for a script's request, and a link's for a file. */
  readonly loads: string | undefined;
  /** Whether the server has just turned down an answer. */
  readonly isRepeat: boolean;
}

interface Credentials {
  username: string;
  password: string;
}

interface Paused {
  session: Session;
  requestId: string;
  challenge?: Challenge;
  wasAnswered?: boolean;
}

interface Rules {
  objectionTo(event: Protocol.Fetch.RequestPausedEvent): Protocol.Network.ErrorReason | undefined;
  declinesRedirect(url: string): boolean;
  /** Whether the request is the granted page's own, or is for the tab's next document. */
  isOurs(event: Protocol.Fetch.AuthRequiredEvent): boolean;
  /** A script's request that nothing else has seen. Returns what to call at its end, if it counts as work. */
  beginUnseen(name: string): (() => void) | undefined;
  changed(): void;
}

/** The time for a page to take in an answer whose head has come. */
const BODY_MS = 250;

const ignore = () => {};

/** Where a paused answer sends its request on to, if it does. */
export function redirectOf(event: Protocol.Fetch.RequestPausedEvent): string | undefined {
  if (![301, 302, 303, 307, 308].includes(event.responseStatusCode ?? 0)) return undefined;
  return event.responseHeaders?.find(({ name }) => name.toLowerCase() === 'location')?.value;
}

/**
 * The browser reports a challenge only for a request that we have paused. So documents are paused, and what scripts
 * ask of the granted origins. Scripts, styles and pictures are not: they use the answer that their page was given.
 */
export class Interception {
  /** Whether a challenge has ever been held. */
  hasAsked = false;
  readonly #scope: Scope;
  readonly #rules: Rules;
  readonly #sessions = new Set<Session>();
  /** The requests that have not ended, by their network ids. */
  readonly #requests = new Map<string, Paused>();
  readonly #unseen = new Map<string, () => void>();
  #challenged: Paused[] = [];
  #enabled: boolean;

  constructor(scope: Scope, enabled: boolean, rules: Rules) {
    this.#scope = scope;
    this.#enabled = enabled;
    this.#rules = rules;
  }

  /** The oldest that is unanswered. */
  get challenge(): Challenge | undefined {
    return this.#challenged[0]?.challenge;
  }

  follow(session: Session): Promise<unknown> | undefined {
    this.#sessions.add(session);
    session.on('Fetch.requestPaused', (event) => this.#pass(session, event));
    session.on('Fetch.authRequired', (event) => this.#hold(session, event));
    session.on('Network.loadingFinished', ({ requestId }) => this.#end(requestId));
    session.on('Network.loadingFailed', ({ requestId }) => this.#end(requestId));
    return this.#enabled ? this.#enable(session) : undefined;
  }

  /** When it is turned off, the browser takes over the challenges that are waiting. */
  setEnabled(enabled: boolean): void {
    if (enabled === this.#enabled) return;
    this.#enabled = enabled;
    for (const session of this.#sessions)
      (enabled ? this.#enable(session) : session.send('Fetch.disable')).catch(() => this.#sessions.delete(session));
    if (!enabled) this.dropAll();
  }

  /** Answers every request that waits on the same question. With no credentials, it cancels. */
  answer({ origin, realm }: Challenge, credentials: Credentials | undefined): Promise<unknown> {
    const alike = this.#challenged.filter(({ challenge }) => challenge?.origin === origin && challenge.realm === realm);
    this.#challenged = this.#challenged.filter((paused) => !alike.includes(paused));
    const authChallengeResponse = {
      response: credentials ? 'ProvideCredentials' : 'CancelAuth',
      ...credentials,
    } as const;
    const sending = alike.map((paused) => {
      paused.wasAnswered = true;
      return paused.session.send('Fetch.continueWithAuth', { requestId: paused.requestId, authChallengeResponse });
    });
    this.#rules.changed();
    return Promise.any(sending);
  }

  /** The requests of a document that has gone may never be reported as ended. */
  dropAll(): void {
    this.#requests.clear();
    this.#challenged = [];
    this.#rules.changed();
  }

  #enable(session: Session): Promise<unknown> {
    const byScripts = this.#scope.origins
      .filter((origin) => origin.startsWith('http'))
      .flatMap((origin) =>
        (['XHR', 'Fetch'] as const).map((resourceType) => ({ urlPattern: `${origin}/*`, resourceType })),
      );
    return session.send('Fetch.enable', {
      handleAuthRequests: true,
      patterns: [{ resourceType: 'Document' }, ...byScripts],
    });
  }

  #pass(session: Session, event: Protocol.Fetch.RequestPausedEvent): void {
    const { requestId, networkId, request, resourceType } = event;
    const isDocument = resourceType === 'Document';
    if (isDocument && (event.responseStatusCode || event.responseErrorReason))
      return void this.#passAnswer(session, event);
    const errorReason = this.#rules.objectionTo(event);
    if (errorReason) return void session.send('Fetch.failRequest', { requestId, errorReason }).catch(ignore);
    if (networkId) this.#requests.set(networkId, { session, requestId });
    // A request that began before the page was watched has no network id. It is paused again at its answer.
    const ended = this.#unseen.get(requestId);
    const isUnseen = !ended && !networkId && !isDocument;
    const end = isUnseen ? this.#rules.beginUnseen(requestName(request.method, request.url)) : undefined;
    if (end) this.#unseen.set(requestId, end);
    else if (ended && this.#unseen.delete(requestId)) setTimeout(ended, BODY_MS).unref();
    session
      .send('Fetch.continueRequest', { requestId, ...((end || isDocument) && { interceptResponse: true }) })
      .catch(ignore);
  }

  /** A redirect to another application's address makes no request that could be paused. */
  #passAnswer(session: Session, event: Protocol.Fetch.RequestPausedEvent): void {
    const { requestId } = event;
    if (this.#rules.declinesRedirect(redirectOf(event) ?? ''))
      session.send('Fetch.failRequest', { requestId, errorReason: 'Aborted' }).catch(ignore);
    else session.send('Fetch.continueRequest', { requestId }).catch(ignore);
  }

  #hold(session: Session, event: Protocol.Fetch.AuthRequiredEvent): void {
    const { requestId, request, frameId, resourceType, authChallenge } = event;
    const { source, origin, realm } = authChallenge;
    if (source === 'Proxy' || !this.#scope.covers(origin) || !this.#rules.isOurs(event)) {
      const authChallengeResponse = { response: 'Default' } as const;
      return void session.send('Fetch.continueWithAuth', { requestId, authChallengeResponse }).catch(ignore);
    }
    const known = [...this.#requests.values()].find((one) => one.requestId === requestId);
    const paused = known ?? { session, requestId };
    // A link's request for a file is of this type too, but has no network id, and loads nothing into its frame.
    const loads = known && resourceType === 'Document' ? frameId : undefined;
    const isRepeat = paused.wasAnswered === true;
    paused.challenge = {
      type: 'authentication',
      url: request.url,
      origin: new URL(origin).origin,
      realm,
      loads,
      isRepeat,
    };
    this.#challenged.push(paused);
    this.hasAsked = true;
    this.#rules.changed();
  }

  #end(networkId: string): void {
    const paused = this.#requests.get(networkId);
    this.#requests.delete(networkId);
    if (!paused?.challenge) return;
    this.#challenged = this.#challenged.filter((other) => other !== paused);
    this.#rules.changed();
  }
}
