import { Film } from 'lucide-react';
import type { ReactNode } from 'react';
import { t, translate } from '../../../shared/messages.ts';
import type { BotResult, GoalResult, Match3Report } from '../../../shared/puzzles/match3/analysis/report.ts';
import { goalTile } from '../../../shared/puzzles/match3/art.ts';
import { botsBySkill } from '../../../shared/puzzles/match3/bots/bots.ts';
import type { Match3Settings } from '../../../shared/puzzles/match3/settings.ts';
import { describeAmount, nameOfGoal } from '../../../shared/puzzles/match3/wording.ts';
import type { Game } from '../../../shared/puzzles/rules.ts';
import { Explained } from '../../analysis/report-parts.tsx';
import { useArt } from '../../art/store.ts';
import { useSession } from '../../session/context.ts';
import type { ReportProps } from '../../session/kind-ui.ts';
import { startPlaying } from '../../session/playing.ts';
import { Button } from '../../ui/Button.tsx';
import { Note, Progress, Row } from '../../ui/layout.tsx';
import { TilePicture } from '../../ui/Picture.tsx';
import { Tooltip } from '../../ui/Tooltip.tsx';
import { botLooks } from './bot-looks.ts';
import styles from './report.module.css';
import { Tune } from './Tune.tsx';
import { WinRateChart } from './WinRateChart.tsx';

/** A rate whose interval is wider than this comes from too few games to rank the bots. */
const WIDEST_FIRM_INTERVAL = 0.2;

export function Report(props: ReportProps<Match3Settings, Match3Report>): ReactNode {
  const { report, stale } = props;
  const { ignored } = report;
  const reshuffles = Math.round(report.reshuffles * 10) / 10;
  return (
    <div className={styles.report}>
      <div className={styles.summary}>
        <div className={styles.bots}>
          <p>
            <span>{t('Bot')}</span>
            <span>{t('Wins // how often a bot does')}</span>
            <Explained help={t('The true win rate is in this range, 19 times out of 20. More games narrow it.')}>
              {t('Range // of a win rate')}
            </Explained>
          </p>
          <dl>
            {botsBySkill
              .flatMap((name) => report.bots.filter(({ bot }) => bot === name))
              .map((result) => (
                <BotRate key={result.bot} {...result} />
              ))}
          </dl>
        </div>
        <Tune {...props} />
        {reshuffles > 0 && <Note>{t('Reshuffles: {n, number} a game.', { n: reshuffles })}</Note>}
      </div>
      <div className={styles.trend}>
        <WinRateChart report={report} />
        <div className={styles.findings}>
          <div className={styles.goals} role="group" aria-label={t('Goals missed')}>
            <Explained help={t('How often the greedy bot ends a game without each goal')}>
              {t('Goals missed')}
            </Explained>
            {report.goals
              .toSorted((a, b) => b.missRate - a.missRate)
              .map((result, index) => (
                <GoalMisses key={index} {...result} />
              ))}
          </div>
          <Row>
            <Note>{t('Typical game')}</Note>
            <WatchButton game={stale ? null : report.typicalWin} label={t('Watch a typical win')}>
              {t('Win')}
            </WatchButton>
            <WatchButton game={stale ? null : report.typicalLoss} label={t('Watch a typical loss')}>
              {t('Loss')}
            </WatchButton>
          </Row>
          {ignored.length > 0 && (
            <Note tone="warning">{t('Ignored, as they have no behaviour: {ignored}.', { ignored })}</Note>
          )}
        </div>
      </div>
    </div>
  );
}

/** It is also the chart's legend. */
function BotRate({ bot, runs, winRate, interval: [low, high] }: BotResult): ReactNode {
  const { label, manner, stroke, dashes } = botLooks[bot];
  const isRough = high - low > WIDEST_FIRM_INTERVAL;
  const values = { runs, manner };
  const help = isRough
    ? t('{manner} It played only {runs, plural, one {# game} other {# games}}, so its rate is rough.', values)
    : t('{manner} It played {runs, plural, one {# game} other {# games}}.', values);
  return (
    <Tooltip label={help} side="left">
      <div>
        <dt aria-description={help}>
          <svg width={14} height={2} aria-hidden>
            <path d="M0 1H14" style={{ stroke }} strokeWidth={2} strokeDasharray={dashes} />
          </svg>
          {translate(label)}
        </dt>
        <dd>
          <strong data-rough={isRough}>
            {isRough && '≈'}
            {t('{winRate, number, percent}', { winRate })}
          </strong>{' '}
          <small>{`${Math.round(low * 100)}–${Math.round(high * 100)}%`}</small>
        </dd>
      </div>
    </Tooltip>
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
  const amount = describeAmount(goal, Math.round(shortfall), context);
  const detail =
    missRate > 0
      ? t('{name}: missed in {missRate, number, percent} of games, by {amount} on average', { name, missRate, amount })
      : t('{name}: always met', { name });
  return (
    <Tooltip label={detail} side="top">
      <div className={styles.misses} aria-description={detail}>
        <TilePicture tile={goalTile(goal, context)} size={22} />
        <span>{name}</span>
        <strong>{t('{missRate, number, percent}', { missRate })}</strong>
        <Progress label={t('{name} missed', { name })} share={missRate} />
      </div>
    </Tooltip>
  );
}
