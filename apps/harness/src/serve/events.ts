import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from 'hono';
import { streamSSE } from 'hono/streaming';

/** Changes that come faster than this are sent together. */
const PAUSE_MS = 40;

export interface Feed<Events> {
  /** Queues an event. `read` supplies its data at the time of sending; if that is undefined, nothing is sent. */
  post<Name extends keyof Events & string>(name: Name, read: () => Events[Name] | undefined): void;
  /** Ends the stream once what has been posted has gone out. */
  end(): void;
}

/**
 * A stream of server-sent events. A slow reader gets only the latest event of each name, so no backlog builds up.
 * `open` returns its clean-up function.
 */
export function feed<Events>(context: Context, open: (feed: Feed<Events>) => () => void): Response {
  const pending = new Map<string, () => unknown>();
  let wake = () => {};
  let ended = false;
  const end = () => {
    ended = true;
    wake();
  };
  const cleanUp = open({
    post(name, read) {
      if (!ended) pending.set(name, read);
      wake();
    },
    end,
  });
  return streamSSE(context, async (stream) => {
    stream.onAbort(end);
    try {
      while (!ended || pending.size > 0) {
        if (pending.size === 0) await new Promise<void>((resolve) => (wake = resolve));
        for (const [event, read] of [...pending]) {
          pending.delete(event);
          const data = read();
          if (data !== undefined) await stream.writeSSE({ event, data: JSON.stringify(data) });
        }
        if (!ended) await sleep(PAUSE_MS);
      }
    } finally {
      cleanUp();
    }
  });
}
