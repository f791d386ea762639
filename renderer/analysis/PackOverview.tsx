import type { ReactNode } from 'react';
import { count } from '../../shared/words.ts';
import { useDocument, useSession } from '../session/context.ts';
import { Button } from '../ui/Button.tsx';
import { SegmentedField } from '../ui/fields.tsx';
import { Note, Progress } from '../ui/layout.tsx';
import { analysePackCommand } from './commands.ts';
import { DifficultyCurve } from './DifficultyCurve.tsx';
import { isAnswered } from './ledger.ts';
import { isBroken, packRows, type PackRow } from './pack-rows.ts';
import { cancelPack } from './pack-run.ts';
import styles from './pack.module.css';
import { PackTable } from './PackTable.tsx';
import { analysisOf, useAnalysis } from './store.ts';

const efforts = [
  { value: 'quick', label: 'Quick' },
  { value: 'full', label: 'Full' },
] as const;

export function PackOverview(): ReactNode {
  const session = useSession();
  const levels = useDocument(({ pack }) => pack.levels);
  const { packEffort, packProgress } = useAnalysis((state) => state);
  const rows = packRows(levels, (level) => analysisOf(session).ledger.entryOf(level).status);
  const pending = levels.filter(
    (level) => !isAnswered(analysisOf(session).ledger.entryOf(level).status, packEffort),
  ).length;
  return (
    <section className={styles.overview} aria-label="Pack overview">
      <div className={styles.left}>
        <div className={styles.bar}>
          {packProgress ? (
            <>
              <Button tooltip="Stop, and keep the results so far" onClick={() => cancelPack(session)}>
                Cancel
              </Button>
              <Progress label="Pack analysis progress" share={packProgress.done / Math.max(1, packProgress.total)} />
            </>
          ) : (
            <>
              <Button
                variant="primary"
                tooltip={`Analyse the ${count(pending, 'level')} without a current result`}
                shortcut={analysePackCommand.shortcuts?.[0]}
                disabled={pending === 0}
                onClick={() => void session.commands.run(analysePackCommand.id)}
              >
                Analyse pack
              </Button>
              <SegmentedField
                bare
                label="Depth of analysis"
                value={packEffort}
                options={efforts}
                onChange={(effort) => analysisOf(session).set({ packEffort: effort })}
              />
            </>
          )}
        </div>
        <DifficultyCurve rows={rows} />
        <div role="status" aria-label="Pack status">
          <Note>
            {packProgress
              ? `Analysed ${packProgress.done.toLocaleString('en-US')} of ${count(packProgress.total, 'level')}`
              : findings(rows, pending)}
          </Note>
        </div>
      </div>
      <PackTable rows={rows} />
    </section>
  );
}

function findings(rows: readonly PackRow[], pending: number): string {
  const broken = rows.filter(isBroken).length;
  const spikes = rows.filter(({ spike }) => spike).length;
  return [
    pending > 0 ? `${count(pending, 'level')} to analyse` : `${count(rows.length, 'level')} analysed`,
    spikes > 0 && `▲ ${count(spikes, 'spike')}`,
    broken > 0 && `✕ ${broken} cannot be won`,
  ]
    .filter(Boolean)
    .join(' · ');
}
