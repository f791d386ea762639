import { useVirtualizer, type VirtualItem } from '@tanstack/react-virtual';
import { useCallback, useEffect, useEffectEvent, useMemo, useRef, type ReactNode } from 'react';
import type { ListedLevel } from '../../shared/formats/html/payload.ts';
import { t } from '../../shared/messages.ts';
import { useSize } from '../ui/use-size.ts';
import { LevelCard } from './LevelCard.tsx';
import { menuRows } from './menu-rows.ts';
import styles from './Player.module.css';
import type { ProgressState } from './progress.ts';

const CARD = { width: 150, height: 210 };
const GAP = 12;
const HEADING_HEIGHT = 44;

export interface LevelGridProps {
  scroller: HTMLElement;
  levels: readonly ListedLevel[];
  /** How many of them can be opened. */
  unlocked: number;
  wins: ProgressState['wins'];
  /** The level to scroll to. */
  lastId: string | null;
}

/** A pack may have thousands of levels, so only the rows near the screen exist. */
export function LevelGrid({ scroller, levels, unlocked, wins, lastId }: LevelGridProps): ReactNode {
  const grid = useRef<HTMLDivElement>(null);
  const { width } = useSize(grid);
  const columns = Math.max(1, Math.floor((width + GAP) / (CARD.width + GAP)));
  const rows = useMemo(() => menuRows(levels, columns), [levels, columns]);
  const scrollMargin = grid.current?.offsetTop ?? 0;
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller,
    estimateSize: (index) => ('heading' in rows[index] ? HEADING_HEIGHT : CARD.height + GAP),
    // A new function makes it measure the new rows.
    getItemKey: useCallback((index: number) => `${columns} ${index}`, [columns]),
    scrollMargin,
    overscan: 3,
  });

  const isMeasured = width > 0;
  const showLast = useEffectEvent(() => {
    const last = levels.findIndex(({ id }) => id === lastId);
    const row = rows.findIndex((each) => 'first' in each && each.first <= last && last < each.end);
    if (row >= 0) virtualizer.scrollToIndex(row);
  });
  useEffect(() => void (isMeasured && showLast()), [isMeasured]);

  const items = virtualizer.getVirtualItems();
  const topOf = ({ start }: VirtualItem): number => start - scrollMargin;
  const cardsOf = (item: VirtualItem): ReactNode[] => {
    const row = rows[item.index];
    if ('heading' in row) return [];
    return levels.slice(row.first, row.end).map((level, column) => (
      <li
        key={level.id}
        aria-posinset={row.first + column + 1}
        aria-setsize={levels.length}
        style={{
          top: topOf(item),
          left: `calc((100% + ${GAP}px) * ${column / columns})`,
          width: `calc((100% + ${GAP}px) / ${columns} - ${GAP}px)`,
          height: CARD.height,
        }}
      >
        <LevelCard
          listed={level}
          number={row.first + column + 1}
          stars={wins.get(level.id)}
          isLocked={row.first + column >= unlocked}
          isCurrent={level.id === lastId}
        />
      </li>
    ));
  };
  const sectionOf = (section: number): ReactNode => {
    const own = items.filter(({ index }) => rows[index].section === section);
    const { group } = levels[section];
    return (
      <div key={section}>
        {group && 'heading' in rows[own[0].index] && (
          <h2 dir="auto" style={{ top: topOf(own[0]), height: HEADING_HEIGHT }}>
            {group}
          </h2>
        )}
        <ol aria-label={group ?? t('Levels')}>{own.flatMap(cardsOf)}</ol>
      </div>
    );
  };
  return (
    <div ref={grid} className={styles.grid} style={{ height: virtualizer.getTotalSize(), opacity: Number(isMeasured) }}>
      {[...new Set(items.map(({ index }) => rows[index].section))].map(sectionOf)}
    </div>
  );
}
