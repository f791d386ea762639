import { FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts';
import { t } from '../../../shared/messages.ts';
import type { ScriptedReport, ScriptedSettings } from '../../../shared/puzzles/scripted/index.ts';
import { chartStyle } from '../../analysis/chart-style.ts';
import { AxisName, Key, KeyEntry } from '../../analysis/keys.tsx';
import { ChartFrame, ReportBlock, ReportColumns, Stat, Stats } from '../../analysis/report-parts.tsx';
import type { ReportProps } from '../../session/kind-ui.ts';
import { Empty, Note } from '../../ui/layout.tsx';

const percent = (share: number): string => t('{share, number, percent}', { share });
const count = (value: number): string => t('{value, number}', { value });
const atLeast = (value: number): string => t('at least {value, number}', { value });

export function Report({ report }: ReportProps<ScriptedSettings, ScriptedReport>): ReactNode {
  const { bots, survey, reach, spare, replay, shortest, states, difficulty } = report;
  if (bots) return <BotReport bots={bots} difficulty={difficulty} />;
  if (report.withoutGoal) {
    return (
      <Empty icon={FlaskConical} title={t('This game has no rules')}>
        {t('To play and analyse its levels, link it to a game script in the inspector.')}
      </Empty>
    );
  }

  const deadEnds = survey?.deadEnds;
  const steps =
    survey?.steps.map(({ choices, traps }, index) => ({ move: index + 1, others: choices - traps, traps })) ?? [];
  return (
    <ReportColumns>
      <Stats>
        {difficulty !== null && (
          <Stat
            label={t('Difficulty')}
            value={percent(difficulty)}
            meaning={t('0% is trivial. It rises with the number of positions that the solver must try.')}
          />
        )}
        {replay && (
          <Stat
            label={t('Moves to win')}
            value={count(replay.moves.length)}
            detail={shortest ? t('the fewest') : t('or fewer')}
          />
        )}
        <Stat
          label={t('Positions tried')}
          detail={replay ? t('until a win') : undefined}
          value={count(states)}
          help={t('How many different positions the solver looked at before it had its answer')}
        />
        {deadEnds && (
          <Stat
            label={t('Dead ends')}
            value={deadEnds.isExact ? percent(deadEnds.states / deadEnds.of) : atLeast(deadEnds.states)}
            detail={deadEnds.isExact ? t('of positions') : undefined}
            help={t('Positions that a player can reach, but can no longer win from')}
          />
        )}
        {spare && (
          <Stat
            label={t('Unneeded pieces')}
            value={(spare.isExact ? count : atLeast)(spare.spare.length)}
            tone={spare.spare.length > 0 ? 'warning' : undefined}
            help={t('Removing one of them does not change the shortest win.')}
          />
        )}
      </Stats>
      {reach && (
        <ReportBlock title={t('Why it cannot be won')}>
          <Note>
            {reach.reached.length + reach.fatal.length > 0
              ? t(
                  'The marks on the board show every cell that moves can bring a piece to. Look for a cell that the win needs, and that has a cross or no mark.',
                )
              : t('No move brings a piece to another cell.')}
          </Note>
        </ReportBlock>
      )}
      {steps.length > 1 && (
        <ReportBlock title={t('Choices along the solution')}>
          <Key>
            <KeyEntry color="var(--danger)">{t('Dead ends')}</KeyEntry>
            <KeyEntry color="var(--accent)">{t('Other moves')}</KeyEntry>
          </Key>
          <ChartFrame>
            <BarChart data={steps} {...chartStyle.chart}>
              <CartesianGrid {...chartStyle.grid} />
              <XAxis dataKey="move" interval="equidistantPreserveStart" minTickGap={12} {...chartStyle.xAxis} />
              <YAxis allowDecimals={false} {...chartStyle.yAxis} />
              <Tooltip labelFormatter={(move) => t('Move {move}', { move: Number(move) })} {...chartStyle.tooltip} />
              <Bar dataKey="traps" name={t('Dead ends')} stackId="moves" {...chartStyle.bar} fill="var(--danger)" />
              <Bar dataKey="others" name={t('Other moves')} stackId="moves" {...chartStyle.bar} />
            </BarChart>
          </ChartFrame>
          <AxisName>{t('Move of the solution')}</AxisName>
        </ReportBlock>
      )}
    </ReportColumns>
  );
}

function BotReport({
  bots: { runs, wins, randomWins, winningMoves },
  difficulty,
}: {
  difficulty: number | null;
  bots: NonNullable<ScriptedReport['bots']>;
}): ReactNode {
  const detail = t('of {n, plural, one {# game} other {# games}}', { n: runs });
  return (
    <ReportColumns>
      <Stats>
        {difficulty !== null && (
          <Stat
            label={t('Difficulty')}
            value={percent(difficulty)}
            meaning={t('How often the bots lose. The one that looks ahead counts most.')}
          />
        )}
        <Stat
          label={t('Win rate')}
          value={percent(wins / runs)}
          detail={detail}
          help={t('By a bot that looks ahead, but cannot see the random numbers.')}
        />
        <Stat label={t('Random play wins')} value={percent(randomWins / runs)} detail={detail} />
        {wins > 0 && (
          <Stat label={t('Moves to win')} value={count(Math.round(winningMoves / wins))} detail={t('on average')} />
        )}
      </Stats>
    </ReportColumns>
  );
}
