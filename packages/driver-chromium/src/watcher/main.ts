// The watcher runs in the page's own world, to see what an isolated world cannot: timers, requests, listeners and
// closed shadow roots. The page can deceive it, so it decides only how long to wait and what looks clickable.
import { receive, send, sendText } from '../page/channel.ts';
import { ASKED_SINGLY, LISTENERS, type ListenerKind } from '../page/listener-kinds.ts';
import { watchConversations } from './conversations.ts';
import { watchFiles } from './files.ts';
import { watchMessages } from './messages.ts';
import { watchPrompts } from './prompts.ts';
import { watchRequests } from './requests.ts';
import { watchScrolling } from './scrolling.ts';
import { watchTimers } from './timers.ts';
import { beginAction, closeAction, forget, status } from './work.ts';
import { wrap } from './wrap.ts';

/** From the console's API, which is in scope only while this script first runs. */
declare const getEventListeners: (target: unknown) => Record<string, unknown>;

function answerQuestions(): void {
  const listenersOf = getEventListeners;
  const { stringify } = JSON;
  function listens(target: unknown, kind: ListenerKind): boolean {
    const listeners = listenersOf(target);
    return LISTENERS[kind].some((type) => type in listeners);
  }
  for (const kind of Object.keys(LISTENERS) as ListenerKind[])
    receive(`listens-${kind}`, (target) => listens(target, kind));
  receive('who-listens', () => {
    for (const element of document.querySelectorAll(`:not(${ASKED_SINGLY})`))
      if (listens(element, 'click')) send('listener', element);
    return true;
  });
  receive('ping', () => true);
  receive('begin', beginAction);
  receive('close', closeAction);
  receive('forget', forget);
  receive('status', () => sendText('reply', stringify(status())));
}

// An earlier driver may have left its watcher in this document.
if (!send('ping')) {
  answerQuestions();
  watchTimers();
  watchRequests();
  watchFiles();
  watchMessages();
  watchPrompts();
  watchConversations();
  watchScrolling();
  wrap(Element.prototype, 'attachShadow', (proceed, args) => {
    const root: ShadowRoot = proceed(args);
    if (root.mode === 'closed') send('closed-root', root);
    return root;
  });
}
