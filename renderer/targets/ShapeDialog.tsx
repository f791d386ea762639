import { useState, type ReactNode } from 'react';
import { msg, t, translate } from '../../shared/messages.ts';
import { ramp, sawTooth, usualTeeth } from '../../shared/planning/targets/curves.ts';
import { scaleOf, sharedScale } from '../../shared/planning/targets/scale.ts';
import { levelsIn, type Scope } from '../../shared/planning/targets/scope.ts';
import { difficultyScale } from '../../shared/puzzles/targeting.ts';
import { setTargets } from '../analysis/target-edits.ts';
import { useSession } from '../session/context.ts';
import { perSession } from '../session/session.ts';
import { Store, useStore } from '../state/store.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { NumberField, SegmentedField } from '../ui/fields.tsx';
import { Note, Spacer } from '../ui/layout.tsx';
import { CurvePreview } from './CurvePreview.tsx';
import { FitRangeNote } from './FitRangeNote.tsx';
import { ScaleField } from './ScaleField.tsx';
import { ScopeFields } from './ScopeFields.tsx';
import styles from './targets.module.css';

/** It is kept when the dialog closes, since one group is shaped after another. */
const shapeOf = perSession(() => new Store({ isSawTooth: false, from: 0.15, to: 0.6, ...usualTeeth }));

/** Gives levels their targets from a ramp or a saw-tooth. */
export function ShapeDialog({ initial, onClose }: { initial: Scope; onClose: () => void }): ReactNode {
  const session = useSession();
  const store = shapeOf(session);
  const { isSawTooth, from, to, length, drop } = useStore(store, (state) => state);
  const [scope, setScope] = useState(initial);
  const levels = levelsIn(session.pack.levels, scope);
  const scale = sharedScale(levels, session.context) ?? difficultyScale;
  const isPercent = scale.unit === 'percent';
  const curve = isSawTooth ? sawTooth(levels.length, from, to, { length, drop }) : ramp(levels.length, from, to);
  // Each target is one that the designer could have typed.
  const targets = curve.map((difficulty) => scale.difficultyOf(scale.valueOf(difficulty)));
  const replaced = levels.filter(({ target }) => target !== undefined).length;

  function apply(values: readonly number[], label = msg('Set targets')): void {
    setTargets(session, new Map(levels.map(({ id }, index) => [id, values.at(index)])), label);
    onClose();
  }

  return (
    <Dialog
      title={t('Set targets')}
      onClose={onClose}
      footer={
        <>
          <Button variant="ghost" disabled={replaced === 0} onClick={() => apply([], msg('Remove targets'))}>
            {t('Remove targets')}
          </Button>
          <Spacer />
        </>
      }
      submit={{ label: t('Set targets'), disabled: levels.length === 0, run: () => apply(targets) }}
    >
      <ScopeFields scope={scope} onChange={setScope} offersSelection />
      <SegmentedField
        bare
        label={t('Shape of the curve')}
        value={isSawTooth ? 'saw-tooth' : 'ramp'}
        options={[
          { value: 'ramp', label: t('Ramp') },
          { value: 'saw-tooth', label: t('Saw-tooth') },
        ]}
        onChange={(shape) => store.set({ isSawTooth: shape === 'saw-tooth' })}
      />
      <div className={styles.fields} role="group" aria-label={translate(scale.label)}>
        <h3>{isPercent ? t('{scale}, in %', { scale: scale.label }) : translate(scale.label)}</h3>
        <ScaleField
          label={t('At the start')}
          scale={scale}
          difficulty={from}
          onChange={(first) => store.set({ from: first })}
        />
        <ScaleField
          label={t('At the end')}
          scale={scale}
          difficulty={to}
          onChange={(last) => store.set({ to: last })}
        />
        {isSawTooth && (
          <>
            <NumberField
              label={t('Levels per peak')}
              min={2}
              max={1000}
              value={length}
              onChange={(n) => store.set({ length: n })}
            />
            <NumberField
              label={t('Drop after a peak')}
              hint={t('How many points easier the level after a peak is')}
              min={0}
              max={100}
              value={Math.round(drop * 100)}
              onChange={(points) => store.set({ drop: points / 100 })}
            />
          </>
        )}
      </div>
      <CurvePreview targets={targets} scale={scale} />
      {levels.length > 0 && scale === scaleOf(levels[0], session.context) && (
        <FitRangeNote level={levels[0]} targets={targets} />
      )}
      <Note>
        {t(
          '{n, plural, one {# level gets a target} other {# levels get a target}}{replaced, plural, =0 {} one {, and # has one already} other {, and # have one already}}. Harder levels are nearer the top.',
          { n: levels.length, replaced },
        )}
      </Note>
    </Dialog>
  );
}
