import { requestName } from '../common/request-name.ts';
import { begin, claimForAction, end, enter, now, type Origin, origins, status } from './work.ts';
import { wrap } from './wrap.ts';

/** A response that is still arriving this long after its first part is a stream. */
const STREAM_MS = 700;
const QUEUE_MS = 2_000;
const BODY_METHODS = ['json', 'text', 'blob', 'arrayBuffer', 'bytes', 'formData'];

let opaqueBodies = 0;

/** What tells a request from the last one that the same code made. A body that cannot be read is taken to differ. */
function detailsOf(url: unknown, body: unknown): string {
  if (body instanceof FormData) return `${url} ${[...body]}`;
  const isText = !body || typeof body === 'string' || body instanceof URLSearchParams;
  return `${url} ${isText ? body : ++opaqueBodies}`;
}

const beginRequest = (method: unknown, url: unknown, details: string): Origin =>
  begin(requestName(String(method), String(url), document.baseURI), details);

let queued: Origin | undefined;

/** Pages queue uploads, and send them from a loop that was running before. While one runs, a file may yet be sent. */
export function expectUpload(): void {
  end(queued);
  queued = status().animating ? begin('the sending of a file') : undefined;
  if (typeof queued === 'object') queued.expiresAt = now() + QUEUE_MS;
}

function claimIfUpload(body: unknown): void {
  const parts = body instanceof FormData ? [...body.values()] : [body];
  if (!parts.some((part) => part instanceof File)) return;
  claimForAction();
  end(queued);
}

/** Ends the work as the promise settles, and has the page's own continuations run on its behalf. */
export function follow<T>(work: Origin, promise: Promise<T>, next: (value: T) => Origin = () => work): Promise<T> {
  const finish = (origin: Origin) => {
    end(work);
    void enter(origin);
  };
  Promise.resolve(promise).then(
    (value) => finish(next(value)),
    () => finish(work),
  );
  return promise;
}

function watchFetch(): void {
  const asked = new WeakMap<object, { name: string; details: string }>();
  wrap(window, 'fetch', (proceed, args) => {
    const [resource, options] = args;
    const request = resource instanceof Request ? resource : { method: 'GET', url: resource, body: null };
    const promise = proceed(args);
    claimIfUpload(options?.body);
    const details = detailsOf(request.url, options?.body ?? request.body);
    const work = beginRequest(options?.method ?? request.method, request.url, details);
    return follow(work, promise, (response) => {
      if (work === 'background' || !(response instanceof Response)) return work;
      asked.set(response, { name: work.name, details });
      return response.headers.get('content-type')?.startsWith('text/event-stream') ? 'background' : work;
    });
  });
  for (const method of BODY_METHODS) {
    wrap(Response.prototype, method, (proceed, args, response) => {
      const promise = proceed(args);
      const { name = 'a response', details = response.url } = asked.get(response) ?? {};
      return follow(begin(name, details), promise);
    });
  }

  const expiries = new WeakMap<object, number>();
  wrap(ReadableStreamDefaultReader.prototype, 'read', (proceed, args, reader) => {
    const promise = proceed(args);
    const expiresAt = expiries.get(reader);
    const work = expiresAt !== undefined && now() > expiresAt ? 'background' : begin('a response');
    if (work !== 'background') work.expiresAt = expiresAt;
    return follow(work, promise, () => {
      expiries.set(reader, expiresAt ?? now() + STREAM_MS);
      return work;
    });
  });
}

function watchXhr(): void {
  const opened = new WeakMap<object, unknown[]>();
  wrap(XMLHttpRequest.prototype, 'open', (proceed, args, request) => {
    const result = proceed(args);
    // Opening again drops the earlier request, with no event.
    end(origins.get(request));
    opened.set(request, args);
    return result;
  });
  wrap(XMLHttpRequest.prototype, 'send', (proceed, args, request) => {
    const result = proceed(args);
    if (request.readyState === XMLHttpRequest.DONE) return result;
    const [method, url] = opened.get(request) ?? ['GET', ''];
    claimIfUpload(args[0]);
    const work = beginRequest(method, url, detailsOf(url, args[0]));
    origins.set(request, work);
    if (work === 'background') return result;
    request.addEventListener('loadend', () => end(work), { once: true });
    request.addEventListener('progress', ({ lengthComputable }) => {
      const isDocument = /\/(json|html)\b/.test(request.getResponseHeader('content-type') ?? '');
      if (!lengthComputable && !isDocument) work.expiresAt ??= now() + STREAM_MS;
    });
    return result;
  });
}

export function watchRequests(): void {
  watchFetch();
  watchXhr();
}
