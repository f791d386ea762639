import { FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts';
import { t } from '../../../shared/messages.ts';
import type { ScriptedReport, ScriptedSettings } from '../../../shared/puzzles/scripted/index.ts';
import { chartStyle } from '../../analysis/chart-style.ts';
import { ChartBlock, ReportColumns, Stat, Stats } from '../../analysis/report-parts.tsx';
import type { ReportProps } from '../../session/kind-ui.ts';
import { Empty } from '../../ui/layout.tsx';
import { MarkKey } from './marks.tsx';

const percent = (share: number): string => t('{share, number, percent}', { share });
const count = (value: number): string => t('{value, number}', { value });
const atLeast = (value: number): string => t('at least {value, number}', { value });

export function Report({ report }: ReportProps<ScriptedSettings, ScriptedReport>): ReactNode {
  const { bots, survey, spare, replay, shortest, states, difficulty } = report;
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
            meaning={t('It mostly follows the positions searched. A move limit changes it little.')}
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
          label={t('Positions searched')}
          value={count(states)}
          help={t('How many different positions the solver looked at. Difficulty mostly follows this.')}
        />
        {deadEnds && (
          <Stat
            label={t('Dead ends')}
            value={deadEnds.isExact ? percent(deadEnds.states / deadEnds.of) : atLeast(deadEnds.states)}
            mark={survey.trapCells.length > 0 && <MarkKey mark="trap" />}
            detail={deadEnds.isExact ? t('of all {n, number}', { n: deadEnds.of }) : undefined}
            help={t(
              'Positions from which no moves win. Red crosses on the board show where one wrong move leads into them.',
            )}
          />
        )}
        {spare && (
          <Stat
            label={t('Unneeded pieces')}
            value={(spare.isExact ? count : atLeast)(spare.spare.length)}
            mark={spare.spare.length > 0 && <MarkKey mark="spare" />}
            tone={spare.spare.length > 0 ? 'warning' : undefined}
            help={t('Removing one of them does not change the shortest win. They have a dashed frame on the board.')}
          />
        )}
      </Stats>
      {steps.length > 1 && (
        <ChartBlock title={t('Choices along the solution')}>
          <BarChart data={steps} {...chartStyle.chart}>
            <CartesianGrid {...chartStyle.grid} />
            <XAxis dataKey="move" {...chartStyle.xAxis} />
            <YAxis allowDecimals={false} {...chartStyle.yAxis} />
            <Tooltip labelFormatter={(move) => t('Move {move}', { move: Number(move) })} {...chartStyle.tooltip} />
            <Bar
              dataKey="traps"
              name={t('Lead to a dead end')}
              stackId="moves"
              {...chartStyle.bar}
              fill="var(--danger)"
            />
            <Bar dataKey="others" name={t('Other moves')} stackId="moves" {...chartStyle.bar} />
          </BarChart>
        </ChartBlock>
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
