import { useVirtualizer } from '@tanstack/react-virtual';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { msg, t, translate, type Message } from '../../shared/messages.ts';
import { useSession, useShown } from '../session/context.ts';
import { Badge, Note } from '../ui/layout.tsx';
import { OffTargetMark } from './OffTarget.tsx';
import { difficultyText, sortRows, type PackRow, type Sort, type SortKey } from './pack-rows.ts';
import styles from './pack.module.css';
import { VerdictBadge } from './VerdictBadge.tsx';

const ROW_HEIGHT = 26;
const HEAD_HEIGHT = 29;

const columns: readonly { key: SortKey; label: Message; tooltip: Message }[] = [
  { key: 'position', label: msg('#'), tooltip: msg('Sort by position') },
  { key: 'name', label: msg('Level'), tooltip: msg('Sort by name') },
  { key: 'kind', label: msg('Kind'), tooltip: msg('Sort by kind') },
  { key: 'verdict', label: msg('Verdict'), tooltip: msg('Sort by verdict') },
  { key: 'difficulty', label: msg('Difficulty'), tooltip: msg('Sort by difficulty') },
];

export function PackTable({ rows }: { rows: readonly PackRow[] }): ReactNode {
  const session = useSession();
  const [sort, setSort] = useState<Sort>({ key: 'position', descending: false });
  const levelId = useShown((state) => state.levelId);
  const scroller = useRef<HTMLDivElement>(null);
  const sorted = sortRows(rows, sort);
  const virtualizer = useVirtualizer({
    count: sorted.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 6,
    // The rows start under the sticky header.
    scrollPaddingEnd: HEAD_HEIGHT,
  });
  const reveal = useEffectEvent((id: string | null) => {
    const index = sorted.findIndex((row) => row.id === id);
    if (index >= 0) virtualizer.scrollToIndex(index);
  });
  useEffect(() => reveal(levelId), [levelId]);
  const sortBy = (key: SortKey): void => {
    setSort({ key, descending: key === sort.key ? !sort.descending : key === 'difficulty' });
    virtualizer.scrollToOffset(0);
  };
  const Arrow = sort.descending ? ArrowDown : ArrowUp;
  const direction = sort.descending ? 'descending' : 'ascending';

  return (
    <div
      ref={scroller}
      className={styles.table}
      role="table"
      aria-label={t('Analysed levels')}
      aria-rowcount={rows.length + 1}
    >
      <div className={styles.head} role="row" aria-rowindex={1}>
        {columns.map(({ key, label, tooltip }) => (
          <div key={key} role="columnheader" aria-sort={key === sort.key ? direction : undefined}>
            <button type="button" title={translate(tooltip)} onClick={() => sortBy(key)}>
              {translate(label)}
              {key === sort.key && <Arrow size={12} />}
            </button>
          </div>
        ))}
      </div>
      <div className={styles.body} role="rowgroup" style={{ height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ index, start }) => {
          const row = sorted[index];
          return (
            <div
              key={row.uid}
              className={styles.row}
              role="row"
              aria-rowindex={index + 2}
              aria-current={row.id === levelId}
              title={translate(row.summary)}
              style={{ top: start, height: ROW_HEIGHT }}
              onClick={() => session.selectLevel(row.id)}
            >
              <Cells row={row} />
            </div>
          );
        })}
      </div>
    </div>
  );
}

function Cells({ row }: { row: PackRow }): ReactNode {
  const { position, name, kindLabel, hasAnalysis, verdict, stale, difficulty, standing, spike } = row;
  return (
    <>
      <div role="cell" className={styles.muted}>
        {position}
      </div>
      <div role="cell">
        {/* For the keyboard: its click reaches the row. */}
        <button type="button">{name}</button>
      </div>
      <div role="cell" className={styles.muted}>
        {translate(kindLabel)}
      </div>
      <div role="cell">
        {verdict ? (
          <VerdictBadge verdict={verdict} withoutGoal={row.withoutGoal} stale={stale} />
        ) : (
          <Note>{hasAnalysis ? t('Not analysed') : t('No analysis')}</Note>
        )}
      </div>
      <div role="cell">
        {stale && <Note>{t('Stale')}</Note>}
        {difficulty !== null && difficultyText(difficulty)}
        {standing?.off && !spike && <OffTargetMark off={standing.off} />}
        {spike && <Badge tone="warning">{t('Spike')}</Badge>}
      </div>
    </>
  );
}
