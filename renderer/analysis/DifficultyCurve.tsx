import { deepEqual } from 'fast-equals';
import { memo, useDeferredValue, type ReactNode } from 'react';
import { CartesianGrid, Line, LineChart, ReferenceLine, Tooltip, XAxis, YAxis } from 'recharts';
import { t } from '../../shared/messages.ts';
import { useSession, useShown } from '../session/context.ts';
import { chartStyle } from './chart-style.ts';
import { curvePoints, difficultyText, heightOf, isBroken, type PackRow } from './pack-rows.ts';
import styles from './pack.module.css';
import { ChartFrame } from './report-parts.tsx';

/** About as many as a pointer can tell apart. */
const MOST_POINTS = 150;
/** With more points than this, only those that need attention get a mark. */
const MOST_PLAIN_DOTS = 60;

interface ChartProps {
  points: readonly PackRow[];
  levelCount: number;
  /** The position of the level on the canvas. */
  current?: number;
}

/** Difficulty in level order, with a line for each kind, since each has its own scale. */
export function DifficultyCurve({ rows }: { rows: readonly PackRow[] }): ReactNode {
  const current = useShown(({ levelId }) => rows.find(({ id }) => id === levelId)?.position);
  const shown = useDeferredValue(rows);
  const points = curvePoints(shown, MOST_POINTS);
  if (points.length < 2) {
    return (
      <p className={styles.noCurve}>{t('The difficulty curve appears here once two levels have been analysed.')}</p>
    );
  }
  return <Chart points={points} levelCount={shown.length} current={current} />;
}

const Chart = memo(function Chart({ points, levelCount, current }: ChartProps): ReactNode {
  const session = useSession();
  const rowAt = (position: unknown): PackRow | undefined => points.find((row) => row.position === Number(position));

  function dot(kind: string, { cx, cy, index }: { cx?: number; cy?: number; index: number }): ReactNode {
    const row = points.at(index);
    if (row?.kind !== kind) return null;
    const transform = `translate(${cx} ${cy})`;
    if (isBroken(row)) return <path transform={transform} className={styles.broken} d="M-4-4 4 4M4-4-4 4" />;
    if (row.spike) return <path transform={transform} className={styles.spike} d="M0-6 6 4H-6Z" />;
    return points.length <= MOST_PLAIN_DOTS && <circle transform={transform} className={styles.dot} r={2.5} />;
  }

  return (
    <ChartFrame>
      <LineChart
        {...chartStyle.chart}
        className={styles.curve}
        data={points}
        aria-label={t('Difficulty in level order')}
        onClick={({ activeLabel }) => {
          const row = rowAt(activeLabel);
          if (row) session.selectLevel(row.id);
        }}
      >
        <CartesianGrid {...chartStyle.grid} />
        <XAxis
          {...chartStyle.xAxis}
          dataKey="position"
          type="number"
          domain={[1, levelCount]}
          allowDecimals={false}
          padding={{ left: 8, right: 4 }}
        />
        <YAxis {...chartStyle.yAxis} domain={[0, 1]} ticks={[0, 0.5, 1]} tickFormatter={difficultyText} />
        {current && <ReferenceLine x={current} stroke="var(--text-muted)" strokeDasharray="3 3" />}
        <Tooltip
          {...chartStyle.tooltip}
          labelFormatter={(position) => rowAt(position)?.name}
          formatter={(value) => difficultyText(Number(value))}
        />
        {[...new Set(points.map(({ kind }) => kind))].map((kind) => (
          <Line
            key={kind}
            {...chartStyle.line}
            strokeWidth={1.5}
            name={t('Difficulty')}
            connectNulls
            dataKey={(row: PackRow) => (row.kind === kind ? heightOf(row) : null)}
            dot={(place) => dot(kind, place)}
          />
        ))}
      </LineChart>
    </ChartFrame>
  );
}, deepEqual);
