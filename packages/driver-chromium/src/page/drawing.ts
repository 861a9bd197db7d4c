/** A frame that is out of view may not be drawn at all. */
const LONGEST_FRAME_MS = 200;
const MAX_SCROLLING_FRAMES = 60;

const noScripts = matchMedia('(scripting: none)');

/** In a sandbox that forbids scripts our calls run, but our timers do not. */
export const hasTimers = (): boolean => !noScripts.matches;

/** Whether our listeners run there depends on the browser's version. */
export function runsListeners(): boolean {
  let ran = false;
  const probe = document.createElement('p');
  probe.addEventListener('probe', () => {
    ran = true;
  });
  probe.dispatchEvent(new Event('probe'));
  return ran;
}

export const sleep = (ms = 0) => new Promise<void>((resolve) => (hasTimers() ? setTimeout(resolve, ms) : resolve()));

/** Resolves after the next frame's callbacks, and the tasks that were queued before it or by it. */
export function nextFrame(): Promise<void> {
  if (!hasTimers()) return Promise.resolve();
  return new Promise((resolve) => {
    const giveUp = setTimeout(resolve, LONGEST_FRAME_MS);
    requestAnimationFrame(() => {
      clearTimeout(giveUp);
      // What the frame itself queues, such as an intersection observer's call, comes after the first of these.
      setTimeout(() => setTimeout(resolve));
    });
  });
}

let scrolls = 0;
const countScroll = () => void scrolls++;

/** Resolves once the page has drawn `quietFrames` frames in a row in which nothing scrolled. */
export async function waitForScrollEnd(quietFrames: number): Promise<void> {
  // Adding it again does nothing, unless the document has been reopened.
  addEventListener('scroll', countScroll, true);
  let quiet = 0;
  for (let frame = 0; quiet < quietFrames && frame < MAX_SCROLLING_FRAMES; frame++) {
    const before = scrolls;
    await nextFrame();
    quiet = scrolls === before ? quiet + 1 : 0;
  }
}
