import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { MapLayer } from '../../../shared/map/layers.ts';
import { isTyping, shortcutOf } from '../../commands/keys.ts';
import { platform } from '../../ui/platform.ts';
import styles from './terrain.module.css';

/** The theme's `--control-height`. */
const ROW_HEIGHT = 28;
/** Rows beyond each end of the view. */
const OVERSCAN = 12;

interface LayerListProps {
  /** From the top. */
  rows: readonly MapLayer[];
  active: MapLayer;
  /** The id of the layer whose name is being typed. */
  renaming: string | null;
  onChoose: (layer: MapLayer) => void;
  onRename: (layer: MapLayer) => void;
  children: (layer: MapLayer, top: number) => ReactNode;
}

/** It draws only the rows that are near the view, and scrolls to the current layer. */
export function LayerList({ rows, active, renaming, onChoose, onRename, children }: LayerListProps): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const position = rows.indexOf(active);
  // These may have the focus, which they must keep when they scroll away.
  const kept = [position, rows.findIndex(({ id }) => id === renaming)].filter((index) => index >= 0);
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: OVERSCAN,
    rangeExtractor: (range) => [...new Set([...defaultRangeExtractor(range), ...kept])].sort((a, b) => a - b),
  });
  useEffect(() => {
    // In a frame, the page is laid out anyway.
    const frame = requestAnimationFrame(() => position >= 0 && list.scrollToIndex(position));
    return () => cancelAnimationFrame(frame);
  }, [list, position, active.id]);

  const onKeyDown = (event: KeyboardEvent): void => {
    // A row's menu is not inside the list, though its events come here.
    if (isTyping() || !event.currentTarget.contains(event.target as Node)) return;
    const shortcut = shortcutOf(event.nativeEvent, platform);
    const wanted = { Up: position - 1, Down: position + 1, Home: 0, End: rows.length - 1 }[shortcut];
    if (wanted === undefined && shortcut !== 'F2') return;
    event.preventDefault();
    if (wanted === undefined) return onRename(active);
    if (rows[wanted]) flushSync(() => onChoose(rows[wanted]));
    scroller.current?.querySelector<HTMLElement>('[aria-pressed=true]')?.focus({ preventScroll: true });
  };
  return (
    <div className={styles.layersRoom}>
      <div ref={scroller} className={styles.layers} onKeyDown={onKeyDown}>
        <ul style={{ height: list.getTotalSize() }}>
          {list.getVirtualItems().map(({ index, start }) => children(rows[index], start))}
        </ul>
      </div>
    </div>
  );
}
