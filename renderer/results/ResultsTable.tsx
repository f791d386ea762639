import { useVirtualizer } from '@tanstack/react-virtual';
import { History, MessageSquareText } from 'lucide-react';
import { useEffect, useId, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { t, translate } from '../../shared/messages.ts';
import type { Level, Pack } from '../../shared/pack/model.ts';
import { resultsOn } from '../../shared/planning/attempts/level-results.ts';
import styles from './results.module.css';
import { totalColumns } from './words.ts';

const ROW_HEIGHT = 32;

export interface ResultsTableProps {
  pack: Pack;
  levels: readonly Level[];
  chosen: Level;
  onChoose: (level: Level) => void;
}

/** A row of totals for each level that has results. */
export function ResultsTable({ pack, levels, chosen, onChoose }: ResultsTableProps): ReactNode {
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const rows = useVirtualizer({
    count: levels.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 4,
    // The rows start under the sticky header.
    scrollPaddingEnd: ROW_HEIGHT,
  });
  const position = levels.indexOf(chosen);
  useEffect(() => rows.scrollToIndex(position), [rows, position]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const wanted = { ArrowUp: position - 1, ArrowDown: position + 1, Home: 0, End: levels.length - 1 }[event.key];
    if (wanted === undefined) return;
    event.preventDefault();
    if (levels[wanted]) onChoose(levels[wanted]);
  };
  return (
    <div
      ref={scroller}
      className={styles.table}
      role="grid"
      tabIndex={0}
      aria-label={t('Results by level')}
      aria-rowcount={levels.length + 1}
      aria-activedescendant={`${id}-${position}`}
      onKeyDown={onKeyDown}
    >
      <div className={styles.head} role="row" aria-rowindex={1} style={{ height: ROW_HEIGHT }}>
        <div role="columnheader">{t('Level')}</div>
        {totalColumns.map(({ label, tooltip }) => (
          <div key={label.id} role="columnheader" title={translate(tooltip)}>
            {translate(label)}
          </div>
        ))}
      </div>
      <div className={styles.body} role="rowgroup" style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start }) => (
          <div
            key={levels[index].uid}
            id={`${id}-${index}`}
            className={styles.row}
            role="row"
            aria-rowindex={index + 2}
            aria-selected={index === position}
            style={{ top: start, height: ROW_HEIGHT }}
            onClick={() => onChoose(levels[index])}
          >
            <Cells pack={pack} level={levels[index]} />
          </div>
        ))}
      </div>
    </div>
  );
}

function Cells({ pack, level }: { pack: Pack; level: Level }): ReactNode {
  const results = resultsOn(level, pack);
  if (!results) return null;
  const comments = results.feedback.filter(({ comment }) => comment.trim()).length;
  const older = results.attempts.filter(({ version }) => version !== results.version).length;
  const mark = (Icon: typeof History, count: number, label: string): ReactNode =>
    count > 0 && (
      <small role="img" aria-label={label} title={label}>
        <Icon size={13} />
        {count}
      </small>
    );
  return (
    <>
      <div role="gridcell">
        <span title={level.id}>{level.name || level.id}</span>
        {mark(MessageSquareText, comments, t('{comments, plural, one {# comment} other {# comments}}', { comments }))}
        {mark(History, older, t('{older, plural, one {# attempt} other {# attempts}} on an older version', { older }))}
      </div>
      {totalColumns.map(({ label, text }) => (
        <div key={label.id} role="gridcell">
          {text(results.totals)}
        </div>
      ))}
    </>
  );
}
