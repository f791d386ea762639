import { Plus, Trash2, Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../../shared/messages.ts';
import { MAX_COUNT, triggerSchema, type Trigger } from '../../../../shared/puzzles/match3/definitions/effects.ts';
import { MAX_TRIGGERS } from '../../../../shared/puzzles/match3/definitions/piece.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { NumberField, SelectField } from '../../../ui/fields.tsx';
import { Empty, Note } from '../../../ui/layout.tsx';
import { Menu, type MenuItem } from '../../../ui/Menu.tsx';
import { EffectList } from './EffectList.tsx';
import type { PieceFormProps } from './form-props.ts';
import styles from './forms.module.css';
import { optionsOf, triggerLabels } from './words.ts';

const USUAL_INTERVAL = 3;

export function TriggerFields({ data, change }: PieceFormProps): ReactNode {
  const { triggers } = data;
  const times = optionsOf(triggerLabels);
  const additions = (): MenuItem[] =>
    times.map(({ value: when, label }) => ({
      label,
      onSelect: () =>
        change({
          triggers: [
            ...triggers,
            triggerSchema.parse({ when, every: when === 'moves' ? USUAL_INTERVAL : 1, effects: [] }),
          ],
        }),
    }));
  const add = (
    <Menu items={additions}>
      <Button icon={Plus} disabled={triggers.length >= MAX_TRIGGERS}>
        {t('Add trigger')}
      </Button>
    </Menu>
  );
  if (triggers.length === 0) {
    return (
      <Empty icon={Zap} title={t('No triggers yet')} action={add}>
        {t(
          'A trigger makes the piece do something: blast when it breaks, give a collectable when it is hit, or spread after a move.',
        )}
      </Empty>
    );
  }
  return (
    <div className={styles.cards}>
      {triggers.map((trigger, index) => {
        const update = (fields: Partial<Trigger>): void =>
          change({ triggers: triggers.with(index, { ...trigger, ...fields }) });
        return (
          <div key={index} className={styles.card} role="group" aria-label={t('Trigger {n}', { n: index + 1 })}>
            <header>
              <SelectField
                bare
                label={t('When')}
                options={times}
                value={trigger.when}
                onChange={(when) => update({ when })}
              />
              <IconButton
                icon={Trash2}
                label={t('Remove trigger')}
                onClick={() => change({ triggers: triggers.toSpliced(index, 1) })}
              />
            </header>
            {(trigger.when === 'moves' || trigger.when === 'unhit') && (
              <TimingFields trigger={trigger} update={update} />
            )}
            {trigger.when === 'countdown' && (
              <div className={styles.pairs}>
                <NumberField
                  label={t('Countdown')}
                  min={1}
                  max={MAX_COUNT}
                  value={data.countdown}
                  onChange={(countdown) => change({ countdown })}
                />
                <Note>{t('In moves. Each placed piece can have its own.')}</Note>
              </div>
            )}
            {trigger.when === 'exit' && <Note>{t('It is collected there, even without effects.')}</Note>}
            <EffectList effects={trigger.effects} onChange={(effects) => update({ effects })} />
          </div>
        );
      })}
      <div>{add}</div>
    </div>
  );
}

function TimingFields({
  trigger,
  update,
}: {
  trigger: Trigger;
  update: (fields: Partial<Trigger>) => void;
}): ReactNode {
  return (
    <div className={styles.pairs}>
      <NumberField
        label={t('Move interval')}
        hint={t('1 is every move, and 3 is every third.')}
        min={1}
        max={MAX_COUNT}
        value={trigger.every}
        onChange={(every) => update({ every })}
      />
      <SelectField
        label={t('Who acts')}
        options={[
          { value: 'each', label: t('Each of them') },
          { value: 'one', label: t('One of them') },
        ]}
        value={trigger.who}
        onChange={(who) => update({ who })}
      />
    </div>
  );
}
