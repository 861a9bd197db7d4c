// A smooth scroll shows nothing for its first frames, so it is followed from whatever may have started it.
import { receive } from '../page/channel.ts';
import { onNavigate } from './navigation.ts';
import { begin, end, now, type Origin } from './work.ts';
import { wrap } from './wrap.ts';

/** A scroll has ended, or will not start, once nothing has moved for this many frames. */
const QUIET_FRAMES = 3;
/** A frame that is out of view may not be drawn at all. */
const LONGEST_FRAME_MS = 250;
/** Something else may scroll for ever. */
const LONGEST_SCROLL_MS = 2_000;

const requestFrame = requestAnimationFrame.bind(window);
let quietFrames = 0;
let latest: Origin | undefined;

function noteScroll(): void {
  quietFrames = 0;
}

/** `cause` is an event that scrolls unless the page cancels it. */
function expectScroll(cause?: Event): void {
  const work = begin('scrolling');
  if (work === 'background') return;
  end(latest);
  latest = work;
  noteScroll();
  addEventListener('scroll', noteScroll, true);
  const until = now() + LONGEST_SCROLL_MS;
  const check = () => {
    if (latest !== work || cause?.defaultPrevented || quietFrames++ > QUIET_FRAMES || now() > until) return end(work);
    work.expiresAt = now() + LONGEST_FRAME_MS;
    requestFrame(check);
  };
  check();
}

/** Whether a style makes it smooth to scroll the element, or to bring it into view. */
function isStyledSmooth(element: Element | null): boolean {
  if (!element) return false;
  return getComputedStyle(element).scrollBehavior === 'smooth' || isStyledSmooth(element.parentElement);
}

export function watchScrolling(): void {
  for (const owner of [window, Element.prototype])
    for (const method of ['scroll', 'scrollTo', 'scrollBy', 'scrollIntoView'])
      wrap<object>(owner, method, (proceed, args, self) => {
        const result = proceed(args);
        const element = self instanceof Element ? self : document.documentElement;
        const behavior = args[0]?.behavior ?? 'auto';
        if (behavior === 'smooth' || (behavior === 'auto' && isStyledSmooth(element))) expectScroll();
        return result;
      });
  onNavigate(window, (event) => {
    const { sameDocument, url } = event.destination;
    if (!sameDocument || !url.includes('#')) return;
    if (isStyledSmooth(document.getElementById(new URL(url).hash.slice(1)) ?? document.documentElement))
      expectScroll(event);
  });
  receive('scrolling-key', () => expectScroll());
}
