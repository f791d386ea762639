import { useLayoutEffect, useState, type RefObject } from 'react';
import type { Size } from '../../shared/grid/grid.ts';

/** An element's size in whole CSS pixels. It keeps its last size while the element is hidden. */
export function useSize(element: RefObject<HTMLElement | null>): Size {
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width > 0)
        setSize({ width: Math.floor(contentRect.width), height: Math.floor(contentRect.height) });
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return size;
}
