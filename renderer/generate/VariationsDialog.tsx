import { useMemo, useRef, useState, type ReactNode } from 'react';
import type { Grid } from '../../shared/grid/grid.ts';
import { msg, t, translate } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import { basisOf } from '../../shared/planning/generate/basis.ts';
import { runStep } from '../../shared/planning/generate/steps.ts';
import { lockedCells, mirroredLocks, variationTarget } from '../../shared/planning/generate/variations.ts';
import { describeTarget, scaleOf } from '../../shared/planning/targets/scale.ts';
import { sumOf } from '../../shared/sum.ts';
import { useSession } from '../session/context.ts';
import { FitRangeNote } from '../targets/FitRangeNote.tsx';
import { ScaleField } from '../targets/ScaleField.tsx';
import { toolsOf } from '../tools/store.ts';
import { Button } from '../ui/Button.tsx';
import { NumberField, SegmentedField, SelectField } from '../ui/fields.tsx';
import { Note, Row, Spacer } from '../ui/layout.tsx';
import { addKeptLevels } from './add-levels.ts';
import { executorOf, Gallery } from './gallery.ts';
import { GalleryDialog } from './GalleryDialog.tsx';
import { LockPicker } from './LockPicker.tsx';
import { scaleCaption } from './scale-caption.ts';

const MOST_VARIATIONS = 100;

export function VariationsDialog({ level, onClose }: { level: Level; onClose: () => void }): ReactNode {
  const session = useSession();
  const [gallery] = useState(() => new Gallery(session));
  const [locked, setLocked] = useState<Grid>(() => lockedCells(level, toolsOf(session).state.selection));
  const [count, setCount] = useState(8);
  /** Undefined keeps the level's own target, or else its difficulty. */
  const [target, setTarget] = useState<number>();
  const [addAs, setAddAs] = useState<'variants' | 'levels'>('variants');
  const seed = useRef(session.pack.levels.length);
  const scale = scaleOf(level, session.context);
  const lockedCount = sumOf(locked.cells, (cell) => cell);
  const mirrored = useMemo(() => mirroredLocks(level, locked), [level, locked]);

  const generate = (): void =>
    void gallery.start(count, async (signal) => {
      const { kind } = level;
      const executor = executorOf(session);
      const basis = basisOf(kind, session.context, [level]);
      const recipe = await runStep(executor, { type: 'recipeLike', kind, basis }, signal);
      const targets = Array<number>(count).fill(target ?? (await variationTarget(basis, executor, signal)));
      return { kind, basis, recipe, targets, locked: mirrored, seed: ++seed.current, existing: session.pack.levels };
    });
  const own = level.target === undefined ? t('As it is now') : translate(describeTarget(level.target, scale));
  return (
    <GalleryDialog
      title={t('Variations of “{name}”', { name: level.name })}
      invitation={t(
        'Lock the cells that should stay as they are, then press Generate. The rest of the level gets a new layout.',
      )}
      refusal={lockedCount === locked.cells.length ? msg('Every cell is locked, so nothing can change.') : undefined}
      {...{ gallery, onClose }}
      addsVariants={addAs === 'variants'}
      onGenerate={generate}
      onAdd={() => addKeptLevels(session, gallery.state, { after: level, asVariants: addAs === 'variants' })}
    >
      <LockPicker level={level} locked={locked} mirrored={mirrored} onChange={setLocked} />
      <Row>
        <Note>
          {t('{n, plural, =0 {Click or drag to lock cells} one {# cell is locked} other {# cells are locked}}', {
            n: lockedCount,
          })}
        </Note>
        <Spacer />
        <Button
          variant="ghost"
          disabled={lockedCount === 0}
          onClick={() => setLocked({ ...locked, cells: locked.cells.map((cell) => 1 - cell) })}
        >
          {t('Invert // which cells are locked')}
        </Button>
        <Button variant="ghost" disabled={lockedCount === 0} onClick={() => setLocked(lockedCells(level, null))}>
          {t('Clear')}
        </Button>
      </Row>
      {sumOf(mirrored.cells, (cell) => cell) > lockedCount && (
        <Note>{t('Their mirror images stay too, to keep the level symmetric.')}</Note>
      )}
      <NumberField
        label={t('Variations // how many')}
        min={1}
        max={MOST_VARIATIONS}
        value={count}
        onChange={setCount}
      />
      <SelectField
        label={translate(scale.targetLabel)}
        value={target === undefined ? 'own' : 'other'}
        options={[
          { value: 'own', label: own },
          { value: 'other', label: t('Another…') },
        ]}
        onChange={(choice) =>
          setTarget(choice === 'own' ? undefined : scale.difficultyOf(scale.valueOf(level.target ?? 0.5)))
        }
      />
      {target !== undefined && (
        <ScaleField label={scaleCaption(scale)} scale={scale} difficulty={target} onChange={setTarget} />
      )}
      {target !== undefined && <FitRangeNote level={level} targets={[target]} />}
      <SegmentedField
        label={t('Add as')}
        hint={t('Variants belong to this level, and take no place in the order')}
        value={addAs}
        options={[
          { value: 'variants', label: t('Variants') },
          { value: 'levels', label: t('Levels') },
        ]}
        onChange={setAddAs}
      />
    </GalleryDialog>
  );
}
