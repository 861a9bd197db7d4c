// The watcher cannot listen for these itself, since its listener would pass for one of the page's.
import { send } from './channel.ts';

const SCROLLING_KEY = /^(Arrow\w+|Page\w+|Home|End| )$/;

let down: KeyboardEvent | undefined;

/** Tells the watcher of a key that the page has left to the browser, which may scroll for it. */
export function noteScrollingKey(event: Event): void {
  if (!(event instanceof KeyboardEvent) || !SCROLLING_KEY.test(event.key)) return;
  const [target] = event.composedPath();
  const isTyping = target instanceof Element && target.matches(':read-write');
  if (event.type === 'keydown') down = isTyping ? undefined : event;
  else if (event.type === 'keyup' && down?.defaultPrevented === false) send('scrolling-key');
}
