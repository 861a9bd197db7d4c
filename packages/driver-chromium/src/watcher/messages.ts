import { follow } from './requests.ts';
import { begin, end, notePortMessage, now, type Origin } from './work.ts';
import { wrap } from './wrap.ts';

/** How long to wait for an answer that may never come. */
const ANSWER_MS = 1_000;
/** The browser's services whose methods answer later, with a promise. */
const PROMISING = ['CacheStorage', 'Cache', 'SubtleCrypto'];

/** Schedulers go on with their work in a message to themselves. It has been handled once one sent after it arrives. */
function watchPorts(): void {
  const { port1, port2 } = new MessageChannel();
  const post = port2.postMessage.bind(port2);
  const posted: Origin[] = [];
  port1.onmessage = () => end(posted.shift());
  wrap(MessagePort.prototype, 'postMessage', (proceed, args) => {
    const result = proceed(args);
    const work = begin('a task');
    notePortMessage(work);
    if (work !== 'background' && posted.push(work)) post(0);
    return result;
  });
  const scheduler: object | undefined = Reflect.get(window, 'Scheduler')?.prototype;
  for (const method of ['postTask', 'yield']) {
    wrap(scheduler, method, (proceed, args) => {
      const promise = proceed(args);
      return args[1]?.delay >= ANSWER_MS ? promise : follow(begin('a task'), promise);
    });
  }
}

/** For a method whose effect comes later, with one of these events on the target that `where` gives. */
function watchUntilEvent(owner: object, method: string, events: string[], where: (result: never) => EventTarget): void {
  wrap(owner, method, (proceed, args) => {
    const result = proceed(args);
    const work = begin('a task');
    if (work === 'background') return result;
    work.expiresAt = now() + ANSWER_MS;
    for (const type of events) where(result as never).addEventListener(type, () => end(work), { once: true });
    return result;
  });
}

function watchPromises(owner: object | undefined): void {
  for (const method of Object.keys(owner ?? {})) {
    wrap(owner, method, (proceed, args) => {
      const promise = proceed(args);
      return follow(begin('a task'), promise);
    });
  }
}

export function watchMessages(): void {
  watchPorts();
  wrap(Document.prototype, 'startViewTransition', (proceed, args) => {
    const transition = proceed(args);
    void follow(begin('an animation'), transition.finished);
    return transition;
  });
  for (const name of PROMISING) watchPromises(Reflect.get(window, name)?.prototype);
  watchUntilEvent(IDBFactory.prototype, 'open', ['success', 'error', 'blocked'], (request) => request);
  watchUntilEvent(IDBDatabase.prototype, 'transaction', ['complete', 'abort'], (transaction) => transaction);
  for (const method of ['back', 'forward', 'go'])
    watchUntilEvent(History.prototype, method, ['popstate'], () => window);
}
