import type { ReactNode } from 'react';
import { CartesianGrid, Line, LineChart, Tooltip, XAxis, YAxis } from 'recharts';
import { t } from '../../../shared/messages.ts';
import type { LinkReport, LinkSettings } from '../../../shared/puzzles/link/index.ts';
import { chartStyle } from '../../analysis/chart-style.ts';
import { AxisName } from '../../analysis/keys.tsx';
import { ChartFrame, ReportBlock, ReportColumns, Stat, Stats } from '../../analysis/report-parts.tsx';
import type { ReportProps } from '../../session/kind-ui.ts';

export function Report({ level, report }: ReportProps<LinkSettings, LinkReport>): ReactNode {
  const { timeLimit, deal } = level.settings;
  const pairs = report.tiles / 2;
  return (
    <ReportColumns>
      <Stats>
        {report.difficulty !== null && (
          <Stat
            label={t('Difficulty')}
            value={t('{share, number, percent}', { share: report.difficulty })}
            meaning={t('It rises when random play gets stuck, few pairs are open, or time is short.')}
          />
        )}
        <Stat label={t('Pairs')} value={pairs} />
        <Stat
          label={t('Opening pairs')}
          value={report.openingPairs}
          help={t("Pairs that can be joined at the start. A shuffled deal is counted for the level's seed.")}
        />
        <Stat
          label={t('Random play clears')}
          value={t('{share, number, percent}', { share: report.randomClearRate })}
          detail={
            deal === 'fixed'
              ? t('of {n, plural, one {# game} other {# games}}', { n: report.runs })
              : t('of {n, plural, one {# deal} other {# deals}}', { n: report.runs })
          }
          help={t('How often picking open pairs at random clears the board without a shuffle.')}
        />
        <Stat
          label={t('Time per pair')}
          value={timeLimit > 0 ? t('{seconds} s', { seconds: (timeLimit / pairs).toFixed(1) }) : t('No limit')}
          help={t('The time limit, divided by the number of pairs')}
        />
      </Stats>
      {report.choices.length > 1 && (
        <ReportBlock title={t('Pairs that can be joined')}>
          <ChartFrame>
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
              <Tooltip
                labelFormatter={(cleared) =>
                  t('After {n, plural, one {# pair} other {# pairs}}', { n: Number(cleared) })
                }
                {...chartStyle.tooltip}
              />
              <Line dataKey="open" name={t('Open pairs')} {...chartStyle.line} />
            </LineChart>
          </ChartFrame>
          <AxisName>{t('Pairs cleared so far')}</AxisName>
        </ReportBlock>
      )}
    </ReportColumns>
  );
}
