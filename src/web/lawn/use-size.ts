import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** An element's size in pixels, kept up to date. It is unknown until the element has been laid out. */
export function useSize(element: RefObject<Element | null>): Size | undefined {
  const [size, setSize] = useState<Size>();
  useLayoutEffect(() => {
    // Rendering can resize the element again, which is an error if it happens while the observer is still reporting.
    const observer = new ResizeObserver(([entry]) => requestAnimationFrame(() => setSize(entry?.contentRect)));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return size;
}
