import { useMemo, type ReactNode } from 'react';
import { t } from '../../shared/messages.ts';
import { sharedScale } from '../../shared/planning/targets/scale.ts';
import { useSession } from '../session/context.ts';
import { CommandButton, CommandIcon } from '../session/controls.tsx';
import { Button } from '../ui/Button.tsx';
import { SegmentedField } from '../ui/fields.tsx';
import { Note, Progress, Spacer } from '../ui/layout.tsx';
import { analysePackCommand } from './commands.ts';
import { CurveKey } from './CurveKey.tsx';
import { DifficultyCurve } from './DifficultyCurve.tsx';
import { isBroken, type PackRow } from './pack-rows.ts';
import { cancelPack } from './pack-run.ts';
import styles from './pack.module.css';
import { runsOf } from './runs.ts';
import { analysisOf, useAnalysis } from './store.ts';
import { usePackRows, type PackRows } from './use-pack-rows.ts';

export function PackOverview(): ReactNode {
  const pack = usePackRows();
  return pack && <Overview pack={pack} />;
}

function Overview({ pack }: { pack: PackRows }): ReactNode {
  const session = useSession();
  const { packEffort, packRun } = useAnalysis((state) => state);
  const { rows } = pack;
  const scale = useMemo(() => sharedScale(pack.levels, pack.context), [pack]);
  const pending = useMemo(
    () => pack.levels.filter((level) => runsOf(session).isNeeded(level, packEffort)).length,
    [session, pack, packEffort],
  );
  return (
    <section className={styles.overview} aria-label={t('Pack overview')}>
      <div className={styles.left}>
        <div className={styles.bar}>
          {packRun ? (
            <>
              <Button tooltip={t('Stop, and keep the results so far')} onClick={() => cancelPack(session)}>
                {t('Cancel')}
              </Button>
              <Progress label={t('Pack analysis progress')} share={packRun.done / Math.max(1, packRun.total)} />
            </>
          ) : (
            <>
              <Button
                variant="primary"
                tooltip={t('Analyse the {pending, plural, one {# level} other {# levels}} without a current result', {
                  pending,
                })}
                shortcut={analysePackCommand.shortcuts?.[0]}
                disabled={pending === 0}
                onClick={() => void session.commands.run(analysePackCommand.id)}
              >
                {t('Analyse pack')}
              </Button>
              <SegmentedField
                bare
                label={t('Depth of analysis')}
                value={packEffort}
                options={
                  [
                    { value: 'quick', label: t('Quick') },
                    { value: 'full', label: t('Full') },
                  ] as const
                }
                onChange={(effort) => analysisOf(session).set({ packEffort: effort })}
              />
            </>
          )}
          <Spacer />
          <CommandButton id="table.show" variant="ghost" />
        </div>
        {rows.length > 1 && <CurveKey scale={scale} />}
        <DifficultyCurve rows={rows} scale={scale} />
        <div className={styles.foot}>
          <div role="status" aria-label={t('Pack status')}>
            <Note>
              {packRun
                ? t('Analysed {done, number} of {total, plural, one {# level} other {# levels}}', {
                    done: packRun.done,
                    total: packRun.total,
                  })
                : findings(rows, pending)}
            </Note>
          </div>
          <Spacer />
          <CommandIcon id="targets.shape" side="top" />
          <CommandIcon id="targets.tune" side="top" />
        </div>
      </div>
    </section>
  );
}

function findings(rows: readonly PackRow[], pending: number): string {
  const analysed = rows.filter(({ hasAnalysis }) => hasAnalysis).length;
  const broken = rows.filter(isBroken).length;
  const spikes = rows.filter(({ spike }) => spike).length;
  const off = rows.filter(({ standing }) => standing?.off).length;
  return [
    pending > 0
      ? t('{pending, plural, one {# level} other {# levels}} to analyse', { pending })
      : t('{analysed, plural, one {# level} other {# levels}} analysed', { analysed }),
    spikes > 0 && t('▲ {spikes, plural, one {# spike} other {# spikes}}', { spikes }),
    off > 0 && t('◆ {off, number} off target', { off }),
    broken > 0 && t('✕ {broken, number} cannot be won', { broken }),
  ]
    .filter(Boolean)
    .join(' · ');
}
