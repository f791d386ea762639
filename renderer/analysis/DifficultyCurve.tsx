import { memo, type ReactNode } from 'react';
import { CartesianGrid, Line, LineChart, ReferenceLine, ResponsiveContainer, Tooltip, XAxis, YAxis } from 'recharts';
import { percent } from '../../shared/words.ts';
import { selectLevel, useEditor } from '../state/editor.ts';
import { chartStyle } from './chart-style.ts';
import { isBroken, type PackRow } from './pack-rows.ts';
import styles from './pack.module.css';

/** With more levels than this, only those that need attention get a mark. */
const MOST_PLAIN_DOTS = 80;

interface DotProps {
  cx?: number;
  cy?: number;
  index: number;
}

/** Difficulty in level order. A level that cannot be won is drawn at the top. */
export const DifficultyCurve = memo(function DifficultyCurve({ rows }: { rows: readonly PackRow[] }): ReactNode {
  const current = useEditor(({ levelId }) => rows.find(({ id }) => id === levelId));

  function dot({ cx, cy, index }: DotProps): ReactNode {
    const row = rows.at(index);
    if (!row || heightOf(row) === null) return null;
    const transform = `translate(${cx} ${cy})`;
    if (isBroken(row)) return <path transform={transform} className={styles.broken} d="M-4-4 4 4M4-4-4 4" />;
    if (row.spike) return <path transform={transform} className={styles.spike} d="M0-6 6 4H-6Z" />;
    return rows.length <= MOST_PLAIN_DOTS && <circle transform={transform} className={styles.dot} r={2.5} />;
  }

  return (
    <div className={styles.curve} role="group" aria-label="Difficulty curve">
      <div>
        <ResponsiveContainer>
          <LineChart
            {...chartStyle.chart}
            data={rows}
            title="Difficulty in level order"
            onClick={({ activeLabel }) => activeLabel !== undefined && selectLevel(rows[Number(activeLabel) - 1].id)}
          >
            <CartesianGrid {...chartStyle.grid} />
            <XAxis
              {...chartStyle.xAxis}
              dataKey="position"
              type="number"
              domain={[1, rows.length]}
              allowDecimals={false}
              padding={{ left: 8, right: 4 }}
            />
            <YAxis {...chartStyle.yAxis} domain={[0, 1]} ticks={[0, 0.5, 1]} tickFormatter={percent} />
            {current && <ReferenceLine x={current.position} stroke="var(--text-muted)" strokeDasharray="3 3" />}
            <Tooltip
              {...chartStyle.tooltip}
              labelFormatter={(position) => rows.at(Number(position) - 1)?.name}
              formatter={(value) => percent(Number(value))}
            />
            <Line {...chartStyle.line} strokeWidth={1.5} name="Difficulty" dataKey={heightOf} dot={dot} connectNulls />
          </LineChart>
        </ResponsiveContainer>
      </div>
    </div>
  );
});

function heightOf(row: PackRow): number | null {
  return isBroken(row) ? 1 : row.difficulty;
}
