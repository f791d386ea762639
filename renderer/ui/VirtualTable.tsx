import { useVirtualizer } from '@tanstack/react-virtual';
import { useRef, type ReactNode } from 'react';
import styles from './virtual-table.module.css';

interface VirtualTableProps<Item> {
  label: string;
  headings: readonly string[];
  /** The columns' widths, as in `grid-template-columns`. */
  widths: string;
  items: readonly Item[];
  cellsOf: (item: Item) => readonly ReactNode[];
}

/** A table to read in a dialog. It draws only the rows that are in view. */
export function VirtualTable<Item>({ label, headings, widths, items, cellsOf }: VirtualTableProps<Item>): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => 28,
    overscan: 8,
  });
  return (
    <div
      ref={scroller}
      className={styles.rows}
      role="table"
      tabIndex={0}
      aria-label={label}
      aria-rowcount={items.length + 1}
    >
      <div role="row" aria-rowindex={1} style={{ gridTemplateColumns: widths }}>
        {headings.map((heading) => (
          <div key={heading} role="columnheader">
            {heading}
          </div>
        ))}
      </div>
      <div role="rowgroup" style={{ height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ index, start }) => (
          <div
            key={index}
            ref={virtualizer.measureElement}
            data-index={index}
            role="row"
            aria-rowindex={index + 2}
            style={{ top: start, gridTemplateColumns: widths }}
          >
            {cellsOf(items[index]).map((cell, column) => (
              <div key={column} role="cell">
                {cell}
              </div>
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}
