import { useEffect, useEffectEvent } from 'react';

export function useWindowEvent<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
  capture = false,
): void {
  const onEvent = useEffectEvent(listener);
  useEffect(() => {
    const controller = new AbortController();
    addEventListener(name, (event) => onEvent(event), { capture, signal: controller.signal });
    return () => controller.abort();
  }, [name, capture]);
}
