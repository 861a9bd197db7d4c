import { EventSourceParserStream } from 'eventsource-parser/stream';
import type { ApiError } from '../../shared/protocol.ts';

class HttpError extends Error implements ApiError {
  readonly code: string;
  readonly status: number;

  constructor({ code, message }: ApiError, status: number) {
    super(message);
    this.code = code;
    this.status = status;
  }
}

/** Converts whatever a request threw to an `ApiError`. `status` is 0 if the server gave no reply. */
export function problemOf(error: unknown): ApiError & { status: number } {
  if (error instanceof HttpError) return { code: error.code, message: error.message, status: error.status };
  return { code: 'no_reply', message: 'The server did not reply. Is the harness still running?', status: 0 };
}

const authorised = (token?: string): Record<string, string> => (token ? { authorization: `Bearer ${token}` } : {});

async function request(path: string, init: RequestInit): Promise<Response> {
  const response = await fetch(path, init);
  if (response.ok) return response;
  const body: Partial<ApiError> | null = await response.json().catch(() => null);
  const fallback = { code: `http_${response.status}`, message: 'The server refused the request.' };
  throw new HttpError({ ...fallback, ...body }, response.status);
}

export async function post<Reply>(path: string, args: unknown, token?: string): Promise<Reply> {
  const headers = { 'content-type': 'application/json', ...authorised(token) };
  return (await request(path, { method: 'POST', headers, body: JSON.stringify(args) })).json();
}

type EventOf<Events> = { [Name in keyof Events]: { name: Name; data: Events[Name] } }[keyof Events];

/** Server-sent events over `fetch`, since `EventSource` cannot send a header or report the HTTP status. */
export async function* eventsOf<Events>(
  path: string,
  signal: AbortSignal,
  token?: string,
): AsyncGenerator<EventOf<Events>> {
  const { body } = await request(path, { headers: authorised(token), signal, cache: 'no-store' });
  if (!body) return;
  const reader = body.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream()).getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    if (next.value.data) yield { name: next.value.event, data: JSON.parse(next.value.data) } as EventOf<Events>;
  }
}

export const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Runs `follow` until the returned function is called or the person leaves the page. A page in the back-forward cache
 * could otherwise hold its stream open, and a grant with it.
 */
export function untilPageHide(follow: (signal: AbortSignal) => Promise<void>): () => void {
  const controller = new AbortController();
  const leave = () => {
    controller.abort();
    addEventListener('pageshow', () => location.reload());
  };
  addEventListener('pagehide', leave, { signal: controller.signal });
  void follow(controller.signal);
  return () => controller.abort();
}
