/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
// Our isolated world and the watcher in the page's own world share no JavaScript, so they talk by synchronous DOM
// events. The page can read and forge these: nothing that it says here is trusted with authority or identity.
import type { ListenerKind } from './listener-kinds.ts';

/** What the watcher says of the work that actions have started. */
export interface WorkStatus {
  /** The unfinished work of the latest action, by name. */
  own: string[];
  /** The same for earlier actions. */
  earlier: string[];
  /** Goes up whenever some of the latest action's work ends. */
  ended: number;
  /** Whether a script has just asked for a frame or a short timer, and so may be moving things. */
  animating: boolean;
}

/** The name of the work that ends when the page is next drawn. */
export const NEXT_FRAME = 'the next frame';

type Topic =
  | 'begin'
  | 'close'
  | 'forget'
  | 'status'
  | 'reply'
  | 'ping'
  | 'who-listens'
  | 'listener'
  | 'closed-root'
  | 'files-given'
  | 'decline'
  | 'asked'
  | 'scrolling-key'
  | `drag-${'files' | 'allowed' | 'taken'}`
  | `picker-${'expected' | 'asked' | 'answer' | 'closed'}`
  | `listens-${ListenerKind}`;

// Unlike the window, this target keeps its listeners through `document.open()`, and does not retarget shadow nodes.
const line = performance;
const dispatch = line.dispatchEvent.bind(line);
const [NodeMessage, TextMessage, FilesMessage] = [FocusEvent, CustomEvent, DragEvent];

/** Returns whether the other side said yes. */
export const send = (topic: Topic, about?: EventTarget): boolean =>
  !dispatch(new NodeMessage(`computer-exec:${topic}`, { relatedTarget: about, cancelable: true }));

/** `to` is the `performance` of another document. */
export function sendText(topic: Topic, detail: string, to?: EventTarget): boolean {
  const message = new TextMessage(`computer-exec:${topic}`, { detail });
  return to ? to.dispatchEvent(message) : dispatch(message);
}

export const sendFiles = (topic: Topic, dataTransfer: DataTransfer): boolean =>
  !dispatch(new FilesMessage(`computer-exec:${topic}`, { dataTransfer, cancelable: true }));

/** The listener says yes by returning true. */
export function receive(topic: Topic, listener: (about: unknown) => unknown): void {
  line.addEventListener(`computer-exec:${topic}`, (event) => {
    const about = event instanceof NodeMessage ? event.relatedTarget : (event as CustomEvent).detail;
    if (listener(event instanceof FilesMessage ? event.dataTransfer : about) === true) event.preventDefault();
  });
}
