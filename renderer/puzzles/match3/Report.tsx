import { Film } from 'lucide-react';
import type { ReactNode } from 'react';
import { t, translate } from '../../../shared/messages.ts';
import type { BotResult, GoalResult, Match3Report } from '../../../shared/puzzles/match3/analysis/report.ts';
import { goalTile } from '../../../shared/puzzles/match3/art.ts';
import { botsBySkill } from '../../../shared/puzzles/match3/bots/bots.ts';
import { hasCellGoal } from '../../../shared/puzzles/match3/goals.ts';
import type { Match3Settings } from '../../../shared/puzzles/match3/settings.ts';
import { describeAmount, nameOfGoal } from '../../../shared/puzzles/match3/wording.ts';
import type { Game } from '../../../shared/puzzles/rules.ts';
import { ReportBlock } from '../../analysis/report-parts.tsx';
import { useArt } from '../../art/store.ts';
import { useSession } from '../../session/context.ts';
import type { ReportProps } from '../../session/kind-ui.ts';
import { startPlaying } from '../../session/playing.ts';
import { Button } from '../../ui/Button.tsx';
import { Note, Progress, Row } from '../../ui/layout.tsx';
import { TilePicture } from '../../ui/Picture.tsx';
import { botLooks } from './bot-looks.ts';
import styles from './match3.module.css';
import { Tune } from './Tune.tsx';
import { WinRateChart } from './WinRateChart.tsx';

export function Report(props: ReportProps<Match3Settings, Match3Report>): ReactNode {
  const { report, level, stale } = props;
  const { ignored } = report;
  return (
    <div className={styles.report}>
      <div className={styles.summary}>
        <dl className={styles.bots}>
          {botsBySkill
            .flatMap((name) => report.bots.filter(({ bot }) => bot === name))
            .map((result) => (
              <BotRate key={result.bot} {...result} />
            ))}
        </dl>
        <Tune {...props} />
      </div>
      <div className={styles.trend}>
        <WinRateChart report={report} />
        <Row>
          <Note>{t('Typical game')}</Note>
          <WatchButton game={stale ? null : report.typicalWin} label={t('Watch a typical win')}>
            {t('Win')}
          </WatchButton>
          <WatchButton game={stale ? null : report.typicalLoss} label={t('Watch a typical loss')}>
            {t('Loss')}
          </WatchButton>
        </Row>
      </div>
      <div className={styles.findings}>
        {ignored.length > 0 && (
          <Note tone="warning">{t('Ignored, as they have no behaviour: {ignored}.', { ignored })}</Note>
        )}
        <ReportBlock title={t('Goals the greedy bot misses')}>
          {report.goals
            .toSorted((a, b) => b.missRate - a.missRate)
            .map((result, index) => (
              <GoalMisses key={index} {...result} />
            ))}
          <Note>
            {hasCellGoal(level.settings)
              ? t('On the board: how often a cell is left unfinished.')
              : t('On the board: how often a cell is never cleared.')}
          </Note>
          <Note>{t('Reshuffles: {n, number} a game.', { n: Math.round(report.reshuffles * 100) / 100 })}</Note>
        </ReportBlock>
      </div>
    </div>
  );
}

/** It is also the chart's legend. */
function BotRate({ bot, runs, winRate, interval }: BotResult): ReactNode {
  const { label, manner, stroke, dashes } = botLooks[bot];
  const help = t(
    'Bot win rate and its 95% interval, over {runs, plural, one {# game} other {# games}}. {manner} It is not measured on people.',
    { runs, manner },
  );
  return (
    <div title={help}>
      <dt>
        <svg width={14} height={2} aria-hidden>
          <path d="M0 1H14" style={{ stroke }} strokeWidth={2} strokeDasharray={dashes} />
        </svg>
        {translate(label)}
      </dt>
      <dd>
        <strong>{t('{winRate, number, percent}', { winRate })}</strong>{' '}
        <small>{interval.map((bound) => Math.round(bound * 100)).join('–')}</small>
      </dd>
    </div>
  );
}

function WatchButton({ game, label, children }: { game: Game | null; label: string; children: ReactNode }): ReactNode {
  const session = useSession();
  return (
    <Button
      icon={Film}
      aria-label={label}
      tooltip={label}
      disabled={!game}
      onClick={() => game && startPlaying(session, game)}
    >
      {children}
    </Button>
  );
}

function GoalMisses({ goal, missRate, shortfall }: GoalResult): ReactNode {
  const context = useArt();
  const name = translate(nameOfGoal(goal, context));
  const missed = Math.round(shortfall);
  const detail =
    missRate > 0
      ? t('Missed by {amount} on average', { amount: describeAmount(goal, missed, context) })
      : t('Always met');
  return (
    <div className={styles.misses} title={detail}>
      <TilePicture tile={goalTile(goal, context)} size={22} />
      <span>
        {name} {missRate > 0 && <small>{t('by {missed, number}', { missed })}</small>}
      </span>
      <strong>{t('{missRate, number, percent}', { missRate })}</strong>
      <Progress label={t('{name} missed', { name })} share={missRate} />
    </div>
  );
}
