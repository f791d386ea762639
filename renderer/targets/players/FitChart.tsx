import type { ReactNode } from 'react';
import { CartesianGrid, ReferenceLine, Scatter, ScatterChart, XAxis, YAxis, ZAxis } from 'recharts';
import { t } from '../../../shared/messages.ts';
import type { Observation } from '../../../shared/puzzles/player-fit.ts';
import { chartStyle } from '../../analysis/chart-style.ts';
import { difficultyText } from '../../analysis/pack-rows.ts';
import { ChartBlock } from '../../analysis/report-parts.tsx';

const MOST_DOTS = 200;
const axis = { type: 'number' as const, domain: [0, 1], ticks: [0, 0.25, 0.5, 0.75, 1], tickFormatter: difficultyText };

/** A dot for each level. With a perfect fit, all would lie on the diagonal. */
export function FitChart({ observations }: { observations: readonly Observation[] }): ReactNode {
  const every = Math.ceil(observations.length / MOST_DOTS);
  const dots = observations
    .filter(({ leftOut }, index) => leftOut !== undefined && index % every === 0)
    .map(({ leftOut, wins, attempts }) => ({ predicted: leftOut, real: wins / attempts }));
  if (dots.length === 0) return null;
  return (
    <ChartBlock title={t('Players’ win rate (up), against its prediction from the other levels')}>
      <ScatterChart margin={{ ...chartStyle.chart.margin, right: 18 }} accessibilityLayer={false}>
        <CartesianGrid {...chartStyle.grid} />
        <XAxis {...chartStyle.xAxis} {...axis} dataKey="predicted" />
        <YAxis {...chartStyle.yAxis} {...axis} dataKey="real" />
        <ZAxis range={[36, 36]} />
        <ReferenceLine
          segment={[
            { x: 0, y: 0 },
            { x: 1, y: 1 },
          ]}
          stroke="var(--text-muted)"
          strokeDasharray="3 3"
        />
        <Scatter data={dots} fill="var(--accent-text)" fillOpacity={0.8} isAnimationActive={false} />
      </ScatterChart>
    </ChartBlock>
  );
}
