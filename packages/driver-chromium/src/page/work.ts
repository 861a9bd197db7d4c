import { receive, send, type WorkStatus } from './channel.ts';

const MAX_NAMES = 20;
const MAX_NAME_LENGTH = 300;

let reply: unknown;
receive('reply', (text) => {
  reply = text;
});

const namesIn = (list: unknown) =>
  Array.isArray(list) ? list.slice(0, MAX_NAMES).map((name) => String(name).slice(0, MAX_NAME_LENGTH)) : [];

/** What the watcher says. If there is none, or the page has garbled it, nothing is known to be going on. */
export function workStatus(): WorkStatus {
  reply = undefined;
  send('status');
  let said: Partial<Record<keyof WorkStatus, unknown>> = {};
  try {
    said = Object(JSON.parse(String(reply)));
  } catch {}
  return {
    own: namesIn(said.own),
    earlier: namesIn(said.earlier),
    ended: Number(said.ended) || 0,
    animating: said.animating === true,
  };
}
