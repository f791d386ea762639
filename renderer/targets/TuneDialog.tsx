import { useMemo, useState, type ReactNode } from 'react';
import { t, translate } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import { aimsAtPlayers } from '../../shared/planning/players/predict.ts';
import { lacksFeatures } from '../../shared/planning/players/refit.ts';
import { levelsIn, type Scope } from '../../shared/planning/targets/scope.ts';
import type { Knob } from '../../shared/puzzles/targeting.ts';
import { usePackContext } from '../analysis/OffTarget.tsx';
import { useDocument, useSession } from '../session/context.ts';
import { useStore } from '../state/store.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { NumberField } from '../ui/fields.tsx';
import { Note } from '../ui/layout.tsx';
import { choiceFor, choiceKey, knobChoicesOf, knobsByGame, type KnobChoice } from './knob-choices.ts';
import { ScopeFields } from './ScopeFields.tsx';
import styles from './targets.module.css';
import { tuneAll } from './tune-all.tsx';

export function TuneDialog({ initial, onClose }: { initial: Scope; onClose: () => void }): ReactNode {
  const session = useSession();
  const all = useDocument(({ pack }) => pack.levels);
  const context = usePackContext();
  const [scope, setScope] = useState(initial);
  const inScope = useMemo(() => levelsIn(all, scope), [all, scope]);
  const levels = useMemo(() => inScope.filter(({ target }) => target !== undefined), [inScope]);
  const unfitted = levels.filter((level) => lacksFeatures(level, context)).length;

  function run(): void {
    onClose();
    void tuneAll(session, levels);
  }

  return (
    <Dialog
      title={t('Tune to targets')}
      onClose={onClose}
      submit={{
        label: t('{n, plural, =0 {Tune} one {Tune # level} other {Tune # levels}}', { n: levels.length }),
        disabled: levels.length === 0,
        run,
      }}
    >
      <ScopeFields scope={scope} onChange={setScope} offersSelection />
      {levels.length === 0 ? (
        <Note>{t('None of these levels has a target. Draw the curve under Pack, or choose Level › Set Targets.')}</Note>
      ) : (
        <KnobFields levels={levels} />
      )}
      {levels.length > 0 && levels.length < inScope.length && (
        <Note>
          {t('{n, plural, one {# level has no target, and is} other {# levels have no target, and are}} left alone.', {
            n: inScope.length - levels.length,
          })}
        </Note>
      )}
      {unfitted > 0 && (
        <Note tone="warning">
          {t(
            '{n, plural, one {# level has} other {# levels have}} players’ results that are not in the fit. Fit them first, under Play › Players’ Results: after tuning it is too late.',
            { n: unfitted },
          )}
        </Note>
      )}
    </Dialog>
  );
}

/** Only chooses what tuning may change. */
export function KnobsDialog({ levels, onClose }: { levels: readonly Level[]; onClose: () => void }): ReactNode {
  return (
    <Dialog title={t('What tuning may change')} onClose={onClose} done>
      <KnobFields levels={levels} />
    </Dialog>
  );
}

function KnobFields({ levels }: { levels: readonly Level[] }): ReactNode {
  const context = usePackContext();
  const games = useMemo(() => knobsByGame(levels, context), [levels, context]);
  return (
    <>
      <Note>{t('Tuning changes only what is ticked, from the top down, and each no more than it must.')}</Note>
      {games.map(({ name, label, knobs, levels: own }) => (
        <div key={name} className={styles.fields} role="group" aria-label={translate(label)}>
          <h3>{translate(label)}</h3>
          {knobs.map((knob) => (
            <KnobRow key={knob.name} game={name} knob={knob} />
          ))}
          {knobs.length === 0 && (
            <Note>{t('These levels have nothing that tuning can change. They are only measured.')}</Note>
          )}
          {aimsAtPlayers(own[0], context) && <Note>{t('Their targets are players’ predicted win rates.')}</Note>}
        </div>
      ))}
    </>
  );
}

function KnobRow({ game, knob }: { game: string; knob: Knob }): ReactNode {
  const store = knobChoicesOf(useSession());
  const choices = useStore(store, (state) => state.choices);
  const choice = choiceFor(choices, game, knob);
  const [least, most] = choice.range;
  const label = translate(knob.label);
  const change = (changes: Partial<KnobChoice>): void =>
    store.set({ choices: { ...choices, [choiceKey(game, knob)]: { ...choice, ...changes } } });
  const step = knob.hasFractions ? 'any' : 1;
  const field = { bare: true, disabled: !choice.isAllowed, min: knob.limits[0], max: knob.limits[1], step } as const;
  return (
    <div className={styles.knob}>
      <label>
        <input
          type="checkbox"
          checked={choice.isAllowed}
          onChange={({ target }) => change({ isAllowed: target.checked })}
        />
        {label}
      </label>
      <NumberField
        {...field}
        label={t('{label}: least', { label })}
        value={least}
        onChange={(value) => change({ range: [value, Math.max(value, most)] })}
      />
      <span aria-hidden>–</span>
      <NumberField
        {...field}
        label={t('{label}: most', { label })}
        value={most}
        onChange={(value) => change({ range: [Math.min(value, least), value] })}
      />
    </div>
  );
}
