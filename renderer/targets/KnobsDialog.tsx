import { useMemo, type ReactNode } from 'react';
import { t, translate, type Localizable } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import { aimsAtPlayers } from '../../shared/planning/players/predict.ts';
import type { Knob } from '../../shared/puzzles/targeting.ts';
import { usePackContext } from '../analysis/OffTarget.tsx';
import { useSession } from '../session/context.ts';
import { useStore } from '../state/store.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { NumberField } from '../ui/fields.tsx';
import { Note } from '../ui/layout.tsx';
import { choiceFor, choiceKey, knobChoicesOf, knobsByGame, type KnobChoice } from './knob-choices.ts';
import styles from './targets.module.css';

interface KnobsDialogProps {
  levels: readonly Level[];
  /** After a tuning that missed: what it advised, and how to try again. */
  retry?: { advice?: Localizable; run: () => void };
  onClose: () => void;
}

export function KnobsDialog({ levels, retry, onClose }: KnobsDialogProps): ReactNode {
  function run(): void {
    onClose();
    retry?.run();
  }
  return (
    <Dialog
      title={t('What tuning may change')}
      onClose={onClose}
      done={!retry}
      submit={retry && { label: t('Tune again'), run }}
    >
      {retry?.advice && <Note tone="warning">{translate(retry.advice)}</Note>}
      <KnobFields levels={levels} />
    </Dialog>
  );
}

export function KnobFields({ levels }: { levels: readonly Level[] }): ReactNode {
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
