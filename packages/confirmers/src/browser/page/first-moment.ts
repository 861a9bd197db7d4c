const MOMENT_MS = 1000;

/**
 * Ignores input until the question has been in view for a moment with no click or key, since one that comes sooner was
 * meant for the window that was there before. `onChange` is told whether input now counts.
 */
export function ignoreFirstMoment(signal: AbortSignal, onChange: (counts: boolean) => void): void {
  let countsFrom = Number.POSITIVE_INFINITY;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let frame = 0;
  const restart = () => {
    countsFrom = Number.POSITIVE_INFINITY;
    onChange(false);
    clearTimeout(timer);
    cancelAnimationFrame(frame);
    // No frame is drawn while the window is hidden.
    frame = requestAnimationFrame(() => {
      countsFrom = performance.now() + MOMENT_MS;
      timer = setTimeout(onChange, MOMENT_MS, true);
    });
  };

  // Input counts by when it began: it can reach a busy browser late, and a button or key can be held down.
  let pressCounts = true;
  const onPress = (event: PointerEvent | KeyboardEvent) => {
    const isEarly = event.timeStamp < countsFrom;
    pressCounts = !isEarly && !('repeat' in event && event.repeat);
    if (!pressCounts) event.preventDefault();
    if (isEarly) restart();
  };
  const onClick = (event: MouseEvent) => {
    if (!pressCounts || event.timeStamp < countsFrom) event.stopPropagation();
    // A screen reader's click has no press before it.
    pressCounts = true;
  };
  const options = { capture: true, signal };
  addEventListener('pointerdown', onPress, options);
  addEventListener('keydown', onPress, options);
  addEventListener('click', onClick, options);
  document.addEventListener('visibilitychange', restart, options);
  restart();
}
