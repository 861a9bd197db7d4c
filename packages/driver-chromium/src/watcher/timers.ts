import { NEXT_FRAME } from '../page/channel.ts';
import { begin, end, enter, noteFrameAwaited, noteTick, type Origin } from './work.ts';
import { wrap } from './wrap.ts';

/** A longer timer is not a part of the page's answer: it hides a toast, or gives up on a request. */
const LONGEST_TIMER_MS = 1_000;
/** Timers this short are how scripts move things. */
const TICK_MS = 50;

function watchScheduler(set: string, clear: string[], name: string, waiting = new Map<unknown, Origin>()): void {
  wrap(window, set, (proceed, args) => {
    const [callback, delay, ...rest] = args;
    if (typeof callback !== 'function') return proceed(args);
    const ms = typeof delay === 'object' ? 0 : Number(delay) || 0;
    const start = () => {
      if (ms <= TICK_MS) noteTick();
      if (name === NEXT_FRAME) noteFrameAwaited(true);
      return ms < LONGEST_TIMER_MS ? begin(name, '', callback) : 'background';
    };
    let work = start();
    function run(this: unknown, ...given: unknown[]) {
      if (name === NEXT_FRAME) noteFrameAwaited(false);
      end(work);
      void enter(work);
      if (set === 'setInterval') work = start();
      if (set === 'setInterval' && work !== 'background') waiting.set(id, work);
      else waiting.delete(id);
      return Reflect.apply(callback, this, given);
    }
    const id = proceed([run, delay, ...rest]);
    if (work !== 'background') waiting.set(id, work);
    return id;
  });
  for (const method of clear) {
    wrap(window, method, (proceed, args) => {
      if (name === NEXT_FRAME) noteFrameAwaited(false);
      end(waiting.get(args[0]));
      waiting.delete(args[0]);
      return proceed(args);
    });
  }
}

export function watchTimers(): void {
  // Either kind of timer can be cleared by either function.
  const timers = new Map<unknown, Origin>();
  watchScheduler('setTimeout', ['clearTimeout'], 'a timer', timers);
  watchScheduler('setInterval', ['clearInterval'], 'a timer', timers);
  watchScheduler('requestAnimationFrame', ['cancelAnimationFrame'], NEXT_FRAME);
  watchScheduler('requestIdleCallback', ['cancelIdleCallback'], 'a timer');
}
