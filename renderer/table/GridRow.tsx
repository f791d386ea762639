import { CornerDownRight, History, Triangle, type LucideIcon } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { t, translate } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import { positionOf } from '../../shared/pack/variants.ts';
import { shownIn, type Column, type TableSource } from '../../shared/planning/table/column.ts';
import { standingIn } from '../../shared/planning/table/result-columns.ts';
import { fingerprintOf } from '../../shared/puzzles/fingerprint.ts';
import type { Status } from '../analysis/ledger.ts';
import { useStatus } from '../analysis/store.ts';
import { VerdictBadge } from '../analysis/VerdictBadge.tsx';
import { Note, Progress } from '../ui/layout.tsx';
import { LevelThumbnail } from '../ui/LevelThumbnail.tsx';
import { FIXED_COLUMNS, ROW_HEIGHT, type Box } from './geometry.ts';
import styles from './grid.module.css';
import type { Place } from './selection.ts';

interface GridRowProps {
  level: Level;
  row: number;
  top: number;
  columns: readonly Column[];
  boxes: readonly Box[];
  source: TableSource;
  isSpike: boolean;
  /** Its first and last selected columns and its active one, or -1. */
  from: number;
  to: number;
  active: number;
}

export function cellId({ row, column }: Place): string {
  return `table-cell-${row}-${column}`;
}

export const GridRow = memo(function GridRow(props: GridRowProps): ReactNode {
  const { level, row, top, columns, boxes, source, isSpike, from, to, active } = props;
  const status = useStatus(level);
  const position = positionOf(source.pack.levels, level);
  const content = (column: Column, text: string): ReactNode => {
    switch (column.name) {
      case 'position':
        return (
          <>
            {position ?? <Mark icon={CornerDownRight} label={t('Variant')} />}
            <span className={styles.picture} title={t('Double-click to edit the level')}>
              <LevelThumbnail level={level} size={ROW_HEIGHT - 8} />
            </span>
          </>
        );
      case 'verdict':
        return <Verdict status={status} />;
      case 'measured':
        if (status.result?.report.verdict === 'invalid' && !status.stale) {
          const reason = translate(status.result.report.summary);
          return (
            <span className={styles.reason} title={reason}>
              {reason}
            </span>
          );
        }
        return <Measured {...{ level, source, isSpike, text }} />;
      case 'playersRate':
        return (
          <span className={styles.measured}>
            {level.players && level.players.fingerprint !== fingerprintOf(level, source.pack) && (
              <Mark icon={History} label={t('From an older version of the level')} />
            )}
            {text}
          </span>
        );
      default:
        return <span title={column.type === 'number' ? undefined : text}>{text}</span>;
    }
  };
  return (
    <div className={styles.row} style={{ top, height: ROW_HEIGHT }} role="row" aria-rowindex={row + 2}>
      {columns.map((column, index) => {
        const isThere = column.read(level, source) !== undefined;
        const hint = column.hint?.(level, source);
        return (
          <div
            key={column.name}
            id={cellId({ row, column: index })}
            role="gridcell"
            aria-selected={index >= from && index <= to}
            aria-readonly={!column.write || !isThere}
            title={hint && translate(hint)}
            data-row={row}
            data-column={index}
            data-name={column.name}
            data-type={column.type}
            data-absent={!isThere}
            data-active={index === active}
            data-fixed={index < FIXED_COLUMNS}
            style={{ width: boxes[index].width, left: index < FIXED_COLUMNS ? boxes[index].left : undefined }}
          >
            {content(column, translate(shownIn(column, level, source)))}
          </div>
        );
      })}
    </div>
  );
});

function Verdict({ status: { result, stale, running, failure } }: { status: Status }): ReactNode {
  if (running?.effort === 'full') return <Progress label={t('Analysing…')} share={running.share} />;
  if (failure) {
    return (
      <span title={translate(failure)}>
        <Note tone="danger">{t('Failed')}</Note>
      </span>
    );
  }
  if (!result || stale) return <Note>{result ? t('Stale') : t('Not analysed')}</Note>;
  const { verdict, withoutGoal, summary } = result.report;
  return (
    <span title={translate(summary)}>
      <VerdictBadge verdict={verdict} withoutGoal={withoutGoal} stale={false} />
    </span>
  );
}

function Measured({
  level,
  source,
  isSpike,
  text,
}: Pick<GridRowProps, 'level' | 'source' | 'isSpike'> & { text: string }): ReactNode {
  const off = standingIn(level, source)?.off;
  return (
    <span className={styles.measured} data-warning={Boolean(off) || isSpike}>
      {isSpike && <Mark icon={Triangle} label={t('Spike')} />}
      {off && <small>{off === 'hard' ? t('Too hard') : t('Too easy')}</small>}
      {text}
    </span>
  );
}

function Mark({ icon: Icon, label }: { icon: LucideIcon; label: string }): ReactNode {
  return (
    <span className={styles.mark} role="img" aria-label={label} title={label}>
      <Icon size={12} />
    </span>
  );
}
