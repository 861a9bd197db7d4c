import { useEffect } from 'react';

const TABBABLE = ':is(a[href], button, input, select, textarea, summary, [tabindex]):not([tabindex="-1"], :disabled)';

/** The control in `around` that is nearest to where the lost one was: the next, else the one before, else a new one. */
function successor(around: Element, order: Element[], place: number): HTMLElement | undefined {
  const present = new Set([...around.querySelectorAll<HTMLElement>(TABBABLE)].filter((one) => one.checkVisibility()));
  const byNearness = [...order.slice(place), ...order.slice(0, place).reverse(), ...present];
  return byNearness.find((one): one is HTMLElement => present.has(one as HTMLElement));
}

/** When the control that has the focus is taken off the page, gives the focus to its neighbour. */
export function useFocusKeeper(): void {
  useEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    let last: { path: Element[]; order: Element[]; place: number } | undefined;
    const remember = (event: FocusEvent) => {
      const path = event.composedPath().filter((one) => one instanceof Element);
      const order = [...document.querySelectorAll(TABBABLE)];
      last = { path, order, place: Math.max(0, order.indexOf(path[0] ?? document.body)) };
    };
    document.addEventListener('focusin', remember, { signal });
    // A click elsewhere takes the focus away on purpose.
    const forget = ({ target }: Event) => {
      if (!last?.path[0]?.contains(target as Node)) last = undefined;
    };
    document.addEventListener('pointerdown', forget, { signal });
    const observer = new MutationObserver(() => {
      if (!last || last.path[0]?.isConnected || document.activeElement !== document.body) return;
      const { path, order, place } = last;
      const next = path.map((around) => around.isConnected && successor(around, order, place)).find(Boolean);
      if (next) next.focus({ preventScroll: true });
    });
    observer.observe(document.body, { childList: true, subtree: true });
    return () => {
      stop.abort();
      observer.disconnect();
    };
  }, []);
}
