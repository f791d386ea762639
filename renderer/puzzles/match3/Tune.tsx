import type { ReactNode } from 'react';
import { msg, t } from '../../../shared/messages.ts';
import type { Match3Report } from '../../../shared/puzzles/match3/analysis/report.ts';
import { tune } from '../../../shared/puzzles/match3/analysis/tune.ts';
import type { Match3Settings } from '../../../shared/puzzles/match3/settings.ts';
import { useSession } from '../../session/context.ts';
import type { ReportProps } from '../../session/kind-ui.ts';
import { perSession } from '../../session/session.ts';
import { Store, useStore } from '../../state/store.ts';
import { Button } from '../../ui/Button.tsx';
import { NumberField } from '../../ui/fields.tsx';
import { Note } from '../../ui/layout.tsx';
import styles from './match3.module.css';
import { applyTuning, tuneLevels } from './tune-levels.ts';

/** In percent. It outlasts the panel, since levels are tuned one after another. */
const aimOf = perSession(() => new Store({ wanted: 60 }));

export function Tune({ report, stale, levels, edit }: ReportProps<Match3Settings, Match3Report>): ReactNode {
  const session = useSession();
  const aim = aimOf(session);
  const wanted = useStore(aim, (state) => state.wanted);
  const tuning = tune(report, wanted / 100);
  const isMany = levels.length > 1;

  function apply(): void {
    if (isMany) void tuneLevels(session, levels, wanted / 100);
    else if (tuning) edit(msg('Tune'), (levelEdit) => applyTuning(levelEdit, tuning));
  }

  function forecast(): string {
    if (isMany) return t('Each of the {n, number} levels gets its own limit', { n: levels.length });
    return tuning
      ? t('{rate, number, percent} with {n, plural, one {# move} other {# moves}}', {
          rate: tuning.winRate,
          n: tuning.moveLimit,
        })
      : t('No greedy win in {n, plural, one {# move} other {# moves}}', { n: report.byMoveLimit.length });
  }

  return (
    <div className={styles.tune}>
      <span aria-hidden>{t('Aim')}</span>
      <NumberField
        bare
        label={t('Wanted bot win rate, in percent')}
        min={1}
        max={100}
        value={wanted}
        onChange={(rate) => aim.set({ wanted: rate })}
      />
      <span aria-hidden>%</span>
      <Button
        tooltip={t('Set the move limit and the stars for this greedy bot win rate')}
        disabled={!isMany && (stale || !tuning)}
        onClick={apply}
      >
        {isMany ? t('Tune all') : t('Tune')}
      </Button>
      <Note>{forecast()}</Note>
    </div>
  );
}
