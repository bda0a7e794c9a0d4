import { useLayoutEffect, useRef } from 'preact/hooks';

/** Listens on the window for as long as the component is shown, always with the latest `listener`. */
export function useListener<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
  options?: EventListenerOptions,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const listening = new AbortController();
    addEventListener(type, (event) => latest.current(event), { ...options, signal: listening.signal });
    return () => listening.abort();
  }, []);
}
