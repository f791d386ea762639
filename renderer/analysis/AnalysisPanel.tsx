import { Eye, Film, FlaskConical, History } from 'lucide-react';
import type { ReactNode } from 'react';
import { t, translate } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import { kindOf } from '../../shared/puzzles/registry.ts';
import { useKindUi, useSession } from '../session/context.ts';
import { useLevelProps } from '../session/level-props.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Badge, Empty, Note, Progress, Row, Spacer } from '../ui/layout.tsx';
import { PanelBoundary } from '../ui/PanelBoundary.tsx';
import styles from './analysis.module.css';
import { analyseLevelCommand, overlayCommand, watchWinCommand } from './commands.ts';
import { isAnalysedAutomatically } from './follow-edits.ts';
import { isAnswered, type Status } from './ledger.ts';
import { PredictionNote } from './PredictionNote.tsx';
import { runsOf } from './runs.ts';
import { analysisOf, useAnalysis, useStatus } from './store.ts';
import { VerdictBadge } from './VerdictBadge.tsx';

interface StatusProps {
  level: Level;
  status: Status;
}

export function AnalysisPanel({ level }: { level: Level }): ReactNode {
  const status = useStatus(level);
  if (!kindOf(level).analysis) return <Empty icon={FlaskConical} title={t('This kind of level has no analysis')} />;
  return (
    <section className={styles.panel} aria-label={t('Analysis')}>
      <div className={styles.side}>
        <Summary level={level} status={status} />
        <Controls level={level} status={status} />
      </div>
      <div className={styles.details} data-stale={status.stale} tabIndex={0} role="group" aria-label={t('Report')}>
        <PanelBoundary name={t('The report')} resetKeys={[status.result]}>
          <Details level={level} status={status} />
        </PanelBoundary>
      </div>
    </section>
  );
}

function Summary({ level, status: { result, stale, failure } }: StatusProps): ReactNode {
  const waiting = isAnalysedAutomatically(level, useSession().pack)
    ? t('A quick pass follows each edit.')
    : t('A level this large is analysed only when you ask.');
  return (
    <div className={styles.summary} role="status" aria-label={t('Verdict')}>
      <Row>
        {result ? (
          <VerdictBadge verdict={result.report.verdict} withoutGoal={result.report.withoutGoal} stale={stale} />
        ) : (
          <Badge>{t('Not analysed')}</Badge>
        )}
        {stale && (
          <Badge icon={History} tone="warning">
            {t('Stale')}
          </Badge>
        )}
        <Spacer />
        {result && <Note>{result.effort === 'full' ? t('Full pass') : t('Quick pass')}</Note>}
      </Row>
      {failure && <Note tone="danger">{t('The analysis failed: {failure}', { failure })}</Note>}
      <p>{translate(result?.report.summary ?? waiting)}</p>
      <PredictionNote level={level} />
    </div>
  );
}

function Controls({ level, status }: StatusProps): ReactNode {
  const session = useSession();
  const { result, stale, running } = status;
  const ui = useKindUi(level);
  const showOverlay = useAnalysis((state) => state.showOverlay);
  const shown = showOverlay && !stale && result?.report;
  return (
    <>
      {ui?.OverlayKey && shown && shown.verdict !== 'invalid' && <ui.OverlayKey level={level} report={shown} />}
      <div className={styles.progress}>
        {running && <Progress label={t('Analysis progress')} share={running.share} />}
      </div>
      <Row>
        {running?.effort === 'full' ? (
          <Button
            tooltip={t('Stop, and keep the last result')}
            onClick={() => runsOf(session).cancel(analysisOf(session).ledger.entryOf(level))}
          >
            {t('Cancel')}
          </Button>
        ) : (
          <Button
            variant="primary"
            tooltip={t('Run a full pass on all cores')}
            shortcut={analyseLevelCommand.shortcuts?.[0]}
            disabled={isAnswered(status, 'full')}
            onClick={() => void session.commands.run(analyseLevelCommand.id)}
          >
            {t('Analyse')}
          </Button>
        )}
        <Button
          icon={Film}
          tooltip={t('Replay a game that wins')}
          shortcut={watchWinCommand.shortcuts?.[0]}
          disabled={stale || !result?.report.replay}
          onClick={() => void session.commands.run(watchWinCommand.id)}
        >
          {t('Watch the win')}
        </Button>
        <Spacer />
        {ui?.Overlay && (
          <IconButton
            icon={Eye}
            label={t('Show analysis on the board')}
            pressed={showOverlay}
            onClick={() => void session.commands.run(overlayCommand.id)}
          />
        )}
      </Row>
    </>
  );
}

function Details({ level, status: { result, stale, running } }: StatusProps): ReactNode {
  const session = useSession();
  const ui = useKindUi(level);
  const levelProps = useLevelProps(level);
  if (!result) {
    return (
      <Empty icon={FlaskConical} title={running ? t('Analysing…') : t('No report yet')}>
        {!running && t('Choose Analyse to see whether this level can be won and how hard it is.')}
      </Empty>
    );
  }
  if (result.report.verdict === 'invalid') {
    const action = <Button onClick={() => session.showDock('problems')}>{t('Show problems')}</Button>;
    return <Empty icon={FlaskConical} title={t('Fix the level’s errors to get a report')} action={action} />;
  }
  return ui && <ui.Report key={level.uid} {...levelProps} report={result.report} stale={stale} />;
}
