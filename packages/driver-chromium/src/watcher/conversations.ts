// What is sent to a socket or a worker is a request. Its answer is the next message that the page does something with.
import { observeAll } from '../page/dom/changes.ts';
import { begin, end, hasBegunSince, now, origins, type Work } from './work.ts';
import { wrap } from './wrap.ts';

/** How long to wait for an answer that may never come. */
const ANSWER_MS = 2_000;
/** How long to wait for more, after a message that had no effect and so may be only a receipt. */
const AFTER_RECEIPT_MS = 500;

const later = setTimeout.bind(window);

/** `silent` has the places in the page's code whose last message to the peer is unanswered. */
function awaitAnswer(peer: EventTarget, work: Work, silent: Set<string>): void {
  let changedAt = Number.NEGATIVE_INFINITY;
  const observer = new MutationObserver(() => {
    changedAt = now();
  });
  const deadline = now() + ANSWER_MS;

  function stop(): void {
    end(work);
    observer.disconnect();
    peer.removeEventListener('message', onMessage);
    if (origins.get(peer) === work) origins.delete(peer);
  }

  function onMessage({ timeStamp }: Event): void {
    // By then the page's own listeners have run.
    later(() => {
      if (changedAt >= timeStamp || hasBegunSince(timeStamp)) stop();
      else work.expiresAt = Math.min(deadline, now() + AFTER_RECEIPT_MS);
    });
  }

  work.expiresAt = deadline;
  silent.add(work.site);
  origins.set(peer, work);
  observeAll(observer, { shadowRoots: [] });
  peer.addEventListener('message', onMessage);
  later(stop, ANSWER_MS);
}

function watchConversation(owner: EventTarget, method: string, name: string): void {
  const silences = new WeakMap<EventTarget, Set<string>>();
  wrap(owner, method, (proceed, args, peer) => {
    const result = proceed(args);
    const work = begin(name);
    if (work === 'background') return result;
    if (!silences.has(peer)) {
      silences.set(peer, new Set());
      peer.addEventListener('message', () => silences.get(peer)?.clear());
    }
    const silent = silences.get(peer) as Set<string>;
    // Code whose last message got no answer is not waited for again until the peer speaks.
    if (silent.has(work.site)) end(work);
    else awaitAnswer(peer, work, silent);
    return result;
  });
}

export function watchConversations(): void {
  watchConversation(WebSocket.prototype, 'send', 'the answer on a socket');
  watchConversation(Worker.prototype, 'postMessage', "a worker's answer");
}
