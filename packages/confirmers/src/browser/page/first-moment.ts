const MOMENT_MS = 1000;

/**
 * Ignores input until the question has been in view for a moment with no click or key, since one that comes sooner was
 * meant for the window that was there before. `onChange` is told whether input now counts.
 */
export function ignoreFirstMoment(signal: AbortSignal, onChange: (counts: boolean) => void): void {
  let counts = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let frame = 0;
  const set = (now: boolean) => {
    counts = now;
    if (!signal.aborted) onChange(now);
  };
  const restart = () => {
    set(false);
    clearTimeout(timer);
    cancelAnimationFrame(frame);
    // No frame is drawn while the window is hidden.
    frame = requestAnimationFrame(() => {
      timer = setTimeout(set, MOMENT_MS, true);
    });
  };
  const listen = <K extends keyof WindowEventMap>(type: K, listener: (event: WindowEventMap[K]) => void) =>
    addEventListener(type, listener, { capture: true, signal });

  // A press counts by when it began: a button or key can be held down past the moment.
  let beganInTime = true;
  for (const type of ['pointerdown', 'keydown'] as const) {
    listen(type, (event) => {
      beganInTime = counts && !('repeat' in event && event.repeat);
      if (!beganInTime) event.preventDefault();
      if (!counts) restart();
    });
  }
  listen('click', (event) => {
    if (!counts || !beganInTime) event.stopPropagation();
    beganInTime = true;
  });
  document.addEventListener('visibilitychange', restart, { signal });
  restart();
}
