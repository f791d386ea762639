import { useVirtualizer } from '@tanstack/react-virtual';
import { CircleCheck, GitBranchPlus, Pencil, Trash2 } from 'lucide-react';
import { useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { clamp } from '../../shared/clamp.ts';
import { msg, t, translate } from '../../shared/messages.ts';
import { removeLevels } from '../../shared/pack/level-list.ts';
import type { Level } from '../../shared/pack/model.ts';
import { attachVariant } from '../../shared/pack/variant-edits.ts';
import { levelsInOrder } from '../../shared/pack/variants.ts';
import { NEAR_DUPLICATE, type Match } from '../../shared/planning/likeness.ts';
import { comparedLevels, describeMatch } from '../../shared/planning/near-duplicates.ts';
import { LevelPair } from '../levels/LevelPair.tsx';
import { useDocument, useSession } from '../session/context.ts';
import { runShortcut, UNDO_AND_REDO } from '../session/controls.tsx';
import type { EditorSession } from '../session/session.ts';
import { Button } from '../ui/Button.tsx';
import { Deferred } from '../ui/Deferred.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { SelectField } from '../ui/fields.tsx';
import { Empty } from '../ui/layout.tsx';
import styles from './dialogs.module.css';
import { mapInBatches } from './batches.ts';

/** The search runs once, with the lowest threshold. */
const THRESHOLDS = [1, 0.95, NEAR_DUPLICATE, 0.75];
const ROW_HEIGHT = 48;

interface Pair extends Match {
  /** The earlier level's, and the later one's. */
  uids: [string, string];
}

export async function showDuplicates(session: EditorSession): Promise<void> {
  const { workers, context } = session;
  const levels = comparedLevels(session.pack);
  const work = { label: msg('Find near-duplicates'), failure: msg('The levels could not be compared') };
  const pairs = await session.work.run(work, async (task) => {
    const { signal } = task;
    const layouts = await mapInBatches(session, task, levels, (batch) =>
      workers.run('layoutsOf', { levels: batch, context }, { signal }),
    );
    task.report({ share: undefined, detail: msg('Comparing the levels') });
    const found = await workers.run('nearDuplicates', { layouts, least: Math.min(...THRESHOLDS) }, { signal });
    return found.map(({ earlier, later, ...match }): Pair => ({
      ...match,
      uids: [levels[earlier].uid, levels[later].uid],
    }));
  });
  if (pairs) session.dialogs.show((close) => <DuplicatesDialog pairs={pairs} onClose={close} />);
}

function DuplicatesDialog({ pairs, onClose }: { pairs: readonly Pair[]; onClose: () => void }): ReactNode {
  const session = useSession();
  const all = useDocument(({ pack }) => pack.levels);
  const [least, setLeast] = useState(NEAR_DUPLICATE);
  const [wanted, setWanted] = useState(0);
  // A pair disappears once one of its levels is deleted or made a variant, and comes back with undo.
  const listed = useMemo(() => {
    const byUid = new Map(levelsInOrder(all).map((level) => [level.uid, level]));
    return pairs.flatMap((pair) => {
      const [earlier, later] = pair.uids.map((uid) => byUid.get(uid));
      return earlier && later && pair.likeness >= least ? { ...pair, earlier, later } : [];
    });
  }, [pairs, all, least]);
  const index = Math.min(wanted, listed.length - 1);
  const shown = listed.at(index);

  const scroller = useRef<HTMLDivElement>(null);
  const rows = useVirtualizer({
    count: listed.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
  });
  const step = (event: KeyboardEvent): void => {
    if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
    event.preventDefault();
    const next = clamp(index + (event.key === 'ArrowDown' ? 1 : -1), 0, listed.length - 1);
    setWanted(next);
    rows.scrollToIndex(next);
  };
  const footer = shown && <PairActions {...shown} onClose={onClose} />;
  return (
    <Dialog
      title={t('Near-duplicates')}
      size="large"
      footer={footer}
      done
      onKey={(event) => runShortcut(session, UNDO_AND_REDO, event)}
      onClose={onClose}
    >
      <div className={styles.duplicates}>
        <div>
          <SelectField
            label={t('Alike by at least')}
            value={least}
            onChange={setLeast}
            options={THRESHOLDS.map((share) => ({ value: share, label: t('{share, number, percent}', { share }) }))}
          />
          <div
            ref={scroller}
            role="listbox"
            aria-label={t('Pairs // of levels')}
            aria-activedescendant={shown && `pair-${index}`}
            tabIndex={0}
            onKeyDown={step}
          >
            <div style={{ height: rows.getTotalSize() }}>
              {rows.getVirtualItems().map(({ index: at, start }) => (
                <div
                  key={at}
                  id={`pair-${at}`}
                  className={styles.pair}
                  role="option"
                  aria-selected={at === index}
                  style={{ top: start, height: ROW_HEIGHT - 2 }}
                  onClick={() => setWanted(at)}
                >
                  <strong>
                    {t('{first} and {last}', { first: nameOf(listed[at].earlier), last: nameOf(listed[at].later) })}
                  </strong>
                  <small>{translate(describeMatch(listed[at]))}</small>
                </div>
              ))}
            </div>
          </div>
        </div>
        <section aria-label={t('Comparison')} tabIndex={0}>
          {shown ? (
            <Deferred>
              <LevelPair
                key={shown.later.uid}
                levels={[shown.earlier, shown.later]}
                isTurned={shown.orientation !== 0}
              />
            </Deferred>
          ) : (
            <Empty icon={CircleCheck} title={t('No two levels are this alike')}>
              {t('Mirrored, turned and shifted levels were compared too. Variants are left out.')}
            </Empty>
          )}
        </section>
      </div>
    </Dialog>
  );
}

/** They act on the later level, as players have met the earlier one by then. */
function PairActions({ earlier, later, onClose }: { earlier: Level; later: Level; onClose: () => void }): ReactNode {
  const session = useSession();
  const edit = (): void => {
    onClose();
    session.selectLevel(later.id);
    session.showView('edit');
  };
  return (
    <>
      <Button icon={Pencil} onClick={edit}>
        {t('Edit the later level')}
      </Button>
      <Button
        icon={GitBranchPlus}
        tooltip={t('It leaves the order, and is kept as a variant of the earlier level')}
        onClick={() => session.transact(msg('Make a variant'), (each) => attachVariant(each, later.id, earlier.id))}
      >
        {t('Make it a variant')}
      </Button>
      <Button icon={Trash2} onClick={() => session.transact(msg('Delete'), (each) => removeLevels(each, [later.id]))}>
        {t('Delete it')}
      </Button>
    </>
  );
}

function nameOf({ name, id }: Level): string {
  return name || id;
}
