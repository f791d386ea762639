import type { ReactNode } from 'react';
import { CartesianGrid, Legend, Line, LineChart, ReferenceLine, Tooltip, XAxis, YAxis } from 'recharts';
import type { Match3Report } from '../../../shared/puzzles/match3/analysis/report.ts';
import { count, percent } from '../../../shared/words.ts';
import { chartStyle } from '../../analysis/chart-style.ts';
import { ChartBlock } from '../../analysis/report-parts.tsx';
import { botLooks } from './bot-looks.ts';

const TITLE = 'Bot win rate by move limit';

export function WinRateChart({ report: { bots, byMoveLimit, moveLimit } }: { report: Match3Report }): ReactNode {
  const rows = byMoveLimit.map(({ moves }, index) => ({
    moves,
    ...Object.fromEntries(bots.map((result) => [result.bot, result.byMoveLimit[index].winRate])),
  }));
  return (
    <ChartBlock title={TITLE}>
      <LineChart {...chartStyle.chart} data={rows} title={TITLE}>
        <CartesianGrid {...chartStyle.grid} />
        <XAxis {...chartStyle.xAxis} dataKey="moves" type="number" domain={[0, rows.length]} allowDecimals={false} />
        <YAxis {...chartStyle.yAxis} domain={[0, 1]} ticks={[0, 0.5, 1]} tickFormatter={percent} />
        <ReferenceLine x={moveLimit} stroke="var(--warning)" />
        <Tooltip
          {...chartStyle.tooltip}
          labelFormatter={(moves) => count(Number(moves), 'move')}
          formatter={(rate) => percent(Number(rate))}
        />
        <Legend iconType="plainline" iconSize={12} wrapperStyle={{ fontSize: 11, whiteSpace: 'nowrap' }} />
        {bots.map(({ bot }) => {
          const { label, stroke, dashes } = botLooks[bot];
          return (
            <Line key={bot} {...chartStyle.line} name={label} dataKey={bot} stroke={stroke} strokeDasharray={dashes} />
          );
        })}
      </LineChart>
    </ChartBlock>
  );
}
