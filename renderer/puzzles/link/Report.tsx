import type { ReactNode } from 'react';
import { CartesianGrid, Line, LineChart, Tooltip, XAxis, YAxis } from 'recharts';
import type { LinkReport, LinkSettings } from '../../../shared/puzzles/link/index.ts';
import { count, percent } from '../../../shared/words.ts';
import { chartStyle } from '../../analysis/chart-style.ts';
import { ChartBlock, ReportColumns, Stat, Stats } from '../../analysis/report-parts.tsx';
import type { ReportProps } from '../../session/kind-ui.ts';

export function Report({ level, report }: ReportProps<LinkSettings, LinkReport>): ReactNode {
  const { timeLimit, deal } = level.settings;
  const pairs = report.tiles / 2;
  return (
    <ReportColumns>
      <Stats>
        <Stat label="Pairs" value={pairs} />
        <Stat
          label="Opening pairs"
          value={report.openingPairs}
          help="Pairs that can be joined at the start. A shuffled deal is counted for the level's seed."
        />
        <Stat
          label="Random play clears"
          value={percent(report.randomClearRate)}
          detail={`of ${count(report.runs, deal === 'fixed' ? 'game' : 'deal')}`}
          help="How often picking open pairs at random clears the board without a shuffle."
        />
        <Stat label="Time a pair" value={timeLimit > 0 ? `${(timeLimit / pairs).toFixed(1)} s` : 'No limit'} />
      </Stats>
      {report.choices.length > 1 && (
        <ChartBlock title="Open pairs along the solution">
          <LineChart data={report.choices} {...chartStyle.chart}>
            <CartesianGrid {...chartStyle.grid} />
            <XAxis
              dataKey="cleared"
              type="number"
              domain={[0, 'dataMax']}
              allowDecimals={false}
              {...chartStyle.xAxis}
            />
            <YAxis allowDecimals={false} {...chartStyle.yAxis} />
            <Tooltip labelFormatter={(cleared) => `After ${count(Number(cleared), 'pair')}`} {...chartStyle.tooltip} />
            <Line dataKey="open" name="Open pairs" {...chartStyle.line} />
          </LineChart>
        </ChartBlock>
      )}
    </ReportColumns>
  );
}
