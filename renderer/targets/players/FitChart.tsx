import type { ReactNode } from 'react';
import { CartesianGrid, ReferenceLine, Scatter, ScatterChart, XAxis, YAxis, ZAxis } from 'recharts';
import { t } from '../../../shared/messages.ts';
import type { Surprise } from '../../../shared/planning/players/surprises.ts';
import type { Observation } from '../../../shared/puzzles/player-fit.ts';
import { chartStyle } from '../../analysis/chart-style.ts';
import { difficultyText } from '../../analysis/pack-rows.ts';
import { ChartBlock } from '../../analysis/report-parts.tsx';

const MOST_DOTS = 200;
const axis = { type: 'number' as const, domain: [0, 1], ticks: [0, 0.25, 0.5, 0.75, 1], tickFormatter: difficultyText };
const axisLabel = chartStyle.xAxis.tick;

/** A dot for each level. With a perfect fit, all would lie on the diagonal. */
export function FitChart({
  observations,
  harder,
}: {
  observations: readonly Observation[];
  harder: readonly Surprise[];
}): ReactNode {
  const every = Math.ceil(observations.length / MOST_DOTS);
  const marked = new Set(harder.map(({ uid }) => uid));
  const dots = observations
    .filter(({ leftOut }, index) => leftOut !== undefined && index % every === 0)
    .map(({ uid, leftOut, wins, attempts }) => ({
      predicted: leftOut,
      real: wins / attempts,
      fill: marked.has(uid) ? 'var(--warning)' : 'var(--accent-text)',
    }));
  if (dots.length === 0) return null;
  return (
    <ChartBlock title={t('Each dot is a level. Under the line, it was harder than expected.')}>
      <ScatterChart margin={{ ...chartStyle.chart.margin, right: 18 }} accessibilityLayer={false}>
        <CartesianGrid {...chartStyle.grid} />
        <XAxis
          {...chartStyle.xAxis}
          {...axis}
          dataKey="predicted"
          height={38}
          label={{ ...axisLabel, value: t('Win rate expected from the bots'), position: 'insideBottom' }}
        />
        <YAxis
          {...chartStyle.yAxis}
          {...axis}
          dataKey="real"
          width={56}
          label={{
            ...axisLabel,
            value: t('Players’ win rate'),
            angle: -90,
            position: 'insideLeft',
            style: { textAnchor: 'middle' },
          }}
        />
        <ZAxis range={[36, 36]} />
        <ReferenceLine
          segment={[
            { x: 0, y: 0 },
            { x: 1, y: 1 },
          ]}
          stroke="var(--text-muted)"
          strokeDasharray="3 3"
        />
        <Scatter data={dots} fillOpacity={0.8} isAnimationActive={false} />
      </ScatterChart>
    </ChartBlock>
  );
}
