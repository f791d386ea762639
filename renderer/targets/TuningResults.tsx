import { CircleCheck, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { distinctTexts } from '../../shared/message-lists.ts';
import { t, translate } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import { measureOf, scaleOf, spellOutTarget } from '../../shared/planning/targets/scale.ts';
import type { Tuning } from '../../shared/planning/targets/tune.ts';
import {
  describeChanges,
  describeFinishing,
  describeMeasures,
  describeTotals,
} from '../../shared/planning/targets/wording.ts';
import { kindOf } from '../../shared/puzzles/registry.ts';
import { useSession } from '../session/context.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Note } from '../ui/layout.tsx';
import { VirtualTable } from '../ui/VirtualTable.tsx';
import styles from './targets.module.css';

export interface TunedLevel {
  /** As it was before. */
  level: Level;
  target: number;
  tuning: Tuning;
}

interface ResultsProps {
  results: readonly TunedLevel[];
  /** How many levels were to be tuned. */
  total: number;
  onAllowMore: () => void;
  onClose: () => void;
}

/** What Tune all did, with the levels that it could not reach first. */
export function TuningResults({ results, total, onAllowMore, onClose }: ResultsProps): ReactNode {
  const session = useSession();
  const missed = results.filter(({ tuning }) => tuning.shortfall);
  const reached = results.filter(({ tuning }) => !tuning.shortfall);
  const changed = results.flatMap(({ tuning }) => tuning.tuned ?? []);

  const scales = distinctTexts([...new Set(results.map(({ level }) => measureOf(level, session.context)))]);
  const caveats = new Set(missed.flatMap(({ level }) => kindOf(level).targeting?.caveat ?? []));

  function selectMissed(): void {
    const uids = new Set(missed.map(({ level }) => level.uid));
    const ids = session.pack.levels.filter(({ uid }) => uids.has(uid)).map(({ id }) => id);
    if (ids.length > 0) session.selectLevel(ids[0], ids);
    onClose();
  }

  function cellsOf({ level, target, tuning }: TunedLevel): ReactNode[] {
    const { changes, shortfall } = tuning;
    const scale = scaleOf(level, session.context);
    const [before, after] = describeMeasures(tuning, scale).map(translate);
    const Icon = shortfall ? TriangleAlert : CircleCheck;
    return [
      <span className={styles.outcome} data-missed={shortfall !== null}>
        <Icon size={14} role="img" aria-hidden={false} aria-label={shortfall ? t('Not reached') : t('On target')} />
        <span title={level.name || level.id}>
          {level.name || level.id}
          {scales.length > 1 && <Note>{translate(measureOf(level, session.context))}</Note>}
        </span>
      </span>,
      translate(spellOutTarget(target, scale)),
      before,
      <strong>{after}</strong>,
      <>
        {changes.length > 0
          ? translate(describeChanges(changes))
          : !shortfall && <Note>{t('No change was needed.')}</Note>}
        {shortfall && <Note tone="warning">{translate(shortfall.message)}</Note>}
      </>,
    ];
  }

  function allowMore(): void {
    onClose();
    onAllowMore();
  }

  const footer = missed.length > 0 && (
    <>
      {missed.some(({ tuning }) => tuning.shortfall?.canAllowMore) && (
        <Button onClick={allowMore}>{t('Allow more…')}</Button>
      )}
      <Button onClick={selectMissed}>{t('Select those not reached')}</Button>
    </>
  );
  return (
    <Dialog title={t('Results of tuning')} size="medium" onClose={onClose} footer={footer} done="focused">
      <div role="status">
        <strong>{translate(describeTotals(reached.length, results.length))}</strong>
        <Note>
          {t(
            '{changed, plural, =0 {No level was changed.} one {# level was changed, and Undo takes that back.} other {# levels were changed, and one Undo takes it all back.}} “After” is measured on fresh seeds, so an analysis may differ by a few points.',
            { changed: changed.length },
          )}
        </Note>
        {describeFinishing(changed).map((note, index) => (
          <Note key={index}>{translate(note)}</Note>
        ))}
        {scales.length === 1 && <Note>{t('Figures: {scale}.', { scale: scales[0] })}</Note>}
        {[...caveats].map(translate).map((caveat) => (
          <Note key={caveat}>{caveat}</Note>
        ))}
        {results.length < total && (
          <Note tone="warning">
            {t('Tuning stopped early, so {n, plural, one {# more level was} other {# more levels were}} left alone.', {
              n: total - results.length,
            })}
          </Note>
        )}
      </div>
      <VirtualTable
        label={t('Tuned levels')}
        headings={[t('Level'), t('Target'), t('Before'), t('After'), t('Changes')]}
        widths="minmax(0, 4.6fr) minmax(0, 2.6fr) repeat(2, minmax(0, 1.3fr)) minmax(0, 5.5fr)"
        items={[...missed, ...reached]}
        cellsOf={cellsOf}
      />
    </Dialog>
  );
}
