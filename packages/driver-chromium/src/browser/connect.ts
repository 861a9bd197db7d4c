import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { json } from 'node:stream/consumers';
import { Connection } from '@computer-exec/browser';
import { type Endpoint, parseEndpoint } from './endpoint.ts';
import { announcedAddresses } from './own-browser.ts';
import { Rejection, socketTransport } from './socket.ts';

export interface ConnectOptions {
  /**
   * `chrome`, `chromium`, `edge` or `brave` for the person's own browser. Or a debugging address: `host:port`, a hosted
   * browser's URL, or the `ws://` address of a browser or of one tab. Errors show only its host.
   */
  endpoint: string;
  /** Sent to the endpoint's host, and to no other. */
  headers?: Readonly<Record<string, string>>;
  /** Called, with what to tell the person, if the browser seems to be asking them whether to allow the connection. */
  onWaiting?(message: string): void;
  /** Abandons the attempt. It has no effect afterwards. */
  signal?: AbortSignal;
}

/** A hosted browser may be started for the request. */
const ANSWER_MS = 60_000;
const APPROVAL_MS = 120_000;
/** A browser that asks nobody has answered by now. */
const ASKING_MS = 700;
const BROWSER_PATH = '/devtools/browser';
const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

const TURN_ON =
  'In Chrome 144 or later, open chrome://inspect/#remote-debugging and tick "Allow remote debugging for this browser instance".';
const OTHER_WAYS =
  'Or start a browser with both --remote-debugging-port and a --user-data-dir that is not its usual one.';
const WAITING = 'Waiting for the browser. If it asks "Allow remote debugging?", choose Allow there.';

/** An address to try. A browser whose debugging was turned on at chrome://inspect asks the person before it answers. */
interface Candidate {
  url: URL;
  mayAsk: boolean;
}

/** A failure whose message says all. */
class Explained extends Error {}

/** Not `AbortSignal.timeout`, which Node 20 may collect before it fires if only `any` refers to it. */
function within(ms: number, signal: AbortSignal | undefined): AbortSignal {
  const late = new AbortController();
  setTimeout(() => late.abort(), ms).unref();
  return AbortSignal.any([late.signal, ...(signal ? [signal] : [])]);
}

const changed = (url: URL, parts: Partial<URL>): URL => Object.assign(new URL(url), parts);

/** Undefined if nothing is at that path. It follows no redirect. */
async function askForSocket(url: URL, { headers }: Endpoint, signal: AbortSignal): Promise<URL | undefined> {
  const request = (url.protocol === 'https:' ? https : http).get(url, { headers, signal, agent: false });
  try {
    const [response]: IncomingMessage[] = await once(
      request.on('error', () => {}),
      'response',
    );
    const status = response?.statusCode ?? 0;
    if ([400, 404, 405, 426].includes(status)) return undefined;
    if (!response || status !== 200) throw new Rejection(status);
    const { webSocketDebuggerUrl } = Object(await json(response).catch(() => undefined));
    if (!URL.canParse(webSocketDebuggerUrl)) throw new Rejection(status);
    return new URL(webSocketDebuggerUrl);
  } finally {
    request.destroy();
  }
}

async function candidatesOf(endpoint: Endpoint, signal: AbortSignal | undefined): Promise<Candidate[]> {
  const { url, name } = endpoint;
  if (!url) return (await announcedAddresses(name)).map((each) => ({ url: each, mayAsk: true }));
  const socket = changed(url, { protocol: url.protocol.replace('http', 'ws') });
  const base = url.pathname.replace(/\/(json(\/version|\/list)?\/?)?$/, '');
  const isLocal = LOOPBACK.test(url.hostname);
  const asGiven = { url: socket, mayAsk: isLocal && base.startsWith(BROWSER_PATH) };
  // This kind of browser has no pages to ask, and takes its socket's path with no id.
  const usual = { url: changed(socket, { pathname: base + BROWSER_PATH }), mayAsk: base === '' };
  if (/\/devtools\/(browser|page)(\/|$)/.test(base)) return [asGiven];
  if (url.protocol.startsWith('ws')) return isLocal && base === '' && !url.search ? [asGiven, usual] : [asGiven];

  const named = await askForSocket(
    changed(url, { pathname: `${base}/json/version` }),
    endpoint,
    within(ANSWER_MS, signal),
  );
  if (!named) return base === '' && !url.search ? [usual, asGiven] : [asGiven, usual];
  // Its host is never taken. Behind a proxy or a forwarded port, a browser knows neither that nor the start of its path.
  const pathname = named.pathname.startsWith('/devtools/') ? base + named.pathname : named.pathname;
  const keyOf = (pair: string) => pair.split('=', 1)[0];
  const [ours = [], theirs = []] = [url, named].map(({ search }) => search.slice(1).split('&').filter(Boolean));
  const search = [...ours.filter((pair) => !theirs.map(keyOf).includes(keyOf(pair))), ...theirs].join('&');
  return [{ url: changed(socket, { pathname, search }), mayAsk: false }];
}

async function open({ url, mayAsk }: Candidate, { headers }: Endpoint, { signal, onWaiting }: ConnectOptions) {
  const limit = within(mayAsk ? APPROVAL_MS : ANSWER_MS, signal);
  const timer = mayAsk ? setTimeout(() => onWaiting?.(WAITING), ASKING_MS) : undefined;
  try {
    return new Connection(await socketTransport(url, limit, headers));
  } catch (error) {
    if (mayAsk && limit.aborted)
      throw new Explained(
        `The browser at ${url.host} did not allow the connection in ${APPROVAL_MS / 60_000} minutes. Try again, and choose Allow when it asks.`,
      );
    if (
      mayAsk &&
      error instanceof Rejection &&
      error.status === 403 &&
      !url.search &&
      Object.keys(headers).length === 0
    )
      throw new Explained(
        `Remote debugging was declined in the browser at ${url.host}. To allow it, try again and choose Allow when it asks.`,
      );
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

/** Has no `cause`, and nothing that a server or a library has said, since those can repeat the address. */
function failure({ name, url }: Endpoint, error: unknown): Error {
  if (error instanceof Explained) return new Error(error.message);
  if (!url)
    return new Error(
      `No running ${name} with remote debugging was found. ${TURN_ON} If that is ticked, give the address that the page shows, such as 127.0.0.1:9222.`,
    );
  const unreached = (reason: string, advice: string) =>
    new Error(`Could not reach a browser at ${name} (${reason}). ${advice}`);
  const advice = LOOPBACK.test(url.hostname) ? `${TURN_ON} ${OTHER_WAYS}` : 'Check the address.';
  if (!(error instanceof Rejection)) {
    const { code, name: kind } = Object(error);
    if (kind === 'AbortError') return unreached(`no answer in ${ANSWER_MS / 1000} s`, advice);
    return unreached(typeof code === 'string' ? code : 'the connection broke off', advice);
  }
  const { status, message } = error;
  if (status === 401 || status === 403) return unreached(message, 'Check the password, token or headers.');
  if (status >= 300 && status < 400) return unreached('it redirects, which is not followed', 'Give the final address.');
  if (status === 402 || status === 429 || status >= 500)
    return unreached(message, 'Its server turned the request down.');
  return unreached(`what answers there is not a browser: ${message}`, advice);
}

/** Opens one connection. A person's own browser asks them about each, so none is opened only to look. */
export async function connect(options: ConnectOptions): Promise<Connection> {
  const { signal } = options;
  signal?.throwIfAborted();
  const endpoint = parseEndpoint(options.endpoint, options.headers);
  try {
    let first: unknown;
    for (const candidate of await candidatesOf(endpoint, signal)) {
      try {
        return await open(candidate, endpoint, options);
      } catch (error) {
        if (error instanceof Explained || (endpoint.url && !(error instanceof Rejection))) throw error;
        if (!first || Object(first).status === 404) first = error;
      }
    }
    throw first;
  } catch (error) {
    signal?.throwIfAborted();
    throw failure(endpoint, error);
  }
}
