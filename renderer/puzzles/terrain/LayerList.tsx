import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useRef, type ReactNode } from 'react';
import type { MapLayer } from '../../../shared/map/layers.ts';
import styles from './terrain.module.css';

/** The theme's `--control-height`. */
const ROW_HEIGHT = 28;
/** Rows beyond each end of the view. */
const OVERSCAN = 12;

interface LayerListProps {
  /** From the top. */
  rows: readonly MapLayer[];
  active: MapLayer;
  children: (layer: MapLayer, top: number) => ReactNode;
}

/** It draws only the rows that are near the view, and scrolls to the current layer. */
export function LayerList({ rows, active, children }: LayerListProps): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: OVERSCAN,
  });
  const position = rows.indexOf(active);
  useEffect(() => {
    // In a frame, the page is laid out anyway.
    const frame = requestAnimationFrame(() => position >= 0 && list.scrollToIndex(position));
    return () => cancelAnimationFrame(frame);
  }, [list, position, active.id]);
  return (
    <div className={styles.layersRoom}>
      <div ref={scroller} className={styles.layers}>
        <ul style={{ height: list.getTotalSize() }}>
          {list.getVirtualItems().map(({ index, start }) => children(rows[index], start))}
        </ul>
      </div>
    </div>
  );
}
