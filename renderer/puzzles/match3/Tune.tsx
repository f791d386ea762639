import type { ReactNode } from 'react';
import type { Match3Report } from '../../../shared/puzzles/match3/analysis/report.ts';
import { tune } from '../../../shared/puzzles/match3/analysis/tune.ts';
import type { Match3Settings } from '../../../shared/puzzles/match3/settings.ts';
import { count, percent } from '../../../shared/words.ts';
import { useSession } from '../../session/context.ts';
import { perSession } from '../../session/session.ts';
import { Store, useStore } from '../../state/store.ts';
import { Button } from '../../ui/Button.tsx';
import { NumberField } from '../../ui/fields.tsx';
import { Note } from '../../ui/layout.tsx';
import type { ReportProps } from '../../session/kind-ui.ts';
import styles from './match3.module.css';

/** In percent. It outlasts the panel, since levels are tuned one after another. */
const aimOf = perSession(() => new Store({ wanted: 60 }));

export function Tune({ report, stale, edit }: ReportProps<Match3Settings, Match3Report>): ReactNode {
  const aim = aimOf(useSession());
  const wanted = useStore(aim, (state) => state.wanted);
  const tuning = tune(report, wanted / 100);

  function apply(): void {
    if (!tuning) return;
    const { moveLimit, stars } = tuning;
    // The figures are this level's own, so other selected levels are left alone.
    edit('Tune', (levelEdit) => levelEdit.update({ settings: { ...levelEdit.level.settings, moveLimit, stars } }));
  }

  return (
    <div className={styles.tune}>
      <span aria-hidden>Aim</span>
      <NumberField
        bare
        label="Wanted bot win rate, in percent"
        min={1}
        max={100}
        value={wanted}
        onChange={(rate) => aim.set({ wanted: rate })}
      />
      <span aria-hidden>%</span>
      <Button
        tooltip="Set the move limit and the stars for this greedy bot win rate"
        disabled={stale || !tuning}
        onClick={apply}
      >
        Tune
      </Button>
      <Note>
        {tuning
          ? `${percent(tuning.winRate)} with ${count(tuning.moveLimit, 'move')}`
          : `No greedy win in ${count(report.byMoveLimit.length, 'move')}`}
      </Note>
    </div>
  );
}
