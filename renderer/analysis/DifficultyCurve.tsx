import { deepEqual } from 'fast-equals';
import { memo, use, useDeferredValue, useMemo, type ReactNode } from 'react';
import { CartesianGrid, Line, LineChart, useChartWidth, usePlotArea, useXAxisScale, XAxis, YAxis } from 'recharts';
import { t, translate } from '../../shared/messages.ts';
import { describeTarget } from '../../shared/planning/targets/scale.ts';
import type { TargetScale } from '../../shared/puzzles/targeting.ts';
import { useSession, useShown } from '../session/context.ts';
import { chartStyle } from './chart-style.ts';
import { curvePoints, heightOf, isBroken, type PackRow } from './pack-rows.ts';
import styles from './pack.module.css';
import { positionTicks } from './position-ticks.ts';
import { ChartFrame } from './report-parts.tsx';
import { CurveRows, describeRow, TargetLayer } from './TargetLayer.tsx';
import { useTargetKeys } from './use-target-keys.ts';

/** About as many as a pointer can tell apart. */
const MOST_POINTS = 150;
/** With more points than this, only those that need attention get a mark. */
const MOST_PLAIN_DOTS = 60;
/** The pixels of a chart's width that are beside its levels. */
const AXIS_MARGINS = 70;

interface ChartProps {
  points: readonly PackRow[];
  first: number;
  last: number;
  /** The terms that all the levels share, if they do. Harder is higher on any scale. */
  scale?: TargetScale;
}

/** Targets and measured difficulty in level order, with a line for each kind, since each has its own scale. */
export function DifficultyCurve({ rows, scale }: { rows: readonly PackRow[]; scale?: TargetScale }): ReactNode {
  const session = useSession();
  const levelId = useShown((shown) => shown.levelId);
  const current = rows.find(({ id }) => id === levelId);
  const onKeyDown = useTargetKeys(rows, current);
  const drawn = useDeferredValue(rows);
  const points = useMemo(() => curvePoints(drawn, MOST_POINTS), [drawn]);
  if (rows.length < 2)
    return <p className={styles.noCurve}>{t('The difficulty curve appears here once there are two levels.')}</p>;
  return (
    <div
      className={styles.curve}
      role="slider"
      tabIndex={0}
      aria-label={t('Targets and difficulty in level order')}
      aria-description={t('Left and Right choose a level. Up and Down change its target, and Delete removes it.')}
      aria-orientation="vertical"
      aria-valuenow={Math.round((current?.target ?? 0) * 100)}
      aria-valuetext={current && describeRow(session, current)}
      onKeyDown={onKeyDown}
    >
      <CurveRows value={rows}>
        <Chart points={points} first={rows[0].position} last={rows[rows.length - 1].position} scale={scale} />
      </CurveRows>
      {points.length === 0 && rows.every(({ target }) => target === undefined) && (
        <p className={styles.invitation}>{t('Drag here to draw targets. Analyse pack adds what is measured.')}</p>
      )}
      {current && <p className={styles.keyReadout}>{describeRow(session, current)}</p>}
    </div>
  );
}

/** Without a percentage that all the levels share, a figure on the axis would contradict those of some levels. */
function axisLabel(difficulty: number, scale?: TargetScale): string {
  if (scale?.unit === 'percent') return translate(describeTarget(difficulty, scale));
  return difficulty === 0 ? t('Easy') : difficulty === 1 ? t('Hard') : '';
}

const Chart = memo(function Chart({ points, first, last, scale }: ChartProps): ReactNode {
  function dot(kind: string, { cx, cy, index }: { cx?: number; cy?: number; index: number }): ReactNode {
    const row = points[index];
    const isOnLine = (at: number): boolean => points[at]?.kind === kind && heightOf(points[at]) !== null;
    if (!isOnLine(index)) return null;
    const transform = `translate(${cx} ${cy})`;
    if (isBroken(row)) return <path transform={transform} className={styles.broken} d="M-4-4 4 4M4-4-4 4" />;
    if (row.spike) return <path transform={transform} className={styles.spike} d="M0-6 6 4H-6Z" />;
    if (row.standing?.off) return <path transform={transform} className={styles.spike} d="M0-5 5 0 0 5-5 0Z" />;
    const isAlone = !isOnLine(index - 1) && !isOnLine(index + 1);
    return (
      (isAlone || points.length <= MOST_PLAIN_DOTS) && <circle transform={transform} className={styles.dot} r={2.5} />
    );
  }

  return (
    <ChartFrame>
      {/* A chart without data would have no axes to draw targets on. */}
      <LineChart
        {...chartStyle.chart}
        data={points.length > 0 ? points : [{ position: first } as PackRow]}
        accessibilityLayer={false}
      >
        <CartesianGrid {...chartStyle.grid} />
        <PositionAxis first={first} last={last} isEmpty={points.length === 0} />
        <YAxis
          {...chartStyle.yAxis}
          domain={[0, 1]}
          allowDataOverflow={points.length === 0}
          ticks={[0, 0.5, 1]}
          interval={0}
          tickFormatter={(value: number) => axisLabel(value, scale)}
        />
        <CurrentLine />
        {[...new Set(points.map(({ kind }) => kind))].map((kind) => (
          <Line
            key={kind}
            {...chartStyle.line}
            strokeWidth={1.5}
            activeDot={false}
            dataKey={(row: PackRow) => (row.kind === kind ? heightOf(row) : null)}
            dot={(place) => dot(kind, place)}
          />
        ))}
        <TargetLayer marked={points.filter((row) => heightOf(row) !== null)} />
      </LineChart>
    </ChartFrame>
  );
}, deepEqual);

/** It chooses labels that fit. Recharts would lay out the page once for each label, to measure it. */
function PositionAxis({ first, last, isEmpty }: { first: number; last: number; isEmpty: boolean }): ReactNode {
  const width = (useChartWidth() ?? 0) - AXIS_MARGINS;
  return (
    <XAxis
      {...chartStyle.xAxis}
      dataKey="position"
      type="number"
      domain={[first, last]}
      allowDataOverflow={isEmpty}
      ticks={positionTicks(first, last, width)}
      interval={0}
      padding={{ left: 10, right: 8 }}
    />
  );
}

/** Marks the level on the canvas. It follows that by itself, so that the chart is not drawn again. */
function CurrentLine(): ReactNode {
  const levelId = useShown((shown) => shown.levelId);
  const current = use(CurveRows).find(({ id }) => id === levelId);
  const [area, xScale] = [usePlotArea(), useXAxisScale()];
  const x = current && xScale?.(current.position);
  return area && x !== undefined && <path className={styles.current} d={`M${x} ${area.y}v${area.height}`} />;
}
