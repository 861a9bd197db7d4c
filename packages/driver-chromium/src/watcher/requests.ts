import { requestName } from '../request-name.ts';
import { begin, end, enter, now, type Origin, origins } from './work.ts';
import { wrap } from './wrap.ts';

/** A response that is still arriving this long after its first part is a stream. */
const STREAM_MS = 700;
const BODY_METHODS = ['json', 'text', 'blob', 'arrayBuffer', 'bytes', 'formData'];

function beginRequest(method: unknown, url: unknown, body: unknown): Origin {
  const details = `${url} ${typeof body === 'string' ? body.slice(0, 1000) : ''}`;
  return begin(requestName(String(method), String(url), document.baseURI), details);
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
  const names = new WeakMap<object, string>();
  wrap(window, 'fetch', (proceed, args) => {
    const [resource, options] = args;
    const request = resource instanceof Request ? resource : { method: 'GET', url: resource };
    const promise = proceed(args);
    const work = beginRequest(options?.method ?? request.method, request.url, options?.body);
    return follow(work, promise, (response) => {
      if (work === 'background' || !(response instanceof Response)) return work;
      names.set(response, work.name);
      return response.headers.get('content-type')?.startsWith('text/event-stream') ? 'background' : work;
    });
  });
  for (const method of BODY_METHODS) {
    wrap(Response.prototype, method, (proceed, args, response) => {
      const promise = proceed(args);
      return follow(begin(names.get(response) ?? 'a response', response.url), promise);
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
    const work = beginRequest(method, url, args[0]);
    origins.set(request, work);
    if (work === 'background') return result;
    request.addEventListener('loadend', () => end(work), { once: true });
    request.addEventListener('progress', ({ lengthComputable }) => {
      if (!lengthComputable) work.expiresAt ??= now() + STREAM_MS;
    });
    return result;
  });
}

export function watchRequests(): void {
  watchFetch();
  watchXhr();
}
