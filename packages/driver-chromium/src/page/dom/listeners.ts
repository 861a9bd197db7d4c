import { receive, send } from '../channel.ts';
import { ASKED_SINGLY, LISTENERS, type ListenerKind } from '../listener-kinds.ts';
import { type DomNode, memo } from './nodes.ts';
import { isKnownToPage } from './shadow-roots.ts';

/** Elements with a click listener that the protocol has reported, where the watcher cannot be asked. */
export const reportedClickable = new WeakSet<Node>();

/** A watcher may come late, but it never leaves. */
let hasAnswered = false;
const hasWatcher = memo(() => {
  hasAnswered ||= send('ping');
  return hasAnswered;
});
const canAsk = (node: DomNode) =>
  hasWatcher(node.dom.root) && (node.dom.shadowRoots.length === 0 || isKnownToPage(node.node));

const answers = memo(() => ({ listening: undefined as Set<unknown> | undefined }));
let listening = new Set<unknown>();
receive('listener', (node) => void listening.add(node));

/** Call before a whole reading. To ask about all elements at once takes a fraction of the time. */
export function askAboutAll(root: DomNode): void {
  listening = new Set();
  if (send('who-listens')) answers(root).listening = listening;
  listening = new Set();
}

export const listensForClicks = memo((node) => {
  if (!canAsk(node)) return node.has('onclick') || reportedClickable.has(node.node);
  const all = answers(node.dom.root).listening;
  const isCovered = node.element && !ASKED_SINGLY.includes(node.tag);
  return all && isCovered ? all.has(node.node) : send('listens-click', node.node);
});

/** Whether the node itself has such a listener. */
export const listensFor = (node: DomNode, kind: ListenerKind): boolean =>
  canAsk(node) ? send(`listens-${kind}`, node.node) : LISTENERS[kind].some((type) => node.has(`on${type}`));

/** False only if it is known that the node itself has no such listener. */
export const mayListenFor = (node: DomNode, kind: ListenerKind): boolean => !canAsk(node) || listensFor(node, kind);

/** False only if it is known that no listener of the page would get such an event on its way to the node. */
export function mayHear(node: DomNode, kind: ListenerKind): boolean {
  if (!canAsk(node)) return true;
  const path = new Set<EventTarget>(node.lineage.flatMap((at) => [at.node, at.node.getRootNode()])).add(window);
  return [...path].some((target) => send(`listens-${kind}`, target));
}
