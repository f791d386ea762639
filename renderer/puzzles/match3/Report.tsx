import type { ReactNode } from 'react';
import { spriteTile } from '../../../shared/draw/scene.ts';
import type { GoalResult, Match3Report } from '../../../shared/puzzles/match3/analysis/report.ts';
import { goalPicture } from '../../../shared/puzzles/match3/art.ts';
import { hasBoardGoal, type Match3Settings } from '../../../shared/puzzles/match3/settings.ts';
import { describeAmount, nameOfGoal } from '../../../shared/puzzles/match3/wording.ts';
import { count, percent } from '../../../shared/words.ts';
import { ReportBlock, ReportColumns, Stat, Stats } from '../../analysis/report-parts.tsx';
import { Note, Progress } from '../../ui/layout.tsx';
import { TilePicture } from '../../ui/Picture.tsx';
import type { ReportProps } from '../../session/kind-ui.ts';
import { botLooks } from './bot-looks.ts';
import styles from './match3.module.css';
import { Tune } from './Tune.tsx';
import { WinRateChart } from './WinRateChart.tsx';

export function Report(props: ReportProps<Match3Settings, Match3Report>): ReactNode {
  const { report, level } = props;

  return (
    <ReportColumns>
      <div className={styles.summary}>
        <Stats>
          {report.bots.map(({ bot, runs, winRate, interval }) => (
            <Stat
              key={bot}
              label={`${botLooks[bot].label} bot`}
              value={percent(winRate)}
              detail={interval.map((bound) => Math.round(bound * 100)).join('–')}
              help={`Bot win rate and its 95% interval, over ${count(runs, 'game')}. ${botLooks[bot].manner} It is not measured on people.`}
            />
          ))}
          <Stat
            label="Reshuffles"
            value={report.reshuffles.toFixed(2)}
            detail="a game"
            help="How often the board has no move and is shuffled."
          />
        </Stats>
        <Tune {...props} />
      </div>
      <WinRateChart report={report} />
      <ReportBlock title="Goals that the greedy bot misses">
        {report.goals
          .toSorted((a, b) => b.missRate - a.missRate)
          .map((result, index) => (
            <GoalMisses key={index} {...result} />
          ))}
        <Note>
          On the board: how often a cell is {hasBoardGoal(level.settings) ? 'left unfinished' : 'never cleared'}.
        </Note>
      </ReportBlock>
    </ReportColumns>
  );
}

function GoalMisses({ goal, missRate, shortfall }: GoalResult): ReactNode {
  const detail = missRate > 0 ? `Missed by ${describeAmount(goal, Math.round(shortfall))} on average` : 'Always met';
  return (
    <div className={styles.misses} title={detail}>
      <TilePicture tile={spriteTile(goalPicture(goal))} size={22} />
      <span>
        {nameOfGoal(goal)} {missRate > 0 && <small>by {Math.round(shortfall).toLocaleString('en-US')}</small>}
      </span>
      <strong>{percent(missRate)}</strong>
      <Progress label={`${nameOfGoal(goal)} missed`} share={missRate} />
    </div>
  );
}
