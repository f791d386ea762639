import type { ReactNode } from 'react';
import { CartesianGrid, Line, LineChart, ReferenceLine, Tooltip, XAxis, YAxis } from 'recharts';
import { t, translate } from '../../../shared/messages.ts';
import type { Match3Report } from '../../../shared/puzzles/match3/analysis/report.ts';
import { chartStyle } from '../../analysis/chart-style.ts';
import { ChartBlock } from '../../analysis/report-parts.tsx';
import { botLooks } from './bot-looks.ts';

const percent = (rate: number): string => t('{rate, number, percent}', { rate });

export function WinRateChart({ report: { bots, byMoveLimit, moveLimit } }: { report: Match3Report }): ReactNode {
  const rows = byMoveLimit.map(({ moves }, index) => ({
    moves,
    ...Object.fromEntries(bots.map((result) => [result.bot, result.byMoveLimit[index].winRate])),
  }));
  // The tick at the level's limit also names the upright line.
  const ticks = [...(moveLimit > rows.length / 4 ? [0] : []), moveLimit, rows.length];
  const tickText = (n: number): string =>
    n === 0
      ? '0'
      : n === moveLimit
        ? t('Now {n, number}', { n })
        : t('{n, plural, one {# move} other {# moves}}', { n });
  const title = t('Bot win rate by move limit');
  return (
    <ChartBlock title={title}>
      <LineChart {...chartStyle.chart} data={rows} title={title}>
        <CartesianGrid {...chartStyle.grid} />
        <XAxis
          {...chartStyle.xAxis}
          dataKey="moves"
          type="number"
          domain={[0, rows.length]}
          ticks={ticks}
          tickFormatter={tickText}
        />
        <YAxis {...chartStyle.yAxis} domain={[0, 1]} ticks={[0, 0.5, 1]} tickFormatter={percent} />
        <ReferenceLine x={moveLimit} stroke="var(--warning)" />
        <Tooltip
          {...chartStyle.tooltip}
          labelFormatter={(moves) => t('{n, plural, one {# move} other {# moves}}', { n: Number(moves) })}
          formatter={(rate) => percent(Number(rate))}
        />
        {bots.map(({ bot }) => {
          const { label, stroke, dashes } = botLooks[bot];
          return (
            <Line
              key={bot}
              {...chartStyle.line}
              name={translate(label)}
              dataKey={bot}
              stroke={stroke}
              strokeDasharray={dashes}
            />
          );
        })}
      </LineChart>
    </ChartBlock>
  );
}
