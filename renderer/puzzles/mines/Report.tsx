import { MapPin } from 'lucide-react';
import type { ReactNode } from 'react';
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts';
import { msg, t, translate } from '../../../shared/messages.ts';
import type { MinesReport } from '../../../shared/puzzles/mines/analysis.ts';
import { chance } from '../../../shared/puzzles/mines/chance.ts';
import { moveStart } from '../../../shared/puzzles/mines/editing.ts';
import type { MinesSettings } from '../../../shared/puzzles/mines/level.ts';
import type { PaintedReport } from '../../../shared/puzzles/mines/painted-analysis.ts';
import type { RandomReport } from '../../../shared/puzzles/mines/random-analysis.ts';
import { chartStyle } from '../../analysis/chart-style.ts';
import { AxisName, Key, KeyEntry } from '../../analysis/keys.tsx';
import { ChartFrame, Explained, ReportBlock, ReportColumns, Stat, Stats } from '../../analysis/report-parts.tsx';
import { useSession } from '../../session/context.ts';
import { Button } from '../../ui/Button.tsx';
import { Note, Progress, Row } from '../../ui/layout.tsx';
import type { ReportProps } from '../../session/kind-ui.ts';
import styles from './mines.module.css';

const MOST_LISTED_GUESSES = 30;
const BBBV_HELP = msg('The fewest clicks that clear the board. Players call this 3BV.');

export function Report({ report, ...props }: ReportProps<MinesSettings, MinesReport>): ReactNode {
  return report.layout === 'painted' ? <Painted report={report} {...props} /> : <Random report={report} />;
}

function Painted(props: ReportProps<MinesSettings, PaintedReport>): ReactNode {
  const { noGuess, guesses, complete, survival, bbbv, openings, difficulty, steps } = props.report;
  const stepRows = [
    { rule: t('One number'), help: t('One number is enough to decide its neighbours'), steps: steps.single },
    { rule: t('Two numbers'), help: t('Two numbers that share neighbours must be compared'), steps: steps.pair },
    { rule: t('A chain of numbers'), help: t('Three or more numbers must be used together'), steps: steps.region },
    {
      rule: t('Mine count // as a way to reason'),
      help: t('The number of mines that are left must be used too'),
      steps: steps.total,
    },
  ];
  const mostSteps = Math.max(1, ...stepRows.map((row) => row.steps));
  return (
    <ReportColumns>
      <Stats>
        <Stat
          label={t('Forced guesses')}
          value={noGuess === null ? t('Unknown') : noGuess ? t('None') : `${guesses.length}${complete ? '' : '+'}`}
          tone={noGuess ? 'good' : 'warning'}
          help={t('How often logic finds no safe cell, so that the player must guess')}
        />
        <Stat
          label={t('Chance to win')}
          value={share(complete ? survival : null)}
          help={t('The chance that a perfect player survives every forced guess')}
        />
        <Stat label={t('Fewest clicks')} value={bbbv} help={translate(BBBV_HELP)} />
        <Stat
          label={t('Empty areas')}
          value={openings}
          help={t('Areas with no mine nearby, which open with one click')}
        />
        <Stat
          label={t('Difficulty')}
          value={share(difficulty)}
          help={t('From the clicks, the logic and the luck needed')}
        />
      </Stats>
      <div className={styles.findings}>
        {guesses.length > 0 && <Guesses {...props} />}
        <ReportBlock title={t('Steps, by the logic that they need')}>
          {stepRows.map(({ rule, help, steps }) => (
            <div key={rule} className={styles.steps}>
              <Explained help={help}>{rule}</Explained>
              <Progress label={rule} share={steps / mostSteps} />
              <strong>{t('{value, number}', { value: steps })}</strong>
            </div>
          ))}
        </ReportBlock>
      </div>
    </ReportColumns>
  );
}

function Guesses({ report, stale, edit }: ReportProps<MinesSettings, PaintedReport>): ReactNode {
  const session = useSession();
  const { guesses, suggestedStart } = report;
  const unlisted = guesses.length - MOST_LISTED_GUESSES;
  return (
    <ReportBlock title={t('Where logic stops')}>
      {guesses.slice(0, MOST_LISTED_GUESSES).map(({ cell, risk }, index) => (
        <Row key={index}>
          <Button
            variant="ghost"
            icon={MapPin}
            tooltip={t('Show this cell')}
            disabled={stale}
            onClick={() => session.showCells([cell])}
          >
            {t('Row {row}, column {column}: {risk} risk', {
              row: cell[1] + 1,
              column: cell[0] + 1,
              risk: chance(risk),
            })}
          </Button>
        </Row>
      ))}
      {unlisted > 0 && <Note>{t('And {n, number} more.', { n: unlisted })}</Note>}
      {suggestedStart && (
        <Row>
          <Button
            tooltip={t('Mark a cell in the largest opening as safe')}
            disabled={stale}
            onClick={() =>
              edit(msg('Add start cell'), (level) => moveStart(level, { x: suggestedStart[0], y: suggestedStart[1] }))
            }
          >
            {t('Add a start cell')}
          </Button>
        </Row>
      )}
    </ReportBlock>
  );
}

function Random({ report }: { report: RandomReport }): ReactNode {
  const { winRate, noGuessShare, bbbv, runs, failedDeals, undecided, difficulty, byGuesses } = report;
  return (
    <ReportColumns>
      <Stats>
        <Stat
          label={t('Need no guess')}
          value={share(noGuessShare)}
          help={t('The share of boards that logic alone clears')}
        />
        <Stat
          label={t('Bot win rate')}
          value={share(winRate)}
          help={t('Exact logic, and the safest cell when it must guess')}
        />
        <Stat
          label={t('Fewest clicks')}
          value={bbbv ?? '–'}
          detail={t('on a typical board')}
          help={translate(BBBV_HELP)}
        />
        <Stat
          label={t('Boards')}
          value={t('{value, number}', { value: runs })}
          help={t('How many random boards the bot played')}
        />
        <Stat
          label={t('Difficulty')}
          value={share(difficulty)}
          help={t('From the clicks, the logic and the luck needed')}
        />
        {failedDeals > 0 && (
          <Stat
            label={t('Failed deals')}
            value={failedDeals}
            tone="danger"
            help={t('Seeds for which no board without guessing was found')}
          />
        )}
        {undecided > 0 && (
          <Stat label={t('Too complex')} value={undecided} tone="warning" help={t('Left out of the rates')} />
        )}
      </Stats>
      {byGuesses.length > 0 && (
        <ReportBlock title={t('Boards that the bot played')}>
          <Key>
            <KeyEntry color="var(--accent)">{t('Won')}</KeyEntry>
            <KeyEntry color="var(--danger)">{t('Lost')}</KeyEntry>
          </Key>
          <ChartFrame>
            <BarChart {...chartStyle.chart} data={byGuesses}>
              <CartesianGrid {...chartStyle.grid} />
              <XAxis {...chartStyle.xAxis} dataKey="guesses" />
              <YAxis {...chartStyle.yAxis} allowDecimals={false} />
              <Tooltip
                {...chartStyle.tooltip}
                labelFormatter={(guesses) => t('{n, plural, one {# guess} other {# guesses}}', { n: Number(guesses) })}
              />
              <Bar {...chartStyle.bar} stackId="boards" dataKey="won" name={t('Won')} />
              <Bar {...chartStyle.bar} stackId="boards" dataKey="lost" name={t('Lost')} fill="var(--danger)" />
            </BarChart>
          </ChartFrame>
          <AxisName>{t('Guesses made')}</AxisName>
        </ReportBlock>
      )}
    </ReportColumns>
  );
}

function share(value: number | null): string {
  return value === null ? '–' : translate(chance(value));
}
